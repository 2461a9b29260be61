import { statSync } from "node:fs";
import type { Context } from "@hana-mcp/command";
import { Budget } from "../shared/budget.ts";
import { languageOf } from "../shared/languages.ts";
import { readable, readableFolder } from "../shared/paths.ts";
import { bytesOf, countLines, hashOf, isBinary, LARGEST_FILE, textOf } from "../shared/text.ts";
import { isIgnored, walk } from "../shared/walk.ts";

export interface Tree {
  path: string;
  entries: string[];
  truncated: boolean;
  nextOffset?: number;
  unreadable?: string[];
}

const MARKS = { file: "", folder: "/", link: "@" };

export async function directoryTree(
  { path, depth, offset, limit }: { path: string; depth?: number; offset: number; limit?: number },
  context: Context,
): Promise<Tree> {
  const tree: Tree = { path: await readableFolder(context.files, path), entries: [], truncated: false };
  const budget = new Budget(context);
  const unreadable = (folder: string): void => void (budget.take(folder) && (tree.unreadable ??= []).push(folder));
  let seen = 0;
  for await (const { way, type } of walk(tree.path, context, { depth, unreadable })) {
    if (seen++ < offset) continue;
    if (tree.entries.length === limit || !budget.take(way + MARKS[type])) {
      Object.assign(tree, { truncated: true, nextOffset: seen - 1 });
      break;
    }
    tree.entries.push(way + MARKS[type]);
  }
  tree.entries.sort();
  return tree;
}

export async function getFileInfo({ path }: { path: string }, { files }: Context): Promise<object> {
  const real = await readable(files, path);
  const stats = statSync(real);
  const facts = {
    path: real,
    type: stats.isFile() ? "file" : "folder",
    size: stats.isFile() ? stats.size : undefined,
    modified: stats.mtime.toISOString(),
    created: stats.birthtimeMs ? stats.birthtime.toISOString() : undefined,
    permissions: (stats.mode & 0o777).toString(8).padStart(3, "0"),
    ignored: isIgnored(real),
  };
  if (!stats.isFile() || stats.size > LARGEST_FILE) return facts;
  const bytes = bytesOf(real);
  const binary = isBinary(bytes);
  return {
    ...facts,
    hash: hashOf(bytes),
    binary,
    language: languageOf(real),
    lines: binary ? undefined : countLines(textOf(bytes)),
  };
}
