import { join } from "node:path";
import { type Files, parameterError } from "@hana-mcp/command";
import { isInside, realPathOf } from "@hana-mcp/path-guard";
import { isExcluded, located, wayTo } from "../shared/paths.ts";
import type { Value } from "./database.ts";

/** A project, whose index is meant, and a part of it. */
export interface Scope {
  project: string;
  /** From the project to the part; empty for the whole. */
  way: string;
}

export interface Condition {
  sql: string;
  values: Value[];
}

/** The project is the folder where relative paths start, or else the allowed folder that holds the path. */
export async function scopeOf(files: Files, path: string | undefined): Promise<Scope> {
  const [roots, base] = [await files.roots(), realPathOf(files.base)];
  const isOpen = roots.some((root) => isInside(root, base));
  if (path === undefined && !isOpen && roots.length > 1)
    throw parameterError(`Say with path which project is meant: ${roots.join(", ")}.`);
  const real = await located(files, path ?? (isOpen ? base : (roots[0] ?? base)));
  const project = [...(isOpen ? [base] : []), ...roots].find((folder) => isInside(folder, real))!;
  return { project, way: wayTo(project, real) };
}

/** The documents, as `d`, that lie in a scope. Ingested repositories belong to the whole project only. */
export function within({ way }: Scope): Condition {
  // "0" is the character after "/".
  return way
    ? { sql: "d.origin = '' AND (d.name = ? OR (d.name > ? AND d.name < ?))", values: [way, `${way}/`, `${way}0`] }
    : { sql: "1", values: [] };
}

/** A file may have been indexed before it was excluded. */
export function isHidden(files: Files, { project }: Scope, file: string): boolean {
  return isExcluded(files, join(project, file));
}
