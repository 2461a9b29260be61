import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { holdsCredentials, isKey } from "./excluded.ts";

export class PathError extends Error {
  override readonly name: string = "PathError";
  readonly reason: "outside" | "excluded" | "missing" | "exists" | "unusable";

  constructor(reason: PathError["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Compares whole segments, so /data-old is not inside /data. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

const LONGEST_PATH = 4096;

/** Where a path really leads. What does not exist yet is taken from its nearest ancestor that does. */
export function realPathOf(path: string): string {
  if (path.includes("\0")) throw new PathError("outside", "A path cannot hold a NUL character.");
  if (path.length > LONGEST_PATH) throw new PathError("unusable", `A path has at most ${LONGEST_PATH} characters.`);
  const missing: string[] = [];
  let ancestor = resolve(path);
  try {
    return realpathSync.native(ancestor);
  } catch {
    // It does not exist, or not all of it.
  }
  while (!existsSync(ancestor) && dirname(ancestor) !== ancestor) {
    if (existsSync(dirname(ancestor)) && isLink(ancestor)) {
      throw new PathError("outside", `${path} leads through a link whose target does not exist.`);
    }
    missing.unshift(basename(ancestor));
    ancestor = dirname(ancestor);
  }
  return join(existsSync(ancestor) ? realpathSync.native(ancestor) : ancestor, ...missing);
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

export interface GuardOptions {
  /** The folders whose content may be reached. With none, nothing may. */
  roots: readonly string[];
  /** Where relative paths start. */
  base: string;
  /** Further paths to treat like credential files. */
  excludes?: (realPath: string) => boolean;
}

export interface Access {
  /** The caller handles a credential file and passes none of it on. */
  credentials?: boolean;
}

/** The one check of every path that a caller names. */
export class PathGuard {
  readonly roots: readonly string[];
  readonly base: string;
  readonly #excludes: GuardOptions["excludes"];

  constructor({ roots, base, excludes }: GuardOptions) {
    this.roots = roots.map(realPathOf);
    this.base = base;
    this.#excludes = excludes;
  }

  contains(realPath: string): boolean {
    return this.roots.some((root) => isInside(root, realPath));
  }

  isExcluded(realPath: string): boolean {
    return holdsCredentials(realPath) || (this.#excludes?.(realPath) ?? false) || isKey(realPath);
  }

  /** The real path of an existing file or folder that may be read. */
  readable(path: string, access: Access = {}): string {
    const real = this.#admit(path, access);
    if (!existsSync(real)) throw new PathError("missing", `${resolve(this.base, path)} does not exist.`);
    const stats = statSync(real);
    // Opening a pipe would wait for ever.
    if (!stats.isFile() && !stats.isDirectory())
      throw new PathError("unusable", `${real} is a pipe, socket or device, not a file.`);
    return real;
  }

  /** The real path that a write would reach. */
  writable(path: string, access: Access & { overwrite?: boolean } = {}): string {
    const real = this.#admit(path, access);
    if (!access.overwrite && existsSync(real)) throw new PathError("exists", `${real} exists already.`);
    return real;
  }

  #admit(path: string, { credentials }: Access): string {
    const named = resolve(this.base, path);
    const real = realPathOf(named);
    if (!this.contains(real)) {
      const allowed = this.roots.length
        ? `the allowed folders (${this.roots.join(", ")})`
        : "the allowed folders: there are none";
      throw new PathError("outside", `${named} is outside ${allowed}.`);
    }
    if (!credentials && (this.isExcluded(real) || holdsCredentials(named))) {
      throw new PathError("excluded", `${named} may hold credentials or is excluded, so it is never read or written.`);
    }
    return real;
  }
}
