import { SqlError } from "../../errors.ts";
import { arithmetic } from "../arithmetic.ts";
import type { Compiler } from "../compiler.ts";
import { convert, type Expr, numeric } from "../convert.ts";
import { value } from "../expressions.ts";
import type { Query, Scope } from "../scope.ts";
import { commonType, isInteger, isMoment, storageOf, TYPES, type Type } from "../types.ts";
import { constantText, type SpecialForm } from "./define.ts";
import { readRounding } from "./numbers.ts";

const SECONDS: Record<string, number> = { SECOND: 1, MINUTE: 60, HOUR: 3600, DAY: 86_400 };

/** A period is a number of months or of seconds. */
function intervalOf(step: Expr): { months: number; seconds: number } | undefined {
  const [, count, unit] =
    /^\s*INTERVAL\s+([\d.]+)\s+(YEAR|MONTH|DAY|HOUR|MINUTE|SECOND)S?\s*$/.exec(
      constantText(step)?.toUpperCase() ?? "",
    ) ?? [];
  if (!unit || !(Number(count) > 0)) return undefined;
  return { months: Number(count) * ({ YEAR: 12, MONTH: 1 }[unit] ?? 0), seconds: Number(count) * (SECONDS[unit] ?? 0) };
}

const instantOf = (expr: Expr): string =>
  expr.type.name === "TIME" ? `(DATE '1970-01-01' + ${expr.sql})` : convert(expr, TYPES.INSTANT).sql;

function fromInstant(sql: string, type: Type): Expr {
  return type.name === "TIME" ? { sql: `CAST(${sql} AS TIME)`, type } : convert({ sql, type: TYPES.INSTANT }, type);
}

/** The engine's query for the start, end and number of each period. */
function periods(type: Type, [step, min, max]: [Expr, Expr, Expr]): string {
  if (isInteger(type)) {
    const [by, from, to] = [step, min, max].map((expr) => convert(expr, TYPES.BIGINT).sql);
    return `SELECT range AS a, range + ${by} AS b, (range - ${from}) // ${by} + 1 AS n, ${by} / (${to} - ${from}) AS share FROM range(${from}, ${to}, ${by})`;
  }
  if (type.name === "DECIMAL") {
    const [by, from, to] = [step, min, max].map((expr) => numeric(expr).sql);
    return `SELECT ${from} + range * ${by} AS a, a + ${by} AS b, range + 1 AS n, ${by} / (${to} - ${from}) AS share
      FROM range(CAST(ceil(round((${to} - ${from}) / ${by}, 9)) AS BIGINT))`;
  }
  const interval = intervalOf(step);
  if (!interval) throw new SqlError(7, "a series of dates needs a literal such as 'INTERVAL 1 DAY'");
  const by = `(to_months(${interval.months}) + to_seconds(${interval.seconds}))`;
  const [from, to] = [min, max].map((expr) => instantOf(convert(expr, type)));
  return `SELECT range AS a, range + ${by} AS b, row_number() OVER () AS n, epoch(b - a) / epoch(${to} - ${from}) AS share FROM range(${from}, ${to}, ${by})`;
}

const GENERATED: Record<string, Type> = {
  ...Object.fromEntries(
    (["TINYINT", "SMALLINT", "INTEGER", "BIGINT", "DECIMAL", "DATE", "TIME", "SECONDDATE", "TIMESTAMP"] as const).map(
      (name) => [`SERIES_GENERATE_${name}`, TYPES[name]],
    ),
  ),
  SERIES_GENERATE_SMALLDECIMAL: TYPES.DECIMAL,
  SERIES_GENERATE_DAYDATE: TYPES.DATE,
};

/** Reads a built-in table function, if one stands here. */
export function tableFunction(compiler: Compiler, scope: Scope): Query | undefined {
  const { tokens } = compiler;
  const name = tokens.sees("(", 1) && tokens.accept(...Object.keys(GENERATED));
  if (!name) return undefined;
  const type = GENERATED[name]!;
  const args = tokens.parenthesizedList(() => value(compiler, scope));
  if (args.length !== 3) throw tokens.unexpected();
  const typed = (sql: string): string =>
    isInteger(type) || type.name === "DECIMAL" ? `CAST(${sql} AS ${storageOf(type)})` : fromInstant(sql, type).sql;
  return {
    sql: `SELECT ${typed("a")} AS o0, ${typed("b")} AS o1, n AS o2, share AS o3 FROM (${periods(type, args as [Expr, Expr, Expr])})`,
    columns: [
      { name: "GENERATED_PERIOD_START", type },
      { name: "GENERATED_PERIOD_END", type },
      { name: "ELEMENT_NUMBER", type: TYPES.BIGINT },
      { name: "FRACTION_OF_MIN_MAX_RANGE", type: TYPES.DOUBLE },
    ],
  };
}

/** Text is a time of day if it reads like one, and otherwise a timestamp. */
function momentType(subject: Expr): Type {
  if (isMoment(subject.type) || subject.type.name === "TIME") return subject.type;
  const text = constantText(subject) ?? "";
  return /^\d\d?:/.test(text) ? TYPES.TIME : text.length === 10 ? TYPES.DATE : TYPES.TIMESTAMP;
}

/** Periods count from the year 1, so that rounding down always goes back in time. */
const YEAR_ONE = 62_135_596_800;

export const SERIES_FORMS: Record<string, SpecialForm> = {
  SERIES_ROUND(compiler, scope) {
    const [subject, step] = [value(compiler, scope), (compiler.tokens.expect(","), value(compiler, scope))];
    const round = readRounding(compiler.tokens);
    const interval = intervalOf(step);
    if (!interval) {
      const count = { sql: `CAST(${round(arithmetic("/", subject, step).sql, "0")} AS BIGINT)`, type: TYPES.BIGINT };
      return convert(arithmetic("*", count, step), commonType(numeric(subject).type, numeric(step).type));
    }
    const type = momentType(subject);
    const [instant, { months, seconds }] = [instantOf(convert(subject, type)), interval];
    if (months === 0) {
      const count = round(`(epoch(${instant}) + ${YEAR_ONE}) / ${seconds}`, "0");
      return fromInstant(`make_timestamp(CAST((${count} * ${seconds} - ${YEAR_ONE}) * 1000000 AS BIGINT))`, type);
    }
    const partOfMonth = `(epoch(${instant}) - epoch(date_trunc('month', ${instant}))) / 86400 / day(last_day(${instant}))`;
    const count = round(`(year(${instant}) * 12 + month(${instant}) - 1 + ${partOfMonth}) / ${months}`, "0");
    return fromInstant(`(TIMESTAMP '0001-01-01' + to_months(CAST(${count} * ${months} - 12 AS INTEGER)))`, type);
  },
};
