import { type Cell, type Effect, type Files, param, type Table } from "@hana-mcp/command";
import * as z from "zod";

export interface ReportArguments {
  output?: string;
  overwrite?: boolean;
  dryRun?: boolean;
  /** `json` and `csv` choose the file's form. With any other, the extension of `output` does. */
  format?: string;
}

/** The forms that a result can take in a file, besides JSON. */
export interface Renderings<Result> {
  text?(result: Result): string;
  /** Saved as CSV, or as Markdown if there is no `text`. */
  table?(result: Result): Table;
}

export const reportParameters = (
  description = "Also save the report to this file",
): { output: z.ZodOptional<z.ZodString> } & Record<"overwrite" | "dryRun", ReturnType<typeof param.flag>> => ({
  output: z.string().min(1).optional().describe(description),
  overwrite: param.overwrite(),
  dryRun: param.flag("Check output, and write no file"),
});

/** Spread into the definition of a command that only reads, unless it is given `output`. */
export const savesReport = {
  effect: "write-file",
  effectOf: ({ output }: { output?: string }): Effect => (output === undefined ? "read" : "write-file"),
} as const;

export async function csvOf({ columns, rows }: Table): Promise<string> {
  const { csvText } = await import("@hana-mcp/tabular");
  return csvText({ columns: columns.map((name) => ({ name })), rows });
}

function markdownOf({ columns, rows, truncated }: Table): string {
  const escaped = (cell: Cell): string =>
    String(cell ?? "")
      .replace(/[\\|<>&[\]`*]/g, "\\$&")
      .replace(/\s+/g, " ");
  const lines = [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.map(escaped).join(" | ")} |\n`);
  return lines.join("") + (truncated ? "\nMore rows follow than are listed here.\n" : "");
}

function formOf({ output = "", format = "" }: ReportArguments): string | undefined {
  if (format === "json" || format === "csv") return format;
  const extension = /\.(json|csv|md|txt)$/i.exec(output)?.[1]?.toLowerCase();
  return extension ?? (format === "summary" ? "txt" : undefined);
}

async function contentOf<Result>(
  result: Result,
  args: ReportArguments,
  { text, table }: Renderings<Result>,
): Promise<string> {
  const form = formOf(args);
  if (table && form === "csv") return csvOf(table(result));
  if (text && form !== "json") return text(result);
  return table && (form === "md" || form === "txt")
    ? markdownOf(table(result))
    : `${JSON.stringify(result, undefined, 2)}\n`;
}

/**
 * Builds a result and, if the call names an `output`, saves all of it there and adds the file's path.
 * The path is checked first, so that no work is done for a file that cannot be written.
 */
export async function withReport<Result extends object>(
  files: Files,
  args: ReportArguments,
  build: () => Promise<Result> | Result,
  renderings: Renderings<NoInfer<Result>> = {},
): Promise<Result & { output?: string; wouldWrite?: string }> {
  const { output, overwrite } = args;
  if (output === undefined) return build();
  const wouldWrite = await files.writable(output, { overwrite });
  const result = await build();
  if (args.dryRun) return { ...result, wouldWrite };
  return { ...result, output: await files.write(output, await contentOf(result, args, renderings), { overwrite }) };
}
