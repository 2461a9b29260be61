import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CommandError, type Context, messageOf, parameterError } from "@hana-mcp/command";
import { Budget, jsonBytes } from "../shared/budget.ts";
import { pacer } from "../shared/pace.ts";
import { readable } from "../shared/paths.ts";
import { countLines, hashOf, textBytesOf, textOf } from "../shared/text.ts";

interface Range {
  offset?: number;
  limit?: number;
  column?: number;
  encoding?: string;
}

export interface FilePart {
  path: string;
  hash?: string;
  totalLines?: number;
  startLine?: number;
  endLine?: number;
  content?: string;
  truncated?: true;
  /** The arguments that read on. */
  next?: { offset: number; column?: number };
  note?: string;
  error?: { category: string; message: string };
}

/** Room for a file's fields beside its content. */
const FIELDS = 320;
const LEAST_PART = 4000;

function afterLines(text: string, from: number, lines: number): number {
  let at = from;
  for (let line = 0; line < lines && at < text.length; line++) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}

/** The start of the text that fits the room as JSON: whole lines, unless the first is too long by itself. */
function fitting(text: string, room: number): string {
  let part = text.slice(0, room);
  for (let size = jsonBytes(part); size > room; size = jsonBytes(part))
    part = part.slice(0, Math.floor((part.length * room) / size));
  if (part.length === text.length) return part;
  return part.slice(0, part.lastIndexOf("\n") + 1) || part.replace(/[\ud800-\udbff]$/, "");
}

function decoded(bytes: Buffer, encoding: string | undefined): string {
  try {
    return textOf(bytes, encoding);
  } catch {
    throw parameterError(
      `The encoding ${encoding} is not supported. UTF-8, UTF-16 and single-byte ones such as windows-1252 are.`,
    );
  }
}

function partOf(path: string, bytes: Buffer, { offset, limit, column = 1, encoding }: Range, room: number): FilePart {
  const text = decoded(bytes, encoding);
  const [startLine, totalLines] = [offset || 1, countLines(text)];
  if (startLine > Math.max(totalLines, 1)) throw parameterError(`${path} has only ${totalLines} lines.`);
  const lineStart = afterLines(text, 0, startLine - 1);
  const start = lineStart + column - 1;
  if (column > 1 && start >= afterLines(text, lineStart, 1))
    throw parameterError(`Line ${startLine} of ${path} ends before column ${column}.`);
  const content = fitting(text.slice(start, limit ? afterLines(text, start, limit) : undefined), room);
  const endLine = startLine + countLines(content) - 1;
  const part: FilePart = { path, hash: hashOf(bytes), totalLines, startLine, endLine, content };
  if (start + content.length < text.length) {
    part.truncated = true;
    part.next = content.endsWith("\n")
      ? { offset: endLine + 1 }
      : { offset: startLine, column: column + content.length };
  }
  if (!encoding && !getBOMEncoding(bytes) && !isUtf8(bytes))
    part.note = "Not valid UTF-8: \ufffd stands for other bytes. Pass its encoding, such as windows-1252.";
  return part;
}

export async function readFiles(
  { paths, ...range }: Range & { paths: string[] },
  context: Context,
): Promise<{ files: FilePart[]; unread?: string[] }> {
  const [budget, pause] = [new Budget(context), pacer(context.signal)];
  const parts = new Map<string, FilePart>();
  const fail = (path: string, error: unknown): void => {
    if (paths.length === 1) throw error;
    const category = error instanceof CommandError ? error.category : "UNKNOWN_ERROR";
    parts.set(path, { path, error: { category, message: messageOf(error) } });
    budget.left -= jsonBytes(parts.get(path));
  };
  const named = [...new Set(paths)];
  const waiting: { path: string; real: string; size: number }[] = [];
  for (const path of named) {
    try {
      const real = await readable(context.files, path);
      waiting.push({ path, real, size: named.length > 1 ? statSync(real).size : 0 });
    } catch (error) {
      fail(path, error);
    }
  }
  // Small files go first, and the large ones share what is left.
  waiting.sort((a, b) => a.size - b.size);
  for (const [at, { path, real }] of waiting.entries()) {
    await pause();
    const later = waiting.slice(at + 1).map((each) => each.path);
    // Those that stay unread are named twice: in the result, and in the step that reads them.
    const free = budget.left - FIELDS - 2 * jsonBytes(later);
    if (free < LEAST_PART && at > 0) break;
    try {
      parts.set(
        path,
        partOf(path, textBytesOf(real), range, Math.max(LEAST_PART, Math.floor(free / (later.length + 1)))),
      );
      if (later.length) budget.left -= jsonBytes(parts.get(path));
    } catch (error) {
      fail(path, error);
    }
  }
  const unread = named.filter((path) => !parts.has(path));
  return { files: named.flatMap((path) => parts.get(path) ?? []), unread: unread.length ? unread : undefined };
}
