import { SqlError } from "../../errors.ts";
import { inexactDecimal } from "../arithmetic.ts";
import type { Compiler } from "../compiler.ts";
import { comparable, convert, type Expr, numeric, sqlOf, unify } from "../convert.ts";
import { value } from "../expressions.ts";
import { direction } from "../query.ts";
import type { Scope } from "../scope.ts";
import { commonType, decimal, isFloat, isInteger, isLob, storageOf, TYPES, type Type } from "../types.ts";

/** `apply` writes the call with its DISTINCT, ORDER BY and OVER. */
type Aggregate = (args: Expr[], apply: (name: string, args: readonly Expr[]) => string) => Expr;

const typed = (sql: string, type: Type): Expr => ({ sql: `CAST(${sql} AS ${storageOf(type)})`, type });
const same =
  (name: string): Aggregate =>
  ([arg, ...rest], apply) =>
    typed(apply(name, [comparable(arg!), ...rest]), arg!.type);
const counting =
  (name: string, type = TYPES.BIGINT): Aggregate =>
  (args, apply) =>
    typed(apply(name, args), type);
const offset =
  (name: string): Aggregate =>
  ([arg, distance, byDefault], apply) => {
    const [subject, ...fallback] = unify(byDefault ? [arg!, byDefault] : [arg!]);
    return typed(
      apply(name, [subject!, ...(distance ? [convert(distance, TYPES.BIGINT)] : []), ...fallback]),
      subject!.type,
    );
  };
const statistic =
  (name: string): Aggregate =>
  (args, apply) => {
    const numbers = args.map(numeric);
    const sql = apply(name, numbers);
    return isFloat(numbers[0]!.type) ? typed(sql, TYPES.DOUBLE) : inexactDecimal(sql);
  };

const AGGREGATES: Record<string, Aggregate> = {
  COUNT: counting("count"),
  MIN: same("min"),
  MAX: same("max"),
  MEDIAN: (args, apply) => (isInteger(args[0]!.type) ? statistic : same)("median")(args, apply),
  PERCENTILE_CONT: ([arg, share], apply) =>
    typed(apply("quantile_cont", [convert(arg!, TYPES.DOUBLE), share!]), TYPES.DOUBLE),
  PERCENTILE_DISC: same("quantile_disc"),
  NTH_VALUE: ([arg, position], apply) =>
    typed(`(${apply("list", [arg!])})[${convert(position!, TYPES.BIGINT).sql}]`, arg!.type),
  GROUPING_ID: counting("grouping", TYPES.INTEGER),
  FIRST_VALUE: same("first"),
  LAST_VALUE: same("last"),
  AVG: statistic("avg"),
  STDDEV: statistic("stddev_samp"),
  STDDEV_SAMP: statistic("stddev_samp"),
  STDDEV_POP: statistic("stddev_pop"),
  VAR: statistic("var_samp"),
  VAR_SAMP: statistic("var_samp"),
  VAR_POP: statistic("var_pop"),
  CORR: counting("corr", TYPES.DOUBLE),
  GROUPING: counting("grouping", TYPES.INTEGER),
  SUM([arg], apply) {
    const number = numeric(arg!);
    const { type } = number;
    // A sum of INTEGERs is an INTEGER in HANA, and overflows as one.
    const wide = isInteger(type)
      ? commonType(type, TYPES.INTEGER)
      : type.scale === undefined
        ? type
        : decimal(38, type.scale);
    return typed(apply("sum", [number]), isFloat(type) ? TYPES.DOUBLE : wide);
  },
  STRING_AGG([arg, separator = { sql: "''", type: TYPES.NVARCHAR }], apply) {
    const args = [arg!, separator].map((expr) => convert(expr, TYPES.NVARCHAR));
    return typed(apply("string_agg", args), isLob(arg!.type) ? TYPES.NCLOB : TYPES.NVARCHAR);
  },
};

const WINDOW_ONLY: Record<string, Aggregate> = {
  ROW_NUMBER: counting("row_number"),
  RANK: counting("rank"),
  DENSE_RANK: counting("dense_rank"),
  NTILE: counting("ntile"),
  PERCENT_RANK: counting("percent_rank", TYPES.DOUBLE),
  CUME_DIST: counting("cume_dist", TYPES.DOUBLE),
  LAG: offset("lag"),
  LEAD: offset("lead"),
};

function orderBy(compiler: Compiler, scope: Scope): string {
  const { tokens } = compiler;
  if (!tokens.accept("ORDER BY")) return "";
  return ` ORDER BY ${tokens.commas(() => comparable(value(compiler, scope)).sql + direction(tokens)).join(", ")}`;
}

function window(compiler: Compiler, scope: Scope): string {
  const { tokens } = compiler;
  const bound = (): string =>
    tokens.accept("UNBOUNDED PRECEDING", "UNBOUNDED FOLLOWING", "CURRENT ROW") ??
    `${tokens.integer()} ${tokens.expect("PRECEDING", "FOLLOWING")}`;
  const partition = tokens.accept("PARTITION BY")
    ? `PARTITION BY ${sqlOf(tokens.commas(() => comparable(value(compiler, scope))))}`
    : "";
  const order = orderBy(compiler, scope);
  if (!tokens.accept("ROWS")) return partition + order;
  return `${partition}${order} ROWS ${tokens.accept("BETWEEN") ? `BETWEEN ${bound()} ${tokens.expect("AND")} ${bound()}` : bound()}`;
}

/** The value and the share of a percentile. The engine counts a negative share from the top. */
function withinGroup(compiler: Compiler, scope: Scope, share: Expr): Expr[] {
  const { tokens } = compiler;
  tokens.expect("WITHIN GROUP ( ORDER BY");
  const subject = value(compiler, scope);
  const sign = direction(tokens).includes("DESC") ? "-" : "";
  tokens.expect(")");
  return [subject, { sql: `${sign}CAST(${share.sql} AS DOUBLE)`, type: TYPES.DOUBLE }];
}

export const isAggregate = (name: string): boolean =>
  Object.hasOwn(AGGREGATES, name) || Object.hasOwn(WINDOW_ONLY, name);

/** Reads an aggregate or window function, from after its name. */
export function aggregate(name: string, compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  tokens.expect("(");
  const distinct = tokens.accept("DISTINCT", "ALL") === "DISTINCT";
  const bare = (name === "COUNT" && tokens.accept("*")) || (/ROW_NUMBER|RANK|CUME_DIST/.test(name) && tokens.sees(")"));
  const args = bare ? [] : tokens.commas(() => value(compiler, scope));
  if (distinct) args.forEach(comparable);
  if (args.length > 1 && !/STRING_AGG|CORR|LAG|LEAD|NTH_VALUE|GROUPING_ID/.test(name)) throw new SqlError(316, name);
  if (name === "NTH_VALUE" && args.length !== 2) throw new SqlError(316, name);
  const order = orderBy(compiler, scope);
  tokens.expect(")");
  if (name.startsWith("PERCENTILE")) args.splice(0, 1, ...withinGroup(compiler, scope, args[0]!));
  const windowed = name in WINDOW_ONLY ? tokens.expect("OVER") : tokens.accept("OVER");
  const over = windowed ? ` OVER (${tokens.parenthesized(() => window(compiler, scope))})` : "";
  const apply = (engineName: string, given: readonly Expr[]): string =>
    `${engineName}(${distinct ? "DISTINCT " : ""}${sqlOf(given)}${order})${over}`;
  return (AGGREGATES[name] ?? WINDOW_ONLY[name]!)(args, apply);
}
