import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { folder, phrases, WORKSPACE } from "./tool.ts";

const INDEX = { ...WORKSPACE, tags: ["file", "embeddings", "semantic search"] } as const;

const part = (what: string): z.ZodOptional<z.ZodString> => z.string().min(1).optional().describe(what);
const texts = (what: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string().min(1)).optional().describe(what);
const fields = (what: string): z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>> =>
  z
    .record(z.string(), z.unknown())
    .refine((value) => JSON.stringify(value).length <= 4000, "has at most 4000 characters as JSON")
    .optional()
    .describe(what);

export const vectorIndex = defineCommand({
  ...INDEX,
  name: "vectorIndex",
  toolName: "vector_index",
  summary: "Add text, code, PDF, DOCX and image files to the project's search index, or bring it up to date.",
  useCases: ["Make specifications searchable", "Refresh the index after changes"],
  related: ["vectorSearch", "vectorList", "gitIngest"],
  intents:
    phrases(`index my documents | make the pdf files searchable | embed the project's files | add a folder to the local search index
    refresh the file index | index word documents | build a knowledge base from files | tag indexed files with metadata
    prepare the source code for semantic search | re-embed files with a new model | Dokumente indexieren | Dateien durchsuchbar machen`),
  effect: "write-file",
  long: true,
  input: () =>
    z.object({
      path: folder("File or folder"),
      metadata: fields("Your own fields for these files, to filter by"),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Index the models",
      args: { path: "db", metadata: { layer: "db" } },
      expect: "Counts of indexed, unchanged, removed and skipped files.",
    },
  ],
  run: async (args, context) => (await import("../index-store/documents.ts")).vectorIndex(args, context),
});

export const vectorSearch = defineCommand({
  ...INDEX,
  name: "vectorSearch",
  toolName: "vector_search",
  summary: "Search the indexed files by meaning and by words, or by words alone if no embeddings endpoint is set.",
  useCases: ["Find the passage that explains a rule", "Find code without knowing its names"],
  related: ["vectorIndex", "searchContent", "readFiles"],
  intents:
    phrases(`semantic search in my files | find passages about a topic in the indexed documents | which pdf talks about this
    search the code by meaning | ask the local knowledge base | find similar text in project files | search indexed files by metadata
    which page of the specification covers this | search the ingested repository | retrieve relevant chunks
    in meinen Dokumenten suchen | semantische Suche in Dateien`),
  effect: "read",
  input: () =>
    z.object({
      query: z.string().trim().min(1).max(2000).describe("What to find, in words"),
      path: part("Only in this file or folder"),
      contains: z.string().min(1).max(1000).optional().describe("Only passages with exactly this text"),
      extension: part("Only this file extension"),
      where: fields("Metadata, extension or language that has to match; a list means any of"),
      limit: z.int().min(1).max(500).default(10).describe("Most hits"),
    }),
  examples: [
    {
      title: "Find a model",
      args: { query: "book title", extension: "cds" },
      expect: "Passages with their file and lines, and how they were ranked.",
    },
  ],
  run: async (args, context) => (await import("../index-store/search.ts")).vectorSearch(args, context),
});

export const vectorList = defineCommand({
  ...INDEX,
  name: "vectorList",
  toolName: "vector_list",
  summary: "List the documents in the project's search index.",
  useCases: ["See what is indexed", "Get ids to delete"],
  related: ["vectorIndex", "vectorDelete"],
  intents:
    phrases(`which files are indexed | list the indexed documents | what is in the knowledge base | when was this file indexed
    how many chunks has a document | which embedding model made the file index | ids of indexed documents | is this pdf indexed
    show ingested repositories | metadata of indexed files | indexierte Dokumente auflisten | welche Dateien sind indexiert`),
  effect: "read",
  input: () => z.object({ path: part("Only in this file or folder"), ...param.paging() }),
  examples: [{ title: "See the index", args: {}, expect: "A row for each document." }],
  run: async (args, context) => (await import("../index-store/documents.ts")).vectorList(args, context),
});

export const vectorDelete = defineCommand({
  ...INDEX,
  name: "vectorDelete",
  toolName: "vector_delete",
  summary: "Remove documents from the project's search index; the files stay.",
  useCases: ["Forget a folder", "Remove an ingested repository"],
  related: ["vectorList", "vectorIndex"],
  intents:
    phrases(`remove a document from the search index | forget an indexed folder | clear the file index | unindex a file
    delete a file's embeddings | remove an ingested repository | empty the knowledge base | delete indexed documents by id
    stop finding this pdf | reset the local vector store | Dokument aus dem Suchindex entfernen | Suchindex der Dateien leeren`),
  effect: "write-file",
  input: () =>
    z.object({
      path: part("All in this file or folder; with ids, only those"),
      ids: texts("Ids from vector_list or git_ingest"),
      dryRun: param.dryRun(),
    }),
  examples: [{ title: "Forget a folder", args: { path: "db" }, expect: "How many documents were removed." }],
  run: async (args, context) => (await import("../index-store/documents.ts")).vectorDelete(args, context),
});

export const gitIngest = defineCommand({
  ...INDEX,
  name: "gitIngest",
  toolName: "git_ingest",
  summary: "Fetch a Git repository into a temporary folder and add its files to the project's search index.",
  notes: ["Fetching over https and ssh has not been run: the tests use local repositories."],
  useCases: ["Search a sample repository", "Search an older release"],
  related: ["vectorSearch", "vectorDelete"],
  intents:
    phrases(`index a git repository | ingest a github repo | clone and index the samples | make another repository searchable
    index a branch | index a release tag | add a repo to the knowledge base | index only the docs of a repository
    update the ingested repository | search code that is not checked out | Git-Repository indexieren | Repository einlesen`),
  effect: "write-file",
  long: true,
  input: () =>
    z.object({
      url: z.string().min(1).max(2000).describe("https or ssh address, or an allowed local path"),
      ref: part("Branch, tag or full commit hash; default: the repository's own"),
      include: texts("Globs of the files to take"),
      exclude: texts("Globs of files to leave out"),
      path: part("The project whose index takes them"),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Index the committed models",
      args: { url: ".", include: ["*.cds"] },
      expect: "Branch, commit, date and counts.",
    },
  ],
  run: async (args, context) => (await import("../index-store/git.ts")).gitIngest(args, context),
});
