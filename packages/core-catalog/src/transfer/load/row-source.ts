import { CommandError, cutText, MisfitError, type Parameter } from "@hana-mcp/command";
import type { Cell, Rows, TableFile } from "@hana-mcp/tabular";
import { typeText } from "../../shared/describe-tables.ts";
import { ColumnReader, Unsettled } from "./column-reader.ts";
import { type ConventionOptions, surveyConventions } from "./conventions.ts";
import type { Mapping } from "./mapping.ts";

export interface FileRow {
  line: number;
  /** As the file has them. */
  cells: Cell[];
}

export interface GoodRow extends FileRow {
  /** One for each field of the mapping. */
  values: Parameter[];
}

export interface Rejection extends FileRow {
  column?: string;
  value?: Cell;
  reason: string;
}

export interface Batch {
  rows: GoodRow[];
  rejected: Rejection[];
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

const BATCH_CHARACTERS = 4_000_000;

export const shortened = (value: Cell = null): Cell => (typeof value === "string" ? cutText(value, 100) : value);

export function rejectionError({ line, column, value, reason }: Rejection, code?: number): CommandError {
  const shown =
    value === undefined ? "the row" : value === null ? "the value" : `the value ${JSON.stringify(shortened(value))}`;
  return new CommandError({
    category: "DATA_ERROR",
    code,
    message: `Line ${line}${column === undefined ? "" : `, column ${column}`}: ${shown} ${reason}. Nothing was loaded.`,
    details: { line, column, value: value === undefined ? undefined : shortened(value) },
  });
}

/** The rows of a file, checked against the types of a table. */
export class RowSource {
  readonly file: TableFile;
  readonly mapping: Mapping;
  readonly readers: ColumnReader[];
  readonly #options: ConventionOptions;

  constructor(file: TableFile, mapping: Mapping, options: ConventionOptions) {
    this.file = file;
    this.mapping = mapping;
    this.#options = options;
    this.readers = mapping.fields.map((field) => new ColumnReader(field, file.layout.format, options));
  }

  #check(cells: Cell[], line: number): GoodRow | Rejection {
    const width = this.file.columns.length;
    if (cells.length !== width)
      return { line, cells, reason: `has ${cells.length} fields where the header has ${width}` };
    for (const at of this.mapping.unnamed)
      if (cells[at] !== null && cells[at] !== "")
        return {
          line,
          cells,
          column: String(at + 1),
          value: cells[at],
          reason: 'has no name above it; ignoreColumns: [""] leaves it out',
        };
    const values: Parameter[] = [];
    try {
      for (const reader of this.readers) values.push(reader.read(cells[reader.field.at]!));
      return { line, cells, values };
    } catch (error) {
      if (!(error instanceof MisfitError)) throw error;
      const { at, column } = this.readers[values.length]!.field;
      return {
        line,
        cells,
        column: column.name,
        value: cells[at],
        reason: `${error.message} (${typeText(column.type)})`,
      };
    }
  }

  /** A file in plain form is read once. The first value in another form costs one survey of the whole file. */
  async #checkAll({ rows, lines }: Rows): Promise<(GoodRow | Rejection)[]> {
    const checkAll = (): (GoodRow | Rejection)[] => rows.map((cells, at) => this.#check(cells, lines[at]!));
    try {
      return checkAll();
    } catch (error) {
      if (!(error instanceof Unsettled)) throw error;
      const conventions = await surveyConventions(this.file, this.mapping.fields, this.#options);
      for (const reader of this.readers) reader.settle(conventions.get(reader.field));
      return checkAll();
    }
  }

  async *batches(size: number): AsyncGenerator<Batch> {
    let batch: Batch = { rows: [], rejected: [], share: 0 };
    let characters = 0;
    for await (const block of this.file.read()) {
      for (const row of await this.#checkAll(block)) {
        if ("values" in row) batch.rows.push(row);
        else batch.rejected.push(row);
        for (const cell of row.cells) characters += typeof cell === "string" ? cell.length + 16 : 16;
        if (batch.rows.length + batch.rejected.length < size && characters < BATCH_CHARACTERS) continue;
        yield { ...batch, share: block.share };
        [batch, characters] = [{ rows: [], rejected: [], share: 1 }, 0];
      }
    }
    yield { ...batch, share: 1 };
  }
}
