import { rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { openTable, TabularError, type Zip } from "@hana-mcp/tabular";
import type { TableInfo } from "../../shared/describe-tables.ts";
import { mapColumns } from "../load/mapping.ts";
import { RowSource } from "../load/row-source.ts";
import type { SavedTable } from "./manifest.ts";

export interface Archive {
  zip: Zip;
  /** Where a table's rows are unzipped to while they are read. */
  folder: string;
  signal: AbortSignal;
}

const LARGEST_TABLE_BYTES = 2 ** 38;

/** Hands the saved rows of a table to `work`, read for `into`. `work` returns how many it took, which must be all. */
export async function withSavedRows(
  { zip, folder, signal }: Archive,
  { data, name }: SavedTable,
  into: TableInfo,
  work: (source: RowSource) => Promise<number>,
): Promise<void> {
  if (!data) return;
  const path = join(folder, basename(data.member));
  await writeFile(path, zip.read(data.member, LARGEST_TABLE_BYTES), { signal });
  const file = await openTable(path, { delimiter: ",", startRow: 1, signal });
  const count = await work(
    new RowSource(file, mapColumns(into, file.columns, { matchMode: "name" }), { decimalSeparator: "." }),
  );
  if (count !== data.rows)
    throw new TabularError(`It holds ${count} rows of ${name}, where its manifest says ${data.rows}.`);
  await rm(path);
}
