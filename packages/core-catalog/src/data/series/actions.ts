import { type Cell, type Database, parameterError, sql, type Table } from "@hana-mcp/command";
import type { Chart } from "../common/chart.ts";
import { measure, rounded } from "../common/measure.ts";
import { periodAfter, periodsBetween, type Series } from "./series.ts";
import { FEWEST_POINTS, type Point, type Trend, trendOf } from "./trend.ts";

export interface Options {
  aggregation: "avg" | "sum" | "min" | "max" | "count";
  horizon: number;
  threshold: number;
  most: number;
}

/** Its fields join the result. `chart` is drawn if the caller asks for one. */
export type Finding = Record<string, unknown> & { chart?: Omit<Chart, "title"> };
export type Action = (db: Database, series: Series, options: Options) => Promise<Finding>;

const FIGURES = ["count", "sum", "avg", "min", "max"] as const;
const FITTED_PERIODS = 1000;

/** The latest periods that have rows, oldest first. */
async function periodsOf(db: Database, { rows: from, valueColumn }: Series, most: number): Promise<Table> {
  const figures = valueColumn ? sql`, SUM(V), AVG(TO_DOUBLE(V)), MIN(V), MAX(V)` : sql.empty;
  const { rows } = await db.table(
    sql`SELECT B, COUNT(*)${figures} FROM ${from} GROUP BY B ORDER BY B DESC LIMIT ${sql.literal(most + 1)}`,
  );
  const shown = rows
    .slice(0, most)
    .map((row) => row.map((cell, at) => (FIGURES[at - 1] === "avg" ? (rounded(cell) ?? null) : cell)));
  const columns = ["PERIOD", ...FIGURES.slice(0, valueColumn ? undefined : 1).map((name) => name.toUpperCase())];
  return { columns, rows: shown.toReversed(), truncated: rows.length > most };
}

const figureOf = (row: Cell[], { aggregation }: Options): number | null =>
  rounded(row[FIGURES.indexOf(aggregation) + 1]) ?? null;

function lineChart({ rows }: Table, options: Options): Omit<Chart, "title"> {
  return {
    labels: rows.map(([period]) => String(period)),
    series: [{ name: options.aggregation, type: "line", data: rows.map((row) => figureOf(row, options)) }],
  };
}

/** The last period is left out, since it is usually not over yet and would bend the line. */
function fit({ rows }: Table, { interval }: Series, options: Options): (Trend & { periods: number }) | undefined {
  const last = String(rows.at(-1)?.[0]);
  const points = rows.slice(0, -1).flatMap((row): Point[] => {
    const y = figureOf(row, options);
    return y === null ? [] : [{ x: periodsBetween(last, String(row[0]), interval), y }];
  });
  return points.length < FEWEST_POINTS ? undefined : { ...trendOf(points), periods: points.length };
}

const trendReport = (trend: ReturnType<typeof fit>, { aggregation }: Options): object | undefined =>
  trend && {
    of: aggregation,
    changePerPeriod: rounded(trend.slope),
    rSquared: Number(trend.rSquared.toFixed(3)),
    periodsFitted: trend.periods,
  };

const info: Action = async (db, { rows, interval }) => {
  const [{ firstPeriod, lastPeriod, ...figures }] = await measure(db, rows, [
    {
      rowCount: sql`COUNT(*)`,
      first: sql`MIN(T)`,
      last: sql`MAX(T)`,
      distinctTimes: sql`COUNT(DISTINCT T)`,
      periodCount: sql`COUNT(DISTINCT B)`,
      firstPeriod: sql`MIN(B)`,
      lastPeriod: sql`MAX(B)`,
    },
  ]);
  const span = firstPeriod === undefined ? 0 : periodsBetween(String(firstPeriod), String(lastPeriod), interval) + 1;
  return { ...figures, emptyPeriods: span - Number(figures.periodCount) };
};

const analyze: Action = async (db, series, options) => {
  const statistics = {
    count: sql`COUNT(V)`,
    min: sql`MIN(V)`,
    max: sql`MAX(V)`,
    mean: sql`AVG(TO_DOUBLE(V))`,
    stddev: sql`STDDEV(TO_DOUBLE(V))`,
  };
  const [extent, periods, [values] = []] = await Promise.all([
    info(db, series, options),
    periodsOf(db, series, FITTED_PERIODS),
    series.valueColumn ? measure(db, series.rows, [statistics]) : undefined,
  ]);
  return {
    ...extent,
    values: values && { ...values, mean: rounded(values.mean), stddev: rounded(values.stddev) },
    trend: trendReport(fit(periods, series, options), options),
    chart: lineChart(periods, options),
  };
};

const aggregate: Action = async (db, series, options) => {
  const periods = await periodsOf(db, series, options.most);
  const note = periods.truncated
    ? `These are the latest ${options.most} periods. Raise limit, or choose a longer interval.`
    : undefined;
  return { periods, note, chart: lineChart(periods, options) };
};

const forecast: Action = async (db, series, options) => {
  const history = await periodsOf(db, series, FITTED_PERIODS);
  const trend = fit(history, series, options);
  if (!trend)
    throw parameterError(
      `A forecast needs more than ${FEWEST_POINTS} periods with values, and there are ${history.rows.length}. Choose a shorter interval.`,
    );
  const last = String(history.rows.at(-1)![0]);
  const rows = Array.from({ length: options.horizon }, (_, at): [string, number, number, number] => {
    const { value, low, high } = trend.predict(at + 1);
    return [periodAfter(last, at + 1, series.interval), rounded(value)!, rounded(low)!, rounded(high)!];
  });
  const past = lineChart(history, options);
  const future = {
    name: "forecast",
    type: "line" as const,
    data: [...past.labels.map(() => null), ...rows.map(([, value]) => value)],
  };
  return {
    method:
      "A straight line through the periods that have rows, less the last, which may be unfinished. It knows no seasons. LOW to HIGH is a 95% range.",
    trend: trendReport(trend, options),
    forecast: { columns: ["PERIOD", "VALUE", "LOW", "HIGH"], rows },
    chart: { labels: [...past.labels, ...rows.map(([period]) => period)], series: [...past.series, future] },
  };
};

const detect: Action = async (db, { rows: all, valueColumn }, { threshold, most }) => {
  const from = valueColumn ? all : sql`(SELECT B AS T, COUNT(*) AS V FROM ${all} GROUP BY B)`;
  const { rows } = await db.table(sql`SELECT T, V, Z, COUNT(*) OVER ()
    FROM (SELECT T, V, (TO_DOUBLE(V) - M) / NULLIF(S, 0) AS Z
      FROM ${from} CROSS JOIN (SELECT AVG(TO_DOUBLE(V)) AS M, STDDEV(TO_DOUBLE(V)) AS S FROM ${from}))
    WHERE ABS(Z) > ${sql.literal(threshold)} ORDER BY ABS(Z) DESC, T LIMIT ${sql.literal(most)}`);
  const outlierCount = Number(rows[0]?.[3] ?? 0);
  const listed = rows.map(([time, value, score]) => [time!, value!, Number(Number(score).toFixed(2))]);
  return {
    method: `${valueColumn ? "Values" : "Row counts per period"} more than ${threshold} standard deviations from the mean, the farthest first.`,
    outlierCount,
    outliers: {
      columns: ["TIME", valueColumn ?? "COUNT", "Z_SCORE"],
      rows: listed,
      truncated: outlierCount > rows.length,
    },
    chart: {
      labels: listed.map(([time]) => String(time)),
      series: [{ name: "z-score", type: "bar", data: listed.map((row) => Number(row[2])) }],
    },
  };
};

export const ACTIONS = { info, analyze, aggregate, forecast, detect };
