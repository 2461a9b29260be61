import type { Table, TableColumn } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { convert } from "../sql/convert.ts";
import { readType } from "../sql/types.ts";
import { readColumn } from "./change.ts";
import { hasOrphans } from "./foreign-keys.ts";
import { readGroup, readPartitioning } from "./placement.ts";
import { ddl, type Plan, type Statements } from "./plan.ts";
import { createStorage } from "./storage.ts";
import { columnDefinition, columnOptions, constraint, type Draft, seesConstraint } from "./table-elements.ts";

/** Notes a table's definition, and returns the function that restores it. */
function snapshot(table: Table): () => void {
  const { columns, keys, checks, foreignKeys, indexes, storage } = table;
  const saved = columns.map((column) => ({
    nullable: column.nullable,
    type: column.type,
    default: column.default,
    comment: column.comment,
  }));
  Object.assign(table, {
    columns: [...columns],
    keys: [...keys],
    checks: [...checks],
    foreignKeys: [...foreignKeys],
    indexes: [...indexes],
  });
  return () => {
    Object.assign(table, { columns, keys, checks, foreignKeys, indexes, storage });
    for (const [at, column] of columns.entries()) Object.assign(column, saved[at]);
  };
}

/**
 * The engine cannot alter a table that has keys, so a change builds it anew and copies the rows.
 * `change` reads the rest of the statement: once to check it, and again to carry it out.
 */
function rebuild(compiler: Compiler, table: Table, change: (draft: Draft) => void): Plan {
  const { tokens, session, catalog } = compiler;
  const start = tokens.at;
  const apply = async (draft: Draft): Promise<void> => {
    const old = {
      storage: table.storage,
      types: new Map(table.columns.map((column) => [column, column.type])),
      foreignKeys: [...table.foreignKeys],
    };
    tokens.at = start;
    change(draft);
    const built = { ...table, storage: `t${catalog.newId()}` };
    const source = (column: TableColumn): string => {
      const type = old.types.get(column);
      return type ? convert({ sql: column.storage, type }, column.type).sql : (column.default?.sql ?? "NULL");
    };
    const copy = `INSERT INTO ${built.storage} SELECT ${table.columns
      .filter(({ generated }) => !generated)
      .map(source)
      .join(", ")} FROM ${old.storage}`;
    await session.database.withLink(async (link) => {
      for (const key of table.foreignKeys) {
        if (key.validated && !old.foreignKeys.includes(key) && (await hasOrphans(link, table, key)))
          throw new SqlError(461, key.name);
      }
      await link.run([...draft.before, createStorage(built), copy, `DROP TABLE ${old.storage}`].join("; "));
    });
    table.storage = built.storage;
  };
  const restoreChecked = snapshot(table);
  try {
    change({ table, before: [] });
  } finally {
    restoreChecked();
  }
  return ddl(compiler, () => {
    const restore = snapshot(table);
    return apply({ table, before: [] }).catch((error: unknown) => {
      restore();
      throw error;
    });
  });
}

function dropColumn(table: Table, column: TableColumn): void {
  if (table.keys.some((key) => key.primary && key.columns.includes(column)))
    throw new SqlError(350, "cannot drop a column in the primary-key column list");
  if (table.columns.length === 1) throw new SqlError(311, "cannot drop all columns in a table");
  table.columns = table.columns.filter((other) => other !== column);
  table.keys = table.keys.filter(({ columns }) => !columns.includes(column));
  table.foreignKeys = table.foreignKeys.filter(({ columns }) => !columns.includes(column));
  table.indexes = table.indexes.filter(({ columns }) => columns.every((entry) => entry.column !== column));
}

function dropConstraint(table: Table, name: string | undefined): void {
  const count = (): number => table.keys.length + table.checks.length + table.foreignKeys.length;
  const before = count();
  table.keys = table.keys.filter((key) => key.name !== name);
  table.checks = table.checks.filter((check) => check.name !== name);
  table.foreignKeys = table.foreignKeys.filter((key) => key.name !== name);
  if (count() === before) throw new SqlError(397, name ?? "the table has no primary key");
}

function alteration(compiler: Compiler, draft: Draft): void {
  const { tokens } = compiler;
  const { table } = draft;
  const action = tokens.expect("ADD", "ALTER", "DROP CONSTRAINT", "DROP PRIMARY KEY", "DROP");
  if (action === "DROP CONSTRAINT") return dropConstraint(table, tokens.name());
  if (action === "DROP PRIMARY KEY") return dropConstraint(table, table.keys.find((key) => key.primary)?.name);
  if (action === "ADD" && seesConstraint(compiler)) return constraint(compiler, table);
  tokens.parenthesizedList(() => {
    if (action === "ADD") return columnDefinition(compiler, draft);
    const column = readColumn(compiler, table);
    if (action === "DROP") return dropColumn(table, column);
    column.type = readType(tokens);
    columnOptions(compiler, draft, column);
  });
}

function createIndex(compiler: Compiler, unique: boolean, type: string): Plan {
  const { tokens, catalog } = compiler;
  const { name } = compiler.reference();
  tokens.expect("ON");
  const table = compiler.object("TABLE", "INDEX");
  const change = (): void => {
    const taken = catalog
      .all("TABLE")
      .some((other) => other.schema === table.schema && other.indexes.some((index) => index.name === name));
    if (taken) throw new SqlError(289, name);
    const columns = tokens.parenthesizedList(() => ({
      column: readColumn(compiler, table),
      ascending: tokens.accept("ASC", "DESC") !== "DESC",
    }));
    const searchMode = type === "FUZZY SEARCH" ? tokens.expect("SEARCH MODE") && tokens.take("word") : undefined;
    table.indexes.push({ id: catalog.newId(), name, columns, unique, type, searchMode });
  };
  if (unique) return rebuild(compiler, table, change);
  // Any other index is only an entry in the catalog.
  const restore = snapshot(table);
  change();
  const { indexes } = table;
  restore();
  return ddl(compiler, () => (table.indexes = indexes));
}

function searchIndex(compiler: Compiler, type: string, platform: string): Plan {
  if (compiler.session.database.options.platform !== platform) throw new SqlError(7, `${type} INDEX`);
  return createIndex(compiler, false, type);
}

/** Reads a change of where a table lies, which leaves its rows alone. */
function placement(compiler: Compiler, table: Table): Partial<Table> | undefined {
  const { tokens } = compiler;
  if (tokens.accept("PARTITION BY")) return { partitioning: readPartitioning(compiler, table) };
  if (tokens.accept("MERGE PARTITIONS")) return { partitioning: undefined };
  if (tokens.accept("UNSET GROUP")) return { group: undefined };
  return tokens.sees("SET GROUP") && tokens.accept("SET") ? { group: readGroup(tokens, table.group) } : undefined;
}

export const ALTER_TABLE: Statements = {
  ...Object.fromEntries(
    ["", "UNIQUE "].flatMap((unique) =>
      ["", "INVERTED VALUE ", "INVERTED HASH ", "INVERTED INDIVIDUAL ", "BTREE ", "CPBTREE "].map((type) => [
        `CREATE ${unique}${type}INDEX`,
        (compiler: Compiler) => createIndex(compiler, unique !== "", type.trim() || "INVERTED VALUE"),
      ]),
    ),
  ),
  "ALTER TABLE"(compiler) {
    const table = compiler.object("TABLE", "ALTER");
    const placed = placement(compiler, table);
    if (placed) return ddl(compiler, () => Object.assign(table, placed));
    return rebuild(compiler, table, (draft) => alteration(compiler, draft));
  },
  "CREATE FUZZY SEARCH INDEX": (compiler) => searchIndex(compiler, "FUZZY SEARCH", "cloud"),
  "CREATE FULLTEXT INDEX": (compiler) => searchIndex(compiler, "FULLTEXT", "on-premise"),
  "DROP INDEX"(compiler) {
    const { schema, name, position } = compiler.reference();
    const table = compiler.catalog
      .all("TABLE")
      .find((other) => other.schema === schema && other.indexes.some((index) => index.name === name));
    if (!table) throw new SqlError(261, name, position);
    compiler.require("INDEX", table);
    return rebuild(compiler, table, () => (table.indexes = table.indexes.filter((index) => index.name !== name)));
  },
};
