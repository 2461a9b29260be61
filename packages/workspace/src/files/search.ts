import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { type Context, parameterError } from "@hana-mcp/command";
import { Budget } from "../shared/budget.ts";
import { globMatcher } from "../shared/glob.ts";
import { optional } from "../shared/optional.ts";
import { isExcluded, namer, readable, wayTo } from "../shared/paths.ts";
import { dataError } from "../shared/text.ts";
import { isIgnored, isInRepository } from "../shared/walk.ts";

export interface Search {
  pattern: string;
  path: string;
  glob?: string;
  literal: boolean;
  ignoreCase: boolean;
}

export interface Match {
  path: string;
  line: number;
  text: string;
  /** Of a line that is shown in part: the byte at which the match starts. */
  column?: number;
}

export interface Found {
  matches: Match[];
  truncated: boolean;
  cut?: string;
  note?: string;
}

const LONGEST_LINE = 400;
const FLAGS = [
  "--no-config --hidden --crlf --no-ignore-global --no-ignore-dot --no-ignore-exclude --no-ignore-messages",
  `--null --with-filename --no-heading --line-number --column --max-columns=${LONGEST_LINE} --max-columns-preview`,
].flatMap((flags) => flags.split(" "));

function argumentsOf({ pattern, glob, literal, ignoreCase }: Search, start: string): string[] {
  // As a type, unlike with --glob, a name does not override .gitignore. It only saves work: the glob is applied later.
  const suffix = glob && !glob.startsWith("!") && /\*\.(\w+|\{[\w,]+\})$/.exec(glob)?.[0];
  return [
    ...FLAGS,
    "--glob=!.git",
    "--glob=!*\n*",
    ...(isInRepository(start) ? [] : ["--no-require-git"]),
    ...(isIgnored(start) ? ["--no-ignore-parent"] : []),
    ...(suffix ? [`--type-add=wanted:${suffix}`, "--type=wanted"] : []),
    ...(literal ? ["--fixed-strings"] : []),
    ...(ignoreCase ? ["--ignore-case"] : []),
    `--regexp=${pattern}`,
    "--",
    start,
  ];
}

export async function searchContent(search: Search & { limit?: number }, context: Context): Promise<Found> {
  const { files, signal } = context;
  if (/[\0\n]/.test(search.pattern))
    throw parameterError("A pattern is matched against single lines, so it holds no line break or NUL.");
  const start = await readable(files, search.path);
  const { rgPath } = await optional("search_content", "@vscode/ripgrep", () => import("@vscode/ripgrep"));
  const folder = statSync(start).isFile() ? dirname(start) : start;
  const [budget, nameOf, wanted] = [new Budget(context), namer(files), globMatcher(search.glob)];
  const found: Found = { matches: [], truncated: false };
  let file = { path: "", name: "" };
  let [complaints, isBinary] = ["", false];

  const child = spawn(rgPath, argumentsOf(search, start), {
    signal,
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true,
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => (complaints = (complaints + text).slice(0, 600)));
  createInterface({ input: child.stdout, crlfDelay: Infinity }).on("line", (output) => {
    if (found.truncated) return;
    const [, path, line, column, text] = /^([^\0]+)\0(\d+):(\d+):(.*)$/s.exec(output) ?? [];
    if (path === undefined || text === undefined) return void (isBinary ||= output.includes("binary file"));
    if (path !== file.path)
      file = { path, name: wanted(wayTo(folder, path)) && !isExcluded(files, path) ? nameOf(path) : "" };
    if (!file.name) return;
    const match: Match = { path: file.name, line: Number(line), text };
    if (text.length > LONGEST_LINE) match.column = Number(column);
    if (found.matches.length !== search.limit && budget.take(match)) return void found.matches.push(match);
    Object.assign(found, {
      truncated: true,
      cut: "There are more matches. Narrow path, glob or pattern, or pass a larger limit.",
    });
    child.kill();
  });
  const [status] = await once(child, "close");

  if (
    status === 2 &&
    /^rg: (regex parse error|the literal|compiled regex|pattern contains|error parsing)/i.test(complaints)
  )
    throw parameterError(
      `The pattern is not valid for ripgrep; literal: true searches for plain text. ${complaints.slice(4).trim()}`,
    );
  if (isBinary && folder !== start) throw dataError(`${start} is a binary file, not text.`);
  if (status === 2) found.note = "Some files or folders could not be read.";
  found.matches.sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  return found;
}
