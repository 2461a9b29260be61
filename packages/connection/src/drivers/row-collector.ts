import type { Cell, ColumnType, ReadLimits, TypedTable } from "@hana-mcp/command";
import { rowConverter } from "./values.ts";

/** Gathers a result's rows within its limits. */
export class RowCollector {
  readonly table: TypedTable;
  readonly #convert: (row: unknown[]) => Cell[];
  readonly #mostRows: number;
  #toSkip: number;
  #room: number;

  constructor(
    columns: string[],
    types: ColumnType[],
    { rows = Infinity, skip = 0, characters = Infinity, cell }: ReadLimits,
  ) {
    this.table = { columns, types, rows: [] };
    this.#convert = rowConverter(types, cell !== undefined);
    this.#mostRows = rows;
    this.#toSkip = skip;
    this.#room = characters;
  }

  /** What to do with the row that the driver has reached. */
  next(): "skip" | "read" | "stop" {
    if (this.#toSkip-- > 0) return "skip";
    if (this.table.rows.length < this.#mostRows && this.#room > 0) return "read";
    this.table.truncated = true;
    return "stop";
  }

  add(values: unknown[]): void {
    const row = this.#convert(values);
    for (const cell of row) if (typeof cell === "string") this.#room -= cell.length;
    this.table.rows.push(row);
  }
}
