import type { Compiler } from "../compiler.ts";
import { convert, type Expr, numeric } from "../convert.ts";
import type { Scope } from "../scope.ts";
import { TYPES, type TypeName } from "../types.ts";

export interface SqlFunction {
  /** The fewest and the most arguments. */
  arity: [number, number];
  build(args: Expr[], compiler: Compiler): Expr;
}

/** A function with keywords among its arguments. It reads them itself, between the parentheses. */
export type SpecialForm = (compiler: Compiler, scope: Scope) => Expr;

type Argument = TypeName | "NUMBER" | "ANY";

export function custom(least: number, most: number, build: SqlFunction["build"]): SqlFunction {
  return { arity: [least, most], build };
}

/**
 * A function whose arguments are converted to `parameters` and written into a template as $1, $2 and so on.
 * With several templates, the last takes all parameters and each one before it one fewer.
 * A result of "SAME" has the first argument's type.
 */
export function simple(
  parameters: readonly Argument[],
  result: TypeName | "SAME",
  ...templates: string[]
): SqlFunction {
  const least = parameters.length - templates.length + 1;
  return custom(least, parameters.length, (given) => {
    const args = given.map((arg, at) => {
      const wanted = parameters[at]!;
      // The engine counts in BIGINTs, which its own functions then refuse as an INTEGER.
      if (wanted === "INTEGER")
        return { sql: `CAST(${convert(arg, TYPES.INTEGER).sql} AS INTEGER)`, type: TYPES.INTEGER };
      return wanted === "ANY" ? arg : wanted === "NUMBER" ? numeric(arg) : convert(arg, TYPES[wanted]);
    });
    const sql = `(${templates[args.length - least]!.replace(/\$(\d)/g, (_, index) => args[index - 1]!.sql)})`;
    if (result === "INSTANT") return convert({ sql, type: TYPES.INSTANT }, TYPES.TIMESTAMP);
    return { sql, type: result === "SAME" ? args[0]!.type : TYPES[result] };
  });
}

/** The value of an argument that has to be a string literal. */
export function constantText({ sql }: Expr): string | undefined {
  return /^'((?:[^']|'')*)'$/.exec(sql)?.[1]?.replaceAll("''", "'");
}
