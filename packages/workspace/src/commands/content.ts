import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { folder, mostOf, phrases, WORKSPACE } from "./tool.ts";

const matching = () => ({
  pattern: z.string().min(1).max(10_000).describe("Regular expression"),
  path: folder("File or folder"),
  glob: z.string().min(1).max(500).optional().describe("Only these files, such as *.cds or srv/**/*.{js,ts}"),
  literal: param.flag("The pattern is plain text"),
  ignoreCase: param.flag("Match in any letter case"),
});

export const searchContent = defineCommand({
  ...WORKSPACE,
  name: "searchContent",
  toolName: "search_content",
  summary: "Find the lines of files that match a pattern, with ripgrep.",
  tags: ["file", "search", "grep"],
  useCases: ["Find where an entity is used", "Collect TODO comments"],
  related: ["contentReplace", "vectorSearch", "readFiles"],
  intents:
    phrases(`grep the project | search text in files | which files mention this name | find a regex in the source code
    where is this function called in the repository | find TODO comments | ripgrep | search only the cds files
    find a string in the project folder | which file defines this entity | in Dateien suchen | Text im Quellcode finden`),
  effect: "read",
  input: () => z.object({ ...matching(), limit: mostOf("matches") }),
  examples: [
    {
      title: "Find the entities",
      args: { pattern: "entity \\w+", glob: "*.cds" },
      expect: "Path, line and text of each match.",
    },
  ],
  run: async (args, context) => (await import("../files/search.ts")).searchContent(args, context),
});

export const contentReplace = defineCommand({
  ...WORKSPACE,
  name: "contentReplace",
  toolName: "content_replace",
  summary: "Replace a pattern across files, in all or none, and show the diffs.",
  tags: ["file", "replace", "diff"],
  useCases: ["Rename an entity everywhere", "Change a namespace"],
  related: ["searchContent", "editFile"],
  intents:
    phrases(`search and replace in files | rename a name across the project | sed over many files | replace a regex in the source
    change the namespace in every cds file | bulk edit files | preview a replacement in all files | swap a word throughout the repository
    update an import path everywhere | replace text in a folder | suchen und ersetzen in Dateien | Namen im ganzen Projekt ersetzen`),
  effect: "write-file",
  long: true,
  input: () =>
    z.object({
      ...matching(),
      replacement: z.string().describe("Literal text, but $1 and $<name> stand for the pattern's groups"),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Preview a renaming",
      args: { pattern: "\\bBooks\\b", replacement: "Titles", glob: "*.cds", dryRun: true },
      expect: "Counts, and a diff for each file.",
    },
  ],
  run: async (args, context) => (await import("../files/replace.ts")).contentReplace(args, context),
  nextSteps: ({ dryRun, filesChanged }) => [
    dryRun && filesChanged > 0 && { why: "Make the change.", args: { dryRun: false } },
  ],
});
