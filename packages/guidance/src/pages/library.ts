import { basename, join } from "node:path";
import type { Catalog, Context } from "@hana-mcp/command";
import { matcherOf, realPathOf } from "@hana-mcp/path-guard";
import { MarkdownFolder, type StoredIndex, TextIndex } from "@hana-mcp/search-index";
import { readBuilt } from "../built-files.ts";
import { loadManual } from "./manual.ts";
import { builtInTopics, entryOf, keyOf, type Topic } from "./topics.ts";

/** A topic, wherever it is kept. */
export interface Item extends Omit<Topic, "markdown"> {
  /** It comes from a `--docs` folder. */
  isAdded?: boolean;
  markdown(): string | Promise<string | undefined>;
}

/** What one state of the `--docs` folders holds, together with what is built in. */
export interface Contents {
  /** By path. */
  pages: ReadonlyMap<string, Item>;
  /** Each index, with its items by the id of their entry. */
  shelves(): ReadonlyMap<TextIndex, ReadonlyMap<string, Item>>;
}

/** The pages and indexes of one server. */
class Library {
  readonly #topics: readonly Topic[];
  readonly #folders: readonly MarkdownFolder[];
  #ownIndexes: TextIndex[] | undefined;
  #last: { indexes: TextIndex[]; contents: Contents } | undefined;

  constructor({ catalog, settings: { docs, env, home } }: Context, isExcluded?: (realPath: string) => boolean) {
    const cacheFolder = join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(home, ".cache"), "hana-mcp", "docs");
    this.#topics = builtInTopics(loadManual(), catalog.commands);
    this.#folders = [...new Set(docs)].map((path) => new MarkdownFolder(path, { cacheFolder, isExcluded }));
  }

  async contents(): Promise<Contents> {
    const indexes = await Promise.all(this.#folders.map((folder) => folder.index()));
    if (!this.#last?.indexes.every((index, at) => index === indexes[at]))
      this.#last = { indexes, contents: this.#arrange(indexes) };
    return this.#last.contents;
  }

  /** The build's index, and one of whatever it lacks: a library user's commands or, with no build, everything. */
  #indexOwn(): TextIndex[] {
    const stored = readBuilt<StoredIndex>("built-index.json");
    const built = stored && TextIndex.from(stored);
    const indexed = new Set(built?.entries.map(({ id }) => id));
    const rest = TextIndex.build(this.#topics.filter((topic) => !indexed.has(keyOf(topic))).map(entryOf));
    return built ? [built, rest] : [rest];
  }

  #arrange(indexes: readonly TextIndex[]): Contents {
    const pages = new Map<string, Item>();
    /** Where two pages have one path, the user's first folder keeps it, and the others get their folder's name. */
    const place = (item: Item, folderName: string): Item => {
      let { path } = item;
      if (path === undefined) return item;
      while (pages.has(path)) path = `${folderName}/${path}`;
      const placed = path === item.path ? item : { ...item, path };
      pages.set(path, placed);
      return placed;
    };
    const inFolders = this.#folders.map((folder, at) => {
      const name = basename(folder.path);
      const items = indexes[at]!.entries.map(({ id, title }): [string, Item] => {
        const category = id.includes("/") ? id.split("/")[0]! : name;
        return [
          id,
          place({ type: "doc", id, path: id, title, category, isAdded: true, markdown: () => folder.read(id) }, name),
        ];
      });
      return [indexes[at]!, new Map(items)] as const;
    });
    const own = new Map(this.#topics.map((topic) => [keyOf(topic), place(topic, "hana-mcp")]));
    return {
      pages,
      shelves: () =>
        new Map([...inFolders, ...(this.#ownIndexes ??= this.#indexOwn()).map((index) => [index, own] as const)]),
    };
  }
}

async function openLibrary(context: Context): Promise<Library> {
  const { docs, exclude } = context.settings;
  return new Library(context, exclude.length ? await matcherOf(exclude, docs.map(realPathOf)) : undefined);
}

/** A catalog belongs to one server, whose folders are fixed. */
const libraries = new WeakMap<Catalog, Promise<Library>>();

export async function contentsOf(context: Context): Promise<Contents> {
  if (!libraries.has(context.catalog)) libraries.set(context.catalog, openLibrary(context));
  return (await libraries.get(context.catalog)!).contents();
}
