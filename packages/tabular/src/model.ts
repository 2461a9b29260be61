/** Decimals and long integers are strings, dates and times are ISO 8601 with no zone, and binary is hex. */
export type Cell = string | number | boolean | null;

export type Kind = "text" | "integer" | "decimal" | "float" | "boolean" | "date" | "time" | "timestamp" | "binary";

export interface Column {
  name: string;
  /** Left out where it is not known, as in a CSV file. */
  kind?: Kind;
  /** The most digits of a decimal or an integer. */
  precision?: number;
  scale?: number;
}

/** Some rows to write. The first block of a table names the columns, so it comes even when there are no rows. */
export interface Block {
  columns: readonly Column[];
  rows: readonly (readonly Cell[])[];
}

export const FORMATS = ["csv", "tsv", "excel", "json", "jsonl", "parquet"] as const;
export type Format = (typeof FORMATS)[number];

export interface WriteOptions {
  /** Default: by the file's extension. */
  format?: Format;
  delimiter?: string;
  /** Default true. For CSV and Excel. */
  header?: boolean;
  /** What CSV has for NULL. Default: nothing. */
  nullValue?: string;
  /** Default true: in CSV, text that a spreadsheet would run gets an apostrophe before it. */
  escapeFormulas?: boolean;
}

export interface ReadOptions {
  /** Default: by the file's extension. */
  format?: Format;
  /** A WHATWG label. A byte order mark overrides it. Default UTF-8. */
  encoding?: string;
  delimiter?: string;
  /** Default true. Without a header the columns are COLUMN_1, COLUMN_2 and so on. */
  header?: boolean;
  /** The line of the header. Default: it is looked for, below any title. */
  startRow?: number;
  /** Whether a name is one that the header is expected to have, which helps to find it. */
  expects?(name: string): boolean;
  /** A sheet's name, or its number from 1. Default: the first visible one with an expected header. */
  worksheet?: string | number;
  /** Default true. */
  skipEmptyRows?: boolean;
  /** Texts that mean NULL. In CSV, only where they are not quoted, but for the empty string. */
  nullValues?: readonly string[];
  /** Default true: undoes the escape of the same name. */
  escapeFormulas?: boolean;
  signal?: AbortSignal;
}

/** Some rows of a file. A CSV or Excel row can have more or fewer cells than there are columns. */
export interface Rows {
  rows: Cell[][];
  /** Where each row starts: its line, or its row in a sheet or a Parquet file. */
  lines: number[];
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

/** What was found out about a file. */
export interface Layout {
  format: Format;
  encoding?: string;
  delimiter?: string;
  worksheet?: string;
  otherWorksheets?: string[];
  headerLine?: number;
}

export interface TableFile {
  layout: Layout;
  columns: Column[];
  /** Each call reads the file from its start. */
  read(): AsyncIterable<Rows>;
}

/** A file that cannot be read or written as asked. */
export class TabularError extends Error {
  override readonly name: string = "TabularError";
  /** The option that would settle it, if there is one. */
  readonly option: keyof ReadOptions | undefined;

  constructor(message: string, option?: keyof ReadOptions) {
    super(message);
    this.option = option;
  }
}

const MB = 2 ** 20;

export const LIMITS = {
  /** Of one row of CSV or JSON, or one Excel cell. */
  rowBytes: 64 * MB,
  columns: 16_384,
  /** Of one sheet of a workbook. */
  unzippedBytes: 4096 * MB,
  /** Of what is held in memory whole: a workbook's shared strings, or a Parquet row group. */
  unzippedInMemoryBytes: 1024 * MB,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;
