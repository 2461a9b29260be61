import type { Compiler } from "../compiler.ts";
import { convert } from "../convert.ts";
import { value } from "../expressions.ts";
import type { Query, Scope } from "../scope.ts";
import { TYPES } from "../types.ts";

/** Reads a built-in table function, if one stands here. */
export function tableFunction(compiler: Compiler, scope: Scope): Query | undefined {
  const { tokens } = compiler;
  const name = tokens.sees("(", 1) && tokens.accept("SERIES_GENERATE_INTEGER", "SERIES_GENERATE_BIGINT");
  if (!name) return undefined;
  const type = name.endsWith("BIGINT") ? TYPES.BIGINT : TYPES.INTEGER;
  const args = tokens.parenthesizedList(() => convert(value(compiler, scope), TYPES.BIGINT).sql);
  if (args.length !== 3) throw tokens.unexpected();
  const [step, min, max] = args;
  return {
    sql: `SELECT CAST(range AS ${type.name}) AS o0, CAST(range + ${step} AS ${type.name}) AS o1, (range - ${min}) // ${step} + 1 AS o2
      FROM range(${min}, ${max}, ${step})`,
    columns: [
      { name: "GENERATED_PERIOD_START", type },
      { name: "GENERATED_PERIOD_END", type },
      { name: "ELEMENT_NUMBER", type: TYPES.BIGINT },
    ],
  };
}
