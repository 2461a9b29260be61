import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isRecord } from "@hana-mcp/command";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { connectionError } from "../config.ts";

export type Json = Record<string, unknown>;

const LARGEST_FILE = 4 * 1024 * 1024;

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

export function readText(path: string): string {
  if (statSync(path).size > LARGEST_FILE)
    throw connectionError(`${path} is larger than 4 MB, so it is no connection file.`);
  try {
    return legacyHookDecode(readFileSync(path), "utf-8");
  } catch (error) {
    throw connectionError(`${path} cannot be read: ${(error as NodeJS.ErrnoException).code}.`);
  }
}

/** The error gives the position and none of the text, which may be a password. */
export function parseJson(text: string, source: string): Json {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const lines = text.slice(0, errors[0].offset).split("\n");
    const fault = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw connectionError(
      `${source} is not valid JSON: ${fault} at line ${lines.length}, column ${lines.at(-1)!.length + 1}.`,
    );
  }
  if (!isRecord(value)) throw connectionError(`${source} does not hold a JSON object.`);
  return value;
}

const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?([\w.]+)[ \t]*=[ \t]*(\S.*)$/gm;

/** `parseEnv` would cut a password at `#` or at an inner quote, and turn its `\n` into a line break. */
function literalValue(written: string): string | undefined {
  if (/^\{.*\}$/.test(written)) return written;
  if (!/^["'`#]/.test(written)) return written.replace(/\s#.*/, "").trimEnd();
  const quoted = /^"((?:[^"\\]|\\.)*)"\s*(?:#.*)?$/.exec(written)?.[1];
  return quoted?.replaceAll('\\"', '"');
}

export function parseDotEnv(text: string): Record<string, string | undefined> {
  const lines = text.replace(/\r\n?/g, "\n");
  const variables = parseEnv(lines);
  for (const [, name, written] of lines.matchAll(ASSIGNMENT)) {
    if (name! in variables && !variables[name!]!.startsWith("{\n"))
      variables[name!] = literalValue(written!.trimEnd()) ?? variables[name!];
  }
  return variables;
}

/** The keys of a JSON file, or the variables of any other. */
export function readSettings(path: string): Json {
  const text = readText(path);
  return /\.json$/i.test(path) ? parseJson(text, path) : parseDotEnv(text);
}
