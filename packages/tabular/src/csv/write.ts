import { writeFile } from "node:fs/promises";
import { type Block, type Cell, type Column, TabularError, type WriteOptions } from "../model.ts";
import { isOpenNumber } from "../spelling/numbers.ts";
import { escapeFormula, NULL_ROW } from "./escapes.ts";

/** Every usual delimiter is quoted, so that no reader takes the wrong one. */
const NEEDS_QUOTES = /["\r\n,;\t|]|^\s|\s$|^$|^(?:null|NULL|#N\/A|\\N)$|^sep=/;

function fieldWriter({ kind }: Pick<Column, "kind">, options: WriteOptions): (cell: Cell) => string {
  const { delimiter = ",", nullValue = "", escapeFormulas = true } = options;
  const unusual = !",;\t|".includes(delimiter) || nullValue !== "";
  const field = (text: string): string =>
    NEEDS_QUOTES.test(text) || (unusual && (text.includes(delimiter) || text === nullValue))
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  if (kind === undefined || kind === "text")
    return (cell) => field(typeof cell === "string" && escapeFormulas ? escapeFormula(cell) : String(cell));
  // Beside a semicolon, 1.234 could be a thousand and more; 1.2340 cannot.
  if (delimiter !== "," && (kind === "decimal" || kind === "float"))
    return (cell) => field(isOpenNumber(String(cell)) ? `${cell}0` : String(cell));
  return unusual || kind === "binary" ? (cell) => field(String(cell)) : String;
}

/** The lines of one block. Pass `header: false` for every block but the first. */
export function csvText({ columns, rows }: Block, given: WriteOptions = {}): string {
  const { delimiter = given.format === "tsv" ? "\t" : ",", nullValue = "", header = true } = given;
  if (/["\r\n]/.test(delimiter + nullValue) || nullValue.includes(delimiter))
    throw new TabularError("The delimiter and the text for NULL cannot hold a quote, a line break or each other.");
  const options = { ...given, delimiter };
  const writers = columns.map((column) => fieldWriter(column, options));
  const nothing = delimiter.repeat(Math.max(columns.length - 1, 0));
  const lines = rows.map((row) => {
    const line = row.map((cell, at) => (cell === null ? nullValue : writers[at]!(cell))).join(delimiter);
    return line === nothing ? NULL_ROW + line : line;
  });
  if (header) lines.unshift(columns.map(({ name }) => fieldWriter({}, options)(name)).join(delimiter));
  return lines.length ? `${lines.join("\n")}\n` : "";
}

export async function writeCsv(path: string, blocks: () => AsyncIterable<Block>, options: WriteOptions): Promise<void> {
  async function* pieces(): AsyncGenerator<string> {
    let { header } = options;
    for await (const block of blocks()) {
      yield csvText(block, { ...options, header });
      header = false;
    }
  }
  await writeFile(path, pieces());
}
