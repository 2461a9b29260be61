import { mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { definedTerms, plainText, titleOf } from "./markdown.ts";
import { type Entry, type StoredIndex, TextIndex } from "./text-index.ts";

export interface FolderOptions {
  /** Where the index is kept between runs. Left out: nowhere. */
  cacheFolder?: string;
  isExcluded?(realPath: string): boolean;
}

/** For each page's path, what changes when the file does. */
type Stamps = Record<string, string>;

const LARGEST_PAGE_BYTES = 20_000_000;
/** A larger folder is looked over at most once a second, since that takes longer than a search. */
const [SMALL_FOLDER_PAGES, RESCAN_MS] = [200, 1000];

/** A file or folder may vanish or be closed to us at any moment, and the cache may be damaged or read-only. */
function orNothing<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function pageEntry(id: string, markdown: string): Entry {
  return {
    id,
    title: titleOf(markdown) ?? basename(id).replace(/\.\w+$/, ""),
    text: plainText(markdown),
    keywords: definedTerms(markdown).join(" "),
  };
}

/** The Markdown files under a folder, with an index that follows them. A page's id is its path in the folder. */
export class MarkdownFolder {
  readonly path: string;
  readonly #options: FolderOptions;
  #state: { stamps: Stamps; index: TextIndex } | undefined;
  #scanned = 0;

  constructor(path: string, options: FolderOptions = {}) {
    this.path = orNothing(() => realpathSync(path)) ?? path;
    this.#options = options;
  }

  /** The same object for as long as no file has changed. */
  async index(): Promise<TextIndex> {
    const decode = await decoder();
    const isLarge = this.#state && this.#state.index.entries.length > SMALL_FOLDER_PAGES;
    if (isLarge && Date.now() - this.#scanned < RESCAN_MS) return this.#state!.index;
    const stamps = this.#scan("", {});
    const last = (this.#state ??= this.#load());
    if (!last || JSON.stringify(last.stamps) !== JSON.stringify(stamps)) {
      const kept = new Map(last?.index.entries.map((entry) => [entry.id, entry]));
      const entries = Object.entries(stamps).flatMap(
        ([id, stamp]) =>
          (last?.stamps[id] === stamp ? kept.get(id) : orNothing(() => pageEntry(id, decode(join(this.path, id))))) ??
          [],
      );
      this.#state = { stamps, index: TextIndex.build(entries) };
      this.#save();
    }
    this.#scanned = Date.now();
    return this.#state!.index;
  }

  /** Only a page of the index is read, so no id leads out of the folder. */
  async read(id: string): Promise<string | undefined> {
    const decode = await decoder();
    const isPage = (await this.index()).entries.some((entry) => entry.id === id);
    return isPage && this.#admits(join(this.path, id)) ? orNothing(() => decode(join(this.path, id))) : undefined;
  }

  #admits(file: string): boolean {
    const real = orNothing(() => realpathSync(file));
    return Boolean(real?.startsWith(join(this.path, sep)) && isMarkdown(real) && !this.#options.isExcluded?.(real));
  }

  #scan(folder: string, stamps: Stamps): Stamps {
    for (const child of orNothing(() => readdirSync(join(this.path, folder), { withFileTypes: true })) ?? []) {
      if (child.name.startsWith(".") || child.name === "node_modules") continue;
      const id = folder + child.name;
      if (child.isDirectory()) this.#scan(`${id}/`, stamps);
      else if (isMarkdown(id)) {
        const file = join(this.path, id);
        const isOpen = child.isSymbolicLink() ? this.#admits(file) : !this.#options.isExcluded?.(file);
        const stats = isOpen ? orNothing(() => statSync(file)) : undefined;
        if (stats?.isFile() && stats.size <= LARGEST_PAGE_BYTES) stamps[id] = `${stats.size} ${stats.ctimeMs}`;
      }
    }
    return stamps;
  }

  get #cacheFile(): string | undefined {
    const { cacheFolder } = this.#options;
    return (
      cacheFolder &&
      join(
        cacheFolder,
        `${process.getBuiltinModule("node:crypto").createHash("sha256").update(this.path).digest("hex").slice(0, 24)}.json`,
      )
    );
  }

  #load(): { stamps: Stamps; index: TextIndex } | undefined {
    const file = this.#cacheFile;
    if (!file) return undefined;
    return orNothing(() => {
      const stored = JSON.parse(readFileSync(file, "utf8")) as { stamps: Stamps; index: StoredIndex };
      const index = TextIndex.from(stored.index);
      return index && { stamps: { ...stored.stamps }, index };
    });
  }

  #save(): void {
    const file = this.#cacheFile;
    if (!file) return;
    orNothing(() => {
      const temporary = `${file}.${crypto.randomUUID()}`;
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(temporary, JSON.stringify(this.#state), { mode: 0o600 });
      renameSync(temporary, file);
    });
  }
}

const isMarkdown = (name: string): boolean => /\.(md|mdx|markdown)$/i.test(name);

async function decoder(): Promise<(file: string) => string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return (file) => legacyHookDecode(readFileSync(file), "utf-8");
}
