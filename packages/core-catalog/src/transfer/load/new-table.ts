import { type ColumnType, newName, parameterError } from "@hana-mcp/command";
import { type Cell, type Column, readDate, readNumber, type TableFile } from "@hana-mcp/tabular";
import type { TableInfo } from "../../shared/describe-tables.ts";
import { isNullText, looksMissing } from "./conventions.ts";
import { type MappingOptions, matcher, renamer } from "./mapping.ts";

const TEXT_LENGTHS = [50, 255, 1000, 5000];
const MOST_DIGITS = 38;
/** Not with a leading zero or a plus sign, and no IP address: those are labels, which a number would change. */
const NUMBER = /^(?!-?0\d|(?:\d+\.){3}\d+$)-?\d[\d.,]*(?:(?<=[.,]\d+)e[+-]\d+)?$/i;

/** What every value of a column so far could be. */
class Shape {
  any = false;
  longest = 0;
  boolean = true;
  time = true;
  date = true;
  hasClock = false;
  float = false;
  /** Words such as n/a. They keep the column text, and are left out of the rest. */
  readonly gaps = new Set<string>();
  /** The separators under which every value is a number, each with the most digits before and after it. */
  readonly digits = new Map([".", ","].map((separator) => [separator as "." | ",", { whole: 0, scale: 0 }]));

  add(cell: Cell): void {
    const text = String(cell ?? "").trim();
    this.longest = Math.max(this.longest, String(cell ?? "").length);
    if (isNullText(text)) return;
    if (looksMissing(text)) return void this.gaps.add(String(cell));
    this.any = true;
    this.boolean &&= /^(?:true|false)$/i.test(text);
    this.time &&= /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(text);
    this.date &&=
      /\D/.test(text) &&
      !/^\d\d?\.\d\d?\.\d\d$/.test(text) &&
      (["DMY", "MDY"] as const).some((order) => readDate(text, { order, shortYears: true }));
    this.hasClock ||= text.includes(":");
    for (const [separator, most] of this.digits) {
      const number = typeof cell === "number" ? text : NUMBER.test(text) && readNumber(text, separator);
      if (!number) {
        this.digits.delete(separator);
        continue;
      }
      const [whole = "", fraction = ""] = number.replace("-", "").split(".");
      this.float ||= /e/i.test(number) || (typeof cell === "number" && fraction.length > 10);
      [most.whole, most.scale] = [Math.max(most.whole, whole.length), Math.max(most.scale, fraction.length)];
    }
  }

  #number(): ColumnType | undefined {
    if (this.digits.size === 0) return undefined;
    const most = (part: "whole" | "scale"): number => Math.max(...[...this.digits.values()].map((each) => each[part]));
    const [whole, scale] = [most("whole"), most("scale")];
    if (this.float) return { name: "DOUBLE" };
    if (scale === 0 && whole <= 18) return { name: whole <= 9 ? "INTEGER" : "BIGINT" };
    if (whole + scale > MOST_DIGITS) return undefined;
    return { name: "DECIMAL", length: whole + scale <= 15 ? 18 : MOST_DIGITS, scale };
  }

  get text(): ColumnType {
    const length = TEXT_LENGTHS.find((each) => each >= (this.any || this.gaps.size ? this.longest : 255));
    return length ? { name: "NVARCHAR", length } : { name: "NCLOB" };
  }

  get type(): ColumnType {
    return this.gaps.size ? this.text : this.typeWithoutGaps;
  }

  get typeWithoutGaps(): ColumnType {
    if (!this.any) return this.text;
    if (this.boolean || this.time) return { name: this.boolean ? "BOOLEAN" : "TIME" };
    return this.#number() ?? (this.date ? { name: this.hasClock ? "TIMESTAMP" : "DATE" } : this.text);
  }
}

function typeOf({ kind, precision = 0, scale }: Column, shape: Shape): ColumnType {
  if (kind === undefined || (kind === "integer" && shape.any) || precision > MOST_DIGITS) return shape.type;
  if (kind === "text") return shape.text;
  if (kind === "decimal") return { name: "DECIMAL", length: precision, scale };
  if (kind === "binary") return shape.longest <= 10_000 ? { name: "VARBINARY", length: 5000 } : { name: "BLOB" };
  return { name: kind === "float" ? "DOUBLE" : kind.toUpperCase() };
}

/** A column of numbers or dates that is text only because of words such as n/a. */
export interface KeptAsText {
  column: string;
  because: string[];
}

/** A table that holds every value of the file, from a look at all of them. */
export async function tableFor(
  file: TableFile,
  { schema, name }: { schema: string; name: string },
  options: MappingOptions & { primaryKey?: string[] },
): Promise<{ table: TableInfo; keptAsText: KeptAsText[] }> {
  const shapes = file.columns.map(() => new Shape());
  for await (const { rows } of file.read())
    for (const row of rows)
      if (row.length === shapes.length) for (const [at, shape] of shapes.entries()) shape.add(row[at]!);
  const nameOf = renamer(file.columns, options);
  const keptAsText: KeptAsText[] = [];
  const columns = file.columns.flatMap((source, at) => {
    const [header, shape] = [nameOf(source)?.trim(), shapes[at]!];
    if (!header) return [];
    if (source.kind === undefined && shape.type.name !== shape.typeWithoutGaps.name)
      keptAsText.push({ column: newName(header), because: [...shape.gaps] });
    return [{ name: newName(header), type: typeOf(source, shape), nullable: true }];
  });
  if (columns.length === 0) throw parameterError("The file has no columns to create a table from.");
  const table: TableInfo = {
    schema,
    name,
    kind: "TABLE",
    type: "COLUMN",
    columns,
    primaryKey: [],
    uniqueKeys: [],
    checks: [],
    foreignKeys: [],
    indexes: [],
  };
  for (const typed of options.primaryKey ?? []) {
    const [column] = matcher(table)(typed);
    if (!column) throw parameterError(`primaryKey names ${typed}, which is no column of the file.`);
    column.nullable = false;
    table.primaryKey.push(column.name);
  }
  return { table, keptAsText };
}
