import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Context } from "@hana-mcp/command";
import ignore, { type Ignore } from "ignore";
import { pacer } from "./pace.ts";
import { isExcluded, wayTo } from "./paths.ts";
import { textOf } from "./text.ts";

export interface Entry {
  path: string;
  /** From the folder that is walked, with forward slashes. */
  way: string;
  type: "file" | "folder" | "link";
  depth: number;
}

/** The .gitignore files that apply, nearest first. */
type Rules = readonly { folder: string; patterns: Ignore }[];

function withRulesOf(folder: string, outer: Rules): Rules {
  const file = join(folder, ".gitignore");
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return outer;
    return [{ folder, patterns: ignore({ ignorecase: false }).add(textOf(readFileSync(file))) }, ...outer];
  } catch {
    return outer;
  }
}

function ignores(rules: Rules, path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules) {
    const way = wayTo(folder, path) + (isFolder ? "/" : "");
    const verdict = ignore.isPathValid(way) ? patterns.test(way) : undefined;
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
  }
  return false;
}

const isRepository = (folder: string): boolean => existsSync(join(folder, ".git"));

export function isInRepository(path: string): boolean {
  return isRepository(path) || (dirname(path) !== path && isInRepository(dirname(path)));
}

function rulesAbove(path: string): Rules {
  const parent = dirname(path);
  return parent === path || isRepository(path) ? [] : withRulesOf(parent, rulesAbove(parent));
}

export function isIgnored(path: string): boolean {
  return ignores(rulesAbove(path), path, statSync(path).isDirectory());
}

function typeOf(entry: Dirent): Entry["type"] | undefined {
  return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : undefined;
}

export interface WalkOptions {
  depth?: number;
  /** Names of folders to leave out. */
  skip?: readonly string[];
  unreadable?(path: string): void;
}

/** What lies in a folder, level by level, less what is excluded or ignored. Links are never followed. */
export async function* walk(
  start: string,
  { files, signal }: Context,
  options: WalkOptions = {},
): AsyncGenerator<Entry> {
  const pause = pacer(signal);
  // Who names an ignored folder wants to see it.
  const queue = [{ folder: start, prefix: "", depth: 1, outer: isIgnored(start) ? [] : rulesAbove(start) }];
  for (const { folder, prefix, depth, outer } of queue) {
    await pause();
    let listing: Dirent[];
    try {
      listing = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch {
      options.unreadable?.(folder);
      continue;
    }
    const inherited = listing.some(({ name }) => name === ".git") ? [] : outer;
    const rules = listing.some(({ name }) => name === ".gitignore") ? withRulesOf(folder, inherited) : inherited;
    for (const item of listing) {
      const [type, path, way] = [
        typeOf(item),
        (folder.endsWith(sep) ? folder : folder + sep) + item.name,
        prefix + item.name,
      ];
      if (!type || (type === "folder" && options.skip?.includes(item.name))) continue;
      if (ignores(rules, path, type === "folder") || isExcluded(files, path)) continue;
      yield { path, way, type, depth };
      if (type === "folder" && depth < (options.depth ?? Infinity))
        queue.push({ folder: path, prefix: `${way}/`, depth: depth + 1, outer: rules });
    }
  }
}

/** A project's own files under a folder, or the one file that `start` is. */
export async function ownFiles(start: string, context: Context): Promise<Entry[]> {
  if (statSync(start).isFile()) return [{ path: start, way: basename(start), type: "file", depth: 0 }];
  const unreadable = (path: string): void => context.log("warning", `${path} cannot be read.`);
  const found: Entry[] = [];
  for await (const entry of walk(start, context, { skip: ["node_modules"], unreadable }))
    if (entry.type === "file") found.push(entry);
  return found;
}
