import type { Table } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { columnsOf } from "../sql/from.ts";
import { optionalNames, query, renamed } from "../sql/query.ts";
import { columnNamed } from "./change.ts";
import { readGroup, readPartitioning } from "./placement.ts";
import { ddl, type Plan, type Statements } from "./plan.ts";
import { createStorage } from "./storage.ts";
import { addColumn, columnDefinition, constraint, type Draft, seesConstraint } from "./table-elements.ts";

/** Each way to define a table returns the engine's query for its first rows, if it has any. */
function like(compiler: Compiler, { table }: Draft): string | undefined {
  const source = compiler.object("TABLE", "SELECT");
  for (const { name, type, nullable, default: byDefault, comment } of source.columns) {
    Object.assign(addColumn(compiler, table, name, type), { nullable, default: byDefault, comment });
  }
  table.keys = source.keys.map((key, at) => ({
    ...key,
    name: `_SYS_TREE_CS_#${table.id}_#0_#P${at}`,
    columns: key.columns.map(({ name }) => columnNamed(table, name)),
  }));
  const withData = compiler.tokens.accept("WITH DATA", "WITH NO DATA") === "WITH DATA";
  return withData
    ? `SELECT ${columnsOf(source)
        .map(({ sql }) => sql)
        .join(", ")} FROM ${source.storage}`
    : undefined;
}

function asQuery(compiler: Compiler, { table }: Draft): string | undefined {
  const { tokens } = compiler;
  const names = optionalNames(tokens);
  tokens.expect("AS");
  const { sql, columns } = renamed(
    tokens.parenthesized(() => query(compiler)),
    names,
  );
  for (const { name, type } of columns) addColumn(compiler, table, name, type);
  return tokens.accept("WITH DATA", "WITH NO DATA") === "WITH NO DATA" ? undefined : sql;
}

/** HDI's table types are among the system views. */
function likeSystemView(compiler: Compiler, { table }: Draft): boolean {
  const from = compiler.tokens.at;
  const reference = compiler.reference();
  const view = compiler.lookUp(reference) ? undefined : compiler.session.database.systemViews.read(compiler, reference);
  if (!view) compiler.tokens.at = from;
  for (const { name, type } of view?.columns ?? []) addColumn(compiler, table, name, type);
  return view !== undefined;
}

function definition(compiler: Compiler, draft: Draft): string | undefined {
  const { tokens } = compiler;
  if (tokens.accept("LIKE")) return likeSystemView(compiler, draft) ? undefined : like(compiler, draft);
  if (tokens.sees("AS") || tokens.sees(",", 2) || tokens.sees(")", 2)) return asQuery(compiler, draft);
  tokens.parenthesizedList(() =>
    seesConstraint(compiler) ? constraint(compiler, draft.table) : columnDefinition(compiler, draft),
  );
  return undefined;
}

const OPTIONS = ["COMMENT", "UNLOAD PRIORITY", "AUTO MERGE", "NO AUTO MERGE", "PARTITION BY"];

function tableOptions(compiler: Compiler, table: Table): void {
  const { tokens } = compiler;
  for (let option; (option = tokens.sees("GROUP") ? "GROUP" : tokens.accept(...OPTIONS)); ) {
    if (option === "COMMENT") table.comment = tokens.take("string");
    else if (option === "UNLOAD PRIORITY") tokens.integer();
    else if (option === "PARTITION BY") table.partitioning = readPartitioning(compiler, table);
    else if (option === "GROUP") table.group = readGroup(tokens, table.group);
  }
}

function createTable(compiler: Compiler, store: Table["store"], temporary: boolean): Plan {
  const { catalog, session } = compiler;
  const named = catalog.named(compiler.newName());
  if (temporary !== named.name.startsWith("#"))
    throw new SqlError(259, "the name of a local temporary table, and no other, starts with #");
  const table: Table = {
    ...named,
    kind: "TABLE",
    storage: `t${named.id}`,
    store,
    temporary,
    columns: [],
    keys: [],
    checks: [],
    foreignKeys: [],
    indexes: [],
    rowCount: 0,
  };
  const draft: Draft = { table, before: [] };
  const rows = definition(compiler, draft);
  tableOptions(compiler, table);
  return ddl(compiler, async () => {
    if (session.temporaryTables.has(table.name)) throw new SqlError(288, table.name);
    catalog.assertFree(table, "TABLE");
    await session.database.run([...draft.before, createStorage(table)].join("; "));
    if (rows) {
      table.rowCount = undefined;
      await session.transaction
        .write([], (link) => link.run(`INSERT INTO ${table.storage} ${rows}`))
        .finally(() => session.transaction.commit());
    }
    if (temporary) session.temporaryTables.set(table.name, table);
    else catalog.add(table);
  });
}

export const CREATE_TABLE: Statements = Object.fromEntries(
  ["", "LOCAL TEMPORARY "].flatMap((lifetime) =>
    ["", "COLUMN ", "ROW "].map((store) => [
      `CREATE ${lifetime}${store}TABLE`,
      (compiler: Compiler) => createTable(compiler, store === "ROW " ? "ROW" : "COLUMN", lifetime !== ""),
    ]),
  ),
);
