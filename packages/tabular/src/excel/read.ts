import { fromSerial, SERIAL_1970 } from "../calendar.ts";
import { dataRows, EmptyError, findHeader, withNulls } from "../grid.ts";
import { type Cell, LIMITS, type ReadOptions, type Rows, type TableFile, TabularError } from "../model.ts";
import { openZip } from "../zip.ts";
import { readWorkbook, stringCollector, type Workbook } from "./workbook.ts";
import { unescaped, type Visitor, walk } from "./xml.ts";

const DAYS_1900_TO_1904 = 1462;

function numberOf(text: string, style: string | undefined, book: Workbook): Cell {
  const [number, shown] = [Number(text), book.shown[Number(style ?? 0)]];
  if (shown === "time" && number >= 0 && number < 1) return fromSerial(SERIAL_1970 + number).slice(11) || "00:00:00";
  if (typeof shown === "string") return fromSerial(number + (book.from1904 ? DAYS_1900_TO_1904 : 0));
  if (shown && /^\d+$/.test(text)) return text.padStart(shown, "0");
  return Number.isNaN(number) || /^-?\d{16,}$/.test(text) ? text : number;
}

function valueOf(text: string, { t: type, s: style }: Record<string, string | undefined>, book: Workbook): Cell {
  if (type === "str" || type === "e" || type === "d") return unescaped(text);
  if (text === "") return null;
  if (type === "b") return text === "1" || text === "true";
  if (type !== "s") return numberOf(text, style, book);
  const shared = book.strings[Number(text)];
  if (shared === undefined) throw new TabularError("It is damaged: a cell names a text that the workbook lacks.");
  return shared;
}

function columnIndex(reference: string): number {
  let number = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) number = number * 26 + reference.charCodeAt(at) - 64;
  if (number > LIMITS.columns) throw new TabularError(`It has more than ${LIMITS.columns} columns.`);
  return number - 1;
}

async function* rowsOf(path: string, part: string, book: Workbook, { signal }: ReadOptions): AsyncGenerator<Rows> {
  let block: Rows = { rows: [], lines: [], share: 0 };
  let row: Cell[] = [];
  let cell: Record<string, string | undefined> = {};
  let value: Cell = null;
  let [line, formula] = [0, false];
  const string = stringCollector();
  const visitor: Visitor = {
    open(name, attributes) {
      if (name === "c") {
        cell = attributes;
        value = null;
        formula = false;
      } else if (name === "row") {
        row = [];
        line = Number(attributes.r ?? line + 1);
      } else string.open(name, attributes);
    },
    close(name, text) {
      if (name === "v") value = valueOf(text, cell, book);
      else if (name === "c") {
        if (formula && value === null)
          throw new TabularError(
            `The formula in ${cell.r ?? `row ${line}`} has no saved result. Open the workbook and save it.`,
          );
        if (value === null && cell.r) return;
        for (const at = cell.r ? columnIndex(cell.r) : 0; row.length < at; ) row.push(null);
        row.push(value);
      } else if (name === "is") value = string.take();
      else if (name === "f") formula = true;
      else if (name === "row") {
        block.rows.push(row);
        block.lines.push(line);
      } else string.close(name, text);
    },
  };
  const zip = await openZip(path);
  try {
    for await (const share of walk(zip, part, LIMITS.unzippedBytes, visitor)) {
      signal?.throwIfAborted();
      yield { ...block, share };
      block = { rows: [], lines: [], share };
    }
  } finally {
    zip.close();
  }
}

type Sheet = Workbook["sheets"][number];

/** The sheet that is asked for, or else the visible ones. */
function candidates({ sheets }: Workbook, wanted: ReadOptions["worksheet"]): Sheet[] {
  if (wanted === undefined)
    return sheets.some(({ hidden }) => !hidden) ? sheets.filter(({ hidden }) => !hidden) : sheets;
  const byNumber = sheets[Number(wanted) - 1];
  const sheet =
    typeof wanted === "number"
      ? byNumber
      : (sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? byNumber);
  if (sheet) return [sheet];
  throw new TabularError(
    `It has no sheet ${wanted}. Its sheets: ${sheets.map(({ name }) => name).join(", ")}.`,
    "worksheet",
  );
}

/** The first sheet with an expected header, which passes over a cover page. Failing that, the first. */
async function chosenSheet(path: string, book: Workbook, options: ReadOptions): Promise<Sheet> {
  const sheets = candidates(book, options.worksheet);
  for (const sheet of sheets.length > 1 && options.expects && options.header !== false ? sheets : []) {
    const header = await findHeader(rowsOf(path, sheet.part, book, options), options).catch((error: unknown) => {
      if (!(error instanceof EmptyError)) throw error;
    });
    if (header?.columns.some(({ name }) => options.expects!(name))) return sheet;
  }
  return sheets[0]!;
}

export async function openExcel(path: string, options: ReadOptions): Promise<TableFile> {
  const zip = await openZip(path).catch((error: Error) => {
    throw new TabularError(
      `${error.message} An old .xls file or a workbook with a password has to be saved as plain .xlsx.`,
    );
  });
  const book = await readWorkbook(zip, options).finally(() => zip.close());
  const { name, part } = await chosenSheet(path, book, options);
  const header = await findHeader(rowsOf(path, part, book, options), options);
  const { columns, headerLine } = header;
  const others = book.sheets.filter((sheet) => sheet.name !== name).map((sheet) => sheet.name);
  const finish = (row: Cell[]): Cell[] => {
    while (row.length < columns.length) row.push(null);
    return withNulls(row, options);
  };
  return {
    layout: { format: "excel", worksheet: name, otherWorksheets: others.length ? others : undefined, headerLine },
    columns,
    read: () =>
      dataRows(rowsOf(path, part, book, options), header, !book.ours && options.skipEmptyRows !== false, finish),
  };
}
