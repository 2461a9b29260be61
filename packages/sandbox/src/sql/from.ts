import type { Table, View } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import { routineTable } from "../routines/inline.ts";
import type { Compiler, Reference } from "./compiler.ts";
import { predicate } from "./expressions.ts";
import { tableFunction } from "./functions/series.ts";
import { query, renamed, seesQuery } from "./query.ts";
import { type NamedExpr, outputsOf, type Query, Scope } from "./scope.ts";

interface Relation {
  sql: string;
  columns: NamedExpr[];
}

const SIDES = ["", "INNER ", ...["LEFT", "RIGHT", "FULL"].flatMap((side) => [`${side} `, `${side} OUTER `])];
/** A cardinality is only a promise to the optimiser. */
const CARDINALITIES = ["MANY", "ONE", "EXACT ONE"].flatMap((from, _, ends) => ends.map((to) => `${from} TO ${to} `));
const JOINS = new Map([
  ["CROSS JOIN", "CROSS JOIN"],
  ...SIDES.flatMap((side) =>
    ["", ...(side ? CARDINALITIES : [])].map((many): [string, string] => [`${side}${many}JOIN`, `${side}JOIN`]),
  ),
]);

export function columnsOf(table: Pick<Table, "columns">, alias?: string): NamedExpr[] {
  return table.columns.map(({ name, type, storage }) => ({ name, type, sql: alias ? `${alias}.${storage}` : storage }));
}

function ofQuery({ sql, columns }: Query, alias: string): Relation {
  return { sql: `(${sql}) ${alias}`, columns: outputsOf(columns, alias) };
}

/** A view is compiled afresh wherever it is used, with its owner's privileges. */
export function viewQuery(compiler: Compiler, view: View): Query {
  const { catalog } = compiler;
  const owner = catalog.ownerOf(view) ?? compiler.user;
  try {
    const inner = compiler.within(view.definition, view.home, owner, () => query(compiler));
    return renamed(
      inner,
      view.columns.map(({ name }) => name),
    );
  } catch (error) {
    throw error instanceof SqlError && error.code === 258 ? error : new SqlError(391, `${view.schema}.${view.name}`);
  }
}

function named(compiler: Compiler, scope: Scope, reference: Reference, alias: string): Relation {
  const common = reference.qualified ? undefined : scope.commonTable(reference.name);
  if (common) return ofQuery(common, alias);
  const object = compiler.lookUp(reference);
  if (object?.kind === "TABLE" || object?.kind === "VIEW") {
    compiler.require("SELECT", object);
    compiler.uses.add(object);
    if (object.kind === "VIEW") return ofQuery(viewQuery(compiler, object), alias);
    compiler.tables.add(object);
    return { sql: `${object.storage} ${alias}`, columns: columnsOf(object, alias) };
  }
  const system = compiler.session.database.systemViews.read(compiler, reference);
  if (!system) throw compiler.notFound("TABLE", reference);
  return ofQuery(system, alias);
}

export function optionalAlias({ tokens }: Compiler): string | undefined {
  return tokens.accept("AS") || tokens.seesName() ? tokens.name() : undefined;
}

/** One table, view or subquery. It joins the scope. */
export function tableReference(compiler: Compiler, scope: Scope): string {
  const { tokens } = compiler;
  const lateral = tokens.accept("LATERAL");
  if (tokens.sees("(") && !seesQuery(tokens, 1)) return `(${tokens.parenthesized(() => joined(compiler, scope))})`;
  const alias = compiler.newAlias();
  const derived = tokens.sees("(")
    ? tokens.parenthesized(() => query(compiler, lateral ? scope : scope.parent))
    : (tableFunction(compiler, new Scope()) ?? routineTable(compiler));
  const reference = derived ? undefined : compiler.reference();
  const { sql, columns } = derived ? ofQuery(derived, alias) : named(compiler, scope, reference!, alias);
  const given = optionalAlias(compiler);
  const name = given ?? reference?.name;
  if (given && scope.sources.some((source) => source.alias === given))
    throw new SqlError(271, `duplicate alias: ${given}`);
  scope.sources.push({ alias: name, schema: given ? undefined : reference?.schema, columns });
  const sampled = tokens.accept("TABLESAMPLE BERNOULLI", "TABLESAMPLE SYSTEM", "TABLESAMPLE");
  const sample = sampled ? ` TABLESAMPLE bernoulli(${tokens.parenthesized(() => tokens.take("number"))}%)` : "";
  return `${lateral ?? ""} ${sql}${sample}`;
}

function joined(compiler: Compiler, scope: Scope): string {
  const { tokens } = compiler;
  let sql = tableReference(compiler, scope);
  for (let join; (join = tokens.accept(...JOINS.keys())); ) {
    sql += ` ${JOINS.get(join)} ${tableReference(compiler, scope)}`;
    if (join !== "CROSS JOIN") sql += ` ${tokens.expect("ON")} ${predicate(compiler, scope).sql}`;
  }
  return sql;
}

export function fromClause(compiler: Compiler, scope: Scope): string {
  return compiler.tokens.commas(() => joined(compiler, scope)).join(", ");
}
