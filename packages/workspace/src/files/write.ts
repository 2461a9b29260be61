import { existsSync } from "node:fs";
import type { Context } from "@hana-mcp/command";
import { located, readable } from "../shared/paths.ts";
import { bytesOf, hashOf, isBinary, textBytesOf, textOf } from "../shared/text.ts";
import { assertEncodable, assertHash, diffOf, editableOf, inTurn } from "./editable.ts";
import { applyEdits, type Edit } from "./match.ts";

export interface Change {
  path: string;
  expectedHash?: string;
  dryRun: boolean;
}

export interface Changed {
  path: string;
  dryRun: boolean;
  /** Of the file as it is on disk now. */
  hash?: string;
  diff?: string;
}

export function writeFile(
  { path, content, expectedHash, dryRun }: Change & { content: string },
  { files }: Context,
): Promise<Changed & { created: boolean; bytes: number }> {
  return inTurn(async () => {
    const real = await located(files, path);
    const created = !existsSync(real);
    const before = !created && (dryRun || expectedHash) ? bytesOf(await readable(files, real)) : undefined;
    assertHash(path, before, expectedHash);
    const facts = { path, dryRun, created, bytes: Buffer.byteLength(content) };
    if (dryRun) {
      const diff =
        before && isBinary(before)
          ? "It would replace a binary file."
          : diffOf(path, before ? textOf(before) : "", content);
      return { ...facts, hash: before && hashOf(before), diff };
    }
    await files.write(real, content, { overwrite: true });
    return { ...facts, hash: hashOf(content) };
  });
}

/** Reads a file, lets `rewrite` change its text, and saves it in its own encoding. */
export function changeFile(
  { path, expectedHash, dryRun }: Change,
  { files }: Context,
  typed: readonly string[],
  rewrite: (text: string) => string,
): Promise<Changed> {
  return inTurn(async () => {
    const real = await readable(files, path);
    const before = textBytesOf(real);
    assertHash(path, before, expectedHash);
    const file = editableOf(path, before);
    assertEncodable(path, file, typed);
    const text = rewrite(file.text);
    const after = dryRun ? before : file.encode(text);
    if (!after.equals(before)) await files.write(real, after, { overwrite: true });
    return { path, dryRun, hash: hashOf(after), diff: diffOf(path, file.text, text) };
  });
}

export function editFile({ edits, ...change }: Change & { edits: Edit[] }, context: Context): Promise<Changed> {
  const typed = edits.flatMap(({ oldText, newText }) => [oldText, newText]);
  return changeFile(change, context, typed, (text) => applyEdits(text, edits));
}
