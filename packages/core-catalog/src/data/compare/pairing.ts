import { type Cell, CommandError, parameterError, type Sql } from "@hana-mcp/command";
import { columnOf, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { assertComparable, columnsNamed, isComparable, kindOf, namesOf } from "../common/columns.ts";
import { type ColumnPair, commonColumns } from "../common/conversions.ts";
import type { Side } from "../common/sides.ts";

/** How the rows and columns of two tables correspond. */
export interface Pairing {
  source: Side;
  target: Side;
  filter?: Sql;
  /** False if there is no key. Then `keys` holds every column, and equal rows pair off one by one. */
  keyed: boolean;
  keys: ColumnPair[];
  values: ColumnPair[];
}

/** The rows of one key. A side that lacks it is left out. */
export interface RowPair {
  key: Cell[];
  source?: Cell[];
  target?: Cell[];
  /** The indexes of the values that differ. */
  changed: number[];
}

export interface Comparison {
  sourceRows: number;
  targetRows: number;
  /** Rows that are on both sides, equal or not. */
  pairedRows: number;
  changedRows: number;
  /** By index of `values`. */
  changedByColumn: number[];
  /** The first by key, and one more if there are more. */
  listed: RowPair[];
}

export function pairTables(source: Side, target: Side, chosen: { keyColumns?: string[]; columns?: string[] }): Pairing {
  const common = commonColumns(source.table, target.table);
  const named = (typed: string[] | undefined): ColumnPair[] | undefined =>
    columnsNamed(source.table, typed)?.map((column) => ({
      name: column.name,
      source: column,
      target: common.find(({ name }) => name === column.name)?.target ?? columnOf(target.table, column.name),
    }));
  const sharedKey = ({ primaryKey }: TableInfo): ColumnPair[] | undefined => {
    const pairs = primaryKey.flatMap((key) => common.filter(({ name }) => name === key));
    return pairs.length && pairs.length === primaryKey.length ? pairs : undefined;
  };
  const compared = named(chosen.columns) ?? common;
  const given = named(chosen.keyColumns) ?? sharedKey(source.table) ?? sharedKey(target.table);
  const keys = given ?? compared;
  assertComparable(
    keys.flatMap((pair) => [pair.source, pair.target]),
    "match rows. Name other keyColumns",
  );
  const clash = keys.find((pair) => kindOf(pair.source) !== kindOf(pair.target));
  if (clash)
    throw parameterError(
      `${clash.name} is ${clash.source.type.name} in the source and ${clash.target.type.name} in the target, so it cannot match rows. Name other keyColumns, or convert it in a view.`,
    );
  const values = compared.filter(({ name }) => !namesOf(keys).includes(name));
  return { source, target, keyed: given !== undefined, keys, values };
}

/** Otherwise both tables are streamed, and compared in the server. */
export function runsInDatabase({ source, target, values }: Pairing): boolean {
  return (
    source.db === target.db &&
    values.every((pair) => isComparable(pair.source) && kindOf(pair.source) === kindOf(pair.target))
  );
}

export function keyRepeats({ keys }: Pairing, { table }: Side): CommandError {
  const keyColumns = namesOf(keys);
  return new CommandError({
    category: "DATA_ERROR",
    message: `The key ${keyColumns.join(", ")} is not unique in ${labelOf(table)}, so rows cannot be matched by it.`,
    causes: ["Add columns to keyColumns."],
    next: [
      {
        why: "See the keys that repeat.",
        command: "duplicateDetection",
        args: { schema: table.schema, table: table.name, keyColumns },
      },
    ],
  });
}

/** The columns that only one side has, which no comparison covers. */
export function unpairedColumns({ source, target }: Pick<Pairing, "source" | "target">): {
  onlyInSource: string[];
  onlyInTarget: string[];
} {
  const [ours, theirs] = [namesOf(source.table.columns), namesOf(target.table.columns)];
  return {
    onlyInSource: ours.filter((name) => !theirs.includes(name)),
    onlyInTarget: theirs.filter((name) => !ours.includes(name)),
  };
}
