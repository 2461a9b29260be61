import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PathError } from "./guard.ts";

/**
 * Fills a temporary file beside `path`, then renames it, so that the final name never holds a part.
 * A replaced file keeps its mode unless `mode` is given.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array | ((temporaryPath: string) => Promise<void>),
  options: { overwrite?: boolean; mode?: number } = {},
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const mode = options.mode ?? (await stat(path).catch(() => undefined))?.mode;
  const temporary = join(dirname(path), `.${randomUUID()}.part`);
  try {
    const handle = await open(temporary, "wx", mode);
    try {
      await (typeof content === "function" ? content(temporary) : writeFile(handle, content));
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (mode !== undefined) await chmod(temporary, mode);
    // A long export can be overtaken by another writer of the same name.
    if (!options.overwrite && existsSync(path)) throw new PathError("exists", `${path} exists already.`);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
