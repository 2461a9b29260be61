import { SqlError } from "../../errors.ts";
import type { Compiler } from "../compiler.ts";
import { convert, type Expr, textLiteral } from "../convert.ts";
import { value } from "../expressions.ts";
import type { Scope } from "../scope.ts";
import { TYPES } from "../types.ts";
import { constantText, type SpecialForm } from "./define.ts";

interface Search {
  written: Expr;
  /** Gives a pattern the call's flags. */
  flagged(pattern: string): string;
  pattern: string;
  /** What lies before the start position, and the rest. */
  skipped: string;
  subject: string;
  replacement: string;
  /** Left out for ALL. */
  occurrence?: string;
  group: string;
}

/** `pattern [FLAG …] IN subject [WITH …] [FROM …] [OCCURRENCE …] [GROUP …]` */
function readSearch(compiler: Compiler, scope: Scope): Search {
  const { tokens } = compiler;
  const text = (): Expr => convert(value(compiler, scope), TYPES.NVARCHAR);
  const whole = (): string => convert(value(compiler, scope), TYPES.INTEGER).sql;
  const written = text();
  const flags = tokens.accept("FLAG") && text().sql;
  const flagged = (pattern: string): string => (flags ? `('(?' || ${flags} || ')' || ${pattern})` : pattern);
  tokens.expect("IN");
  const all = text().sql;
  const replacement = tokens.accept("WITH") ? text().sql : "''";
  const start = tokens.accept("FROM") && whole();
  const occurrence = tokens.accept("OCCURRENCE") && !tokens.accept("ALL") ? whole() : undefined;
  const group = tokens.accept("GROUP") ? whole() : "0";
  const [skipped, subject] = start ? [`left(${all}, ${start} - 1)`, `substr(${all}, ${start})`] : ["''", all];
  return { written, flagged, pattern: flagged(written.sql), skipped, subject, replacement, occurrence, group };
}

const matches = ({ subject, pattern }: Search, group = "0"): string =>
  `regexp_extract_all(${subject}, ${pattern}, ${group})`;

/** How many characters of the subject come before an occurrence: the matches before it, and the gaps around them. */
function offsetOf(search: Search, occurrence: string): string {
  const gaps = `regexp_split_to_array(${search.subject}, ${search.pattern})[1:${occurrence}]`;
  return `length(array_to_string(list_concat([''], ${gaps}, ${matches(search)}[1:${occurrence} - 1]), ''))`;
}

/** The engine does not say where a group matched, so what comes before it in the pattern is made a group too. */
function groupOffset({ written, flagged, group }: Search, match: string): string {
  if (group === "0") return "0";
  const pattern = constantText(written) ?? "";
  const openings = [...pattern.matchAll(/\\.|\[(?:\[:\w+:\]|\\.|[^\]])*\]|\((?!\?)/g)].filter(
    ([piece]) => piece === "(",
  );
  const before = pattern.slice(0, openings[Number(group) - 1]?.index ?? 0);
  const bare = before.replace(/\\.|\[(?:\[:\w+:\]|\\.|[^\]])*\]/g, "");
  if (!openings[Number(group) - 1] || bare.includes("|") || bare.split("(").length !== bare.split(")").length)
    throw new SqlError(7, "the sandbox locates only an outermost group of a literal pattern");
  return `length(regexp_extract(${match}, ${flagged(textLiteral(`(${before})${pattern.slice(before.length)}`))}, 1))`;
}

const substring: SpecialForm = (compiler, scope) => {
  const search = readSearch(compiler, scope);
  return { sql: `${matches(search, search.group)}[${search.occurrence ?? 1}]`, type: TYPES.NVARCHAR };
};

export const REGULAR_FORMS: Record<string, SpecialForm> = {
  SUBSTRING_REGEXPR: substring,
  SUBSTR_REGEXPR: substring,
  OCCURRENCES_REGEXPR: (compiler, scope) => ({
    sql: `len(${matches(readSearch(compiler, scope))})`,
    type: TYPES.INTEGER,
  }),
  REPLACE_REGEXPR(compiler, scope) {
    const search = readSearch(compiler, scope);
    const { skipped, subject, pattern, replacement, occurrence } = search;
    const offset = occurrence && offsetOf(search, occurrence);
    const replaced = offset
      ? `left(${subject}, ${offset}) || regexp_replace(substr(${subject}, ${offset} + 1), ${pattern}, ${replacement})`
      : `regexp_replace(${subject}, ${pattern}, ${replacement}, 'g')`;
    return { sql: `(${skipped} || ${replaced})`, type: TYPES.NVARCHAR };
  },
  LOCATE_REGEXPR(compiler, scope) {
    const after = compiler.tokens.accept("START", "AFTER") === "AFTER";
    const search = readSearch(compiler, scope);
    const { skipped, subject, group, occurrence = "1" } = search;
    const match = `${matches(search)}[${occurrence}]`;
    const length = after ? `length(${matches(search, group)}[${occurrence}])` : "0";
    const position = `length(${skipped}) + ${offsetOf(search, occurrence)} + ${groupOffset(search, match)} + ${length} + 1`;
    return {
      sql: `(CASE WHEN ${match} IS NOT NULL THEN ${position} WHEN ${subject} IS NOT NULL THEN 0 END)`,
      type: TYPES.INTEGER,
    };
  },
};
