import { defineCommand, newName, param, parameterError, schemaMeant, sql } from "@hana-mcp/command";
import * as z from "zod";
import { namesOf } from "../common/columns.ts";
import { batchSize, databasesOf, LONG_TIMEOUT, targetParameter } from "../common/parameters.ts";
import { matchesAny, objectsOf, readSchema } from "../common/schema-contents.ts";
import { isSameDatabase } from "../common/sides.ts";
import { carryOut, grantsOf, planClone } from "./clone-plan.ts";

export const schemaClone = defineCommand({
  name: "schemaClone",
  aliases: ["schemaclone", "cloneSchema", "copyschema"],
  category: "schema-tools",
  summary: "Recreate a schema's tables and views in another schema or database, optionally with rows and grants.",
  notes: [
    "Nothing that exists is replaced. After a failure or a cancel, whatever the clone created is dropped again.",
    "Routines, sequences, synonyms, triggers, and calculation, parameterised or masked views are not copied, and are named in notCopied. Nor are foreign keys to tables outside the clone.",
    "Tables are read one after another, so clone the rows of a schema that is at rest.",
  ],
  tags: ["copy", "schema", "migration"],
  intents: [
    "clone a schema",
    "copy all tables of a schema into a new one",
    "set up a test schema that looks like production",
    "give me my own playground copy of this schema",
    "duplicate a schema's structure without data",
    "copy a whole schema with its data to another database",
    "create a development copy with the same views and keys",
    "new tenant schema from a template schema",
    "replicate a schema including its grants",
    "schema-level system copy for QA",
    "Schema klonen",
    "komplettes Schema mit Daten kopieren",
    "copy the schema SHOP to SHOP_TEST",
    "an empty copy of a schema with the same structure",
    "make me a copy of the whole schema SHOP as SHOP_TEST",
    "I want my own sandbox that looks just like production's schema",
    "duplicate all tables and views under a new schema name",
    "another schema with the same structure but no data",
    "replicate a schema with its data to the other system",
    "Schema komplett kopieren",
  ],
  useCases: ["Make a schema to try a migration on", "Start a test system from another's structure"],
  related: ["tableCopy", "compareSchema", "dataMask"],
  effect: "admin",
  effectOf: ({ includeGrants }) => (includeGrants ? "admin" : "write-db"),
  long: true,
  input: () =>
    z.object({
      sourceSchema: param.schema(),
      targetSchema: param.name("Target schema, created if it is missing; default: the target connection's").optional(),
      target: targetParameter(),
      includeData: param.flag("Copy the rows too"),
      includeGrants: param.flag("Repeat the grants on the schema, its tables and its views; needs --allow-admin"),
      excludeTables: param.names("Tables and views to leave out; * matches any text"),
      batchSize: batchSize(),
      dryRun: param.dryRun(),
      timeout: param.timeout(LONG_TIMEOUT),
    }),
  parameterAliases: {
    ss: "sourceSchema",
    ts: "targetSchema",
    id: "includeData",
    ig: "includeGrants",
    et: "excludeTables",
    par: "parallel",
    dr: "dryRun",
    preview: "dryRun",
    to: "timeout",
  },
  refused: { parallel: "One session copies the tables in turn, and HANA spreads each copy over its cores." },
  examples: [
    {
      title: "The structure of a schema",
      args: { sourceSchema: "SALES", targetSchema: "SALES_DEV" },
      expect: "A new schema with empty tables, their keys, and views that read the new tables.",
    },
    {
      title: "With rows, less the largest tables",
      args: { sourceSchema: "SALES", targetSchema: "SALES_SMALL", includeData: true, excludeTables: ["ORDER*"] },
      expect: "CUSTOMERS and PRODUCTS with their rows; the views that need ORDERS are listed in notCopied.",
      tips: ["Run dataMask on the copy before others use it."],
    },
  ],
  presets: [
    { name: "with-data", description: "A full working copy", parameters: { includeData: true } },
    { name: "ddl-preview", description: "Read the statements first", parameters: { dryRun: true } },
  ],
  async run(args, context) {
    const databases = databasesOf(context, args.target);
    const { excludeTables } = args;
    const [contents, found, taken] = await Promise.all([
      readSchema(
        databases.source,
        args.sourceSchema,
        excludeTables?.length ? (name) => sql`NOT ${matchesAny(name, excludeTables)}` : undefined,
      ),
      databases.target.table(
        sql`SELECT SCHEMA_NAME FROM SYS.SCHEMAS WHERE SCHEMA_NAME = ${schemaMeant(args.targetSchema)}`,
      ),
      objectsOf(databases.target, args.targetSchema),
    ]);
    const schema = String(found.rows[0]?.[0] ?? newName(args.targetSchema ?? contents.schema));
    if (schema === contents.schema && (await isSameDatabase(databases.source, databases.target)))
      throw parameterError(`Source and target are both ${schema}. Name another targetSchema or target.`);
    const clone = planClone(contents, schema, found.rows.length > 0);
    const copied = new Set([...namesOf(contents.tables), ...clone.views]);
    const clashes = namesOf(taken).filter((name) => copied.has(name));
    if (clashes.length)
      throw parameterError(
        `${schema} already has ${clashes.slice(0, 20).join(", ")}, and a clone replaces nothing. Choose another schema, or use excludeTables.`,
      );
    const grants = args.includeGrants ? await grantsOf(databases.source, contents.schema, schema, copied) : [];
    clone.after = [...clone.after, ...grants];
    const report = {
      sourceSchema: contents.schema,
      targetSchema: schema,
      tables: namesOf(contents.tables),
      views: clone.views,
      grants: grants.length,
      notCopied: contents.objects
        .filter(({ name, type }) => !copied.has(name) || type === "TRIGGER")
        .map(({ name, type }) => `${type} ${name}`),
    };
    if (args.dryRun)
      return {
        dryRun: true,
        ...report,
        statements: [...clone.before, ...clone.after].map(({ statement }) => statement.text),
      };
    const rowsCopied = await carryOut(
      databases,
      clone,
      args.includeData ? contents.tables : [],
      args.batchSize,
      context,
    );
    return { dryRun: false, ...report, rowsCopied };
  },
  nextSteps: ({ dryRun, sourceSchema, targetSchema }, { target }) => [
    dryRun && { why: "Make the clone.", args: { dryRun: false } },
    !dryRun && {
      why: "See what still differs.",
      command: "compareSchema",
      args: { sourceSchema, targetSchema, target },
    },
  ],
});
