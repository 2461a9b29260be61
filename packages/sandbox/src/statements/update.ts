import type { Table } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { predicate, value } from "../sql/expressions.ts";
import { columnsOf, fromClause, optionalAlias, tableReference } from "../sql/from.ts";
import { Scope } from "../sql/scope.ts";
import { changePlan, readColumn, runs, stored } from "./change.ts";
import { type Assignments, assign, insertLists, setList, targetColumns } from "./insert.ts";
import { ddl, type Statements } from "./plan.ts";

function target(compiler: Compiler, privilege: string): { table: Table; scope: Scope; sql: string } {
  const table = compiler.object("TABLE", privilege);
  const alias = optionalAlias(compiler);
  const source = {
    alias: alias ?? table.name,
    schema: alias ? undefined : table.schema,
    columns: columnsOf(table, "target"),
  };
  return { table, scope: new Scope(new Scope(), [source]), sql: `${table.storage} target` };
}

function assignments(compiler: Compiler, table: Table, scope: Scope): Assignments {
  const { tokens } = compiler;
  tokens.expect("SET");
  const pairs = tokens.commas(() => {
    while (tokens.sees(".", 1)) tokens.at += 2;
    const column = readColumn(compiler, table);
    tokens.expect("=");
    return [column, stored(column, value(compiler, scope))] as const;
  });
  return new Map(pairs);
}

const filter = (compiler: Compiler, scope: Scope, word = "WHERE"): string =>
  compiler.tokens.accept(word) ? ` ${word} ${predicate(compiler, scope).sql}` : "";

function mergeAction(compiler: Compiler, table: Table, scope: Scope): string {
  const { tokens } = compiler;
  const when = tokens.expect("WHEN MATCHED", "WHEN NOT MATCHED");
  const head = `${when}${filter(compiler, scope, "AND")} ${tokens.expect("THEN")}`;
  const verb = when === "WHEN MATCHED" ? tokens.expect("UPDATE", "DELETE") : tokens.expect("INSERT");
  compiler.require(verb, table);
  if (verb !== "INSERT")
    return `${head} ${verb === "DELETE" ? verb : `UPDATE SET ${setList(assignments(compiler, table, scope))}`}`;
  const columns = targetColumns(compiler, table);
  tokens.expect("VALUES");
  const [names, values] = insertLists(
    table,
    assign(
      columns,
      tokens.parenthesizedList(() => value(compiler, scope)),
    ),
  );
  return `${head} INSERT (${names}) VALUES (${values})`;
}

/** `UPDATE … SET … FROM …`, where the FROM clause names the target again. HANA Cloud has dropped it for MERGE. */
function updateFrom(compiler: Compiler, table: Table, alias: string | undefined): string | undefined {
  const { tokens } = compiler;
  const start = tokens.at;
  while (!tokens.sees("FROM") && !tokens.sees("WHERE") && !tokens.sees(";") && tokens.peek().kind !== "end")
    tokens.skip();
  if (tokens.sees("FROM") && compiler.session.database.options.platform === "cloud") throw tokens.unexpected();
  if (!tokens.accept("FROM")) {
    tokens.at = start;
    return undefined;
  }
  const scope = new Scope(new Scope());
  const rows = fromClause(compiler, scope) + filter(compiler, scope);
  const end = tokens.at;
  const own = scope.sources.find((source) => source.alias === alias)?.columns[0]?.sql.split(".")[0];
  if (!own) throw new SqlError(7, "the sandbox needs the updated table in the FROM clause");
  tokens.at = start;
  const values = [...assignments(compiler, table, scope)];
  tokens.expect("FROM");
  tokens.at = end;
  const changes = `SELECT ${own}.rowid AS place, ${values.map(([{ storage }, sql]) => `${sql} AS ${storage}`).join(", ")} FROM ${rows}`;
  const list = setList(new Map(values.map(([column]) => [column, `changes.${column.storage}`])));
  return `UPDATE ${table.storage} target SET ${list} FROM (${changes}) changes WHERE target.rowid = changes.place`;
}

export const UPDATES: Statements = {
  UPDATE(compiler) {
    const { table, scope, sql } = target(compiler, "UPDATE");
    const text =
      updateFrom(compiler, table, scope.sources[0]!.alias) ??
      `UPDATE ${sql} SET ${setList(assignments(compiler, table, scope))}${filter(compiler, scope)}`;
    return changePlan(compiler, table, "update", { one: runs(compiler.finish(text)) });
  },
  "DELETE FROM"(compiler) {
    const { table, scope, sql } = target(compiler, "DELETE");
    return changePlan(compiler, table, "delete", {
      one: runs(compiler.finish(`DELETE FROM ${sql}${filter(compiler, scope)}`)),
    });
  },
  "MERGE INTO"(compiler) {
    const { tokens } = compiler;
    const { table, scope, sql } = target(compiler, "SELECT");
    let text = `MERGE INTO ${sql} ${tokens.expect("USING")} ${tableReference(compiler, scope)} ${tokens.expect("ON")} ${predicate(compiler, scope).sql}`;
    do text += ` ${mergeAction(compiler, table, scope)}`;
    while (tokens.sees("WHEN"));
    return changePlan(compiler, table, "update", { one: runs(compiler.finish(text)) });
  },
  "TRUNCATE TABLE"(compiler) {
    const table = compiler.object("TABLE", "DELETE");
    const deletion = changePlan(compiler, table, "delete", { one: runs(`DELETE FROM ${table.storage}`) });
    return ddl(compiler, () => deletion.run([[]]).finally(() => compiler.session.transaction.commit()));
  },
};
