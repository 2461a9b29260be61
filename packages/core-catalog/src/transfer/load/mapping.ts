import { CommandError, parameterError, pickByName } from "@hana-mcp/command";
import type { Column } from "@hana-mcp/tabular";
import { type ColumnInfo, columnOf, type TableInfo } from "../../shared/describe-tables.ts";

/** A column of the file, by its place, and the column of the table that it fills. */
export interface Field {
  at: number;
  source: Column;
  column: ColumnInfo;
}

export interface Mapping {
  fields: Field[];
  /** Columns of the file that are left out: on request, or because the table computes them. */
  ignored: string[];
  /** Places that have no name in the header, and must hold nothing. */
  unnamed: number[];
}

export interface MappingOptions {
  matchMode: "auto" | "name" | "order";
  columnMapping?: Record<string, string>;
  ignoreColumns?: string[];
  /** Rows that are there keep their other columns, so those need no value. */
  partial?: boolean;
}

const folded = (name: string): string => name.trim().normalize().toUpperCase();
const squeezed = (name: string): string => folded(name).replace(/[\s_.-]/g, "");
const sourceNamed = (typed: string) => (source: Column) => folded(source.name) === folded(typed);

/** Finds the columns that a header can mean: by its exact name, else in any case, else with any spaces. */
export function matcher({ columns }: TableInfo, loose = true): (header: string) => ColumnInfo[] {
  const indexes = [String, folded, ...(loose ? [squeezed] : [])].map((fold) => {
    const index = new Map<string, ColumnInfo[]>();
    for (const column of columns) index.set(fold(column.name), [...(index.get(fold(column.name)) ?? []), column]);
    return (header: string) => index.get(fold(header));
  });
  return (header) => indexes.map((find) => find(header)).find(Boolean) ?? [];
}

/** The name that the call gives a column of the file, or nothing if the call leaves that column out. */
export function renamer(sources: readonly Column[], options: MappingOptions): (source: Column) => string | undefined {
  const { columnMapping = {}, ignoreColumns = [] } = options;
  const absent = [...Object.keys(columnMapping), ...ignoreColumns].find((typed) => !sources.some(sourceNamed(typed)));
  if (absent !== undefined)
    throw parameterError(`The file has no column ${absent}. It has: ${sources.map(({ name }) => name).join(", ")}.`);
  return (source) =>
    ignoreColumns.some((typed) => sourceNamed(typed)(source))
      ? undefined
      : (Object.entries(columnMapping).find(([typed]) => sourceNamed(typed)(source))?.[1] ?? source.name);
}

const isComputed = ({ generated }: ColumnInfo): boolean => generated !== undefined && !generated.endsWith("IDENTITY");

function unmatchedError(
  table: TableInfo,
  unmatched: string[],
  { fields }: Mapping,
  options: MappingOptions,
): CommandError {
  const free = table.columns
    .filter((column) => !fields.some((field) => field.column === column))
    .map(({ name }) => name);
  const guess = (name: string): [string, string] => [
    name,
    unmatched.length === 1 && free.length === 1 ? free[0]! : "<column>",
  ];
  const names = unmatched.slice(0, 20).map((name) => JSON.stringify(name.slice(0, 60)));
  const byPlace = [
    { why: "The first row is a header: take the columns in the table's order.", args: { matchMode: "order" } },
    { why: "The first row is data: take the columns in the table's order.", args: { header: false } },
  ];
  const byName = [
    {
      why: "Say which column each one fills.",
      args: { columnMapping: { ...options.columnMapping, ...Object.fromEntries(unmatched.map(guess)) } },
    },
    { why: "Leave them out.", args: { ignoreColumns: [...(options.ignoreColumns ?? []), ...unmatched] } },
  ];
  return new CommandError({
    category: "COLUMN_NOT_FOUND",
    message: `${table.schema}.${table.name} has no column for ${names.join(", ")} of the file. Nothing was loaded.`,
    causes: [`Columns that the file does not fill: ${free.join(", ") || "none"}.`],
    next: fields.length === 0 ? [...byPlace, byName[0]!] : byName.slice(free.length ? 0 : 1),
  });
}

function assertLoadable(table: TableInfo, { fields }: Mapping, options: MappingOptions): void {
  const filled = new Map<ColumnInfo, Column>();
  for (const { column, source } of fields) {
    const earlier = filled.get(column);
    if (earlier) throw parameterError(`Both ${earlier.name} and ${source.name} of the file would fill ${column.name}.`);
    filled.set(column, source);
    if (column.generated === "ALWAYS AS IDENTITY")
      throw parameterError(`HANA numbers ${column.name} by itself (GENERATED ALWAYS), and takes no value for it.`, {
        next: [
          {
            why: "Give the rows new numbers.",
            args: { ignoreColumns: [...(options.ignoreColumns ?? []), source.name] },
          },
        ],
      });
  }
  const needs = (column: ColumnInfo): boolean =>
    options.partial
      ? table.primaryKey.includes(column.name)
      : !column.nullable && column.default === undefined && !column.generated;
  const lacking = table.columns.filter((column) => needs(column) && !filled.has(column)).map(({ name }) => name);
  if (lacking.length)
    throw parameterError(`The file has no column for ${lacking.join(", ")}, which every row of ${table.name} needs.`);
  if (fields.length === 0) throw parameterError(`The file fills no column of ${table.name}.`);
}

/** Pairs the file's columns with the table's. A column of the file is never left out unasked. */
export function mapColumns(table: TableInfo, sources: readonly Column[], options: MappingOptions): Mapping {
  const mapping: Mapping = { fields: [], ignored: [], unnamed: [] };
  if (sources.length === 0) return mapping;
  const [nameOf, match] = [renamer(sources, options), matcher(table, options.matchMode === "auto")];
  const places = sources.filter((source) => nameOf(source) !== undefined).length;
  const inOrder =
    places < table.columns.length
      ? table.columns.filter(({ generated }) => !generated?.startsWith("ALWAYS"))
      : [...table.columns];
  const unmatched: string[] = [];
  const targetOf = (source: Column, name: string): ColumnInfo | undefined => {
    const next = inOrder.shift();
    if (name !== source.name) return match(name).length === 1 ? match(name)[0] : columnOf(table, name);
    if (options.matchMode === "order") return next;
    const found = match(name);
    return found.length > 1 ? pickByName(name, found, (column) => column.name) : found[0];
  };
  for (const [at, source] of sources.entries()) {
    const name = nameOf(source);
    const column = name === undefined ? undefined : targetOf(source, name);
    if (name === undefined || (column && isComputed(column))) mapping.ignored.push(source.name);
    else if (column) mapping.fields.push({ at, source, column });
    else if (name.trim() === "") mapping.unnamed.push(at);
    else unmatched.push(name);
  }
  if (unmatched.length) throw unmatchedError(table, unmatched, mapping, options);
  assertLoadable(table, mapping, options);
  return mapping;
}
