import { type Cell, isTable, type SuggestedCall, type Table } from "@hana-mcp/command";
import type { ErrorReport } from "@hana-mcp/runtime";

const WIDEST_CELL = 60;

/** Stored text must not steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");

function cellText(cell: Cell): string {
  const text = cell === null ? "NULL" : printable(String(cell)).replace(/\s+/g, " ");
  return text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text;
}

function tableLines({ columns, rows, truncated }: Table): string[] {
  const texts = [columns, ...rows].map((row) => row.map(cellText));
  const widths = columns.map((_, at) => texts.reduce((widest, row) => Math.max(widest, row[at]!.length), 0));
  const [header = "", ...body] = texts.map((row) =>
    row
      .map((text, at) => text.padEnd(widths[at]!))
      .join("  ")
      .trimEnd(),
  );
  return [
    header,
    widths.map((width) => "─".repeat(width)).join("  "),
    ...body,
    `(${rows.length} ${rows.length === 1 ? "row" : "rows"}${truncated ? ", and more" : ""})`,
  ];
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const isPlain = (value: unknown): boolean => typeof value !== "object" || value === null;

function linesOf(value: unknown): string[] {
  if (isPlain(value)) return printable(String(value)).split("\n");
  if (Array.isArray(value))
    return value.every(isPlain) && value.join().length < 100
      ? [printable(value.join(", "))]
      : value.flatMap((item) => linesOf(item).map((line, at) => `${at ? " " : "-"} ${line}`));
  const hidden = isTable(value) ? ["columns", "rows", "rowCount", "truncated"] : [];
  const fields = Object.entries(value as object).filter(
    ([key, item]) => item !== undefined && !hidden.includes(key) && !(Array.isArray(item) && item.length === 0),
  );
  const lines = fields.flatMap(([key, item]) => {
    const inner = linesOf(item);
    return inner.length === 1 ? `${key}: ${inner[0]}` : [`${key}:`, ...indent(inner)];
  });
  return isTable(value) ? [...tableLines(value), ...lines] : lines;
}

const shellWord = (text: string): string =>
  /^[\w./:,@=+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

function commandLine({ tool, arguments: given }: SuggestedCall): string {
  const { command, args, ...rest } = given;
  const [name, all] = args ? [String(command), { ...(args as object), ...rest }] : [tool, given];
  const words = Object.entries(all).map(
    ([key, value]) => `--${key} ${shellWord(typeof value === "string" ? value : JSON.stringify(value))}`,
  );
  return printable(["hana-mcp run", name, ...words].join(" "));
}

function suggestionLines(calls: readonly SuggestedCall[] = []): string[] {
  return calls.length
    ? ["", "Next:", ...calls.flatMap((call) => indent([printable(call.why), `  ${commandLine(call)}`]))]
    : [];
}

/** A result for a person to read. */
export function renderResult({ nextSteps, ...result }: { nextSteps?: SuggestedCall[] }, withSteps = true): string {
  return [...linesOf(result), ...(withSteps ? suggestionLines(nextSteps) : [])].join("\n");
}

export function renderError({ category, code, message, causes, suggestions }: ErrorReport): string {
  return [
    printable(`${category}${code ? ` (${code})` : ""}: ${message}`),
    ...causes.map((cause) => `- ${printable(cause)}`),
    ...suggestionLines(suggestions),
  ].join("\n");
}
