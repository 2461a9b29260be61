import { type Cell, cutText, isTable, type Table } from "@hana-mcp/command";
import { type Item, numberOf } from "./reading.ts";

export interface ColumnStatistics {
  nulls: number;
  distinct: number;
  /** These four only where every value is a number. `min` and `max` are exact. */
  min?: Cell;
  max?: Cell;
  mean?: number;
  median?: number;
}

export interface Statistics {
  metrics: Record<string, unknown>;
  insights: string[];
}

const [MOST_COLUMNS, MOST_TABLES, MOST_INSIGHTS] = [30, 3, 10];

const rounded = (value: number): number => Number(value.toPrecision(12));

function describeColumn(name: string, cells: readonly Cell[]): { statistics: ColumnStatistics; insight?: string } {
  const values = cells.filter((cell) => cell !== null);
  const counts = new Map<Cell, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const statistics = { nulls: cells.length - values.length, distinct: counts.size };
  if (values.length === 0) return { statistics, insight: cells.length ? `${name} is NULL in every row.` : undefined };
  if (values.some((value) => numberOf(value) === undefined)) {
    const [commonest, count] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
    const insight = `${name} has ${counts.size} distinct values; the commonest, ${cutText(JSON.stringify(commonest), 60)}, is in ${count} rows.`;
    return { statistics, insight: count > 1 ? insight : undefined };
  }
  const sorted = values.toSorted((a, b) => Number(a) - Number(b) || String(a).localeCompare(String(b)));
  const [min, max, middle] = [sorted[0]!, sorted.at(-1)!, (sorted.length - 1) / 2];
  const mean = rounded(sorted.reduce<number>((sum, value) => sum + Number(value), 0) / sorted.length);
  const median = rounded((Number(sorted[Math.floor(middle)]) + Number(sorted[Math.ceil(middle)])) / 2);
  return {
    statistics: { ...statistics, min, max, mean, median },
    insight: `${name} runs from ${min} to ${max}, with a median of ${median}.`,
  };
}

function describeTable({ columns, rows }: Table, label = ""): Statistics {
  const described = columns.slice(0, MOST_COLUMNS).map((name, at) => ({
    name,
    ...describeColumn(
      label + name,
      rows.map((row) => row[at] ?? null),
    ),
  }));
  const cut =
    columns.length > MOST_COLUMNS ? [`Only the first ${MOST_COLUMNS} of ${columns.length} columns are described.`] : [];
  return {
    metrics: {
      rowCount: rows.length,
      columns: Object.fromEntries(described.map(({ name, statistics }) => [name, statistics])),
    },
    insights: [...cut, ...described.flatMap(({ insight }) => insight ?? [])].slice(0, MOST_INSIGHTS),
  };
}

/** Describes a result's tables and repeats its numbers. It judges nothing. */
export function statisticsOf(result: Item): Statistics {
  if (isTable(result)) return describeTable(result);
  const fields = Object.entries(result);
  const tables = fields
    .flatMap(([name, value]) => (isTable(value) ? [{ name, table: value }] : []))
    .slice(0, MOST_TABLES)
    .map(({ name, table }) => ({ name, ...describeTable(table, `${name}.`) }));
  const numbers = fields.filter(([, value]) => typeof value === "number").slice(0, MOST_COLUMNS);
  return {
    metrics: Object.fromEntries([...numbers, ...tables.map(({ name, metrics }) => [name, metrics] as const)]),
    insights: tables.flatMap(({ insights }) => insights).slice(0, MOST_INSIGHTS),
  };
}
