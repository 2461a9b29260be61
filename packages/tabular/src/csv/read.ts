import { finished } from "node:stream/promises";
import { type CsvError, parse } from "csv-parse";
import { dataRows, findHeader } from "../grid.ts";
import { type Cell, LIMITS, megabytes, type ReadOptions, type Rows, type TableFile, TabularError } from "../model.ts";
import { type Text, textOf } from "../text.ts";
import { type Dialect, dialectOf, LENIENT } from "./dialect.ts";
import { NULL_ROW, unescapeFormula } from "./escapes.ts";

const LINE_BREAK = /\r\n?|\n/g;
const UNCLOSED = "has a quote that is not closed where its field ends";

const FAULTS: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: UNCLOSED,
  CSV_MAX_RECORD_SIZE: `is longer than the limit of ${megabytes(LIMITS.rowBytes)}, or ${UNCLOSED}`,
};

/**
 * A stray quote may stay in its field, but must not take in the lines up to the next quote. The parser hands such a
 * field over with its quotes, so it took fewer bytes in the file than that text would if it were properly quoted.
 */
function swallowsLines(text: string, span: number): boolean {
  return text[0] === '"' && /[\r\n]/.test(text) && span < Buffer.byteLength(`"${text.replaceAll('"', '""')}"`);
}

/** Every record, with NULL as `null`, or as `undefined` where it is spelt out, so that its row is not empty. */
async function* recordsOf(path: string, dialect: Dialect, options: ReadOptions): AsyncGenerator<Rows> {
  const { nullValues, escapeFormulas = true } = options;
  let block: Rows = { rows: [], lines: [], share: 0 };
  let [line, breaks, fieldEnd, marked, quoted] = [1, 0, 0, false, false];
  const parser = parse({
    ...LENIENT,
    delimiter: dialect.delimiter,
    ltrim: dialect.spaced,
    max_record_size: LIMITS.rowBytes,
    cast(text, { quoting, index, bytes }) {
      const span = bytes - fieldEnd;
      fieldEnd = bytes;
      if (quoting) {
        if (swallowsLines(text, span)) throw new TabularError(`Line ${line} ${UNCLOSED}.`);
        if (text === "" && nullValues?.includes(text)) return null;
        breaks += text.match(LINE_BREAK)?.length ?? 0;
        quoted = true;
      } else if (text === "") return null;
      else if (nullValues?.includes(text)) return undefined;
      else if (text === NULL_ROW && index === 0) marked = true;
      return escapeFormulas ? unescapeFormula(text) : text;
    },
    on_record(record) {
      const row = record as (Cell | undefined)[];
      if (marked && row.every((cell, at) => at === 0 || cell === null)) row[0] = undefined;
      else if (!quoted && row.every((cell) => cell === null || (cell as string)?.trim() === "")) row.fill(null);
      if (line > 1 || !dialect.declared) {
        block.rows.push(row as Cell[]);
        block.lines.push(line);
      }
      line += 1 + breaks;
      breaks = 0;
      marked = quoted = false;
      return null;
    },
  });
  const ended = finished(parser.resume()).catch((error: CsvError) =>
    error instanceof TabularError
      ? error
      : new TabularError(`Line ${line} ${FAULTS[error.code] ?? `is not CSV: ${error.message}`}.`),
  );
  for await (const { text, share } of textOf(path, options)) {
    if (await new Promise((resolve) => parser.write(text, resolve))) break;
    yield { ...block, share };
    block = { rows: [], lines: [], share };
  }
  parser.end();
  const failure = await ended;
  if (failure) throw failure;
  yield block;
}

async function startOf(path: string, options: ReadOptions): Promise<Text> {
  for await (const start of textOf(path, options)) return start;
  throw new TabularError("It is empty.");
}

export async function openCsv(path: string, options: ReadOptions): Promise<TableFile> {
  const { text, encoding } = await startOf(path, options);
  if (text.slice(0, 4).includes("\0"))
    throw new TabularError("It is not plain text. If it is UTF-16 with no byte order mark, name utf-16le.", "encoding");
  const dialect = dialectOf(text, options);
  const header = await findHeader(recordsOf(path, dialect, { ...options, nullValues: undefined }), options);
  const { columns, headerLine } = header;
  const { skipEmptyRows = true } = options;
  const finish = (row: Cell[]): Cell[] => {
    if (row.length === 1 && row[0] === null) return columns.map(() => null);
    for (let at = 0; at < row.length; at++) row[at] ??= null;
    return row;
  };
  return {
    layout: { format: options.format!, encoding, delimiter: dialect.delimiter, headerLine },
    columns,
    read: () => dataRows(recordsOf(path, dialect, options), header, skipEmptyRows, finish),
  };
}
