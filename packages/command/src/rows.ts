/**
 * One exact value. DECIMAL, and BIGINT beyond 2^53, are strings; dates and times are ISO 8601 with no zone;
 * binary is hex.
 */
export type Cell = string | number | boolean | null;

/** Rows with each column named once. The call path caps and pages every `Table` in a result. */
export interface Table {
  columns: string[];
  rows: Cell[][];
  /** More rows follow than are here. */
  truncated?: boolean;
  /** How many rows come before these, when the command has applied `page.offset` itself. */
  offset?: number;
  /** The rows have no fixed order, so that pages may overlap. */
  unordered?: boolean;
}

export interface ColumnType {
  /** As HANA's catalog names it: INTEGER, NVARCHAR, TIMESTAMP. */
  name: string;
  length?: number;
  scale?: number;
}

export interface TypedTable extends Table {
  types: ColumnType[];
}

export function isTable(value: unknown): value is Table {
  const { columns, rows } = (value ?? {}) as Partial<Table>;
  return Array.isArray(columns) && Array.isArray(rows) && rows.every(Array.isArray);
}

export function tableOf<Row extends object>(records: readonly Row[], columns: readonly (keyof Row & string)[]): Table {
  return {
    columns: [...columns],
    rows: records.map((record) => columns.map((name) => (record[name] ?? null) as Cell)),
  };
}

export function recordsOf<Row = Record<string, Cell>>({ columns, rows }: Table): Row[] {
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])) as Row);
}

const CUT_MARK = /…\[cut; (\d+) characters in all\]$/;

/** Shortens text to `most` characters and says so. `fullLength` is for text of which only the start was read. */
export function cutText(text: string, most: number, fullLength: number = text.length): string {
  if (fullLength <= most) return text;
  const earlier = CUT_MARK.exec(text.slice(-48));
  if (earlier && text.length - earlier[0].length <= most) return text;
  const splitsPair = (text.charCodeAt(most - 1) & 0xfc00) === 0xd800;
  return `${text.slice(0, splitsPair ? most - 1 : most)}…[cut; ${earlier?.[1] ?? fullLength} characters in all]`;
}

export function isCut(text: string): boolean {
  return text.endsWith("all]") && CUT_MARK.test(text.slice(-48));
}
