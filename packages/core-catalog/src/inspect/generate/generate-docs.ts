import {
  type Context,
  DatabaseError,
  defineCommand,
  param,
  parameterError,
  type Sql,
  schemaMeant,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { tableId } from "../../shared/describe-tables.ts";
import { reportParameters, savesReport } from "../../shared/report.ts";
import { resolveSchema } from "../../shared/schemas.ts";
import { loadGlossary } from "../meaning/glossary.ts";
import { ALL, describeMany } from "../objects/describe-many.ts";
import type { ViewInfo } from "../objects/describe-view.ts";
import { SOURCE_BYTES } from "../objects/source-code.ts";
import { type Block, renderDocument } from "./document.ts";
import { routineBlocks, section, tableBlocks } from "./sections.ts";

const [MOST_IN_FILE, MOST_IN_RESULT, MOST_SAMPLED, MOST_ROWS] = [20_000, 100, 50, 500_000];

const input = () =>
  z.object({
    schema: param.schema(),
    objects: z.enum(["tables", "views", "procedures", "functions", "all"]).default("all").describe("What to document"),
    format: z
      .enum(["markdown", "html", "pdf"])
      .default("markdown")
      .describe("markdown or html; for a PDF, print the HTML"),
    includeData: param.flag(`Add five rows of each table, for at most ${MOST_SAMPLED} tables`),
    includeGrants: param.flag("Add who has privileges on the schema and its objects", true),
    includeIndexes: param.flag("Add each table's indexes", true),
    includeTriggers: param.flag("Add the triggers", true),
    generateTOC: param.flag("Start with a table of contents", true),
    ...reportParameters("Save the document to this file, in place of returning it"),
  });
type Args = z.output<ReturnType<typeof input>>;

function sampleOf({ db }: Context, table: ViewInfo): Promise<Block> {
  return db.table(sql`SELECT * FROM ${tableId(table)} LIMIT 5`, { cell: 200 }).then(
    (rows) => ({ table: rows, caption: "Sample rows:" }),
    (error: unknown) => {
      if (error instanceof DatabaseError && error.code === 258) return { text: "This user may not read its rows." };
      throw error;
    },
  );
}

async function gather(args: Args, context: Context) {
  const { db } = context;
  const wants = (kind: Args["objects"]): boolean => args.objects === kind || args.objects === "all";
  const inSchema = schemaMeant(args.schema);
  const read = (wanted: boolean, statement: Sql): Promise<Table> | Table =>
    wanted ? db.table(statement, { rows: MOST_ROWS }) : { columns: [], rows: [] };
  const routines = (kind: string): Sql => {
    const name = sql.raw(`${kind}_NAME`);
    return sql`SELECT R.${name}, P.PARAMETER_NAME, P.PARAMETER_TYPE, P.DATA_TYPE_NAME, P.LENGTH, P.SCALE FROM SYS.${sql.raw(kind)}S R
      LEFT JOIN SYS.${sql.raw(kind)}_PARAMETERS P ON P.SCHEMA_NAME = R.SCHEMA_NAME AND P.${name} = R.${name} WHERE R.SCHEMA_NAME = ${inSchema} ORDER BY 1, P.POSITION`;
  };
  const selection = {
    schema: args.schema,
    tables: wants("tables") ? ALL : undefined,
    views: wants("views") ? ALL : undefined,
    most: args.output ? MOST_IN_FILE : MOST_IN_RESULT,
  };
  return Promise.all([
    resolveSchema(db, args.schema),
    loadGlossary(context),
    wants("tables") || wants("views") ? describeMany(db, selection) : { found: [], truncated: false },
    read(wants("procedures"), routines("PROCEDURE")),
    read(wants("functions"), routines("FUNCTION")),
    read(
      args.includeTriggers && wants("tables"),
      sql`SELECT TRIGGER_NAME AS "Trigger", SUBJECT_TABLE_NAME AS "Table", TRIGGER_ACTION_TIME AS "Time", TRIGGER_EVENT AS "Event"
      FROM SYS.TRIGGERS WHERE SUBJECT_TABLE_SCHEMA = ${inSchema} ORDER BY 2, 1`,
    ),
    read(
      args.includeGrants,
      sql`SELECT GRANTEE AS "Grantee", COALESCE(OBJECT_NAME, '(whole schema)') AS "Object", STRING_AGG(PRIVILEGE, ', ' ORDER BY PRIVILEGE) AS "Privileges"
      FROM SYS.GRANTED_PRIVILEGES WHERE SCHEMA_NAME = ${inSchema} GROUP BY GRANTEE, OBJECT_NAME ORDER BY 1, 2`,
    ),
  ]);
}

export const generateDocs = defineCommand({
  name: "generateDocs",
  aliases: ["docs", "gendocs", "generateDocumentation"],
  category: "developer-tools",
  summary: "Write a reference document for a schema's tables, views, procedures and functions.",
  notes: [
    `Without \`output\`, the document covers the first ${MOST_IN_RESULT} tables and views. It shows only the grants that this user can see.`,
  ],
  tags: ["documentation", "data dictionary", "markdown"],
  intents: [
    "document a schema",
    "generate database documentation",
    "create a data dictionary",
    "Markdown reference of all tables and columns",
    "HTML page that describes the database",
    "we have no docs for this database",
    "handover document for the data model",
    "export table and column descriptions for the wiki",
    "the auditor wants a description of all tables",
    "technical specification of the schema",
    "README for the db module",
    "Schema dokumentieren",
    "Datenbankdokumentation erzeugen",
    "write documentation for the schema SHOP",
    "a data dictionary for my colleagues",
    "document the whole schema for the wiki",
    "I need a handover document of all tables and columns",
    "produce HTML documentation of the database objects",
    "write up every table with its comments",
    "Schemadokumentation erstellen",
  ],
  useCases: ["Keep a data dictionary beside the code.", "Hand a schema over to another team."],
  related: ["erdDiagram", "massConvert", "inspectTable"],
  ...savesReport,
  rowData: ({ includeData }) => includeData,
  long: true,
  resultBytes: SOURCE_BYTES,
  input,
  parameterAliases: {
    fmt: "format",
    id: "includeData",
    ig: "includeGrants",
    ii: "includeIndexes",
    it: "includeTriggers",
    toc: "generateTOC",
  },
  examples: [
    {
      title: "A data dictionary",
      args: { schema: "SALES", objects: "tables" },
      expect: "Markdown with a section for each of the four tables.",
    },
    {
      title: "As a web page",
      args: { schema: "REPORTING", format: "html", output: "reporting.html" },
      expect: "The file's path and what it covers.",
      tips: ["Meanings from the --semantics glossary are included."],
    },
  ],
  async run(args, context) {
    const { format, output, overwrite } = args;
    if (format === "pdf")
      throw parameterError("No PDF is written. Save the HTML and print it from a browser.", {
        next: [{ why: "Write HTML.", args: { format: "html", output: output?.replace(/\.pdf$/i, ".html") } }],
      });
    if (output) await context.files.writable(output, { overwrite });
    const [schema, glossary, { found, truncated }, procedures, functions, triggers, grants] = await gather(
      args,
      context,
    );
    const [tables, views] = [found.filter(({ kind }) => kind === "TABLE"), found.filter(({ kind }) => kind === "VIEW")];
    if (args.includeData && tables.length > MOST_SAMPLED)
      throw parameterError(`includeData reads each table, so it is for at most ${MOST_SAMPLED}.`, {
        next: [{ why: "Leave the rows out.", args: { includeData: false } }],
      });
    const samples = await Promise.all(args.includeData ? tables.map((table) => sampleOf(context, table)) : []);
    const blocks = [
      ...(truncated ? [{ text: `This covers only the first ${found.length} tables and views.` }] : []),
      ...section(
        "Tables",
        tables.flatMap((table, at) => tableBlocks(table, glossary, args.includeIndexes, samples[at])),
      ),
      ...section(
        "Views",
        views.flatMap((view) => tableBlocks(view, glossary, args.includeIndexes, undefined)),
      ),
      ...section("Procedures", routineBlocks(procedures)),
      ...section("Functions", routineBlocks(functions)),
      ...section("Triggers", triggers.rows.length ? [{ table: triggers }] : []),
      ...section("Privileges", grants.rows.length ? [{ table: grants }] : []),
    ];
    const document = renderDocument(`Schema ${schema}`, blocks, format, args.generateTOC);
    const count = ({ rows }: Table): number => new Set(rows.map(([name]) => name)).size;
    const summary = {
      schema,
      format,
      tables: tables.length,
      views: views.length,
      procedures: count(procedures),
      functions: count(functions),
      truncated,
    };
    if (output && args.dryRun) return { ...summary, wouldWrite: output };
    return output
      ? { ...summary, output: await context.files.write(output, document, { overwrite }) }
      : { ...summary, document };
  },
  nextSteps: ({ schema }, { output, format }) => [
    output === undefined && { why: "Save all of it.", args: { output: `schema.${format === "html" ? "html" : "md"}` } },
    { why: "Add a diagram.", command: "erdDiagram", args: { schema } },
  ],
});
