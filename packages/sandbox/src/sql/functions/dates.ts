import { convert, type Expr } from "../convert.ts";
import { value } from "../expressions.ts";
import { decimal, isMoment, TYPES } from "../types.ts";
import { constantText, custom, type SpecialForm, type SqlFunction, simple } from "./define.ts";

export const NOW: Expr = { sql: "make_timestamp(epoch_us(now()))", type: TYPES.INSTANT };

/** The result has the type of the date that was given, but a DATE cannot take seconds. */
const add = (interval: string): SqlFunction =>
  custom(2, 2, ([date, count]) => {
    const bySeconds = interval === "to_seconds";
    const sql = `(${convert(date!, TYPES.INSTANT).sql} + ${interval}(${convert(count!, bySeconds ? TYPES.DOUBLE : TYPES.INTEGER).sql}))`;
    const kept = isMoment(date!.type) && !(bySeconds && date!.type.name === "DATE");
    return convert({ sql, type: TYPES.INSTANT }, kept ? date!.type : TYPES.TIMESTAMP);
  });

const isTime = (arg: Expr): boolean => arg.type.name === "TIME" || /^\d\d?:/.test(constantText(arg) ?? "");

const part = (name: string): SqlFunction =>
  custom(1, 1, ([arg]) => ({
    sql: `${name}(${convert(arg!, isTime(arg!) ? TYPES.TIME : TYPES.INSTANT).sql})`,
    type: TYPES.INTEGER,
  }));

/** Weeks start on Monday, and the first is the one that holds January 1. */
export const WEEK = "(dayofyear($1) + isodow(date_trunc('year', $1)) - 2) // 7 + 1";

/** A TIMESTAMP is stored as text, whose last digit the engine's own type lacks. */
const ticks = (timestamp: string): string =>
  `(epoch_us(CAST(left(${timestamp}, 26) AS TIMESTAMP)) * 10 + CAST(right(${timestamp}, 1) AS INTEGER))`;
const TICKS = `(${ticks("$1")} + $2)`;
const LAST_TICK = `((${TICKS} % 10 + 10) % 10)`;

const FISCAL = "($1 - to_months($2 - 1))";
const between = (unit: string, result: "INTEGER" | "BIGINT" = "INTEGER"): SqlFunction =>
  simple(["INSTANT", "INSTANT"], result, `date_sub('${unit}', $1, $2)`);

const inZone = (template: string): SqlFunction =>
  simple(["INSTANT", "NVARCHAR", "NVARCHAR"], "INSTANT", "$1", template, template);

export const DATE_FUNCTIONS: Record<string, SqlFunction> = {
  NOW: simple([], "INSTANT", NOW.sql),
  ADD_SECONDS: add("to_seconds"),
  ADD_DAYS: add("to_days"),
  ADD_MONTHS: add("to_months"),
  ADD_YEARS: add("to_years"),
  SECONDS_BETWEEN: between("second", "BIGINT"),
  DAYS_BETWEEN: between("day"),
  MONTHS_BETWEEN: between("month"),
  YEARS_BETWEEN: between("year"),
  ...Object.fromEntries("YEAR MONTH DAYOFMONTH DAYOFYEAR HOUR MINUTE".split(" ").map((name) => [name, part(name)])),
  SECOND: custom(1, 1, (args, compiler) =>
    isTime(args[0]!) || ["DATE", "SECONDDATE"].includes(args[0]!.type.name)
      ? part("second").build(args, compiler)
      : { sql: `CAST(right(${convert(args[0]!, TYPES.TIMESTAMP).sql}, 10) AS DECIMAL(9, 7))`, type: decimal(9, 7) },
  ),
  WEEK: simple(["DATE"], "INTEGER", WEEK),
  NEXT_DAY: simple(["DATE"], "DATE", "$1 + 1"),
  ADD_MONTHS_LAST: simple(
    ["DATE", "INTEGER"],
    "DATE",
    "CASE WHEN $1 = last_day($1) THEN last_day($1 + to_months($2)) ELSE CAST($1 + to_months($2) AS DATE) END",
  ),
  ADD_NANO100: simple(
    ["TIMESTAMP", "BIGINT"],
    "TIMESTAMP",
    `strftime(make_timestamp((${TICKS} - ${LAST_TICK}) // 10), '%Y-%m-%d %H:%M:%S.%f') || ${LAST_TICK}`,
  ),
  NANO100_BETWEEN: simple(["TIMESTAMP", "TIMESTAMP"], "BIGINT", `${ticks("$2")} - ${ticks("$1")}`),
  UTCTOLOCAL: inZone("timezone($2, timezone('UTC', $1))"),
  LOCALTOUTC: inZone("timezone('UTC', timezone($2, $1))"),
  WEEKDAY: simple(["DATE"], "INTEGER", "isodow($1) - 1"),
  DAYNAME: simple(["DATE"], "NVARCHAR", "upper(dayname($1))"),
  MONTHNAME: simple(["DATE"], "NVARCHAR", "upper(monthname($1))"),
  QUARTER: simple(
    ["DATE", "INTEGER"],
    "NVARCHAR",
    "year($1) || '-Q' || quarter($1)",
    `year(${FISCAL}) || '-Q' || quarter(${FISCAL})`,
  ),
  ISOWEEK: simple(["DATE"], "NVARCHAR", "strftime($1, '%G-W%V')"),
  LAST_DAY: simple(["DATE"], "DATE", "last_day($1)"),
  TO_DATS: simple(["DATE"], "NVARCHAR", "strftime($1, '%Y%m%d')"),
};

export const DATE_FORMS: Record<string, SpecialForm> = {
  EXTRACT(compiler, scope) {
    const unit = compiler.tokens.expect("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND");
    compiler.tokens.expect("FROM");
    return part(unit).build([value(compiler, scope)], compiler);
  },
};
