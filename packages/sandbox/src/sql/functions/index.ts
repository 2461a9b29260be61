import { SqlError } from "../../errors.ts";
import type { Compiler } from "../compiler.ts";
import type { Expr } from "../convert.ts";
import { value } from "../expressions.ts";
import type { Scope } from "../scope.ts";
import { aggregate, isAggregate } from "./aggregates.ts";
import { CONVERSION_FORMS, CONVERSION_FUNCTIONS } from "./conversions.ts";
import { DATE_FORMS, DATE_FUNCTIONS } from "./dates.ts";
import { GENERAL_FUNCTIONS, SESSION_VALUES } from "./general.ts";
import { JSON_FORMS } from "./json.ts";
import { NUMBER_FORMS, NUMBER_FUNCTIONS } from "./numbers.ts";
import { REGULAR_FORMS } from "./regular-expressions.ts";
import { SEARCH_FORMS } from "./search.ts";
import { SERIES_FORMS } from "./series.ts";
import { TEXT_FORMS, TEXT_FUNCTIONS } from "./text.ts";

/** Reads a function call. Only HANA's names are known, so none of the engine's own functions can be reached. */
export function call(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  const { value: name, start } = tokens.next();
  if (isAggregate(name)) return aggregate(name, compiler, scope);
  const form =
    TEXT_FORMS[name] ??
    NUMBER_FORMS[name] ??
    DATE_FORMS[name] ??
    CONVERSION_FORMS[name] ??
    REGULAR_FORMS[name] ??
    SERIES_FORMS[name] ??
    JSON_FORMS[name] ??
    SEARCH_FORMS[name];
  if (form) return tokens.parenthesized(() => form(compiler, scope));
  const known =
    TEXT_FUNCTIONS[name] ??
    NUMBER_FUNCTIONS[name] ??
    DATE_FUNCTIONS[name] ??
    CONVERSION_FUNCTIONS[name] ??
    GENERAL_FUNCTIONS[name];
  if (!known) throw new SqlError(328, name, start);
  const args = tokens.accept("( )") ? [] : tokens.parenthesizedList(() => value(compiler, scope));
  if (args.length < known.arity[0] || args.length > known.arity[1]) throw new SqlError(316, name, start);
  return known.build(args, compiler);
}

/** Reads a function without parentheses, if one stands here. */
export function sessionValue(compiler: Compiler): Expr | undefined {
  const build = SESSION_VALUES[compiler.tokens.peek().value];
  if (build) compiler.tokens.next();
  return build?.(compiler);
}
