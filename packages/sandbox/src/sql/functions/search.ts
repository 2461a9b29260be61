import { SqlError } from "../../errors.ts";
import type { Compiler } from "../compiler.ts";
import { condition, convert, type Expr } from "../convert.ts";
import { value } from "../expressions.ts";
import type { Scope } from "../scope.ts";
import { isText, TYPES } from "../types.ts";
import type { SpecialForm } from "./define.ts";

/** The whole text and each of its words. */
const termsOf = (text: string): string =>
  String.raw`list_prepend(lower(${text}), regexp_extract_all(lower(${text}), '[\pL\pN]+'))`;

/** An edit distance stands in for HANA's own scoring, which is not documented. */
function scoreOf(text: string, search: string, fuzzy: boolean): string {
  const similarity = fuzzy
    ? `1 - damerau_levenshtein(term, lower(${search})) / greatest(strlen(term), strlen(${search}), 1)`
    : `CAST(term LIKE replace(lower(${search}), '*', '%') AS DOUBLE)`;
  return `coalesce(list_max(list_transform(${termsOf(text)}, lambda term: ${similarity})), 0)`;
}

function readThreshold({ tokens }: Compiler): string | undefined {
  const kind = tokens.accept(",") && tokens.expect("FUZZY", "EXACT");
  const threshold =
    kind === "FUZZY" && tokens.peek(1).kind === "number" && tokens.sees("(") ? tokens.peek(1).value : "0.8";
  if (tokens.sees("(")) tokens.skip();
  return kind === "FUZZY" ? threshold : undefined;
}

function readColumns(compiler: Compiler, scope: Scope): Expr[] {
  const { tokens } = compiler;
  if (tokens.accept("*")) return scope.sources.flatMap(({ columns }) => columns.filter(({ type }) => isText(type)));
  return tokens.sees("(") ? tokens.parenthesizedList(() => value(compiler, scope)) : [value(compiler, scope)];
}

export const SEARCH_FORMS: Record<string, SpecialForm> = {
  CONTAINS(compiler, scope) {
    const columns = readColumns(compiler, scope);
    compiler.tokens.expect(",");
    const search = convert(value(compiler, scope), TYPES.NVARCHAR).sql;
    const threshold = readThreshold(compiler);
    const scores = columns.map((column) =>
      scoreOf(convert(column, TYPES.NVARCHAR).sql, search, threshold !== undefined),
    );
    scope.score = `greatest(0, ${scores.join(", ")})`;
    return condition(`${scope.score} >= greatest(${threshold ?? 1} - 1e-9, 1e-9)`);
  },
  SCORE(_, scope) {
    const sql = scope.score ?? scope.parent?.score;
    if (!sql) throw new SqlError(7, "SCORE needs a CONTAINS in the WHERE clause");
    return { sql: `CAST(${sql} AS FLOAT)`, type: TYPES.REAL };
  },
};
