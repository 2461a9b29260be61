import { SqlError } from "../../errors.ts";
import { arithmetic } from "../arithmetic.ts";
import { convert, numeric, unify } from "../convert.ts";
import { value } from "../expressions.ts";
import { choice } from "../primary.ts";
import { isInteger, storageOf, TYPES } from "../types.ts";
import { custom, type SpecialForm, type SqlFunction, simple } from "./define.ts";

const whole = (name: string): SqlFunction =>
  custom(1, 1, ([arg]) => {
    const { sql, type } = numeric(arg!);
    return { sql: isInteger(type) ? sql : `CAST(${name}(${sql}) AS ${storageOf(type)})`, type };
  });

export const NUMBER_FUNCTIONS: Record<string, SqlFunction> = {
  ...Object.fromEntries(
    "SQRT EXP LN SIN COS TAN ASIN ACOS ATAN SINH COSH TANH COT"
      .split(" ")
      .map((name) => [name, simple(["DOUBLE"], "DOUBLE", `${name}($1)`)]),
  ),
  ABS: simple(["NUMBER"], "SAME", "abs($1)"),
  SIGN: simple(["NUMBER"], "INTEGER", "sign($1)"),
  FLOOR: whole("floor"),
  CEIL: whole("ceil"),
  POWER: simple(["DOUBLE", "DOUBLE"], "DOUBLE", "pow($1, $2)"),
  LOG: simple(["DOUBLE", "DOUBLE"], "DOUBLE", "ln($2) / ln($1)"),
  RAND: simple([], "DOUBLE", "random()"),
  BITAND: simple(["BIGINT", "BIGINT"], "BIGINT", "$1 & $2"),
  BITOR: simple(["BIGINT", "BIGINT"], "BIGINT", "$1 | $2"),
  BITXOR: simple(["BIGINT", "BIGINT"], "BIGINT", "xor($1, $2)"),
  MOD: custom(2, 2, (args) => {
    const [a, b] = unify(args.map(numeric));
    return { sql: `(${a!.sql} % ${b!.sql})`, type: a!.type };
  }),
  NDIV0: custom(2, 2, ([a, b]) =>
    choice([`${numeric(b!).sql} = 0`], [{ sql: "0", type: TYPES.INTEGER }, arithmetic("/", a!, b!)]),
  ),
};

export const NUMBER_FORMS: Record<string, SpecialForm> = {
  ROUND(compiler, scope) {
    const { tokens } = compiler;
    const { sql, type } = numeric(value(compiler, scope));
    const places = tokens.accept(",") ? convert(value(compiler, scope), TYPES.INTEGER).sql : "0";
    const mode = tokens.accept(",") ? tokens.take("word") : "ROUND_HALF_UP";
    const rounding = { ROUND_HALF_UP: "round", ROUND_HALF_EVEN: "round_even", ROUND_DOWN: "trunc" }[mode];
    if (!rounding) throw new SqlError(7, `the sandbox has no ${mode}`);
    return { sql: `CAST(${rounding}(${sql}, ${places}) AS ${storageOf(type)})`, type };
  },
};
