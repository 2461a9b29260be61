import type { Table, TableColumn } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import type { Expr } from "../sql/convert.ts";
import { predicate, value } from "../sql/expressions.ts";
import { columnsOf } from "../sql/from.ts";
import { query, seesQuery } from "../sql/query.ts";
import { outputsOf, Scope } from "../sql/scope.ts";
import { changePlan, readColumn, runs, stored, type Writer } from "./change.ts";
import { keyFaultsQuery } from "./key-faults.ts";
import type { Plan, Statements } from "./plan.ts";

/** The engine's SQL for each column that a statement gives a value. */
export type Assignments = Map<TableColumn, string>;

export function targetColumns(compiler: Compiler, table: Table): TableColumn[] {
  const { tokens } = compiler;
  if (tokens.sees("(") && !seesQuery(tokens)) return tokens.parenthesizedList(() => readColumn(compiler, table));
  return table.columns.filter(({ generated, identity }) => !generated && !identity?.always);
}

export function assign(columns: readonly TableColumn[], values: readonly Expr[]): Assignments {
  if (values.length !== columns.length) throw new SqlError(values.length > columns.length ? 269 : 270);
  if (new Set(columns).size < columns.length) throw new SqlError(272, "duplicate column name");
  return new Map(columns.map((column, at) => [column, stored(column, values[at]!)]));
}

/** The column list and the values of an INSERT, with the defaults of the columns that were left out. */
export function insertLists(table: Table, given: Assignments): [columns: string, values: string] {
  const columns = table.columns.filter(({ generated }) => !generated);
  const values = columns.map(
    (column) =>
      given.get(column) ??
      (column.identity ? `nextval('${column.identity.sequence}')` : (column.default?.sql ?? "NULL")),
  );
  return [columns.map(({ storage }) => storage).join(", "), values.join(", ")];
}

export const setList = (given: Assignments): string =>
  [...given].map(([{ storage }, sql]) => `${storage} = ${sql}`).join(", ");

function onConflict(table: Table, given: Assignments): { keys: string; clause: string } {
  const key = table.keys.find(({ primary }) => primary)?.columns;
  if (!key) throw new SqlError(366, `referenced table ${table.name} does not have a primary key`);
  const updates = [...given.keys()]
    .filter((column) => !key.includes(column))
    .map(({ storage }) => `${storage} = excluded.${storage}`);
  const action = updates.length ? `UPDATE SET ${updates.join(", ")}` : "NOTHING";
  return {
    keys: key.map((column) => given.get(column) ?? "stage.rowid").join(", "),
    clause: ` ON CONFLICT (${key.map(({ storage }) => storage).join(", ")}) DO ${action}`,
  };
}

function insertion(compiler: Compiler, upsert: boolean): Plan {
  const { tokens } = compiler;
  const table = compiler.object("TABLE", "INSERT");
  if (upsert) compiler.require("UPDATE", table);
  const columns = targetColumns(compiler, table);
  const source = tokens.accept("VALUES") ? undefined : query(compiler);
  const given = assign(
    columns,
    source ? outputsOf(source.columns, "source") : tokens.parenthesizedList(() => value(compiler, new Scope())),
  );
  const [names, values] = insertLists(table, given);
  const insert = `INSERT INTO ${table.storage} (${names}) SELECT ${values}`;
  const plan = (writer: Writer): Plan => changePlan(compiler, table, upsert ? "update" : "insert", writer);

  if (upsert && !source && !tokens.accept("WITH PRIMARY KEY")) {
    const scope = new Scope(undefined, [{ alias: table.name, schema: table.schema, columns: columnsOf(table) }]);
    const filter = tokens.accept("WHERE") ? ` WHERE ${predicate(compiler, scope).sql}` : "";
    const [update, add] = [`UPDATE ${table.storage} SET ${setList(given)}${filter}`, insert].map((sql) =>
      runs(compiler.finish(sql)),
    );
    return plan({ one: async (link, row) => (await update!(link, row)) || add!(link, row) });
  }
  const conflict = upsert ? onConflict(table, given) : undefined;
  const clause = conflict?.clause ?? "";
  if (source) return plan({ one: runs(compiler.finish(`${insert} FROM (${source.sql}) source WHERE true${clause}`)) });
  // Of two rows of a batch with one key, the later wins.
  const latest = conflict
    ? ` QUALIFY row_number() OVER (PARTITION BY ${conflict.keys} ORDER BY stage.rowid DESC) = 1`
    : "";
  const bulk = compiler.finish(`${insert} FROM stage WHERE true${latest}${clause}`, "stage");
  const faults = keyFaultsQuery(table, given, upsert);
  const faultsSql = faults && compiler.finish(faults, "stage");
  const single = runs(compiler.finish(insert + clause));
  return plan({
    one: async (link, row) => (await single(link, row)) || 1,
    many: (link, rows) => link.stage(rows, rows[0]!.length).then(() => link.run(bulk)),
    async keyFaults(link, rows) {
      if (!faultsSql) return [];
      await link.stage(rows, rows[0]!.length);
      return (await link.rows(faultsSql)).map(([code]) => code as number | null);
    },
  });
}

export const INSERTS: Statements = {
  "INSERT INTO": (compiler) => insertion(compiler, false),
  UPSERT: (compiler) => insertion(compiler, true),
  REPLACE: (compiler) => insertion(compiler, true),
};
