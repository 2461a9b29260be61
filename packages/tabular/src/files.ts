import { extname } from "node:path";
import { writeCsv } from "./csv/write.ts";
import {
  type Block,
  type Format,
  LIMITS,
  type ReadOptions,
  type TableFile,
  TabularError,
  type WriteOptions,
} from "./model.ts";

const BY_EXTENSION: Record<string, Format> = {
  ".csv": "csv",
  ".txt": "csv",
  ".tsv": "tsv",
  ".tab": "tsv",
  ".xlsx": "excel",
  ".xlsm": "excel",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".parquet": "parquet",
};

export const formatOf = (path: string): Format | undefined => BY_EXTENSION[extname(path).toLowerCase()];

export const extensionOf = (format: Format): string => (format === "excel" ? ".xlsx" : `.${format}`);

function requireFormat(path: string, given: Format | undefined): Format {
  const format = given ?? formatOf(path);
  if (format) return format;
  const known = Object.keys(BY_EXTENSION).join(" ");
  throw new TabularError(`Its extension is none of ${known}. Save it as one of those, or name its format.`, "format");
}

const READERS = {
  csv: async () => (await import("./csv/read.ts")).openCsv,
  tsv: async () => (await import("./csv/read.ts")).openCsv,
  excel: async () => (await import("./excel/read.ts")).openExcel,
  json: async () => (await import("./json/read.ts")).openJson,
  jsonl: async () => (await import("./json/read.ts")).openJson,
  parquet: async () => (await import("./parquet/read.ts")).openParquet,
};

const WRITERS = {
  csv: async () => writeCsv,
  tsv: async () => writeCsv,
  excel: async () => (await import("./excel/write.ts")).writeExcel,
  json: async () => (await import("./json/write.ts")).writeJson,
  jsonl: async () => (await import("./json/write.ts")).writeJson,
  parquet: async () => (await import("./parquet/write.ts")).writeParquet,
};

/** Finds a file's layout and columns. Nothing stays open, and the rows are read when they are asked for. */
export async function openTable(path: string, options: ReadOptions = {}): Promise<TableFile> {
  const format = requireFormat(path, options.format);
  const file = await (await READERS[format]())(path, { ...options, format });
  if (file.columns.length > LIMITS.columns) throw new TabularError(`It has more than ${LIMITS.columns} columns.`);
  return file;
}

/**
 * Writes every block and returns the number of rows.
 * `blocks` is called again if a late value needs a wider Parquet type than the file was begun with.
 */
export async function writeTable(
  path: string,
  blocks: () => AsyncIterable<Block> | Iterable<Block>,
  options: WriteOptions = {},
): Promise<number> {
  const format = requireFormat(path, options.format);
  let count = 0;
  async function* counted(): AsyncGenerator<Block> {
    count = 0;
    for await (const block of blocks()) {
      count += block.rows.length;
      yield block;
    }
  }
  await (await WRITERS[format]())(path, counted, { ...options, format });
  return count;
}
