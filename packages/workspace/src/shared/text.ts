import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CommandError, parameterError } from "@hana-mcp/command";

export const LARGEST_FILE: number = 64 * 2 ** 20;

export const dataError = (message: string): CommandError => new CommandError({ category: "DATA_ERROR", message });

export const hashOf = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

export const textOf = (bytes: Uint8Array, encoding = "utf-8"): string => legacyHookDecode(bytes, encoding);

export function isBinary(bytes: Buffer): boolean {
  return !getBOMEncoding(bytes)?.startsWith("utf-16") && bytes.includes(0);
}

export function bytesOf(path: string, largest: number = LARGEST_FILE): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw parameterError(`${path} is a folder. directory_tree lists it.`);
    if (stats.size > largest)
      throw dataError(
        `${path} is too large: ${stats.size} bytes, and the limit is ${largest / 2 ** 20} MB. search_content finds lines in text of any size.`,
      );
    return readFileSync(path);
  } catch (error) {
    throw error instanceof CommandError
      ? error
      : dataError(`${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** The bytes of a file that has to be text. */
export function textBytesOf(path: string): Buffer {
  const bytes = bytesOf(path);
  if (isBinary(bytes)) throw dataError(`${path} is a binary file of ${bytes.length} bytes, not text.`);
  return bytes;
}

export function countLines(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
