import { arithmetic } from "./arithmetic.ts";
import type { Compiler } from "./compiler.ts";
import { comparable, condition, convert, type Expr, numeric, sqlOf, unify } from "./convert.ts";
import { primary } from "./primary.ts";
import { query, seesQuery } from "./query.ts";
import { outputsOf, type Scope } from "./scope.ts";
import { isLob, TYPES } from "./types.ts";

/** A value. A condition is no value in HANA, so `SELECT a = b` is refused. */
export function value(compiler: Compiler, scope: Scope): Expr {
  const start = compiler.tokens.peek();
  const expr = sum(compiler, scope);
  if (expr.predicate || expr.members) throw compiler.tokens.unexpected(start);
  return expr;
}

/** A condition. A value is none, not even a BOOLEAN. */
export function predicate(compiler: Compiler, scope: Scope): Expr {
  return asPredicate(compiler, valueOrPredicate(compiler, scope));
}

function asPredicate({ tokens }: Compiler, expr: Expr): Expr {
  if (!expr.predicate) throw tokens.unexpected();
  return expr;
}

export function valueOrPredicate(compiler: Compiler, scope: Scope, operator: "OR" | "AND" = "OR"): Expr {
  const operand = (): Expr =>
    operator === "OR" ? valueOrPredicate(compiler, scope, "AND") : negation(compiler, scope);
  const operands = [operand()];
  while (compiler.tokens.accept(operator)) operands.push(operand());
  if (operands.length === 1) return operands[0]!;
  return condition(operands.map((expr) => asPredicate(compiler, expr).sql).join(` ${operator} `));
}

function negation(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  if (tokens.accept("NOT")) return condition(`NOT ${asPredicate(compiler, negation(compiler, scope)).sql}`);
  if (tokens.accept("EXISTS")) return condition(`EXISTS (${tokens.parenthesized(() => query(compiler, scope)).sql})`);
  return comparison(compiler, scope);
}

const membersOf = (expr: Expr): Expr[] => expr.members ?? [expr];

/** Makes rows of equal width comparable, column by column. */
function alignRows({ tokens }: Compiler, rows: readonly Expr[][]): string[] {
  if (rows.some((row) => row.length !== rows[0]!.length)) throw tokens.unexpected();
  const columns = rows[0]!.map((_, at) => unify(rows.map((row) => comparable(row[at]!))));
  return rows.map((_, at) => sqlOf(columns.map((column) => column[at]!)));
}

function againstQuery(compiler: Compiler, scope: Scope, left: Expr, operator: string): string {
  const inner = compiler.tokens.parenthesized(() => query(compiler, scope));
  const alias = compiler.newAlias();
  const [ours, theirs] = alignRows(compiler, [membersOf(left), outputsOf(inner.columns, alias)]);
  return `(${ours}) ${operator} (SELECT ${theirs} FROM (${inner.sql}) ${alias})`;
}

function membership(compiler: Compiler, scope: Scope, left: Expr): string {
  const { tokens } = compiler;
  if (tokens.sees("(") && seesQuery(tokens, 1)) return againstQuery(compiler, scope, left, "IN");
  const items = tokens.parenthesizedList(() => membersOf(sum(compiler, scope)));
  const [ours, ...theirs] = alignRows(compiler, [membersOf(left), ...items]);
  return `(${ours}) IN ((${theirs.join("), (")}))`;
}

function negatable(compiler: Compiler, scope: Scope, left: Expr): string {
  const { tokens } = compiler;
  const text = (expr = value(compiler, scope)): string => convert(expr, TYPES.NVARCHAR).sql;
  switch (tokens.expect("IN", "BETWEEN", "LIKE", "LIKE_REGEXPR")) {
    case "IN":
      return membership(compiler, scope, left);
    case "BETWEEN": {
      const bounds = [value(compiler, scope), (tokens.expect("AND"), value(compiler, scope))];
      const [subject, low, high] = unify([left, ...bounds].map(comparable));
      return `${subject!.sql} BETWEEN ${low!.sql} AND ${high!.sql}`;
    }
    case "LIKE":
      return `${text(left)} LIKE ${text()}${tokens.accept("ESCAPE") ? ` ESCAPE ${text()}` : ""}`;
    default:
      return `regexp_matches(${text(left)}, ${text()}${tokens.accept("FLAG") ? `, ${text()}` : ""})`;
  }
}

function comparison(compiler: Compiler, scope: Scope): Expr {
  const { tokens } = compiler;
  const left = sum(compiler, scope);
  if (left.predicate) return left;
  const operator = tokens.accept("=", "<>", "!=", "<=", ">=", "<", ">");
  if (operator) {
    const quantifier = tokens.accept("ANY", "SOME", "ALL");
    if (quantifier) return condition(againstQuery(compiler, scope, left, `${operator} ${quantifier}`));
    const right = left.members ? sum(compiler, scope) : value(compiler, scope);
    return condition(`(${alignRows(compiler, [membersOf(left), membersOf(right)]).join(`) ${operator} (`)})`);
  }
  const nullTest = tokens.accept("IS NULL", "IS NOT NULL");
  if (nullTest) return condition(`${left.sql} ${nullTest}`);
  if (tokens.accept("NOT")) return condition(`NOT (${negatable(compiler, scope, left)})`);
  const follows = ["IN", "BETWEEN", "LIKE", "LIKE_REGEXPR"].some((word) => tokens.sees(word));
  return follows ? condition(negatable(compiler, scope, left)) : left;
}

export function concatenate(a: Expr, b: Expr): Expr {
  const type = isLob(a.type) || isLob(b.type) ? TYPES.NCLOB : TYPES.NVARCHAR;
  return { sql: `(${convert(a, TYPES.NVARCHAR).sql} || ${convert(b, TYPES.NVARCHAR).sql})`, type };
}

function sum(compiler: Compiler, scope: Scope): Expr {
  let left = product(compiler, scope);
  for (let operator; (operator = compiler.tokens.accept("+", "-", "||")); ) {
    const right = product(compiler, scope);
    left = operator === "||" ? concatenate(left, right) : arithmetic(operator, left, right);
  }
  return left;
}

function product(compiler: Compiler, scope: Scope): Expr {
  let left = signed(compiler, scope);
  for (let operator; (operator = compiler.tokens.accept("*", "/")); )
    left = arithmetic(operator, left, signed(compiler, scope));
  return left;
}

function signed(compiler: Compiler, scope: Scope): Expr {
  const sign = compiler.tokens.accept("-", "+");
  if (!sign) return primary(compiler, scope);
  const operand = numeric(signed(compiler, scope));
  const { sql, type } = operand.type.name === "TINYINT" ? convert(operand, TYPES.INTEGER) : operand;
  return { sql: `(${sign} ${sql})`, type };
}
