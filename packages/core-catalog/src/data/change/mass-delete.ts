import {
  CommandError,
  type Context,
  type Database,
  DatabaseError,
  defineCommand,
  nameMatches,
  type Sql,
  schemaMeant,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { namesOf } from "../common/columns.ts";
import { IS_STORED, type SchemaObject } from "../common/schema-contents.ts";
import { countPerTable, MASS_ALIASES, massParameters, matchedObjects, NO_LOG, someOf } from "./matched-objects.ts";

/** In the order of dropping: what builds on a table goes before it. */
const TYPES = ["SYNONYM", "TRIGGER", "PROCEDURE", "FUNCTION", "VIEW", "TABLE", "SEQUENCE"] as const;

type Matched = SchemaObject & { stored: 0 | 1 };

const dropOf = (schema: string, { name, type }: SchemaObject): Sql =>
  sql`DROP ${sql.raw(type)} ${sql.id(schema, name)}`;

/** The objects outside the selection that would stop working. */
async function dependentsOf(db: Database, schema: string, objects: SchemaObject[], pattern: string): Promise<string[]> {
  const { rows } =
    await db.table(sql`SELECT DISTINCT BASE_OBJECT_NAME, DEPENDENT_SCHEMA_NAME, DEPENDENT_OBJECT_NAME FROM SYS.OBJECT_DEPENDENCIES
    ${sql.where(sql`BASE_SCHEMA_NAME = ${schema}`, nameMatches(sql`BASE_OBJECT_NAME`, pattern))} ORDER BY 2, 3 LIMIT 10000`);
  const dropped = new Set(namesOf(objects));
  const outside = (rows as [string, string, string][]).filter(
    ([base, home, name]) => dropped.has(base) && !(home === schema && dropped.has(name)),
  );
  return [...new Set(outside.map(([, home, name]) => `${home}.${name}`))];
}

async function storedRows(db: Database, schema: string, objects: Matched[]): Promise<Map<SchemaObject, number>> {
  const tables = objects.filter(({ stored }) => stored === 1);
  const counts = await countPerTable(db, schema, namesOf(tables));
  return new Map(tables.map((table, at) => [table, counts[at]!]));
}

function dropAll({ db, progress }: Context, schema: string, objects: SchemaObject[]): Promise<void> {
  return db.write(async (session) => {
    for (const [done, object] of objects.entries()) {
      await session.execute(dropOf(schema, object)).catch((error: unknown) => {
        if (!(error instanceof DatabaseError) || error.code < 0 || done === 0) throw error;
        throw new CommandError({
          category: "SQL_ERROR",
          code: error.code,
          message: `${object.name} could not be dropped: ${error.message}. The ${done} objects before it are gone, and the rest remain.`,
          details: { dropped: someOf(namesOf(objects.slice(0, done))) },
        });
      });
      progress(done + 1, objects.length, "objects dropped");
    }
  });
}

export const massDelete = defineCommand({
  name: "massDelete",
  aliases: ["md", "massdelete", "massDel", "massdel"],
  category: "mass-operations",
  summary: "Drop every table, view or other object of a schema that matches a name pattern.",
  notes: [
    "It drops objects; to delete rows, use runSql. It always asks for confirmation, and a DROP cannot be rolled back.",
    "Nothing is dropped with CASCADE: views and routines that need a dropped object stay, invalid, and are named beforehand.",
  ],
  tags: ["drop", "bulk", "cleanup"],
  intents: [
    "drop many tables at once",
    "delete all tables that start with TMP",
    "clean up leftover temporary and backup tables",
    "remove every view matching a pattern",
    "empty a schema of its objects",
    "bulk drop database objects",
    "get rid of the test tables I created",
    "what would be lost if I dropped these tables",
    "drop all procedures with an old prefix",
    "housekeeping of generated staging tables",
    "mehrere Tabellen nach Namensmuster löschen",
    "alte Objekte im Schema aufräumen",
    "drop all tables starting with TMP_",
    "remove all objects matching OLD*",
    "drop all tables whose names begin with TMP_",
    "clear out the leftover scratch tables",
    "remove every object in my sandbox schema",
    "get rid of all the *_BAK copies",
    "delete the old test views in one sweep",
    "alle temporären Tabellen löschen",
  ],
  useCases: ["Remove the leftovers of a test or a migration", "Empty a scratch schema"],
  related: ["objects", "backup", "massUpdate"],
  effect: "write-db",
  long: true,
  input: () =>
    z.object({
      ...massParameters("objects"),
      objectType: z.enum(TYPES).optional().describe("Only this kind; default: all of them"),
    }),
  parameterAliases: { ...MASS_ALIASES, type: "objectType" },
  refused: {
    ...NO_LOG,
    force: "Pass confirm: true once the user has seen what would be lost.",
    includeSystem: "HANA's own objects are never dropped.",
    system: "HANA's own objects are never dropped.",
  },
  examples: [
    {
      title: "See what would be dropped",
      args: { schema: "SALES_QA", object: "PRO*", objectType: "TABLE", dryRun: true },
      expect: "PRODUCTS and PROMOTIONS, with their row counts.",
      tips: ["In a pattern, _ matches only itself."],
    },
  ],
  presets: [
    {
      name: "temporary-tables",
      description: "List the leftovers named TMP_ before dropping them",
      parameters: { object: "TMP_*", objectType: "TABLE", dryRun: true },
    },
  ],
  async run(args, context) {
    const { db } = context;
    const meant = schemaMeant(args.schema);
    const types = sql`OBJECT_TYPE IN (${sql.join(args.objectType ? [args.objectType] : TYPES)})`;
    const { schema, objects } = await matchedObjects<Matched>(
      db,
      args,
      sql`SELECT OBJECT_NAME AS "name", OBJECT_TYPE AS "type", CASE WHEN T.TABLE_NAME IS NULL THEN 0 ELSE 1 END AS "stored"
        FROM SYS.OBJECTS LEFT JOIN (SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = ${meant} AND ${IS_STORED}) T
          ON OBJECT_TYPE = 'TABLE' AND T.TABLE_NAME = OBJECT_NAME
        ${sql.where(sql`SCHEMA_NAME = ${meant}`, types, nameMatches(sql`OBJECT_NAME`, args.object))} ORDER BY 1`,
    );
    const rank = ({ type }: SchemaObject): number => (TYPES as readonly string[]).indexOf(type);
    objects.sort((a, b) => rank(a) - rank(b));
    const [rowsOf, dependents] = await Promise.all([
      storedRows(db, schema, objects),
      dependentsOf(db, schema, objects, args.object),
    ]);
    const totals = {
      objectCount: objects.length,
      rowsLost: [...rowsOf.values()].reduce((sum, count) => sum + count, 0),
    };
    const report = {
      schema,
      ...totals,
      objects: {
        columns: ["OBJECT_NAME", "OBJECT_TYPE", "ROWS"],
        rows: objects.map((each) => [each.name, each.type, rowsOf.get(each) ?? null]),
      },
      dependents,
    };
    if (args.dryRun) return { dryRun: true, ...report, statements: objects.map((each) => dropOf(schema, each).text) };
    if (objects.length > 0) {
      const breaks = dependents.length ? `, which breaks ${someOf(dependents)}` : "";
      await db.confirm({
        what: `drop ${someOf(namesOf(objects))} from ${schema}, with ${totals.rowsLost} rows${breaks}`,
        details: totals,
      });
      await dropAll(context, schema, objects);
    }
    return { dryRun: false, ...report };
  },
  nextSteps: ({ dryRun, objectCount }) => [
    dryRun && objectCount > 0 && { why: "Drop them, once the user has agreed.", args: { dryRun: false } },
  ],
});
