import { SqlError } from "../errors.ts";
import type { Compiler } from "./compiler.ts";
import { comparable, convert, type Expr, unify } from "./convert.ts";
import { predicate, value } from "./expressions.ts";
import { fromClause } from "./from.ts";
import { forJson } from "./functions/json.ts";
import { primary } from "./primary.ts";
import { type NamedExpr, outputsOf, type Query, Scope } from "./scope.ts";
import type { Tokens } from "./tokens.ts";
import { storageOf, TYPES } from "./types.ts";

/** A query that can still take an ORDER BY and a LIMIT. */
interface Body extends Query {
  /** What its ORDER BY can name, if it is one plain SELECT. */
  select?: { scope: Scope; items: NamedExpr[]; top?: string };
}

const SET_OPERATORS = [
  "UNION ALL",
  "UNION DISTINCT",
  "UNION",
  "EXCEPT DISTINCT",
  "EXCEPT",
  "MINUS",
  "INTERSECT DISTINCT",
  "INTERSECT",
];

/** Whether a query starts here, as opposed to an expression or a join that starts with a subquery. */
export function seesQuery(tokens: Tokens, ahead = 0): boolean {
  if (!tokens.sees("(", ahead)) return tokens.sees("SELECT", ahead) || tokens.sees("WITH", ahead);
  if (!seesQuery(tokens, ahead + 1)) return false;
  const { at } = tokens;
  tokens.at += ahead;
  tokens.skip();
  const continues =
    tokens.peek().kind === "end" || [...SET_OPERATORS, ")", "ORDER BY", "LIMIT"].some((phrase) => tokens.sees(phrase));
  tokens.at = at;
  return continues;
}

export function renamed(inner: Query, names: readonly string[] | undefined): Query {
  if (names && names.length !== inner.columns.length)
    throw new SqlError(367, "referencing column list does not match the query");
  return { sql: inner.sql, columns: inner.columns.map(({ name, type }, at) => ({ name: names?.[at] ?? name, type })) };
}

export function optionalNames(tokens: Tokens): string[] | undefined {
  return tokens.sees("(") && !seesQuery(tokens) ? tokens.parenthesizedList(() => tokens.name()) : undefined;
}

export function query(compiler: Compiler, outer?: Scope): Query {
  const { tokens } = compiler;
  const scope = new Scope(outer);
  const readCommonTable = (): void => {
    const [name, names] = [tokens.name(), optionalNames(tokens), tokens.expect("AS")];
    scope.commonTables.set(
      name,
      renamed(
        tokens.parenthesized(() => query(compiler, scope)),
        names,
      ),
    );
  };
  if (tokens.accept("WITH")) tokens.commas(readCommonTable);
  let body = setOperation(compiler, scope, SET_OPERATORS.slice(0, -2));
  if (!body.select && (tokens.sees("ORDER BY") || tokens.sees("LIMIT"))) {
    const alias = compiler.newAlias();
    const items = outputsOf(body.columns, alias);
    body = { ...body, sql: `SELECT * FROM (${body.sql}) ${alias}`, select: { scope, items } };
  }
  const order = tokens.accept("ORDER BY")
    ? ` ORDER BY ${tokens.commas(() => outputOrder(compiler, body.select!)).join(", ")}`
    : "";
  const limit = tokens.accept("LIMIT")
    ? rowCount(compiler) + (tokens.accept("OFFSET") ? ` OFFSET ${rowCount(compiler)}` : "")
    : body.select?.top;
  const rows = { sql: body.sql + order + (limit ? ` LIMIT ${limit}` : ""), columns: body.columns };
  return tokens.accept("FOR JSON") ? forJson(compiler, rows) : rows;
}

function rowCount(compiler: Compiler): string {
  const { kind } = compiler.tokens.peek();
  if (kind !== "number" && kind !== "parameter") throw compiler.tokens.unexpected();
  return convert(primary(compiler, new Scope()), TYPES.INTEGER).sql;
}

export function direction(tokens: Tokens): string {
  return ` ${tokens.accept("ASC", "DESC") ?? "ASC"} ${tokens.accept("NULLS FIRST", "NULLS LAST") ?? ""}`;
}

/** An ORDER BY sees the select list's positions and names first, then the FROM clause. */
function outputOrder(compiler: Compiler, { scope, items }: NonNullable<Body["select"]>): string {
  const { tokens } = compiler;
  const { at } = tokens;
  const expr = comparable(value(compiler, new Scope(scope, [{ columns: items }])));
  const isPosition = tokens.at === at + 1 && tokens.list[at]!.kind === "number";
  const position = isPosition ? Number(expr.sql) : items.findIndex(({ sql }) => sql === expr.sql) + 1;
  if (isPosition && !items[position - 1]) throw new SqlError(280, "ORDER BY item must be the number of a SELECT-list");
  return (position || expr.sql) + direction(tokens);
}

function selectList(items: readonly Expr[]): string {
  // A NULL stays untyped, so that a UNION or an INSERT can give it a type.
  return items
    .map(({ sql, type }, at) => `${sql === "NULL" ? sql : `CAST(${sql} AS ${storageOf(type)})`} AS o${at}`)
    .join(", ");
}

const closed = ({ sql, select }: Body): string => (select?.top ? `${sql} LIMIT ${select.top}` : sql);

function setOperation(compiler: Compiler, scope: Scope, operators: readonly string[]): Body {
  const operand = (): Body =>
    operators[0] === "UNION ALL" ? setOperation(compiler, scope, SET_OPERATORS.slice(-2)) : term(compiler, scope);
  const [bodies, between] = [[operand()], [""]];
  for (let operator; (operator = compiler.tokens.accept(...operators)); bodies.push(operand()))
    between.push(operator.replace("MINUS", "EXCEPT"));
  const first = bodies[0]!;
  if (bodies.length === 1) return first;
  if (bodies.some(({ columns }) => columns.length !== first.columns.length))
    throw new SqlError(426, "number of columns mismatch");
  const alias = compiler.newAlias();
  const outputs = bodies.map(({ columns }) => outputsOf(columns, alias));
  const unified = first.columns.map((_, at) => unify(outputs.map((row) => row[at]!)));
  if (between.some((operator) => operator && operator !== "UNION ALL")) for (const [expr] of unified) comparable(expr!);
  const branches = bodies.map(
    (body, at) =>
      `${between[at]} (SELECT ${selectList(unified.map((column) => column[at]!))} FROM (${closed(body)}) ${alias})`,
  );
  return {
    sql: branches.join(" "),
    columns: first.columns.map(({ name }, at) => ({ name, type: unified[at]![0]!.type })),
  };
}

function term(compiler: Compiler, scope: Scope): Body {
  const { tokens } = compiler;
  return tokens.sees("(") ? tokens.parenthesized(() => query(compiler, scope)) : select(compiler, new Scope(scope));
}

function selectItem(compiler: Compiler, scope: Scope): NamedExpr[] {
  const { tokens } = compiler;
  const { at } = tokens;
  const qualifiers: string[] = [];
  while (tokens.seesName() && tokens.sees(".", 1)) qualifiers.push(tokens.name(), tokens.next().value);
  if (tokens.accept("*")) {
    const sources = scope.matching(qualifiers.filter((_, index) => index % 2 === 0));
    if (sources.length === 0) throw new SqlError(259, qualifiers.slice(0, -1).join(""), tokens.list[at]!.start);
    return sources.flatMap(({ columns }) => columns);
  }
  tokens.at = at;
  const written = value(compiler, scope);
  const expr = written.settle?.(TYPES.NVARCHAR) ?? written;
  const spelt = tokens.list
    .slice(at, tokens.at)
    .map((token) => (token.kind === "word" ? token.value : tokens.text.slice(token.start, token.end)));
  const name = tokens.accept("AS") || tokens.seesName() ? tokens.name() : (expr.name ?? spelt.join(""));
  return [{ sql: expr.sql, type: expr.type, name }];
}

function grouping(compiler: Compiler, scope: Scope): string {
  const { tokens } = compiler;
  // To the engine a bare number would be a position.
  const key = (): string => comparable(value(compiler, scope)).sql.replace(/^\d+$/, "CAST($& AS INTEGER)");
  const set = (): string =>
    tokens.accept("( )") ? "()" : tokens.sees("(") ? `(${tokens.parenthesizedList(key).join(", ")})` : key();
  const form = tokens.accept("GROUPING SETS", "ROLLUP", "CUBE");
  return form ? `${form} (${tokens.parenthesizedList(set).join(", ")})` : key();
}

function select(compiler: Compiler, scope: Scope): Body {
  const { tokens } = compiler;
  tokens.expect("SELECT");
  const top = tokens.accept("TOP") && rowCount(compiler);
  const distinct = tokens.accept("DISTINCT", "ALL") === "DISTINCT";
  // The select list needs the names of the FROM clause and the score of the WHERE clause, so those are read first.
  const listStart = tokens.at;
  while (!tokens.accept("FROM")) {
    if (tokens.sees(")") || tokens.sees("SELECT")) throw tokens.unexpected();
    tokens.skip();
  }
  const from = fromClause(compiler, scope);
  const where = tokens.accept("WHERE") ? ` WHERE ${predicate(compiler, scope).sql}` : "";
  const whereEnd = tokens.at;
  tokens.at = listStart;
  const items = tokens.commas(() => selectItem(compiler, scope)).flat();
  tokens.expect("FROM");
  tokens.at = whereEnd;
  if (distinct) items.forEach(comparable);
  let sql = `SELECT ${distinct ? "DISTINCT " : ""}${selectList(items)} FROM ${from}${where}`;
  if (tokens.accept("GROUP BY")) sql += ` GROUP BY ${tokens.commas(() => grouping(compiler, scope)).join(", ")}`;
  if (tokens.accept("HAVING")) sql += ` HAVING ${predicate(compiler, scope).sql}`;
  return { sql, columns: items.map(({ name, type }) => ({ name, type })), select: { scope, items, top } };
}
