import { type Context, defineCommand, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { find, readPage } from "../pages/find.ts";
import { contentsOf } from "../pages/library.ts";
import { portionOf } from "../pages/portion.ts";
import { afterSearch, readOn, searchWords } from "./search.ts";

const reading = { category: "developer-tools", offline: true, effect: "read", resultBytes: 40_000 } as const;

async function pageList(context: Context) {
  const { pages } = await contentsOf(context);
  const rows = [...pages.values()].map(({ path, title, category }) => [path!, title, category]);
  return { columns: ["PATH", "TITLE", "CATEGORY"], rows };
}

const searchPages = (query: string, context: Context) => find({ query, scope: "docs", limit: 10 }, context);

/** A page of our own manual, even where a `--docs` folder has one of the same name. */
async function ownPage(id: string, context: Context) {
  const { pages } = await contentsOf(context);
  const own = [...pages.values()].findLast((page) => page.id === id && page.category === "manual");
  const { markdown, ...page } = await readPage(own?.path ?? id, context);
  return { ...page, ...portionOf(markdown) };
}

export const kb = defineCommand({
  ...reading,
  name: "kb",
  summary: "Search the documentation; with no query, list its pages.",
  tags: ["help", "documentation"],
  useCases: ["Look up how a feature works", "Find a page in a --docs folder"],
  related: ["viewDocs", "examples"],
  intents: [
    "search the documentation",
    "look it up in the knowledge base",
    "what do the docs say about this",
    "where is that documented",
    "is there a help page on this topic",
    "what is the syntax, check the reference",
    "explain how this feature of the tool works",
    "in der Doku suchen",
    "wo steht das im Handbuch",
    "look this up in the knowledge base",
    "is there an article on connection setup",
    "search the help for partitioning",
    "what do the docs say about it",
  ],
  input: () => z.object({ query: searchWords().optional().describe("Words or a name"), ...param.paging() }),
  examples: [{ title: "Pages about schemas", args: { query: "schemas" }, expect: "The page of schemas comes first." }],
  run: async ({ query, limit = 10 }, context) =>
    query ? find({ query, scope: "docs", limit: Math.min(limit, 100) }, context) : pageList(context),
  nextSteps: (result) => ("results" in result ? afterSearch(result) : []),
});

export const viewDocs = defineCommand({
  ...reading,
  name: "viewDocs",
  aliases: ["docs", "doc", "documentation"],
  summary: "Read, list or search the pages of the manual.",
  tags: ["help", "documentation"],
  useCases: ["See which pages there are", "Read a command's page"],
  related: ["kb", "readMe"],
  intents: [
    "open the manual",
    "list the documentation pages",
    "show the manual page of a command",
    "table of contents of the docs",
    "let me read the user guide",
    "man page",
    "Handbuch anzeigen",
    "Dokumentation des Tools lesen",
    "show the documentation page for a command",
    "where is the user guide",
  ],
  input: () =>
    z.object({
      topic: z.string().min(1).max(1000).optional().describe("A page's path, or a command's name"),
      list: param.flag("List the pages, as when nothing else is given"),
      search: searchWords().optional().describe("Words to search for"),
      raw: param.flag("The page in one piece, not by section"),
      ...param.paging(),
    }),
  examples: [
    { title: "List the pages", args: { list: true }, expect: "Each page's path, title and category." },
    { title: "A command's page", args: { topic: "tables" }, expect: "Its parameters and examples, as Markdown." },
  ],
  async run({ topic, list, search, raw }, context) {
    if ([topic, list, search].filter(Boolean).length > 1) throw parameterError("Give one of topic, list and search.");
    if (!topic) return search ? searchPages(search, context) : pageList(context);
    const { markdown, ...page } = await readPage(topic, context);
    return { ...page, ...(raw ? { content: markdown } : portionOf(markdown)) };
  },
  nextSteps: (result) => ("results" in result ? afterSearch(result) : "content" in result ? readOn(result) : []),
});

export const readMe = defineCommand({
  ...reading,
  name: "readMe",
  aliases: ["readme"],
  summary: "Read this server's README.",
  tags: ["help", "documentation"],
  useCases: ["See what the server is and how to start it"],
  related: ["viewDocs", "changes"],
  intents: [
    "show the readme",
    "what is this tool",
    "introduction to this server",
    "Readme anzeigen",
    "what is this tool and how do I get going",
    "open the project's read me",
    "introduction to hana-mcp",
  ],
  input: () => z.object({}),
  examples: [{ title: "Read it", args: {}, expect: "The README, as Markdown." }],
  run: (_, context) => ownPage("README.md", context),
  nextSteps: readOn,
});

export const changes = defineCommand({
  ...reading,
  name: "changes",
  aliases: ["chg", "changeLog", "changelog"],
  category: "system-tools",
  summary: "Read this server's changelog.",
  tags: ["help", "release"],
  useCases: ["See what an update brought"],
  related: ["version", "readMe"],
  intents: [
    "show the changelog",
    "release notes of this tool",
    "what is new in the latest version of the cli",
    "was ist neu in dieser Version",
    "what is new in the latest hana-mcp version",
    "what was fixed since the last release",
    "show the change log",
  ],
  input: () => z.object({}),
  examples: [{ title: "Read it", args: {}, expect: "The changes of each release, newest first." }],
  run: (_, context) => ownPage("CHANGELOG.md", context),
  nextSteps: readOn,
});
