import {
  type Database,
  defineCommand,
  param,
  parameterError,
  type Sql,
  tableNotFound,
  tableOf,
} from "@hana-mcp/command";
import * as z from "zod";
import { isContainer } from "../../shared/container.ts";
import { hdbTable } from "../../shared/ddl.ts";
import { reportParameters, savesReport, withReport } from "../../shared/report.ts";
import { databasesOf, LONG_TIMEOUT, targetParameter } from "../common/parameters.ts";
import { matchesAny, readSchema } from "../common/schema-contents.ts";
import { isSameDatabase } from "../common/sides.ts";
import { type Difference, type MigrationStep, migrationScript } from "./migration.ts";
import { type Compared, compareSchemas, triggersOf } from "./schema-differences.ts";

export interface SchemaComparison {
  sourceSchema: string;
  targetSchema: string;
  /** Which side the migration changes, in words. */
  direction?: string;
  identical: boolean;
  differenceCount: number;
  tablesOnlyInSource: number;
  tablesOnlyInTarget: number;
  tablesChanged: number;
  tablesEqual: number;
  stepsThatLoseData: number;
  differences: Difference[];
  /** Run in this order, they make the target like the source. */
  migration: MigrationStep[];
  manualSteps: string[];
  /** For an HDI container, whose tables only a deployment may change. */
  hdbtables?: { file: string; content: string }[];
  note?: string;
}

const TABLE_PARTS: Difference["object"][] = ["table", "column", "primary key", "unique key", "check"];

function hdbtablesOf({ tables }: Compared, differences: Difference[]): SchemaComparison["hdbtables"] {
  const touched = new Set(differences.filter(({ object }) => TABLE_PARTS.includes(object)).map(({ table }) => table));
  return tables
    .filter(({ name }) => touched.has(name))
    .map((table) => ({ file: `${table.name.replace(/[^\p{L}\p{N}_.]+/gu, "-")}.hdbtable`, content: hdbTable(table) }));
}

function tableCounts(source: Compared, differences: Difference[]) {
  const whole = (side: Difference["change"]): string[] =>
    differences.filter(({ object, change }) => object === "table" && change === side).map(({ table }) => table);
  const touched = new Set(differences.map(({ table }) => table));
  const tablesEqual = source.tables.filter(({ name }) => !touched.has(name)).length;
  const tablesOnlyInSource = whole("only in source").length;
  return {
    tablesOnlyInSource,
    tablesOnlyInTarget: whole("only in target").length,
    tablesChanged: source.tables.length - tablesEqual - tablesOnlyInSource,
    tablesEqual,
  };
}

export const compareSchema = defineCommand({
  name: "compareSchema",
  aliases: ["cmpschema", "schemaCompare", "compareschema"],
  category: "data-tools",
  summary: "Show how two schemas differ in structure, also across databases, and write the migration script.",
  notes: [
    "The script makes the target like the source. Nothing is run; steps that lose data are marked.",
    "It covers stored tables, columns, keys, checks, indexes, views and triggers, but not routines, partitions, comments or the order of columns. A rename shows as a drop and an add.",
    "It sees only what the user may see: an object hidden on one side looks missing.",
  ],
  tags: ["compare", "schema", "migration", "drift"],
  intents: [
    "compare two schemas",
    "what is different between the dev and prod table structures",
    "generate a migration script",
    "detect schema drift",
    "which tables or columns are missing in QA",
    "write the ALTER TABLE statements to bring test up to date",
    "it works in development but production says a column is missing",
    "will this deployment drop columns or lose data",
    "do both environments have the same indexes and keys",
    "diff the DDL of two HDI containers",
    "did the transport arrive with all its table changes",
    "zwei Schemas vergleichen",
    "Strukturunterschiede zwischen Entwicklung und Produktion",
    "what differs between the schemas DEV and PROD",
    "a column exists in one system and not in the other",
    "did the deployment reach both schemas",
    "which tables or columns does DEV have that PROD lacks",
    "it works in test but production misses a column",
    "has the structure drifted between the two environments",
    "did the deployment bring both schemas to the same state",
    "ALTER script to get from one schema to the other",
    "structural diff of APP_V1 and APP_V2",
    "Strukturunterschiede zwischen zwei Schemas",
  ],
  useCases: ["Review a release before it is deployed", "Find drift between environments"],
  related: ["compareData", "schemaClone", "inspectTable"],
  ...savesReport,
  long: true,
  resultBytes: 40_000,
  input: () =>
    z.object({
      sourceSchema: param.schema(),
      targetSchema: param.schema(),
      target: targetParameter(),
      tables: param.names("Only these tables and views; * matches any text"),
      compareIndexes: param.flag("Compare indexes", true),
      compareTriggers: param.flag("Compare triggers", true),
      compareConstraints: param.flag("Compare keys, checks and foreign keys", true),
      hdbtable: z
        .boolean()
        .optional()
        .describe("Add .hdbtable files for the tables that differ; default: if the target is an HDI container"),
      ...reportParameters("Save the migration script to this file; or the report, if it ends in .json or .csv"),
      timeout: param.timeout(LONG_TIMEOUT),
    }),
  parameterAliases: {
    tb: "tables",
    ci: "compareIndexes",
    ct: "compareTriggers",
    cc: "compareConstraints",
    to: "timeout",
  },
  examples: [
    {
      title: "How a test schema has drifted",
      args: { sourceSchema: "SALES", targetSchema: "SALES_QA" },
      expect:
        "The differences, and a migration in which dropping PROMOTIONS and CUSTOMERS.PHONE is marked as losing data.",
      tips: ['For another database, add target: {"destination": "NAME"}.'],
    },
    {
      title: "Save the script for two tables",
      args: {
        sourceSchema: "SALES",
        targetSchema: "SALES_QA",
        tables: ["CUSTOMERS", "ORDERS"],
        output: "migration.sql",
      },
      expect: "migration.sql, with a LOSES DATA comment above each such step.",
    },
  ],
  presets: [
    {
      name: "columns-only",
      description: "Tables, columns and views, without the noise of keys and indexes",
      parameters: { compareIndexes: false, compareTriggers: false, compareConstraints: false },
    },
    { name: "migration-script", description: "Save the script for review", parameters: { output: "migration.sql" } },
  ],
  run(args, context) {
    const { tables } = args;
    const databases = databasesOf(context, args.target);
    const read = async (db: Database, schema: string | undefined): Promise<Compared> => {
      const filter = tables?.length ? (name: Sql) => matchesAny(name, tables) : undefined;
      const [contents, triggers] = await Promise.all([
        readSchema(db, schema, filter),
        args.compareTriggers ? triggersOf(db, schema) : [],
      ]);
      return { ...contents, triggers };
    };
    const build = async (): Promise<SchemaComparison> => {
      const [source, target, inContainer] = await Promise.all([
        read(databases.source, args.sourceSchema),
        read(databases.target, args.targetSchema),
        args.hdbtable ?? isContainer(databases.target, args.targetSchema),
      ]);
      const bothNamed = args.sourceSchema !== undefined && args.targetSchema !== undefined;
      if (!bothNamed && source.schema === target.schema && (await isSameDatabase(databases.source, databases.target)))
        throw parameterError(`Source and target are both ${source.schema}. Name another targetSchema or target.`);
      if (tables?.[0] && [source, target].every((side) => side.tables.length + side.views.length === 0))
        throw tableNotFound(args.sourceSchema, tables[0]);
      const { differences, steps, manualSteps } = compareSchemas(source, target, {
        indexes: args.compareIndexes,
        constraints: args.compareConstraints,
      });
      return {
        sourceSchema: source.schema,
        targetSchema: target.schema,
        direction: steps.length
          ? `The migration changes the target, ${target.schema}, to be like the source, ${source.schema}.`
          : undefined,
        identical: differences.length === 0,
        differenceCount: differences.length,
        ...tableCounts(source, differences),
        stepsThatLoseData: steps.filter(({ losesData }) => losesData).length,
        differences,
        migration: steps,
        manualSteps,
        ...(inContainer && {
          hdbtables: hdbtablesOf(source, differences),
          note: "In an HDI container, deploy the .hdbtable files in place of running the migration. Dropping a column loses its data there too.",
        }),
      };
    };
    return withReport(context.files, args, build, {
      text: ({ sourceSchema, targetSchema, migration, manualSteps }) =>
        migrationScript(`Makes ${targetSchema} like ${sourceSchema}.`, migration, manualSteps),
      table: ({ differences }) =>
        tableOf(differences, ["object", "table", "name", "change", "source", "target", "losesData"]),
    });
  },
  nextSteps({ sourceSchema, targetSchema, identical, differences }, { output, target }) {
    const changed = differences.find(({ object }) => object === "column");
    return [
      !identical && !output && { why: "Save the migration script.", args: { output: "migration.sql" } },
      !identical &&
        !output &&
        !target && {
          why: `Go the other way: make ${sourceSchema} like ${targetSchema}.`,
          args: { sourceSchema: targetSchema, targetSchema: sourceSchema },
        },
      changed && {
        why: `Compare the rows of ${changed.table} too.`,
        command: "compareData",
        args: { sourceSchema, targetSchema, target, sourceTable: changed.table },
      },
    ];
  },
});
