import { statSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { type Files, notAllowed, parameterError } from "@hana-mcp/command";
import { isInside, realPathOf } from "@hana-mcp/path-guard";

const DATABASE_OR_LOG =
  /\.((db3?|sqlite3?)(-wal|-shm|-journal)?|duckdb(\.wal)?|mdb|accdb|trc|log([.-][\d._-]+)?(\.gz)?)$/i;

function isDatabaseOrLog(path: string): boolean {
  return DATABASE_OR_LOG.test(basename(path)) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
}

/** Beyond what no command may touch, these tools leave out database files and logs. */
export function isExcluded(files: Files, realPath: string): boolean {
  return isDatabaseOrLog(realPath) || files.isExcluded(realPath);
}

function admitted(real: string): string {
  if (isDatabaseOrLog(real))
    throw notAllowed(`${real} is a database file or a log, which the workspace tools leave out.`);
  return real;
}

export async function readable(files: Files, path: string): Promise<string> {
  return admitted(await files.readable(path));
}

/** Where a path leads, whether or not something is there. */
export async function located(files: Files, path: string): Promise<string> {
  return admitted(await files.writable(path, { overwrite: true }));
}

export async function readableFolder(files: Files, path: string): Promise<string> {
  const real = await readable(files, path);
  if (!statSync(real).isDirectory()) throw parameterError(`${real} is a file, not a folder.`);
  return real;
}

/** The way from a folder to a path, with forward slashes on every platform. */
export function wayTo(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** The shortest name under which the caller can pass a path back. */
export function namer({ base }: Files): (realPath: string) => string {
  const start = realPathOf(base);
  return (path) => (isInside(start, path) ? wayTo(start, path) || "." : path);
}
