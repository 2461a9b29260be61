import { join } from "node:path";
import { defineCommand, nameMatches, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { createIndex, foreignKeyClause, hdbMigrationTable, hdbTable, isSystemName } from "../../shared/ddl.ts";
import { describeMany } from "../objects/describe-many.ts";
import { type ViewInfo, viewDefinition } from "../objects/describe-view.ts";
import { cdsSource, entitiesOf, mappingNotes, persistedName } from "./cds-model.ts";
import { FORMAT_ALIASES, formatParameters } from "./convert.ts";
import { uniqueNames } from "./names.ts";

const MOST_OBJECTS = 20_000;
const LISTED_FILES = 50;

const input = () =>
  z.object({
    table: param.pattern("Table"),
    view: z.string().min(1).optional().describe("Also these views; * matches any text"),
    schema: param.schema(),
    output: z
      .enum(["cds", "hdbtable", "hdbmigrationtable"])
      .default("cds")
      .describe("cds: one model file; the others: an HDI file for each table, view, index and foreign key"),
    folder: z.string().min(1).default("./").describe("Where the files go"),
    filename: z.string().min(1).optional().describe("For cds, the file (default export.cds); otherwise a subfolder"),
    limit: z.int().min(1).max(MOST_OBJECTS).optional().describe("Only this many tables and views; default: all"),
    namespace: z
      .string()
      .regex(/^([A-Za-z_]\w*(\.[A-Za-z_]\w*)*)?$/, "is not a namespace such as my.app")
      .optional()
      .describe("The CDS namespace"),
    synonyms: z
      .string()
      .optional()
      .describe("Also write this .hdbsynonym file, which maps the new names to the existing objects"),
    keepPath: param.flag("In CDS, keep the dots of a name; otherwise they become underscores"),
    ...formatParameters(),
    log: param.flag("Also write massConvert.log.json, with every file and whatever was left out"),
    overwrite: param.overwrite(),
    dryRun: param.dryRun(),
  });
type Args = z.output<ReturnType<typeof input>>;

interface Conversion {
  files: [path: string, content: string][];
  /** The name under which the project knows each object. */
  names: string[];
  notes: string[];
}

function asCds(tables: ViewInfo[], args: Args): Conversion {
  const entities = entitiesOf(tables, args);
  const file = (args.filename ?? "export").replace(/(\.cds)?$/, ".cds");
  return {
    files: [[file, cdsSource(entities, args)]],
    names: entities.map((entity) => persistedName(entity, args)),
    notes: mappingNotes(entities, args) ?? [],
  };
}

function hdiArtifacts(table: ViewInfo, format: Args["output"]): [name: string, suffix: string, content: string][] {
  const { name } = table;
  if (table.kind === "VIEW") return table.definition ? [[name, "hdbview", `${viewDefinition(table)}\n`]] : [];
  const indexes = table.indexes.map((index): [string, string, string] => [
    index.name,
    index.search === "FULLTEXT" ? "hdbfulltextindex" : "hdbindex",
    `${createIndex(table, index, { name }).text.replace("CREATE ", "")}\n`,
  ]);
  const keys = table.foreignKeys.map((key, at): [string, string, string] => {
    const keyName = isSystemName(key.name) ? `${name}_FK${at + 1}` : key.name;
    return [
      keyName,
      "hdbconstraint",
      sql`CONSTRAINT ${sql.id(keyName)} ON ${sql.id(name)} ${foreignKeyClause(key, { name: key.parent.name })}\n`.text,
    ];
  });
  return [[name, format, format === "hdbtable" ? hdbTable(table) : hdbMigrationTable(table)], ...indexes, ...keys];
}

function asHdi(tables: ViewInfo[], { output, filename = "" }: Args): Conversion {
  const freeName = uniqueNames(["CON", "PRN", "AUX", "NUL"]);
  const files = tables
    .flatMap((table) => hdiArtifacts(table, output))
    .map(([name, suffix, content]): [string, string] => [
      join(filename.replace(/\.zip$/, ""), `${freeName(name.replace(/[^\p{L}\p{N}_-]+/gu, "_"))}.${suffix}`),
      content,
    ]);
  const noteOn = (what: string, test: (table: ViewInfo) => unknown): string[] => {
    const names = tables.filter(test).map(({ name }) => name);
    return names.length ? [`${what}: ${names.join(", ")}.`] : [];
  };
  const notes = [
    ...noteOn(
      "Left out, since the catalog holds no SQL for them",
      ({ kind, definition }) => kind === "VIEW" && !definition,
    ),
    ...noteOn("Written without their partitioning, which ddl shows", ({ partitioned }) => partitioned),
    ...noteOn("HDI takes no schema names, so check the queries of", ({ definition }) => definition),
  ];
  return { files, names: tables.map(({ name }) => name), notes };
}

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const massConvert = defineCommand({
  name: "massConvert",
  aliases: ["mc", "massconvert", "massConv", "massconv"],
  category: "mass-operations",
  summary: "Write the definitions of many tables and views as a CDS model or as HDI files.",
  notes: [
    "HDI files are written one by one, not as a zip archive.",
    "Files are UTF-8. None is written if one of them exists and `overwrite` is not set.",
  ],
  tags: ["convert", "cds", "hdi", "migration"],
  intents: [
    "convert all tables of a schema to CDS",
    "generate hdbtable files for a schema",
    "reverse engineer a schema into a CAP model",
    "move a classic schema into an HDI container",
    "create hdbmigrationtable files from existing tables",
    "bring my database objects under version control",
    "design-time artifacts from runtime tables",
    "migrate from XS classic to HDI",
    "proxy entities with cds.persistence.exists for many tables",
    "generate an hdbsynonym file for these tables",
    "bulk convert table definitions",
    "Schema in CDS umwandeln",
    "hdbtable-Dateien für alle Tabellen erzeugen",
    "convert all tables of SHOP to CDS",
    "generate hdbtable files for a whole schema",
    "turn all tables of SHOP into hdbtable files",
    "move a classic schema into an HDI project",
    "reverse engineer the schema as CDS entities",
    "design-time artifacts for every existing table",
    "alle Tabellen in CDS umwandeln",
  ],
  useCases: ["Start a CAP project on tables that exist.", "Move a classic schema's structure into an HDI project."],
  related: ["inspectTable", "ddl", "cds"],
  effect: "write-file",
  long: true,
  input,
  parameterAliases: { ...FORMAT_ALIASES, ns: "namespace", catalog: "useCatalogPure", pure: "useCatalogPure" },
  refused: {
    useCatalogPure:
      "Definitions are always built in the form that HDI deploys. For SQL with schema names and partitions, use ddl.",
  },
  examples: [
    {
      title: "A CAP model of a schema",
      args: { schema: "SALES", view: "*", folder: "db" },
      expect: "db/export.cds, with seven entities and associations for the foreign keys.",
    },
    {
      title: "HDI files",
      args: { schema: "SALES", output: "hdbtable", folder: "db/src", dryRun: true },
      expect: "The files that would be written: tables, an index and constraints.",
      tips: ["Choose hdbmigrationtable for large tables, which hdbtable would copy at each change."],
    },
  ],
  presets: [
    {
      name: "cap-proxies",
      description: "To read existing tables from a CAP project.",
      parameters: { output: "cds", view: "*", synonyms: "src/existing.hdbsynonym", folder: "db" },
    },
    {
      name: "hdi-project",
      description: "To create the same tables in an HDI container.",
      parameters: { output: "hdbmigrationtable", folder: "db/src" },
    },
  ],
  async run(args, { db, files, progress }) {
    const { schema, table, view, limit, overwrite } = args;
    const { found, truncated } = await describeMany(db, {
      schema,
      tables: (column) => nameMatches(column, table),
      views: view === undefined ? undefined : (column) => nameMatches(column, view),
      most: limit ?? MOST_OBJECTS,
    });
    if (!found[0])
      throw parameterError("No table or view matches.", {
        next: [{ why: "List the tables.", command: "tables", args: { schema } }],
      });
    if (truncated && !limit) throw parameterError(`More than ${MOST_OBJECTS} objects match. Narrow table or view.`);
    const { files: planned, names, notes } = args.output === "cds" ? asCds(found, args) : asHdi(found, args);
    if (truncated) notes.push(`Only the first ${limit} objects were converted. Leave limit out for all.`);
    const targets = found.map(({ schema: from, name }, at) => [names[at], { target: { schema: from, object: name } }]);
    if (args.synonyms)
      planned.push([args.synonyms.replace(/(\.hdbsynonym)?$/, ".hdbsynonym"), json(Object.fromEntries(targets))]);
    if (args.log) planned.push(["massConvert.log.json", json({ files: planned.map(([path]) => path), notes })]);
    const paths: string[] = [];
    for (const [path] of planned) paths.push(await files.writable(join(args.folder, path), { overwrite }));
    for (const [at, [, content]] of args.dryRun ? [] : planned.entries()) {
      await files.write(paths[at]!, content, { overwrite });
      progress(at + 1, planned.length);
    }
    return {
      dryRun: args.dryRun || undefined,
      schema: found[0].schema,
      objects: found.length,
      fileCount: paths.length,
      files: paths.slice(0, LISTED_FILES),
      notes,
    };
  },
  nextSteps: ({ dryRun }) => [dryRun && { why: "Write the files.", args: { dryRun: false } }],
});
