import { type Cell, type Column, type ReadOptions, type Rows, TabularError } from "./model.ts";

/** How many rows at the top of a file are searched for its header. */
export const SAMPLE_ROWS = 100;

const isBlank = (cell: Cell | undefined): boolean => cell === null || (typeof cell === "string" && !cell.trim());
const filled = (row: readonly Cell[]): number => row.filter((cell) => !isBlank(cell)).length;
const extent = (row: readonly Cell[]): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

export const expectedIn = (row: readonly Cell[], { expects }: ReadOptions): number =>
  row.filter((cell) => cell !== null && expects?.(String(cell))).length;

function mostCommon(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

/** The index of the header: the first row with the most expected names, else the first as wide as the data. */
export function headerAmong(rows: readonly (readonly Cell[])[], options: ReadOptions): number {
  const matches = rows.map((row) => expectedIn(row, options));
  const [most, width] = [Math.max(0, ...matches), mostCommon(rows.map(extent).filter(Boolean))];
  // A header can lack one name. Taking the row below it instead would drop that row unseen.
  const least = width > 3 ? width - 1 : width;
  const wide = rows.findIndex((row) => extent(row) >= least && filled(row) >= Math.min(2, width || 1));
  // One name alone, below rows as wide as the data, is a value that happens to be a column's name.
  if (most > 1 || (most === 1 && (wide < 0 || matches.indexOf(1) <= wide || width === 1))) return matches.indexOf(most);
  return wide < 0 ? rows.findIndex(extent) : wide;
}

export class EmptyError extends TabularError {}

export interface Header {
  columns: Column[];
  headerLine?: number;
  /** The first line that can hold data. */
  dataLine: number;
}

/** The columns of a CSV file or a sheet, from the rows at its top. */
export async function findHeader(blocks: AsyncIterable<Rows>, options: ReadOptions): Promise<Header> {
  const { startRow, header = true } = options;
  const sample: { row: Cell[]; line: number }[] = [];
  for await (const { rows, lines } of blocks) {
    for (const [at, line] of lines.entries())
      if (line >= (startRow ?? 0) && sample.length < SAMPLE_ROWS) sample.push({ row: rows[at]!, line });
    if (sample.length === SAMPLE_ROWS) break;
  }
  const rows = sample.map(({ row }) => row);
  const first = sample[header && !startRow ? headerAmong(rows, options) : rows.findIndex(extent)];
  if (!first) throw new EmptyError(startRow ? `It has nothing from line ${startRow} on.` : "It is empty.");
  if (header) {
    const columns = first.row.slice(0, extent(first.row)).map((cell) => ({ name: String(cell ?? "") }));
    return { columns, headerLine: first.line, dataLine: first.line + 1 };
  }
  const length = Math.max(first.row.length, mostCommon(rows.map(extent)));
  return { columns: Array.from({ length }, (_, at) => ({ name: `COLUMN_${at + 1}` })), dataLine: startRow ?? 1 };
}

/** The rows below the header. `finish` makes each ready, or drops it. Blank cells past the last column are cut. */
export async function* dataRows(
  blocks: AsyncIterable<Rows>,
  { columns, dataLine }: Header,
  skipEmptyRows: boolean,
  finish: (row: Cell[]) => Cell[],
): AsyncGenerator<Rows> {
  for await (const { rows, lines, share } of blocks) {
    const kept: Rows = { rows: [], lines: [], share };
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      if (lines[at]! < dataLine || (skipEmptyRows && row.every((cell) => cell === null))) continue;
      while (row.length > columns.length && isBlank(row.at(-1))) row.pop();
      kept.rows.push(finish(row));
      kept.lines.push(lines[at]!);
    }
    yield kept;
  }
}

export function withNulls(row: Cell[], { nullValues }: ReadOptions): Cell[] {
  return nullValues ? row.map((cell) => (typeof cell === "string" && nullValues.includes(cell) ? null : cell)) : row;
}
