import { readFile, stat } from "node:fs/promises";
import { type Files, parameterError } from "@hana-mcp/command";

const LARGEST = 1_000_000;

export async function readRulesFile(files: Files, path: string): Promise<string> {
  const real = await files.readable(path);
  const found = await stat(real);
  if (!found.isFile() || found.size > LARGEST)
    throw parameterError(`${path} has to be a file of at most ${LARGEST} bytes.`);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(await readFile(real));
}
