import { stripVTControlCharacters } from "node:util";
import { type Context, cutText } from "@hana-mcp/command";
import { editableOf } from "../files/editable.ts";
import { Budget } from "../shared/budget.ts";
import { readable } from "../shared/paths.ts";
import { dataError, hashOf, textBytesOf } from "../shared/text.ts";
import { type Cell, joined, type Output, parseNotebook } from "./format.ts";

export interface NotebookPart {
  path: string;
  hash: string;
  language?: string;
  cellCount: number;
  cells: object[];
  truncated: boolean;
  nextOffset?: number;
  cut?: string;
}

const LONGEST_OUTPUT = 4000;

function textOfOutput({ output_type, text, data = {}, ename, evalue, traceback = [] }: Output): string {
  if (output_type === "error") return [`${ename}: ${evalue}`, ...traceback].join("\n");
  const json = data["application/json"];
  return joined(
    text ??
      data["text/plain"] ??
      data["text/markdown"] ??
      data["text/html"] ??
      (json === undefined ? "" : JSON.stringify(json)),
  );
}

export async function readNotebook(
  { path, offset, limit }: { path: string; offset: number; limit?: number },
  context: Context,
): Promise<NotebookPart> {
  const bytes = textBytesOf(await readable(context.files, path));
  const file = editableOf(path, bytes);
  if (file.bytewise) throw dataError(`${path} is not UTF-8, as a notebook has to be.`);
  const { cells, metadata } = parseNotebook(path, file.text);
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name;
  const part: NotebookPart = {
    path,
    hash: hashOf(bytes),
    language,
    cellCount: cells.length,
    cells: [],
    truncated: false,
  };
  const budget = new Budget(context);

  const showOutput = (output: Output): object => {
    const whole = stripVTControlCharacters(textOfOutput(output));
    const text = limit === 1 ? whole : cutText(whole, LONGEST_OUTPUT);
    if (text !== whole) part.cut = "Long outputs are shortened. Read one cell whole with its offset and limit: 1.";
    return { type: output.name ?? output.output_type, text, formats: output.data && Object.keys(output.data) };
  };
  const show = ({ id, cell_type, source, execution_count, outputs }: Cell, cell: number): object => ({
    cell,
    id,
    cellType: cell_type,
    source: joined(source),
    executionCount: execution_count ?? undefined,
    outputs: outputs?.map(showOutput),
  });

  for (let at = offset; at < cells.length; at++) {
    const cell = show(cells[at]!, at);
    if (part.cells.length === limit || (!budget.take(cell) && at > offset))
      return { ...part, truncated: true, nextOffset: at };
    part.cells.push(cell);
  }
  return part;
}
