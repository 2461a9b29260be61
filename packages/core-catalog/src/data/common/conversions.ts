import { type ColumnType, CommandError, type Database, parameterError, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type TableInfo, typeText } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { isCalculated, kindOf } from "./columns.ts";
import { countIf, measure } from "./measure.ts";

/** The columns of one name in two tables. */
export interface ColumnPair {
  name: string;
  source: ColumnInfo;
  target: ColumnInfo;
}

export function commonColumns(source: TableInfo, target: TableInfo): ColumnPair[] {
  const theirs = new Map(target.columns.map((column) => [column.name, column]));
  const pairs = source.columns.flatMap((column) => {
    const other = theirs.get(column.name);
    return other ? [{ name: column.name, source: column, target: other }] : [];
  });
  if (pairs.length === 0)
    throw parameterError(`${labelOf(source)} and ${labelOf(target)} have no column name in common.`);
  return pairs;
}

/** Those that take a value: HANA works out a calculated column, and would renumber an ALWAYS identity. */
export function writablePairs(pairs: ColumnPair[]): ColumnPair[] {
  const identity = pairs.find(({ target }) => target.generated === "ALWAYS AS IDENTITY");
  if (identity)
    throw parameterError(
      `The target's ${identity.name} is GENERATED ALWAYS AS IDENTITY, so it cannot take the source's values.`,
    );
  return pairs.filter(({ target }) => !isCalculated(target));
}

const WHOLE_DIGITS: Record<string, number> = { TINYINT: 3, SMALLINT: 5, INTEGER: 10, BIGINT: 19 };
const WIDENINGS = [
  "TINYINT SMALLINT INTEGER BIGINT",
  "REAL DOUBLE",
  "DATE SECONDDATE TIMESTAMP",
  "CLOB NCLOB",
  "SMALLDECIMAL DECIMAL",
];

/** Whether every value of one type is also a value of the other. */
export function holdsAll(from: ColumnType, to: ColumnType): boolean {
  if (typeText(from) === typeText(to)) return true;
  const kind = kindOf({ type: from });
  if (kind === "text" || kind === "binary") {
    if (to.name === (kind === "text" ? "NCLOB" : "BLOB")) return true;
    const keepsUnicode = to.name.startsWith("N") || !from.name.startsWith("N");
    return kindOf({ type: to }) === kind && keepsUnicode && (to.length ?? 0) >= (from.length ?? 0);
  }
  if (to.name === "DECIMAL" && (from.name in WHOLE_DIGITS || from.scale !== undefined)) {
    const [whole, scale] = [WHOLE_DIGITS[from.name] ?? from.length! - from.scale!, from.scale ?? 0];
    return to.scale === undefined ? whole + scale <= 34 : to.scale >= scale && to.length! - to.scale >= whole;
  }
  return (
    to.scale === undefined && WIDENINGS.some((names) => new RegExp(`\\b${from.name}\\b.* ${to.name}\\b`).test(names))
  );
}

/** HANA refuses text that is too long, but cuts digits and times of day without a word. */
export async function assertNothingIsCut(db: Database, rows: Sql, pairs: readonly ColumnPair[]): Promise<void> {
  const narrowed = pairs.filter(
    ({ source, target }) =>
      ["number", "moment", "time"].includes(kindOf(target)) && !holdsAll(source.type, target.type),
  );
  if (narrowed.length === 0) return;
  const counts = await measure(
    db,
    rows,
    narrowed.map(({ name, source, target }) => {
      const widest = kindOf(target) === "number" ? "DECIMAL" : "TIMESTAMP";
      const exact =
        kindOf(source) === "text" && kindOf(target) !== "time"
          ? sql`CAST(${sql.id(name)} AS ${sql.raw(widest)})`
          : sql.id(name);
      return { cut: countIf(sql`CAST(${exact} AS ${sql.raw(typeText(target.type))}) <> ${exact}`) };
    }),
  );
  const at = counts.findIndex(({ cut }) => Number(cut) > 0);
  if (at < 0) return;
  const { name, source, target } = narrowed[at]!;
  throw new CommandError({
    category: "DATA_ERROR",
    message: `${counts[at]!.cut} values of ${name} (${typeText(source.type)}) would be cut to fit the target's ${typeText(target.type)}. Nothing was changed.`,
    causes: ["Widen the target's column, or round the values on purpose in a view."],
  });
}
