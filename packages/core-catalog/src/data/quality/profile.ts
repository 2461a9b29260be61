import { type Cell, type Database, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type TableInfo, typeText } from "../../shared/describe-tables.ts";
import { columnList, isComparable, kindOf, namesOf } from "../common/columns.ts";
import { countIf, type Measures, measure, percentOf, rounded, unionOf } from "../common/measure.ts";

export interface Frequency {
  value: string;
  count: number;
}

export interface ColumnProfile {
  name: string;
  type: string;
  nulls?: number;
  nullPercent?: number;
  /** Text that is empty or only blanks. */
  blanks?: number;
  distinct?: number;
  /** Of the values that are not NULL: 100 means that none repeats. */
  distinctPercent?: number;
  min?: Cell;
  max?: Cell;
  mean?: number;
  median?: number;
  stddev?: number;
  minLength?: number;
  maxLength?: number;
  /** The commonest of the values that repeat. */
  topValues?: Frequency[];
  /** The commonest shapes: A stands for a run of letters and 9 for a run of digits. */
  patterns?: Frequency[];
}

export interface Analyses {
  nulls: boolean;
  cardinality: boolean;
  statistics: boolean;
  patterns: boolean;
  /** False leaves out every figure that is, or gives away, a value. */
  values: boolean;
}

export const EXACT_UP_TO = 10_000_000;
export const DEFAULT_SAMPLE = 1_000_000;
const TOP = 5;
const LONGEST_SHOWN = 100;

export interface Scan {
  /** A subquery of the rows to profile, with only these columns. */
  rowsOf(columns: ColumnInfo[]): Sql;
  sample?: "random" | "first rows";
}

/** TABLESAMPLE needs a column table, and a share that follows from its size. Anything else gives its first rows. */
export function scanOf(table: TableInfo, source: Sql, filter?: Sql, sampleSize?: number): Scan {
  const { rowCount } = table;
  const size = sampleSize ?? (!filter && (rowCount ?? 0) > EXACT_UP_TO ? DEFAULT_SAMPLE : 0);
  const rows =
    (sampled: Sql, limit: Sql): Scan["rowsOf"] =>
    (columns) =>
      sql`(SELECT ${columnList(namesOf(columns))} FROM ${source} ${sampled} ${sql.where(filter)} ${limit})`;
  if (size === 0 || (rowCount ?? Infinity) <= size) return { rowsOf: rows(sql.empty, sql.empty) };
  if (filter || rowCount === undefined || table.type !== "COLUMN")
    return { rowsOf: rows(sql.empty, sql`LIMIT ${sql.literal(size)}`), sample: "first rows" };
  const share = sql.raw(Math.max((size / rowCount) * 100, 0.000001).toFixed(6));
  return { rowsOf: rows(sql`TABLESAMPLE BERNOULLI (${share})`, sql.empty), sample: "random" };
}

function measuresOf(column: ColumnInfo, { nulls, cardinality, statistics, values }: Analyses): Measures {
  const [id, kind] = [sql.id(column.name), kindOf(column)];
  const ordered = statistics && values && ["number", "text", "moment", "time"].includes(kind);
  const numeric = statistics && values && kind === "number";
  const sized = statistics && ["text", "binary", "lob"].includes(kind);
  const shown = (value: Sql): Sql => (kind === "text" ? sql`LEFT(${value}, ${sql.literal(LONGEST_SHOWN)})` : value);
  return {
    filled: kind === "lob" ? countIf(sql`${id} IS NOT NULL`) : sql`COUNT(${id})`,
    blanks: nulls && kind === "text" && countIf(sql`TRIM(${id}) = ''`),
    distinct: cardinality && isComparable(column) && sql`COUNT(DISTINCT ${id})`,
    min: ordered && shown(sql`MIN(${id})`),
    max: ordered && shown(sql`MAX(${id})`),
    // As doubles, since an exact sum can overflow.
    mean: numeric && sql`AVG(TO_DOUBLE(${id}))`,
    median: numeric && sql`MEDIAN(TO_DOUBLE(${id}))`,
    stddev: numeric && sql`STDDEV(TO_DOUBLE(${id}))`,
    minLength: sized && sql`MIN(LENGTH(${id}))`,
    maxLength: sized && sql`MAX(LENGTH(${id}))`,
  };
}

interface Ranking {
  column: ColumnInfo;
  field: "topValues" | "patterns";
}

function rankingSelect({ column, field }: Ranking, at: number, scan: Scan): Sql {
  const id = sql.id(column.name);
  const value =
    field === "topValues"
      ? id
      : sql`REPLACE_REGEXPR('[0-9]+' IN REPLACE_REGEXPR('\\p{L}+' IN ${id} WITH 'A') WITH '9')`;
  return sql`SELECT ${sql.literal(at)} AS R, LEFT(TO_NVARCHAR(V), ${sql.literal(LONGEST_SHOWN)}) AS SHOWN, COUNT(*) AS N
    FROM (SELECT ${value} AS V FROM ${scan.rowsOf([column])}) WHERE V IS NOT NULL GROUP BY V
    ${field === "topValues" ? sql`HAVING COUNT(*) > 1` : sql.empty} ORDER BY 3 DESC, 2 LIMIT ${sql.literal(TOP)}`;
}

/** Two statements, at the same time, however many columns and rows there are. */
export async function profileColumns(
  db: Database,
  table: TableInfo,
  columns: ColumnInfo[],
  scan: Scan,
  analyses: Analyses,
): Promise<{ rows: number; profiles: ColumnProfile[] }> {
  const canRepeat = (column: ColumnInfo): boolean => isComparable(column) && table.primaryKey.join() !== column.name;
  const rankings = columns.flatMap((column): Ranking[] => [
    ...(analyses.values && analyses.cardinality && canRepeat(column) ? [{ column, field: "topValues" } as const] : []),
    ...(analyses.patterns && kindOf(column) === "text" ? [{ column, field: "patterns" } as const] : []),
  ]);
  const [[total, ...measured], ranked] = await Promise.all([
    measure(db, scan.rowsOf(columns), [
      { rows: sql`COUNT(*)` },
      ...columns.map((column) => measuresOf(column, analyses)),
    ]),
    rankings.length
      ? db.table(sql`${unionOf(rankings.map((ranking, at) => rankingSelect(ranking, at, scan)))} ORDER BY 1, 3 DESC, 2`)
      : undefined,
  ]);
  const rows = Number(total.rows);
  const profiles = columns.map((column, at): ColumnProfile => {
    const { filled, mean, median, stddev, ...figures } = measured[at]!;
    const nulls = rows - Number(filled);
    return {
      name: column.name,
      type: typeText(column.type),
      ...(analyses.nulls && { nulls, nullPercent: percentOf(nulls, rows) }),
      ...("distinct" in figures && { distinctPercent: percentOf(Number(figures.distinct), Number(filled)) }),
      ...figures,
      ...(mean !== undefined && { mean: rounded(mean), median: rounded(median), stddev: rounded(stddev) }),
    };
  });
  for (const [at, value, count] of (ranked?.rows ?? []) as [number, string, number][]) {
    const { column, field } = rankings[at]!;
    (profiles[columns.indexOf(column)]![field] ??= []).push({ value, count });
  }
  return { rows, profiles };
}
