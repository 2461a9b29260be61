import { parameterError, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, columnOf, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { sourceOf, type ViewParameters } from "../../shared/source.ts";
import { kindOf, namesOf } from "../common/columns.ts";
import { filterOf } from "../common/measure.ts";

export const INTERVALS = ["SECOND", "MINUTE", "HOUR", "DAY", "WEEK", "MONTH", "YEAR"] as const;
export type Interval = (typeof INTERVALS)[number];

export interface Series {
  table: TableInfo;
  timeColumn: string;
  valueColumn?: string;
  interval: Interval;
  /** A subquery with the time T, the start B of its period, and the value V. */
  rows: Sql;
}

export interface SeriesArguments {
  timeColumn?: string;
  valueColumn?: string;
  interval?: Interval;
  where?: string;
  viewParameters?: ViewParameters;
}

/** ABAP keeps a date as eight digits, with zeros for none. */
const isDats = (column: ColumnInfo): boolean => kindOf(column) === "text" && column.type.length === 8;

function timeColumnOf(table: TableInfo, typed: string | undefined): ColumnInfo {
  const candidates = table.columns.filter((column) => kindOf(column) === "moment");
  const column = typed === undefined ? (candidates.length === 1 ? candidates[0] : undefined) : columnOf(table, typed);
  if (column && (kindOf(column) === "moment" || isDats(column))) return column;
  throw parameterError(
    `timeColumn has to name a date or timestamp of ${labelOf(table)}, or text like 20260131. Its dates: ${namesOf(candidates).join(", ") || "none"}.`,
  );
}

function periodStart(interval: Interval): Sql {
  if (interval === "WEEK") return sql`ADD_DAYS(TO_DATE(T), -WEEKDAY(T))`;
  const time = INTERVALS.indexOf(interval) < INTERVALS.indexOf("DAY") ? sql`TO_SECONDDATE(T)` : sql`TO_DATE(T)`;
  return sql`SERIES_ROUND(${time}, ${sql.literal(`INTERVAL 1 ${interval}`)}, ROUND_DOWN)`;
}

export function seriesOf(table: TableInfo, args: SeriesArguments): Series {
  const column = timeColumnOf(table, args.timeColumn);
  const value = args.valueColumn === undefined ? undefined : columnOf(table, args.valueColumn);
  if (value && kindOf(value) !== "number")
    throw parameterError(`valueColumn has to be a number, and ${value.name} is a ${value.type.name}.`);
  const interval = args.interval ?? (column.type.name === "DATE" || isDats(column) ? "DAY" : "HOUR");
  const id = sql.id(column.name);
  const time = isDats(column) ? sql`TO_DATE(NULLIF(NULLIF(TRIM(${id}), ''), '00000000'), 'YYYYMMDD')` : id;
  // As a BIGINT, a sum of INTEGERs does not overflow.
  const number =
    value && (value.type.name.includes("INT") ? sql`TO_BIGINT(${sql.id(value.name)})` : sql.id(value.name));
  const rows = sql`(SELECT T, V, ${periodStart(interval)} AS B FROM (SELECT ${time} AS T, ${number ?? sql`1`} AS V
    FROM ${sourceOf(table, args.viewParameters)} ${sql.where(filterOf(args.where))}) WHERE T IS NOT NULL)`;
  return { table, timeColumn: column.name, valueColumn: value?.name, interval, rows };
}

const MILLISECONDS = { SECOND: 1000, MINUTE: 60_000, HOUR: 3_600_000, DAY: 86_400_000, WEEK: 604_800_000 };
const dateOf = (period: string): Date =>
  new Date(`${period.length > 10 ? period.slice(0, 19) : `${period}T00:00:00`}Z`);

export function periodsBetween(first: string, last: string, interval: Interval): number {
  const [from, to] = [dateOf(first), dateOf(last)];
  const years = to.getUTCFullYear() - from.getUTCFullYear();
  if (interval === "YEAR") return years;
  return interval === "MONTH"
    ? years * 12 + to.getUTCMonth() - from.getUTCMonth()
    : (to.getTime() - from.getTime()) / MILLISECONDS[interval];
}

export function periodAfter(period: string, count: number, interval: Interval): string {
  const date = dateOf(period);
  if (interval === "YEAR" || interval === "MONTH")
    date.setUTCMonth(date.getUTCMonth() + count * (interval === "YEAR" ? 12 : 1));
  else date.setTime(date.getTime() + count * MILLISECONDS[interval]);
  return date.toISOString().slice(0, Math.min(period.length, 19));
}
