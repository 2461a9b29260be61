import type { DuckDBValue } from "@duckdb/node-api";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { convert, type Expr, fromText, textLiteral } from "../sql/convert.ts";
import { outputsOf, type Query } from "../sql/scope.ts";
import { isText, storageOf, TYPES, type Type } from "../sql/types.ts";
import type { Column, ResultSet, Value } from "../statements/plan.ts";
import { type Datum, isTabular, type Shape } from "./signature.ts";

// Routines hold their values as text, as parameters arrive. These carry them into the engine and back.

const textSql = (value: Value): string => (value === null ? "CAST(NULL AS VARCHAR)" : textLiteral(value));
const typed = (text: string, type: Type): string => `CAST(${fromText(text, type)} AS ${storageOf(type)})`;

function constant(value: Value, type: Type): Expr {
  return { sql: typed(textSql(value), type), type };
}

export function queryOfRows(rows: readonly Value[][], columns: Column[]): Query {
  const tuples = (rows.length ? rows : [columns.map(() => null)]).map((row) => `(${row.map(textSql).join(", ")})`);
  const list = columns.map(({ type }, at) => `${typed(`col${at}`, type)} AS o${at}`);
  return { sql: `SELECT ${list.join(", ")} FROM (VALUES ${tuples.join(", ")}) WHERE ${rows.length > 0}`, columns };
}

/** What a variable with this content stands for in a statement. */
export function boundTo(shape: Shape, datum: Datum): Expr | Query {
  return isTabular(shape) ? queryOfRows(datum as Value[][], shape) : constant(datum as Value, shape);
}

export function queryOfValue(expr: Expr, type: Type): Query {
  return { sql: `SELECT ${convert(expr, type).sql} AS o0`, columns: [{ name: "", type }] };
}

export async function resultSetOfRows(
  session: Session,
  rows: readonly Value[][],
  columns: Column[],
): Promise<ResultSet> {
  return { columns, cursor: await session.query(queryOfRows(rows, columns).sql, [], []) };
}

export async function allRows({ cursor }: Pick<ResultSet, "cursor">): Promise<DuckDBValue[][]> {
  const rows: DuckDBValue[][] = [];
  try {
    while (cursor.buffered || (await cursor.fill())) {
      const row: DuckDBValue[] = [];
      cursor.take((value) => row.push(value));
      rows.push(row);
    }
  } finally {
    cursor.close();
  }
  return rows;
}

/** Runs a query that `compiler` compiled, and gives its rows as text of the `wanted` types. */
export async function textRows(
  compiler: Compiler,
  query: Query,
  wanted: readonly Type[],
  values: Value[] = [],
): Promise<Value[][]> {
  const { session } = compiler;
  if (wanted.length !== query.columns.length) throw new SqlError(wanted.length < query.columns.length ? 269 : 270);
  const list = outputsOf(query.columns, "source").map(
    (column, at) => convert(convert(column, wanted[at]!), TYPES.NVARCHAR).sql,
  );
  await session.database.systemViews.fill(compiler.systemViews, session);
  const text = compiler.finish(`SELECT ${list.join(", ")} FROM (${query.sql}) source`);
  // Only its own tables count: a query that joins the open transaction misses system views filled since it began.
  const tables = [...compiler.tables].filter(({ storage }) => text.includes(storage));
  const rows = (await allRows({ cursor: await session.query(text, values, tables) })) as Value[][];
  for (const [at, type] of wanted.entries())
    if (isText(type) && rows.some((row) => (row[at]?.length ?? 0) > (type.length ?? Infinity)))
      throw new SqlError(359, "string is too long");
  return rows;
}
