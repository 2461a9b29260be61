import { join, resolve } from "node:path";
import {
  type Context,
  DatabaseError,
  defineCommand,
  nameMatches,
  param,
  schemaMatches,
  sql,
  tableOf,
} from "@hana-mcp/command";
import { type Block, extensionOf, FORMATS, TabularError, writeTable } from "@hana-mcp/tabular";
import * as z from "zod";
import { describeTables, type TableInfo, typeText } from "../shared/describe-tables.ts";
import { labelOf } from "../shared/label.ts";
import { assertSchemaExists } from "../shared/schemas.ts";
import { distinctNames, fileNameOf } from "./saving/names.ts";
import { saveQuery } from "./saving/save-query.ts";
import { selectColumns } from "./saving/select-columns.ts";

const input = () =>
  z.object({
    schema: param.schema(),
    object: param.pattern("Table or view"),
    objectType: z.enum(["TABLE", "VIEW", "ALL"]).default("TABLE").describe("What to write"),
    limit: z.int().min(1).optional().describe("Most objects; default: all. A cut is reported"),
    format: z.enum(FORMATS).default("csv").describe("Of every file"),
    folder: z.string().min(1).default("export").describe("Folder for the files"),
    includeData: param.flag("Also write each object's rows"),
    overwrite: param.flag("Replace files that exist"),
    dryRun: param.dryRun(),
  });

type Args = z.output<ReturnType<typeof input>>;

interface Item {
  SCHEMA_NAME: string;
  OBJECT_NAME: string;
  STRUCTURE_FILE: string;
  DATA_FILE?: string;
  ROWS?: number;
  ERROR?: string;
}

function structureOf({ columns, primaryKey }: TableInfo): Block {
  return {
    columns: [
      { name: "COLUMN_NAME" },
      { name: "TYPE" },
      { name: "NULLABLE", kind: "boolean" },
      { name: "PRIMARY_KEY", kind: "boolean" },
      { name: "DEFAULT" },
      { name: "COMMENT" },
    ],
    rows: columns.map((column) => [
      column.name,
      typeText(column.type),
      column.nullable,
      primaryKey.includes(column.name),
      column.default ?? null,
      column.comment ?? null,
    ]),
  };
}

function itemsOf(objects: readonly TableInfo[], { format, includeData }: Args): Item[] {
  const oneSchema = objects.every(({ schema }) => schema === objects[0]!.schema);
  const wanted = objects.map((object) => fileNameOf(oneSchema ? object.name : labelOf(object)));
  // Windows and macOS take names in any case for the same file.
  return distinctNames(wanted, (name) => name.toUpperCase()).map((stem, at) => ({
    SCHEMA_NAME: objects[at]!.schema,
    OBJECT_NAME: objects[at]!.name,
    STRUCTURE_FILE: `${stem}_structure${extensionOf(format)}`,
    DATA_FILE: includeData ? `${stem}_data${extensionOf(format)}` : undefined,
  }));
}

/** An object whose rows cannot be read or held, such as a view that needs parameters, does not stop the others. */
async function writeItem(
  object: TableInfo,
  item: Item,
  { folder, format, overwrite }: Args,
  { db, files }: Context,
): Promise<void> {
  const write = (name: string, fill: (path: string) => Promise<unknown>): Promise<string> =>
    files.write(join(folder, name), async (path) => void (await fill(path)), { overwrite });
  await write(item.STRUCTURE_FILE, (path) => writeTable(path, () => [structureOf(object)], { format }));
  if (!item.DATA_FILE) return;
  try {
    await write(
      item.DATA_FILE,
      async (path) => (item.ROWS = (await saveQuery(db, selectColumns(object), path, { format })).rowCount),
    );
  } catch (error) {
    if (!(error instanceof DatabaseError || error instanceof TabularError)) throw error;
    Object.assign(item, { DATA_FILE: undefined, ERROR: error.message });
  }
}

export const massExport = defineCommand({
  name: "massExport",
  aliases: ["me", "mexport", "massExp", "massexp"],
  category: "mass-operations",
  summary: "Write the structure, and optionally the rows, of every matching table or view to files in a folder.",
  notes: [
    "An object whose rows cannot be read is listed first, with its ERROR. For a file that restore loads, use backup.",
  ],
  tags: ["export", "file", "mass"],
  intents: [
    "export all tables of a schema",
    "one CSV file per table",
    "dump every table that starts with Z to a folder",
    "download the whole schema as Excel files",
    "write the column lists of all tables to files",
    "bulk export many tables at once",
    "unload the schema to Parquet for the data lake",
    "hand over all our data to the migration team",
    "export several views in one go",
    "extract every /BIC/ table",
    "alle Tabellen eines Schemas exportieren",
    "Massenexport in einen Ordner",
    "export every table of SHOP",
    "dump all tables matching Z* to a directory",
    "export a whole schema, one file per table",
    "export every table of SHOP into its own CSV",
    "dump the entire schema to a directory",
    "one file per table for everything matching DIM_*",
    "extract a whole set of tables with their definitions",
    "alle Tabellen des Schemas exportieren",
  ],
  useCases: ["Hand a whole schema to another team or tool", "Keep the column lists of many tables"],
  related: ["export", "backup", "massConvert"],
  effect: "write-file",
  rowData: ({ includeData }) => includeData,
  long: true,
  input,
  parameterAliases: { type: "objectType", directory: "folder", dir: "folder", data: "includeData", table: "object" },
  examples: [
    {
      title: "The structure of every table",
      args: { schema: "SALES", folder: "structure" },
      expect: "One CSV file per table, with a row per column.",
    },
    {
      title: "Matching tables with their rows, as Parquet",
      args: { schema: "SALES", object: "PROD*", includeData: true, format: "parquet", folder: "lake" },
      expect: "PRODUCTS_structure.parquet and PRODUCTS_data.parquet.",
      tips: ["import loads each data file back."],
    },
  ],
  async run(args, context) {
    const { db, files, signal } = context;
    const { schema, objectType, overwrite, dryRun } = args;
    const found = await describeTables(db, schemaMatches(sql`SCHEMA_NAME`, schema), (name) =>
      nameMatches(name, args.object),
    );
    if (found.length === 0) await assertSchemaExists(db, schema);
    const matching = found.filter(({ kind }) => objectType === "ALL" || kind === objectType);
    const objects = matching.slice(0, args.limit);
    const items = itemsOf(objects, args);
    for (const name of items.flatMap(({ STRUCTURE_FILE, DATA_FILE }) => [STRUCTURE_FILE, DATA_FILE ?? []].flat()))
      await files.writable(join(args.folder, name), { overwrite });
    for (const [at, object] of dryRun ? [] : objects.entries()) {
      signal.throwIfAborted();
      context.progress(at, objects.length, labelOf(object));
      await writeItem(object, items[at]!, args, context);
    }
    const failed = items.filter(({ ERROR }) => ERROR);
    const listed = [...failed, ...items.filter(({ ERROR }) => !ERROR)];
    return {
      dryRun: dryRun || undefined,
      folder: resolve(files.base, args.folder),
      objectCount: objects.length,
      objectsFailed: failed.length,
      objectsLeftOut: matching.length - objects.length,
      files: tableOf(listed, ["SCHEMA_NAME", "OBJECT_NAME", "STRUCTURE_FILE", "DATA_FILE", "ROWS", "ERROR"]),
    };
  },
  nextSteps: ({ objectsLeftOut, objectCount }, { dryRun, includeData, schema }) => [
    objectCount === 0 && { why: "Nothing matched. See what is there.", command: "tables", args: { schema } },
    dryRun && { why: "Write the files.", args: { dryRun: false } },
    objectsLeftOut > 0 && {
      why: "The limit left objects out. Write all.",
      args: { limit: undefined, overwrite: true },
    },
    objectCount > 0 && !includeData && { why: "Write the rows too.", args: { includeData: true, overwrite: true } },
  ],
});
