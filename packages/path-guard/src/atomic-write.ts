import { constants, existsSync, renameSync } from "node:fs";
import { access, chmod, mkdir, open, rm, stat, writeFile } from "node:fs/promises";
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
  const replaced = await stat(path).catch(() => undefined);
  if (replaced && !replaced.isFile()) throw new PathError("unusable", `${path} is a folder or device, not a file.`);
  // A rename would replace a file that its owner has made read-only.
  if (replaced)
    await access(path, constants.W_OK).catch(() => {
      throw new PathError("unusable", `${path} is read-only.`);
    });
  await mkdir(dirname(path), { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PathError("unusable", `The folder ${dirname(path)} cannot be created (${code}).`);
  });
  const mode = options.mode ?? replaced?.mode;
  const temporary = join(dirname(path), `.${crypto.randomUUID()}.part`);
  try {
    const handle = await open(temporary, "wx", mode);
    try {
      await (typeof content === "function" ? content(temporary) : writeFile(handle, content));
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (mode !== undefined) await chmod(temporary, mode);
    // A long export can be overtaken by another writer of the same name. No other call runs between these two lines.
    if (!options.overwrite && existsSync(path)) throw new PathError("exists", `${path} exists already.`);
    renameSync(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
