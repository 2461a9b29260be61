import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { parameterError } from "@hana-mcp/command";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { dataError, hashOf } from "../shared/text.ts";

/** A file's text in a form that turns back into the very same bytes. */
export interface Editable {
  text: string;
  /** The encoding is unknown, so each character is a byte, and only ASCII means what it says. */
  bytewise: boolean;
  encode(text: string): Buffer;
}

export function editableOf(path: string, bytes: Buffer): Editable {
  const marked = getBOMEncoding(bytes);
  const isWide = marked?.startsWith("utf-16");
  if (isWide && bytes.length % 2) throw dataError(`${path} is broken UTF-16: it has an odd number of bytes.`);
  const encoding = isWide ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  const ordered = (buffer: Buffer): Buffer => (marked === "utf-16be" ? Buffer.from(buffer).swap16() : buffer);
  const mark = bytes.subarray(0, isWide ? 2 : marked ? 3 : 0);
  return {
    text: ordered(bytes.subarray(mark.length)).toString(encoding),
    bytewise: encoding === "latin1",
    encode: (text) => Buffer.concat([mark, ordered(Buffer.from(text, encoding))]),
  };
}

export function assertEncodable(path: string, { bytewise }: Editable, texts: readonly string[]): void {
  if (bytewise && texts.some((text) => /\P{ASCII}/u.test(text)))
    throw dataError(`${path} is not UTF-8, so only ASCII text can be matched or written in it. It was left as it is.`);
}

export function assertHash(path: string, bytes: Buffer | undefined, expected: string | undefined): void {
  if (expected === undefined || (bytes && hashOf(bytes) === expected.toLowerCase())) return;
  throw parameterError(
    `${path} no longer has the expected hash: it has changed since it was read. Nothing was written.`,
    {
      next: [{ why: "Read it again.", command: "readFiles", args: { paths: [path] } }],
    },
  );
}

export function diffOf(path: string, before: string, after: string, context = 3): string {
  const options = { context, timeout: 1000, headerOptions: FILE_HEADERS_ONLY };
  return (
    createTwoFilesPatch(path, path, before, after, undefined, undefined, options) ?? "Too many lines differ for a diff."
  );
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Clients send calls in parallel. Two that read a file and then write it would lose one change. */
export function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => undefined);
  return result;
}
