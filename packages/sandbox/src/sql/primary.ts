import { SqlError } from "../errors.ts";
import { routineValue } from "../routines/inline.ts";
import type { Compiler } from "./compiler.ts";
import { comparable, convert, type Expr, sqlOf, textLiteral, unify } from "./convert.ts";
import { predicate, value, valueOrPredicate } from "./expressions.ts";
import { call, sessionValue } from "./functions/index.ts";
import { query, seesQuery } from "./query.ts";
import type { Scope } from "./scope.ts";
import { decimal, storageOf, TYPES } from "./types.ts";

export const NULL: Expr = { sql: "NULL", type: TYPES.NULL };

export function textValue(text: string): Expr {
  return { sql: textLiteral(text), type: { name: "NVARCHAR", length: Math.max(text.length, 1) } };
}

function numberValue(text: string): Expr {
  const [whole = "", fraction] = text.split(".");
  const digits = whole.replace(/^0+/, "").length + (fraction?.length ?? 0);
  let type = decimal(Math.max(digits, 1), fraction?.length ?? 0);
  if (/e/i.test(text) || digits > 38) type = TYPES.DOUBLE;
  else if (fraction === undefined && BigInt(whole) < 2n ** 63n)
    type = BigInt(whole) < 2n ** 31n ? TYPES.INTEGER : TYPES.BIGINT;
  return { sql: type === TYPES.INTEGER ? whole : `CAST('${text}' AS ${storageOf(type)})`, type };
}

function parenthesis(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  if (seesQuery(tokens, 1)) {
    const { sql, columns } = tokens.parenthesized(() => query(compiler, scope));
    if (columns.length > 1) throw new SqlError(269, "a scalar subquery has more than one column");
    return { sql: `(${sql})`, type: columns[0]!.type };
  }
  const members = tokens.parenthesizedList(() => valueOrPredicate(compiler, scope));
  return members.length === 1 ? members[0]! : { sql: `(${sqlOf(members)})`, type: TYPES.NULL, members };
}

export function equals(a: Expr, b: Expr): string {
  return unify([comparable(a), comparable(b)])
    .map(({ sql }) => sql)
    .join(" = ");
}

/** The first result whose condition holds. One result more than conditions is the default. */
export function choice(conditions: readonly string[], results: readonly Expr[]): Expr {
  const unified = unify(results);
  const branches = unified.map(({ sql }, at) =>
    at < conditions.length ? `WHEN ${conditions[at]} THEN ${sql}` : `ELSE ${sql}`,
  );
  return { sql: `(CASE ${branches.join(" ")} END)`, type: unified[0]!.type };
}

function caseExpression(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  const subject = tokens.sees("WHEN") ? undefined : value(compiler, scope);
  const [conditions, results]: [string[], Expr[]] = [[], []];
  do {
    tokens.expect("WHEN");
    conditions.push(subject ? equals(subject, value(compiler, scope)) : predicate(compiler, scope).sql);
    tokens.expect("THEN");
    results.push(value(compiler, scope));
  } while (tokens.sees("WHEN"));
  if (tokens.accept("ELSE")) results.push(value(compiler, scope));
  tokens.expect("END");
  return choice(conditions, results);
}

function sequenceValue(compiler: Compiler): Expr {
  const { tokens } = compiler;
  const position = tokens.peek().start;
  const qualified = tokens.sees(".", 3);
  const schema = qualified ? tokens.name() : compiler.schema;
  if (qualified) tokens.expect(".");
  const reference = { schema, name: tokens.name(), qualified, position };
  const sequence = compiler.lookUp(reference);
  if (sequence?.kind !== "SEQUENCE") throw compiler.notFound("SEQUENCE", reference);
  compiler.require("SELECT", sequence);
  const next = tokens.expect(". NEXTVAL", ". CURRVAL") === ". NEXTVAL";
  compiler.writes ||= next;
  return { sql: `${next ? "nextval" : "currval"}('${sequence.storage}')`, type: TYPES.BIGINT };
}

function column(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  const sequenceAt = (ahead: number): boolean => tokens.sees(". NEXTVAL", ahead) || tokens.sees(". CURRVAL", ahead);
  if (sequenceAt(1) || (tokens.sees(".", 1) && sequenceAt(3))) return sequenceValue(compiler);
  const position = tokens.peek().start;
  const path = [tokens.name()];
  while (tokens.accept(".")) path.push(tokens.name());
  return scope.column(path.slice(0, -1), path.at(-1)!, position);
}

function word(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  if (tokens.accept("NULL")) return NULL;
  if (tokens.accept("CASE")) return caseExpression(compiler, scope);
  const truth = tokens.accept("TRUE", "FALSE");
  if (truth) return { sql: truth, type: TYPES.BOOLEAN };
  const typed = tokens.peek(1).kind === "string" && tokens.accept("DATE", "TIME", "TIMESTAMP");
  if (typed) return convert(textValue(tokens.take("string")), TYPES[typed]);
  if (tokens.sees("(", 1)) return call(compiler, scope);
  return sessionValue(compiler) ?? column(compiler, scope);
}

/** An expression without an operator around it. */
export function primary(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  const ofRoutine = routineValue(compiler, scope);
  if (ofRoutine) return ofRoutine;
  switch (tokens.peek().kind) {
    case "number":
      return numberValue(tokens.next().value);
    case "string":
      return textValue(tokens.next().value);
    case "binary":
      return { sql: `unhex('${tokens.next().value}')`, type: TYPES.VARBINARY };
    case "parameter":
      return compiler.parameter(Number(tokens.next().value));
    case "word":
      return word(compiler, scope);
    case "quoted":
      return column(compiler, scope);
    default:
      if (!tokens.sees("(")) throw tokens.unexpected();
      return parenthesis(compiler, scope);
  }
}
