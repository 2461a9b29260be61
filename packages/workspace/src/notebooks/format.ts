import { messageOf } from "@hana-mcp/command";
import * as z from "zod";
import { dataError } from "../shared/text.ts";

const lines = z.union([z.string(), z.array(z.string())]);
const output = z.object({
  output_type: z.string(),
  name: z.string().optional(),
  text: lines.optional(),
  data: z.record(z.string(), z.unknown()).optional(),
  ename: z.string().optional(),
  evalue: z.string().optional(),
  traceback: z.array(z.string()).optional(),
});
const cell = z.object({
  cell_type: z.string(),
  id: z.string().optional(),
  source: lines,
  execution_count: z.number().nullish(),
  outputs: z.array(output).optional(),
});
const notebook = z.object({
  nbformat: z.literal(4),
  nbformat_minor: z.number().default(0),
  metadata: z
    .object({
      kernelspec: z.object({ language: z.string().optional() }).optional(),
      language_info: z.object({ name: z.string().optional() }).optional(),
    })
    .optional(),
  cells: z.array(cell),
});

export type Notebook = z.output<typeof notebook>;
export type Cell = z.output<typeof cell>;
export type Output = z.output<typeof output>;

export const joined = (text: unknown): string =>
  [text]
    .flat()
    .filter((line) => typeof line === "string")
    .join("");

export function parseNotebook(path: string, text: string): Notebook {
  try {
    return notebook.parse(JSON.parse(text));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const reason = issue
      ? `${issue.path.join(".") || "its top level"}: ${issue.message}`
      : `it is not valid JSON (${messageOf(error)})`;
    throw dataError(`${path} is not a notebook in nbformat 4: ${reason}.`);
  }
}
