import { type ColumnType, parameterError, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, columnOf, type TableInfo } from "../../shared/describe-tables.ts";

/** What SQL can do with a type. A `lob` has a length and no order; `opaque` (vectors, shapes, arrays) has neither. */
export type Kind = "number" | "text" | "moment" | "time" | "boolean" | "binary" | "lob" | "opaque";

const KINDS: [RegExp, Kind][] = [
  [/^(TINYINT|SMALLINT|INTEGER|BIGINT|(SMALL)?DECIMAL|REAL|DOUBLE)$/, "number"],
  [/^(N?(VAR)?CHAR|ALPHANUM|SHORTTEXT)$/, "text"],
  [/^(DATE|SECONDDATE|TIMESTAMP)$/, "moment"],
  [/^TIME$/, "time"],
  [/^BOOLEAN$/, "boolean"],
  [/^(VAR)?BINARY$/, "binary"],
  [/^(N?CLOB|BLOB)$/, "lob"],
];

type Typed = { type: ColumnType };

export const kindOf = ({ type }: Typed): Kind => KINDS.find(([names]) => names.test(type.name))?.[1] ?? "opaque";

/** Whether HANA can compare, sort and group its values. */
export const isComparable = (column: Typed): boolean => !["lob", "opaque"].includes(kindOf(column));

export const isCalculated = ({ generated }: ColumnInfo): boolean =>
  Boolean(generated && !generated.includes("IDENTITY"));

export const namesOf = (columns: readonly { name: string }[]): string[] => columns.map(({ name }) => name);

/** The columns that the caller named, each once, or nothing if the list is left out or empty. */
export function columnsNamed(table: TableInfo, typed: readonly string[] | undefined): ColumnInfo[] | undefined {
  return typed?.length ? [...new Set(typed.map((name) => columnOf(table, name)))] : undefined;
}

export function assertComparable(columns: readonly ColumnInfo[], purpose: string): void {
  const unfit = columns.find((column) => !isComparable(column));
  if (unfit)
    throw parameterError(`${unfit.name} is a ${unfit.type.name}, which HANA cannot compare, so it cannot ${purpose}.`);
}

export const columnList = (names: readonly string[], alias?: string): Sql =>
  sql.join(names.map((name) => sql.id(alias, name)));

/** Several values as one text, for reports that put different tables' keys into one column. */
export const joinedText = (values: readonly Sql[]): Sql =>
  sql.join(
    values.map((value) => sql`COALESCE(TO_NVARCHAR(${value}), 'NULL')`),
    " || ', ' || ",
  );
