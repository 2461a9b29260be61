import { parameterError, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type ForeignKeyInfo, type IndexInfo, type TableInfo, typeText } from "./describe-tables.ts";

/** Where a table is to be created. Without `schema`, its name is left unqualified. */
export interface TargetName {
  schema?: string;
  name: string;
}

export interface ColumnOptions {
  /** `always` (default) keeps an identity column as it is; `by-default` lets a copy insert its own values. */
  identity?: "always" | "by-default";
}

const CLOCKS = /^CURRENT_(UTC)?(DATE|TIME|TIMESTAMP)$/;
const SESSION_FUNCTIONS = /^(CURRENT_USER|SESSION_USER|CURRENT_SCHEMA|SYSUUID)$/;
const NUMERIC_TYPE = /INT$|INTEGER|DECIMAL|^REAL$|DOUBLE|FLOAT/;

const nameList = (names: readonly string[]): Sql => sql.join(names.map((name) => sql.id(name)));
const targetId = ({ schema, name }: TargetName): Sql => sql.id(schema, name);
const commentClause = (text: string | undefined): Sql => (text ? sql` COMMENT ${sql.literal(text)}` : sql.empty);

/** A `TableInfo` may come from a file, so even its keywords are checked. */
function keyword(text: string, allowed: RegExp): Sql {
  if (!allowed.test(text))
    throw parameterError(`A table definition holds ${JSON.stringify(text)}, which is not valid there.`);
  return sql.raw(text);
}

/** A column's default as SQL. The catalog holds literals without their quotes, so the type decides how to write it. */
export function defaultExpression({ type, default: text }: ColumnInfo): Sql | undefined {
  if (text === undefined) return undefined;
  if (CLOCKS.test(text) || SESSION_FUNCTIONS.test(text)) return sql.raw(text);
  if (type.name === "BOOLEAN") return sql.literal(/^(1|true)$/i.test(text));
  if (NUMERIC_TYPE.test(type.name) && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return sql.raw(text);
  if (/BINARY|BLOB/.test(type.name) && /^([\da-f]{2})*$/i.test(text)) return sql.raw(`X'${text}'`);
  return sql.literal(text);
}

function generation(generated: string, { identity }: ColumnOptions): Sql {
  if (/^(ALWAYS|BY DEFAULT) AS IDENTITY$/.test(generated))
    return sql.raw(`GENERATED ${identity === "by-default" ? "BY DEFAULT AS IDENTITY" : generated}`);
  const expression = sql.fragment(generated.replace(/^ALWAYS (CALCULATED )?AS /, ""));
  return generated.startsWith("ALWAYS CALCULATED") ? sql`AS ${expression}` : sql`GENERATED ALWAYS AS ${expression}`;
}

/** A column as CREATE TABLE and ALTER TABLE write it. */
export function columnDefinition(column: ColumnInfo, options: ColumnOptions = {}): Sql {
  const byDefault = defaultExpression(column);
  // The period columns of a system-versioned table are plain ones in a table without its history.
  const generated = /^ALWAYS AS ROW (START|END)$/.test(column.generated ?? "") ? undefined : column.generated;
  const clauses = [
    sql.id(column.name),
    keyword(typeText(column.type), /^\w+(\(\d+(,\d+)?\))?$/),
    generated ? generation(generated, options) : byDefault && sql`DEFAULT ${byDefault}`,
    !column.nullable && sql`NOT NULL`,
  ].filter((clause) => clause !== undefined && clause !== false);
  return sql`${sql.join(clauses, " ")}${commentClause(column.comment)}`;
}

/** Names of constraints and indexes are unique in a schema, so a table under another name needs others. */
function ownName(name: string, table: TableInfo, target: TargetName): string {
  return target.name === table.name ? name : `${target.name}_${name}`.slice(0, 127);
}

/** HANA names a constraint itself where it was given no name. Such names cannot be given back to it. */
export const isSystemName = (name: string): boolean => name.startsWith("_SYS_");

function constraintName(name: string, table: TableInfo, target: TargetName): Sql {
  return isSystemName(name) ? sql.empty : sql`CONSTRAINT ${sql.id(ownName(name, table, target))} `;
}

function constraintClauses(table: TableInfo, named: (name: string) => Sql): Sql[] {
  return [
    ...table.uniqueKeys.map(({ name, columns }) => sql`${named(name)}UNIQUE (${nameList(columns)})`),
    ...table.checks.map(({ name, condition }) => sql`${named(name)}CHECK (${sql.fragment(condition)})`),
  ];
}

function tableDefinition(
  table: TableInfo,
  target: TargetName,
  options: ColumnOptions,
  named: (name: string) => Sql,
): Sql {
  const elements = [
    ...table.columns.map((column) => columnDefinition(column, options)),
    ...(table.primaryKey.length ? [sql`PRIMARY KEY (${nameList(table.primaryKey)})`] : []),
    ...constraintClauses(table, named),
  ];
  const store = sql.raw(table.kind === "TABLE" && table.type === "ROW" ? "ROW" : "COLUMN");
  return sql`${store} TABLE ${targetId(target)} (\n  ${sql.join(elements, ",\n  ")}\n)${commentClause(table.comment)}`;
}

/** CREATE TABLE with columns, primary and unique keys, checks and comments. Of a view: a table with its columns. */
export function createTable(table: TableInfo, target: TargetName = table, options: ColumnOptions = {}): Sql {
  return sql`CREATE ${tableDefinition(table, target, options, (name) => constraintName(name, table, target))}`;
}

function searchMode({ columns }: TableInfo, index: IndexInfo): Sql {
  const mode = columns.find(({ name }) => name === index.columns[0])?.searchMode ?? "STRING";
  return sql` SEARCH MODE ${keyword(mode.toUpperCase(), /^\w+$/)}`;
}

/** The unique keys and checks, for a table that was created without them. */
export function addConstraints(table: TableInfo, target: TargetName = table): Sql[] {
  const clauses = constraintClauses(table, (name) => constraintName(name, table, target));
  return clauses.map((clause) => sql`ALTER TABLE ${targetId(target)} ADD ${clause}`);
}

export function createIndex(table: TableInfo, index: IndexInfo, target: TargetName = table): Sql {
  const columns = index.columns.map(
    (name) => sql`${sql.id(name)}${sql.raw(index.descending.includes(name) ? " DESC" : "")}`,
  );
  const name = ownName(isSystemName(index.name) ? `${table.name}${index.name}` : index.name, table, target);
  const kind = keyword(
    index.search ? `${index.search} ` : index.unique ? "UNIQUE " : "",
    /^(FULLTEXT |FUZZY SEARCH |UNIQUE )?$/,
  );
  return sql`CREATE ${kind}INDEX ${sql.id(target.schema, name)} ON ${targetId(target)} (${sql.join(columns)})${index.search === "FUZZY SEARCH" ? searchMode(table, index) : sql.empty}`;
}

export function createIndexes(table: TableInfo, target: TargetName = table): Sql[] {
  return table.indexes.map((index) => createIndex(table, index, target));
}

/** Says which table a copied foreign key refers to. */
export type ParentOf = (parent: ForeignKeyInfo["parent"]) => TargetName;

/** A key to the table itself follows it; a parent in its schema is looked for in the target's; others stay. */
function parentBeside(table: TableInfo, target: TargetName): ParentOf {
  return ({ schema, name }) =>
    schema !== table.schema ? { schema, name } : name === table.name ? target : { schema: target.schema, name };
}

/** `FOREIGN KEY … REFERENCES …` with its rules. */
export function foreignKeyClause(key: ForeignKeyInfo, parent: TargetName): Sql {
  const rule = (text: string): Sql => keyword(text, /^(CASCADE|RESTRICT|SET NULL|SET DEFAULT)$/);
  // Rows that were never checked may hold orphans, and validating them would fail.
  const state = `${key.enforced ? "" : " NOT ENFORCED"}${key.validated === false ? " NOT VALIDATED" : ""}`;
  return sql`FOREIGN KEY (${nameList(key.columns)}) REFERENCES ${targetId(parent)} (${nameList(key.parent.columns)}) ON UPDATE ${rule(key.onUpdate)} ON DELETE ${rule(key.onDelete)}${sql.raw(state)}`;
}

export function addForeignKey(
  table: TableInfo,
  key: ForeignKeyInfo,
  target: TargetName = table,
  parentOf: ParentOf = parentBeside(table, target),
): Sql {
  return sql`ALTER TABLE ${targetId(target)} ADD ${constraintName(key.name, table, target)}${foreignKeyClause(key, parentOf(key.parent))}`;
}

/** One ALTER TABLE per foreign key, to run once every table is there and filled. */
export function addForeignKeys(table: TableInfo, target: TargetName = table, parentOf?: ParentOf): Sql[] {
  return table.foreignKeys.map((key) => addForeignKey(table, key, target, parentOf));
}

/** The text of a .hdbtable file. HDI takes no schema and no named constraint; indexes and foreign keys are other files. */
export function hdbTable(table: TableInfo, name: string = table.name): string {
  return `${tableDefinition(table, { name }, {}, () => sql.empty).text}\n`;
}

export const hdbMigrationTable = (table: TableInfo): string => `== version = 1\n${hdbTable(table)}`;

/** Statements as a script. */
export function script(statements: readonly Sql[]): string {
  return statements.map((statement) => `${statement.render()};\n`).join("");
}
