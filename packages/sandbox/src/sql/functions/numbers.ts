import { arithmetic } from "../arithmetic.ts";
import { convert, numeric, unify } from "../convert.ts";
import { value } from "../expressions.ts";
import { choice } from "../primary.ts";
import type { Tokens } from "../tokens.ts";
import { isInteger, isMoment, storageOf, TYPES } from "../types.ts";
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
  RAND_SECURE: simple([], "DOUBLE", "random()"),
  ATAN2: simple(["DOUBLE", "DOUBLE"], "DOUBLE", "atan2($1, $2)"),
  UMINUS: simple(["NUMBER"], "SAME", "- $1"),
  WIDTH_BUCKET: custom(4, 4, (args) => {
    const dated = args.some(({ type }) => isMoment(type));
    const [subject, min, max] = args
      .slice(0, 3)
      .map((arg) => (dated ? `epoch(${convert(arg, TYPES.INSTANT).sql})` : convert(arg, TYPES.DOUBLE).sql));
    const count = convert(args[3]!, TYPES.INTEGER).sql;
    const bucket = `floor((${subject} - ${min}) * ${count} / (${max} - ${min})) + 1`;
    return {
      sql: `CAST(CASE WHEN ${subject} IS NOT NULL THEN least(greatest(${bucket}, 0), ${count} + 1) END AS INTEGER)`,
      type: TYPES.INTEGER,
    };
  }),
  BITNOT: simple(["BIGINT"], "BIGINT", "~ $1"),
  BITCOUNT: simple(["BIGINT"], "INTEGER", "bit_count($1)"),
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

type Rounding = (number: string, places: string) => string;

/** Cuts the digits off, and goes one step away from zero where `away` holds for what was cut. */
const stepping =
  (away: (cut: string, unit: string) => string): Rounding =>
  (number, places) => {
    const [kept, unit] = [`trunc(${number}, ${places})`, `CAST(pow(10, -(${places})) AS DECIMAL(28, 12))`];
    return `(${kept} + CASE WHEN ${away(`(${number} - ${kept})`, unit)} THEN sign(${number}) * ${unit} ELSE 0 END)`;
  };

const ROUNDINGS: Record<string, Rounding> = {
  ROUND_HALF_UP: (number, places) => `round(${number}, ${places})`,
  ROUND_HALF_EVEN: (number, places) => `round_even(${number}, ${places})`,
  ROUND_DOWN: (number, places) => `trunc(${number}, ${places})`,
  ROUND_HALF_DOWN: stepping((cut, unit) => `abs(${cut}) * 2 > ${unit}`),
  ROUND_UP: stepping((cut) => `${cut} <> 0`),
  ROUND_CEILING: stepping((cut) => `${cut} > 0`),
  ROUND_FLOOR: stepping((cut) => `${cut} < 0`),
};

/** Reads a comma and a rounding mode, if they stand here. */
export function readRounding(tokens: Tokens): Rounding {
  return ROUNDINGS[tokens.accept(",") ? tokens.expect(...Object.keys(ROUNDINGS)) : "ROUND_HALF_UP"]!;
}

export const NUMBER_FORMS: Record<string, SpecialForm> = {
  ROUND(compiler, scope) {
    const { tokens } = compiler;
    const { sql, type } = numeric(value(compiler, scope));
    const places = tokens.accept(",") ? convert(value(compiler, scope), TYPES.INTEGER).sql : "0";
    return { sql: `CAST(${readRounding(tokens)(sql, places)} AS ${storageOf(type)})`, type };
  },
};
