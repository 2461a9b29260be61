import { setImmediate as pause } from "node:timers/promises";
import { asyncBufferFromFile, parquetMetadataAsync, parquetScan, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { withNulls } from "../grid.ts";
import { type Cell, LIMITS, megabytes, type ReadOptions, type Rows, type TableFile, TabularError } from "../model.ts";
import { decodingOf, EXACT_PARSERS } from "./values.ts";

/** Some programs put a million rows in one row group, so a group is decoded a window at a time. */
const WINDOW_CELLS = 750_000;
const BLOCK_ROWS = 2048;

function damaged(error: Error): never {
  throw new TabularError(`It is damaged or not Parquet: ${error.message}.`);
}

export async function openParquet(path: string, options: ReadOptions): Promise<TableFile> {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  for (const { columns } of metadata.row_groups) {
    const bytes = columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.total_uncompressed_size ?? 0), 0);
    if (bytes > LIMITS.unzippedInMemoryBytes)
      throw new TabularError(
        `A row group unzips to ${megabytes(bytes)}, over the limit of ${megabytes(LIMITS.unzippedInMemoryBytes)}.`,
      );
  }
  const fields = parquetSchema(metadata).children.map((field) => ({ name: field.element.name, ...decodingOf(field) }));
  const window = Math.max(Math.ceil(WINDOW_CELLS / fields.length), 8 * BLOCK_ROWS);

  async function* read(): AsyncGenerator<Rows> {
    const scan = await parquetScan({ file, metadata, compressors, utf8: false, parsers: EXACT_PARSERS }).catch(damaged);
    for (const range of scan.ranges) {
      for (let rowStart = range.rowStart; rowStart < range.rowEnd; rowStart += window) {
        const rowEnd = Math.min(rowStart + window, range.rowEnd);
        const data: ArrayLike<unknown>[] = [];
        for (const { name } of fields)
          data.push(await scan.readColumn({ column: name, rowStart, rowEnd }).catch(damaged));
        const rowAt = (line: number): Cell[] =>
          fields.map((field, at) => {
            const value = data[at]![line - rowStart - 1] ?? null;
            return value === null ? null : field.decode(value as never);
          });
        for (let start = rowStart; start < rowEnd; start += BLOCK_ROWS) {
          await pause();
          options.signal?.throwIfAborted();
          const lines = Array.from({ length: Math.min(BLOCK_ROWS, rowEnd - start) }, (_, at) => start + at + 1);
          const rows = lines.map((line) => withNulls(rowAt(line), options));
          yield { rows, lines, share: lines.at(-1)! / Number(metadata.num_rows) };
        }
      }
    }
  }
  return { layout: { format: "parquet" }, columns: fields.map(({ name, column }) => ({ name, ...column })), read };
}
