import { Readable } from "node:stream";
import { DAY_MS, epochMs, fractionOf, SERIAL_1970, secondsOfDay } from "../calendar.ts";
import { type Block, type Cell, type Column, type Kind, TabularError, type WriteOptions } from "../model.ts";
import { writeZip } from "../zip.ts";
import { FIXED_PARTS, MAIN, PROLOG, SHEET, STYLE } from "./parts.ts";

const [MOST_ROWS, LONGEST_CELL, EXACT_DIGITS] = [1_048_576, 32_767, 15];
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[&<>\0-\x08\x0b-\x1f\ufffe\uffff\p{Surrogate}]|_(?=x[\da-f]{4})/giu;

const escaped = (character: string): string =>
  ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;

/** A cell's XML after its reference. A text cell is never run as a formula, so it needs no apostrophe. */
const textCell = (text: string, style = STYLE.text): string =>
  ` s="${style}" t="inlineStr"><is><t xml:space="preserve">${text.replace(UNSAFE, escaped)}</t></is>`;

function numberCell(cell: Cell): string | undefined {
  const digits = String(cell)
    .replace(/e.*|\D/g, "")
    .replace(/^0+|(?<!0)0+$/g, "");
  const size = Math.abs(Number(cell));
  return digits.length <= EXACT_DIGITS && (!digits || (size < 1e15 && size > 1e-300)) ? `><v>${cell}</v>` : undefined;
}

function momentCell(cell: Cell, kind: "date" | "timestamp"): string | undefined {
  const [iso, fraction] = [String(cell), fractionOf(String(cell))];
  if (iso < "1900-03" || fraction.length > 3) return undefined;
  const serial = (epochMs(iso) + Number(fraction.padEnd(3, "0"))) / DAY_MS + SERIAL_1970;
  return ` s="${fraction ? STYLE.milliseconds : STYLE[kind]}"><v>${serial}</v>`;
}

/** A value that Excel's own types cannot hold exactly gives nothing here, and is written as text. */
const TYPED: Partial<Record<Kind, (cell: Cell) => string | undefined>> = {
  integer: numberCell,
  decimal: numberCell,
  float: numberCell,
  boolean: (cell) => ` t="b"><v>${cell ? 1 : 0}</v>`,
  date: (cell) => momentCell(cell, "date"),
  timestamp: (cell) => momentCell(cell, "timestamp"),
  time: (cell) => ` s="${STYLE.time}"><v>${secondsOfDay(String(cell)) / 86_400}</v>`,
};

function cellXml(cell: NonNullable<Cell>, { name, kind }: Column, row: number): string {
  const own = typeof cell === "number" ? "float" : typeof cell === "boolean" ? "boolean" : "text";
  const typed = TYPED[kind ?? own]?.(cell);
  if (typed) return typed;
  if (String(cell).length > LONGEST_CELL)
    throw new TabularError(
      `${name} in row ${row} is longer than the ${LONGEST_CELL} characters of an Excel cell.`,
      "format",
    );
  return textCell(String(cell));
}

const letters = (at: number): string =>
  (at < 26 ? "" : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

function sheetStart(columns: readonly Column[], header: boolean): string {
  const widths = columns.map(({ name, kind }, at) => {
    const width = Math.min(Math.max(name.length + 3, kind === "timestamp" || kind === "text" ? 24 : 14), 60);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  const names = columns.map(({ name }, at) => `<c r="${letters(at)}1"${textCell(name, STYLE.header)}</c>`);
  return `${PROLOG}<worksheet ${MAIN}><cols>${widths.join("")}</cols><sheetData>${header ? `<row r="1">${names.join("")}</row>` : ""}`;
}

async function* sheetXml(blocks: AsyncIterable<Block>, header: boolean): AsyncGenerator<string> {
  let references: string[] | undefined;
  let number = header ? 1 : 0;
  for await (const { columns, rows } of blocks) {
    if (!references) yield sheetStart(columns, header);
    references ??= columns.map((_, at) => `<c r="${letters(at)}`);
    if (number + rows.length > MOST_ROWS)
      throw new TabularError(`There are more rows than the ${MOST_ROWS} of an Excel sheet.`, "format");
    let xml = "";
    for (const row of rows) {
      xml += `<row r="${++number}">`;
      for (const [at, cell] of row.entries())
        if (cell !== null) xml += `${references[at]}${number}"${cellXml(cell, columns[at]!, number)}</c>`;
      xml += "</row>";
      if (xml.length < 65_536) continue;
      yield xml;
      xml = "";
    }
    yield xml;
  }
  yield "</sheetData></worksheet>";
}

export function writeExcel(
  path: string,
  blocks: () => AsyncIterable<Block>,
  { header = true }: WriteOptions,
): Promise<void> {
  const fixed = Object.entries(FIXED_PARTS).map(([name, xml]) => [name, () => Readable.from(PROLOG + xml)]);
  const sheet = (): Readable => Readable.from(sheetXml(blocks(), header), { objectMode: false });
  return writeZip(path, { ...Object.fromEntries(fixed), [SHEET]: sheet }, 2);
}
