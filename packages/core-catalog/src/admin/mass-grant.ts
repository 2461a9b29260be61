import {
  type Context,
  DatabaseError,
  defineCommand,
  isPattern,
  nameMatches,
  param,
  parameterError,
  pickByName,
  type Session,
  type Sql,
  sql,
  tableOf,
} from "@hana-mcp/command";
import * as z from "zod";
import { findPrincipal, sqlNameOf } from "../security/principals.ts";
import { labelOf } from "../shared/label.ts";
import { resolveSchema } from "../shared/schemas.ts";
import { perform, stoppedAt } from "./changes.ts";

const TYPES = ["TABLE", "VIEW", "PROCEDURE", "FUNCTION", "SEQUENCE"] as const;
const DATA = ["TABLE", "VIEW"] as const;
/** Each privilege, and the kinds of object that have it. */
const APPLIES_TO = {
  SELECT: [...DATA, "SEQUENCE"],
  INSERT: DATA,
  UPDATE: DATA,
  DELETE: DATA,
  EXECUTE: ["PROCEDURE", "FUNCTION"],
  ALTER: ["TABLE", "PROCEDURE", "FUNCTION"],
  DROP: TYPES,
  INDEX: ["TABLE"],
  TRIGGER: ["TABLE"],
  REFERENCES: ["TABLE"],
} as const;
const MOST_OBJECTS = 200_000;
const GRANTS_PER_BLOCK = 500;

interface Grant {
  object: string;
  statement: Sql;
}

/** A block is one round trip. Granting twice does no harm, so a block that fails is repeated grant by grant to find the cause. */
async function grantAll(
  session: Session,
  grants: Grant[],
  goOn: boolean,
  { progress }: Context,
): Promise<{ object: string; reason: string }[]> {
  const refused: { object: string; reason: string }[] = [];
  const isRefusal = (error: unknown): error is DatabaseError => error instanceof DatabaseError && error.code > 0;
  const stop = (error: unknown, at: number): unknown =>
    stoppedAt(
      error,
      { does: `grant it on ${grants[at]!.object}` },
      { granted: at - refused.length, notGranted: grants.length - at + refused.length },
    );
  for (let from = 0; from < grants.length; from += GRANTS_PER_BLOCK) {
    const block = grants.slice(from, from + GRANTS_PER_BLOCK);
    try {
      await session.execute(
        sql`DO BEGIN ${sql.join(
          block.map(({ statement }) => sql`EXEC ${sql.literal(statement.text)};`),
          " ",
        )} END`,
      );
      // DDL inside a block does not commit by itself.
      await session.execute(sql`COMMIT`);
    } catch (blockError) {
      if (!isRefusal(blockError)) throw stop(blockError, from);
      for (const [at, { object, statement }] of block.entries())
        await session.execute(statement).catch((error: unknown) => {
          if (!goOn || !isRefusal(error)) throw stop(error, from + at);
          refused.push({ object, reason: error.message });
        });
    }
    progress(from + block.length, grants.length);
  }
  return refused;
}

export const massGrant = defineCommand({
  name: "massGrant",
  aliases: ["mg", "massgrant", "massGrn", "massgrn"],
  category: "mass-operations",
  summary:
    "Grant one privilege on every matching table, view, procedure, function or sequence of a schema to a user or role.",
  notes: [
    "Objects go in the order of their names, up to 500 grants in one anonymous block. It is safe to repeat.",
    "Objects created later are not covered: GRANT … ON SCHEMA does that.",
  ],
  tags: ["privileges", "grant", "bulk"],
  useCases: [
    "Give a reporting role the views of a schema but not its tables",
    "Open all tables with one prefix to a user",
  ],
  intents: [
    "grant SELECT on all tables of a schema",
    "give a user read access to every view",
    "bulk grant",
    "grant on all tables that start with a prefix",
    "let the reporting role read these tables",
    "grant EXECUTE on all procedures",
    "I don't want to write a hundred GRANT statements",
    "open the /BIC/ tables to the BW team",
    "grant with grant option on many objects",
    "give my colleague access to the order tables",
    "Leserechte auf alle Tabellen vergeben",
    "Massenvergabe von Berechtigungen",
    "give ANNA SELECT on every table in SHOP",
    "give MEYER read access to all tables in SHOP",
    "the reporting role needs SELECT on every view",
    "allow the app user to run each procedure of the schema",
    "grant INSERT on everything that matches STG_*",
  ],
  related: ["grantChains", "privilegeAnalysis", "roles"],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      schema: param.schema(),
      object: param.name("Object name; * matches any text"),
      grantee: param.name("User or role"),
      granteeSchema: param.name("Schema of the role, if several have one of this name").optional(),
      privilege: z.enum(Object.keys(APPLIES_TO) as (keyof typeof APPLIES_TO)[]).describe("Privilege to grant"),
      objectType: z.enum(TYPES).optional().describe("Only this kind; default: every kind that has the privilege"),
      withGrantOption: param.flag("Let the grantee pass it on"),
      log: param.flag("Go on after a refused grant and list the refusals, rather than stop"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: { pr: "privilege", type: "objectType", wgo: "withGrantOption", dr: "dryRun", preview: "dryRun" },
  examples: [
    {
      title: "See the grants",
      args: {
        schema: "SALES_QA",
        object: "*",
        grantee: "REPORTING",
        privilege: "SELECT",
        objectType: "TABLE",
        dryRun: true,
      },
      expect: "A GRANT for each table.",
    },
    {
      title: "Open the order tables",
      args: { schema: "SALES_QA", object: "ORDER*", grantee: "READER", privilege: "SELECT" },
      expect: "Once confirmed, how many were granted.",
      tips: ["Grant to a role rather than to a person."],
    },
  ],
  async run({ object, privilege, objectType, withGrantOption, log, dryRun, ...args }, context) {
    const { db } = context;
    const possible: readonly string[] = APPLIES_TO[privilege];
    if (objectType && !possible.includes(objectType))
      throw parameterError(`${privilege} applies to ${possible.join(", ")}, not to ${objectType}.`);
    const [schema, grantee] = await Promise.all([
      resolveSchema(db, args.schema),
      findPrincipal(db, "user or role", args.grantee, args.granteeSchema),
    ]);
    const conditions = sql.where(
      sql`SCHEMA_NAME = ${schema} AND OBJECT_TYPE IN (${sql.join(objectType ? [objectType] : possible)})`,
      sql`OBJECT_NAME NOT IN (SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = ${schema} AND IS_USER_DEFINED_TYPE = 'TRUE')`,
      nameMatches(sql`OBJECT_NAME`, object),
    );
    const { rows } = await db.table(
      sql`SELECT DISTINCT OBJECT_NAME FROM SYS.OBJECTS ${conditions} ORDER BY 1 LIMIT ${MOST_OBJECTS + 1}`,
    );
    if (rows.length > MOST_OBJECTS)
      throw parameterError(`More than ${MOST_OBJECTS} objects match. Grant ${privilege} on the schema instead.`);
    const matches = rows.flat().map(String);
    // A plain name means one object, though another may differ from it only in case.
    const names = isPattern(object) ? matches : [pickByName(object, matches, (name) => name) ?? []].flat();
    if (names.length === 0)
      throw parameterError(
        `Nothing in ${schema} that matches ${object} and has the privilege ${privilege} is visible to this user.`,
        {
          next: [{ why: "List the schema's tables.", command: "tables", args: { schema } }],
        },
      );

    const to = sql.raw(`${sqlNameOf(grantee)}${withGrantOption ? " WITH GRANT OPTION" : ""}`);
    const grants = names.map((name) => ({
      object: name,
      statement: sql`GRANT ${sql.raw(privilege)} ON ${sql.id(schema, name)} TO ${to}`,
    }));
    const summary = { schema, grantee, privilege, objects: names.length };
    if (dryRun) {
      const changes = [{ does: "grant", statements: grants.map(({ statement }) => statement) }];
      return { ...summary, ...(await perform(context, dryRun, { changes })) };
    }
    const what = `grant ${privilege} on ${names.length} objects of ${schema} to ${labelOf(grantee)}${withGrantOption ? ", who may pass it on" : ""}`;
    await db.confirm({ what, details: { firstObjects: names.slice(0, 10) } });
    const refused = await db.write((session) => grantAll(session, grants, log, context));
    return {
      ...summary,
      granted: names.length - refused.length,
      refused: refused.length ? tableOf(refused, ["object", "reason"]) : undefined,
    };
  },
  nextSteps: ({ grantee: { type, name, schema } }, { dryRun }) => [
    dryRun && { why: "Grant them.", args: { dryRun: false } },
    {
      why: `See what ${name} may do.`,
      command: "privilegeAnalysis",
      args: type === "USER" ? { user: name } : { role: name, schema: schema ?? undefined },
    },
  ],
});
