import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { CommandError, defineCommand, type Files, messageOf, param, parameterError, tableOf } from "@hana-mcp/command";
import { openZip } from "@hana-mcp/tabular";
import * as z from "zod";
import { labelOf } from "../../shared/label.ts";
import { BACKUP_TYPES, DEFAULT_FOLDER, EXTENSION, readManifest } from "./manifest.ts";

const COLUMNS = ["NAME", "TYPE", "TARGET", "CREATED_AT", "TABLES", "ROWS", "BYTES", "FILE"] as const;
const DETAILS = ["DATABASE", "VERSION", "CONTENTS"] as const;
const SORT_COLUMNS = { name: "NAME", date: "CREATED_AT", size: "BYTES", type: "TYPE" } as const;

type Entry = Partial<Record<(typeof COLUMNS)[number] | (typeof DETAILS)[number] | "PROBLEM", string | number>>;

async function entryOf(path: string, files: Files): Promise<Entry> {
  const entry = { NAME: basename(path, EXTENSION), FILE: path };
  try {
    const real = await files.readable(path);
    const zip = await openZip(real);
    const { backupType, target, createdAt, database, version, tables } = await readManifest(zip).finally(() =>
      zip.close(),
    );
    return {
      ...entry,
      TYPE: backupType,
      TARGET: target,
      CREATED_AT: createdAt,
      TABLES: tables.length,
      ROWS: tables.reduce((sum, { data }) => sum + (data?.rows ?? 0), 0),
      BYTES: (await stat(real)).size,
      DATABASE: database,
      VERSION: version,
      CONTENTS: tables.map((table) => `${labelOf(table)} (${table.data?.rows ?? "no"} rows)`).join(", "),
    };
  } catch (error) {
    return { ...entry, PROBLEM: messageOf(error) };
  }
}

async function backupsIn(directory: string, files: Files): Promise<string[]> {
  try {
    const folder = await files.readable(directory);
    if (!(await stat(folder)).isDirectory()) throw parameterError(`${directory} is not a folder.`);
    return (await readdir(folder)).filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
  } catch (error) {
    // The default folder comes with the first backup.
    if (directory === DEFAULT_FOLDER && error instanceof CommandError && error.category === "FILE_NOT_FOUND") return [];
    throw error;
  }
}

export const backupList = defineCommand({
  name: "backupList",
  aliases: ["blist", "listBackups", "backups"],
  category: "backup-recovery",
  summary: "List the files that the backup command has left in a local folder.",
  notes: ["These are not the backups in HANA's own catalog. A file that cannot be read is listed with its PROBLEM."],
  tags: ["backup", "file"],
  intents: [
    "list my backups",
    "which saved copies do I have of this table",
    "find the backup that I took yesterday",
    "what can I restore",
    "show the snapshots in the backups folder",
    "what is in this backup file",
    "how large are my local dumps",
    "what is the newest safety copy",
    "did I save the table before changing it",
    "which schema dumps are on disk",
    "welche Sicherungen habe ich",
    "lokale Sicherungsdateien auflisten",
    "list the backup files in my folder",
    "which saved backups can I restore from",
    "which table backups have I saved so far",
    "where is the backup file that I made yesterday",
    "what is there to restore from in my backups folder",
    "local dumps with their dates and sizes",
    "welche Sicherungsdateien liegen lokal",
  ],
  useCases: ["Choose the file to restore", "See that a safety copy exists before a change"],
  related: ["backup", "restore"],
  effect: "read",
  offline: true,
  input: () =>
    z.object({
      directory: z.string().min(1).default(DEFAULT_FOLDER).describe("Folder to look in"),
      backupType: z
        .enum([...BACKUP_TYPES, "all"])
        .default("all")
        .describe("Only backups of this type"),
      sortBy: z.enum(["name", "date", "size", "type"]).default("date").describe("What to sort by"),
      order: z.enum(["asc", "desc"]).default("desc").describe("Direction of the sort"),
      showDetails: param.flag("Add the database, the format version and each table"),
      ...param.paging(),
    }),
  parameterAliases: { dir: "directory", type: "backupType", sort: "sortBy", details: "showDetails" },
  examples: [
    {
      title: "The newest backups first",
      args: { showDetails: true },
      expect: "One row per file in backups/, with its tables and rows.",
      tips: ["FILE is what restore takes as backupFile."],
    },
  ],
  async run({ directory, backupType, sortBy, order, showDetails }, { files }) {
    const entries: Entry[] = [];
    for (const path of await backupsIn(directory, files)) entries.push(await entryOf(path, files));
    const keyOf = (entry: Entry): string => String(entry[SORT_COLUMNS[sortBy]] ?? "");
    const chosen = entries
      .filter(({ TYPE = backupType }) => backupType === "all" || TYPE === backupType)
      .sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en", { numeric: true }) * (order === "asc" ? 1 : -1));
    const problem = chosen.some(({ PROBLEM }) => PROBLEM) ? (["PROBLEM"] as const) : [];
    return tableOf(chosen, [...COLUMNS, ...(showDetails ? DETAILS : []), ...problem]);
  },
  nextSteps({ rows }) {
    const backupFile = rows.find((row) => row[COLUMNS.indexOf("TYPE")])?.[COLUMNS.indexOf("FILE")];
    const args = { backupFile, overwrite: true, dryRun: true };
    return backupFile ? [{ why: "See what restoring the first would do.", command: "restore", args }] : [];
  },
});
