import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { expectedHash, folder, mostOf, pathTo, phrases, skipping, WORKSPACE } from "./tool.ts";

/** A read is so quick that resolving the module each time would show. */
let reader: typeof import("../files/read.ts") | undefined;

export const readFiles = defineCommand({
  ...WORKSPACE,
  name: "readFiles",
  toolName: "read_files",
  summary: "Read one or many text files, whole or by line range, each with its hash.",
  tags: ["file", "read"],
  useCases: ["Read a CDS model", "Get a file's hash before an edit"],
  related: ["editFile", "searchContent"],
  intents: phrases(`read a file | open schema.cds | show the source of this file | what does package.json say
    print lines 100 to 200 of a file | read several files at once | cat a file | view the rest of a long file
    show the hdbprocedure file in my project | get the hash of a file | Datei lesen | Inhalt der Datei anzeigen`),
  effect: "read",
  input: () =>
    z.object({
      paths: z.array(z.string().min(1)).min(1).max(200).describe("Files to read"),
      offset: z.int().min(0).optional().describe("First line, counted from 1"),
      limit: mostOf("lines of each file"),
      column: z.int().min(1).optional().describe("Where to go on in a very long first line"),
      encoding: z.string().min(1).optional().describe("For files that are not Unicode, such as windows-1252"),
    }),
  parameterAliases: { path: "paths" },
  examples: [
    { title: "Read a model", args: { paths: ["db/schema.cds"] }, expect: "Its content, hash and line count." },
  ],
  run: async (args, context) => (reader ??= await import("../files/read.ts")).readFiles(args, context),
  nextSteps: ({ files, unread }) => [
    unread && { why: "Read the files that did not fit.", args: { paths: unread } },
    ...files.map(({ path, next }) => next && { why: "Read on.", args: { paths: [path], column: undefined, ...next } }),
  ],
});

export const writeFile = defineCommand({
  ...WORKSPACE,
  name: "writeFile",
  toolName: "write_file",
  summary: "Create or replace a text file atomically, with its folders.",
  tags: ["file", "write"],
  useCases: ["Add a design-time artifact", "Save a script"],
  related: ["editFile", "readFiles"],
  intents: phrases(`write a file | create a new file | save this text to disk | add a cds file to the project
    overwrite a file with new content | create an hdbview file | put this script in a file | make a README
    replace the whole file | store these notes in a file | Datei anlegen | Text in Datei schreiben`),
  effect: "write-file",
  input: () =>
    z.object({
      path: pathTo("File to write"),
      content: z.string().describe("Its whole text"),
      expectedHash: expectedHash(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Add a view",
      args: { path: "db/src/ONE.hdbview", content: "VIEW ONE AS SELECT 1 AS N FROM DUMMY\n" },
      expect: "The new file's size and hash.",
    },
  ],
  run: async (args, context) => (await import("../files/write.ts")).writeFile(args, context),
});

export const editFile = defineCommand({
  ...WORKSPACE,
  name: "editFile",
  toolName: "edit_file",
  summary: "Replace exact pieces of a file, all or none, and show the diff; each oldText has to match once.",
  tags: ["file", "edit", "diff"],
  useCases: ["Add an element to an entity", "Preview a change as a diff"],
  related: ["readFiles", "contentReplace"],
  intents: phrases(`edit a file | change one line in a file | patch the source file | add a field to the cds file
    fix a typo in the file | apply several edits to a file | preview a file change as a diff | modify package.json
    remove a line from the script | change the file unless someone else has | Datei bearbeiten | Zeile in der Datei ändern`),
  effect: "write-file",
  input: () =>
    z.object({
      path: pathTo("File to edit"),
      edits: z
        .array(
          z.object({
            oldText: z.string().min(1).describe("Exact text that occurs once"),
            newText: z.string().describe("Literal text in its place"),
          }),
        )
        .min(1)
        .max(1000)
        .describe("Applied in order"),
      expectedHash: expectedHash(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Widen an element",
      args: { path: "db/schema.cds", edits: [{ oldText: "String(100)", newText: "String(200)" }], dryRun: true },
      expect: "A unified diff; the file stays as it is.",
    },
  ],
  run: async (args, context) => (await import("../files/write.ts")).editFile(args, context),
  nextSteps: ({ dryRun, hash }, args) => [
    dryRun &&
      JSON.stringify(args).length < 2000 && { why: "Make the change.", args: { dryRun: false, expectedHash: hash } },
  ],
});

export const directoryTree = defineCommand({
  ...WORKSPACE,
  name: "directoryTree",
  toolName: "directory_tree",
  summary: "List the files and folders under a path, less what .gitignore names; folders end in /, links in @.",
  tags: ["file", "folder", "tree"],
  useCases: ["Get to know a project", "Find where the models are"],
  related: ["readFiles", "projectAnalyze"],
  intents: phrases(`list the files in a folder | show the directory tree | which files does the project have | ls
    what is in the db folder | folder structure | browse the repository | show subfolders two levels deep
    where are the source files | list files without the ignored ones | Ordnerstruktur anzeigen | Dateien im Verzeichnis auflisten`),
  effect: "read",
  input: () =>
    z.object({
      path: folder("Folder"),
      depth: z.int().min(1).optional().describe("Levels to list; default: as many as fit"),
      offset: skipping("Entries"),
      limit: mostOf("entries"),
    }),
  examples: [{ title: "The top two levels", args: { depth: 2 }, expect: "Sorted paths." }],
  run: async (args, context) => (await import("../files/tree.ts")).directoryTree(args, context),
  nextSteps: ({ nextOffset }) => [
    nextOffset !== undefined && { why: "List the next entries.", args: { offset: nextOffset } },
  ],
});

export const getFileInfo = defineCommand({
  ...WORKSPACE,
  name: "getFileInfo",
  toolName: "get_file_info",
  summary: "Show a file's size, dates, permissions, line count and hash, and whether .gitignore names it.",
  tags: ["file", "metadata"],
  useCases: ["Check a file's size before reading it", "See whether a file has changed"],
  related: ["readFiles", "directoryTree"],
  intents:
    phrases(`how big is this file | when was the file modified | file permissions | stat a file | is this file binary
    how many lines has the file | does this file exist | is the file ignored by git | checksum of a file
    is this path a folder | Dateigröße anzeigen | wann wurde die Datei geändert`),
  effect: "read",
  input: () => z.object({ path: pathTo("File or folder") }),
  examples: [{ title: "Facts of a model", args: { path: "db/schema.cds" }, expect: "Size, dates, lines and hash." }],
  run: async (args, context) => (await import("../files/tree.ts")).getFileInfo(args, context),
});
