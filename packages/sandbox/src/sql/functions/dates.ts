import { convert, type Expr } from "../convert.ts";
import { value } from "../expressions.ts";
import { isMoment, TYPES } from "../types.ts";
import { custom, type SpecialForm, type SqlFunction, simple } from "./define.ts";

export const NOW: Expr = { sql: "make_timestamp(epoch_us(now()))", type: TYPES.INSTANT };

/** The result has the type of the date that was given, but a DATE cannot take seconds. */
const add = (interval: string): SqlFunction =>
  custom(2, 2, ([date, count]) => {
    const bySeconds = interval === "to_seconds";
    const sql = `(${convert(date!, TYPES.INSTANT).sql} + ${interval}(${convert(count!, bySeconds ? TYPES.DOUBLE : TYPES.INTEGER).sql}))`;
    const kept = isMoment(date!.type) && !(bySeconds && date!.type.name === "DATE");
    return convert({ sql, type: TYPES.INSTANT }, kept ? date!.type : TYPES.TIMESTAMP);
  });

const part = (name: string): SqlFunction =>
  custom(1, 1, ([arg]) => ({
    sql: `${name}(${arg!.type.name === "TIME" ? arg!.sql : convert(arg!, TYPES.INSTANT).sql})`,
    type: TYPES.INTEGER,
  }));
const between = (unit: string, result: "INTEGER" | "BIGINT" = "INTEGER"): SqlFunction =>
  simple(["INSTANT", "INSTANT"], result, `date_sub('${unit}', $1, $2)`);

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
  ...Object.fromEntries(
    "YEAR MONTH DAYOFMONTH DAYOFYEAR HOUR MINUTE SECOND".split(" ").map((name) => [name, part(name)]),
  ),
  WEEKDAY: simple(["DATE"], "INTEGER", "isodow($1) - 1"),
  DAYNAME: simple(["DATE"], "NVARCHAR", "upper(dayname($1))"),
  MONTHNAME: simple(["DATE"], "NVARCHAR", "upper(monthname($1))"),
  QUARTER: simple(["DATE"], "NVARCHAR", "year($1) || '-Q' || quarter($1)"),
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
