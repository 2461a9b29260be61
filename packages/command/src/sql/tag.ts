import { notAllowed, parameterError } from "../errors.ts";
import type { Cell } from "../rows.ts";
import { is, tokenize } from "./lexer.ts";
import { writingClause } from "./query-check.ts";

export type Parameter = Cell | bigint | Uint8Array;

/** A statement, or a part of one, with the values of its `?` marks. */
export class Sql {
  readonly text: string;
  readonly values: readonly Parameter[];

  constructor(text: string, values: readonly Parameter[] = []) {
    this.text = text;
    this.values = values;
  }

  /** With its values written in as literals: for a dry run, a script, or DDL, which takes no parameters. */
  render(): string {
    if (this.values.length === 0) return this.text;
    const marks = tokenize(this.text).filter((token) => is(token, "?"));
    const pieces = marks.map(
      (mark, at) => this.text.slice(marks[at - 1]?.end ?? 0, mark.start) + literal(this.values[at] ?? null),
    );
    return pieces.join("") + this.text.slice(marks.at(-1)?.end ?? 0);
  }
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function literal(value: Parameter): string {
  if (typeof value === "string") return `'${value.replaceAll("'", "''")}'`;
  if (value instanceof Uint8Array) return `X'${Buffer.from(value).toString("hex")}'`;
  // In parentheses, a minus sign cannot join the one before it into a comment.
  return typeof value !== "boolean" && value !== null && value < 0 ? `(${value})` : String(value).toUpperCase();
}

function fragment(text: string): Sql {
  const tokens = tokenize(text);
  const last = tokens.at(-1);
  if (!last) throw parameterError("A piece of SQL is empty.");
  const refuse = (fault: string): never => {
    throw notAllowed(`A piece of SQL in a parameter must only read and stand on its own. This one has ${fault}.`);
  };
  if (last.kind === "unclosed") refuse(`an unclosed ${last.value}`);
  if (tokens.some((token) => token.depth < 0) || last.depth > 0 || is(last, "(")) refuse("unbalanced parentheses");
  const stray = tokens.find((token) => is(token, ";", "?"))?.value ?? writingClause(tokens);
  if (stray) refuse(stray);
  // Rebuilt without its comments, so that none can swallow what follows it.
  const spaced = tokens.map(
    ({ start, end }, at) => (start > (tokens[at - 1]?.end ?? start) ? " " : "") + text.slice(start, end),
  );
  return new Sql(spaced.join(""));
}

function tag(strings: TemplateStringsArray, ...parts: readonly (Sql | Parameter)[]): Sql {
  let text = strings[0]!;
  const values: Parameter[] = [];
  for (const [at, part] of parts.entries()) {
    if (part instanceof Sql) for (const value of part.values) values.push(value);
    else values.push(part);
    text += (part instanceof Sql ? part.text : "?") + strings[at + 1]!;
  }
  return new Sql(text, values);
}

/** Builds a statement. A value becomes a bound parameter; a nested `Sql` is written in. */
export const sql = Object.assign(tag, {
  empty: new Sql(""),
  /** A quoted name. Several parts are joined by dots; `undefined` ones are left out. */
  id: (...parts: readonly (string | undefined)[]): Sql =>
    new Sql(parts.flatMap((part) => (part === undefined ? [] : quoteName(part))).join(".")),
  /** A value written into the text, where HANA takes no parameter. */
  literal: (value: Parameter): Sql => new Sql(literal(value)),
  /** Our own text, such as a keyword. Never the caller's. */
  raw: (text: string): Sql => new Sql(text),
  /** The caller's condition or expression, checked like a query. */
  fragment,
  join: (parts: readonly (Sql | Parameter)[], separator = ", "): Sql =>
    new Sql(
      parts.map((part) => (part instanceof Sql ? part.text : "?")).join(separator),
      parts.flatMap((part) => (part instanceof Sql ? part.values : [part])),
    ),
  /** `WHERE a AND b` of the conditions that are given, or nothing. */
  where: (...conditions: readonly (Sql | false | undefined)[]): Sql => {
    const given = conditions.filter((condition) => condition instanceof Sql);
    return given.length ? tag`WHERE (${sql.join(given, ") AND (")})` : sql.empty;
  },
});
