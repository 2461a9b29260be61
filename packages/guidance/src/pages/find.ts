import { CommandError, type Context, parameterError } from "@hana-mcp/command";
import { lookAlikes, nearNames, search } from "@hana-mcp/search-index";
import { signposts, vocabulary } from "../vocabulary/index.ts";
import { contentsOf, type Item } from "./library.ts";
import { SCOPES } from "./topics.ts";

export interface Sought {
  query: string;
  scope: keyof typeof SCOPES | "all";
  category?: string;
  limit: number;
}

export interface Found {
  type: Item["type"];
  id: string;
  title: string;
  snippet: string;
  /** Of a long page: where the snippet is. */
  section?: string;
  command?: string;
}

const LONG_PAGE_CHARACTERS = 6000;

function weightOf({ type, command, isAdded }: Item, scope: Sought["scope"]): number {
  // A command is indexed under many wordings, so it would beat the pages that a user added for the purpose.
  if (isAdded) return scope === "docs" ? 1.45 : 1.25;
  // An example or a preset repeats its command's words, and should not crowd it out.
  return command && type !== "doc" ? 0.6 : 1;
}

export async function find({ query, scope, category, limit }: Sought, context: Context) {
  const { pages, shelves: shelvesOf } = await contentsOf(context);
  const shelves = shelvesOf();
  const isInCategory = (item: Item): boolean => !category || item.category.toLowerCase() === category.toLowerCase();
  if (![...pages.values()].some(isInCategory)) {
    const known = [...new Set([...pages.values()].map((page) => page.category))].sort();
    throw parameterError(`There is no category ${category}. There are: ${known.join(", ")}.`, {
      next: [{ why: "Search in every category.", args: { category: undefined } }],
    });
  }
  const isSought = (item: Item | undefined): item is Item =>
    item !== undefined &&
    isInCategory(item) &&
    (scope === "all" || (scope === "docs" ? item.path !== undefined : item.type === SCOPES[scope]));

  const hits = search([...shelves.keys()], query, {
    limit,
    thesaurus: vocabulary(),
    // They lead to no page that is built in.
    signposts: context.settings.docs.length ? signposts() : undefined,
    weight({ id }, index) {
      const item = shelves.get(index)!.get(id);
      return isSought(item) ? weightOf(item, scope) : 0;
    },
  });
  const results = hits.map(({ index, entry, snippet, heading }): Found => {
    const { type, id, path, title, command } = shelves.get(index)!.get(entry.id)!;
    if (type !== "doc" && scope !== "docs") return { type, id, title, snippet, command };
    const section = entry.text.length > LONG_PAGE_CHARACTERS ? heading : undefined;
    return { type: "doc", id: path!, title, snippet, section };
  });
  if (results.length) return { results };
  const words = context.catalog.commands.flatMap(({ name, tags = [] }) => [name, ...tags]);
  const alike = await lookAlikes(query, [...words, ...[...pages.values()].map(({ title }) => title)]);
  const others = alike.filter((word) => word !== query);
  return {
    results,
    suggestions: others.length ? others : ["tables", "import", "connection", "performance", "security"],
  };
}

function commandNamed(name: string, { catalog }: Context): string | undefined {
  try {
    return catalog.get(name).name;
  } catch {
    return undefined;
  }
}

/** A page by its path, with or without `docs/` and `.md`, or by the name of its command. */
export async function readPage(
  typed: string,
  context: Context,
): Promise<{ path: string; title: string; markdown: string }> {
  const { pages } = await contentsOf(context);
  const path = typed.replaceAll("\\", "/").replace(/^(hana:\/\/docs\/|\.?\/)/, "");
  const page =
    [path, `${path}.md`, `docs/${path}`, `docs/${path}.md`].map((each) => pages.get(each)).find(Boolean) ??
    [...pages.values()].find(({ type, id }) => type !== "doc" && id === path) ??
    pages.get(`commands/${commandNamed(path, context)}.md`);
  const markdown = await page?.markdown();
  if (page && markdown !== undefined) return { path: page.path!, title: page.title, markdown };
  throw new CommandError({
    category: "FILE_NOT_FOUND",
    message: `There is no page ${typed}.`,
    causes: ["A page's path is the id of a search result."],
    next: [
      ...nearNames(path, pages.keys(), 2).map(({ name }) => ({
        why: `Read ${name}.`,
        command: "getDoc",
        args: { path: name },
      })),
      { why: "Search for it.", command: "search", args: { query: path.replace(/\.md$/, "") || typed, scope: "docs" } },
    ],
  });
}
