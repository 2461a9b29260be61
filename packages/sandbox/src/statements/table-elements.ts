import type { ForeignKey, Table, TableColumn } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { comparable, convert } from "../sql/convert.ts";
import { predicate, value } from "../sql/expressions.ts";
import { columnsOf } from "../sql/from.ts";
import { Scope } from "../sql/scope.ts";
import { readType, type Type } from "../sql/types.ts";
import { readColumn } from "./change.ts";
import { sequenceOptions } from "./sequences.ts";

const RULES = ["CASCADE", "RESTRICT", "SET NULL", "SET DEFAULT"];
const CONSTRAINT_STARTS = ["CONSTRAINT", "PRIMARY KEY", "UNIQUE", "FOREIGN KEY", "CHECK"];

/** A table being defined, and the engine's statements that have to run before it is stored. */
export interface Draft {
  table: Table;
  before: string[];
}

const rowScope = (table: Table): Scope => new Scope(undefined, [{ alias: table.name, columns: columnsOf(table) }]);

export function addColumn(compiler: Compiler, table: Table, name: string, type: Type): TableColumn {
  if (table.columns.some((column) => column.name === name)) throw new SqlError(308, name);
  const column = {
    name,
    type: type.name === "NULL" ? { name: "NVARCHAR" as const, length: 1 } : type,
    storage: `c${compiler.catalog.newId()}`,
    nullable: true,
  };
  table.columns.push(column);
  return column;
}

function addKey(compiler: Compiler, table: Table, columns: TableColumn[], primary: boolean, name?: string): void {
  if (primary && table.keys.some((key) => key.primary))
    throw new SqlError(294, "cannot have more than one primary key");
  for (const column of columns) {
    comparable({ sql: "", type: column.type });
    if (primary) column.nullable = false;
  }
  table.keys.push({
    name: name ?? `_SYS_TREE_CS_#${table.id}_#0_#${primary ? "P0" : compiler.catalog.newId()}`,
    columns,
    primary,
  });
}

function references(compiler: Compiler, table: Table, columns: TableColumn[], name?: string): ForeignKey {
  const { tokens } = compiler;
  const reference = compiler.reference();
  const parent =
    reference.schema === table.schema && reference.name === table.name ? table : compiler.lookUp(reference);
  if (parent?.kind !== "TABLE") throw compiler.notFound("TABLE", reference);
  const parentColumns = tokens.sees("(")
    ? tokens.parenthesizedList(() => readColumn(compiler, parent))
    : parent.keys.find((key) => key.primary)?.columns;
  const isKey = parent.keys.some(
    (key) =>
      key.columns.length === parentColumns?.length && key.columns.every((column) => parentColumns.includes(column)),
  );
  if (!parentColumns || !isKey || parentColumns.length !== columns.length)
    throw new SqlError(365, "no matching primary key for this column list");
  const key = {
    name: name ?? `_SYS_CONSTRAINT_${compiler.catalog.newId()}`,
    columns,
    parent,
    parentColumns,
    onDelete: "RESTRICT",
    onUpdate: "RESTRICT",
    enforced: true,
    validated: true,
  };
  for (
    let option;
    (option = tokens.accept("ON DELETE", "ON UPDATE", "NOT ENFORCED", "ENFORCED", "NOT VALIDATED", "VALIDATED"));
  ) {
    if (option.startsWith("ON")) key[option === "ON DELETE" ? "onDelete" : "onUpdate"] = tokens.expect(...RULES);
    else key[option.endsWith("ENFORCED") ? "enforced" : "validated"] = !option.startsWith("NOT");
  }
  return key;
}

export const seesConstraint = ({ tokens }: Compiler): boolean =>
  CONSTRAINT_STARTS.some((phrase) => tokens.sees(phrase));

/** Reads a constraint of the table or, where `own` is given, of that column. */
export function constraint(compiler: Compiler, table: Table, own?: TableColumn): void {
  const { tokens } = compiler;
  const name = tokens.accept("CONSTRAINT") && tokens.name();
  const columns = (): TableColumn[] => (own ? [own] : tokens.parenthesizedList(() => readColumn(compiler, table)));
  const kind = tokens.expect("PRIMARY KEY", "UNIQUE", "CHECK", own ? "REFERENCES" : "FOREIGN KEY");
  if (kind === "CHECK") {
    const from = tokens.at + 1;
    const check = tokens.parenthesized(() => ({
      sql: predicate(compiler, rowScope(table)).sql,
      text: tokens.sourceFrom(from),
    }));
    table.checks.push({ name: name ?? `_SYS_CONSTRAINT_${compiler.catalog.newId()}`, ...check });
  } else if (kind === "PRIMARY KEY" || kind === "UNIQUE") {
    tokens.accept("INVERTED VALUE", "INVERTED HASH", "INVERTED INDIVIDUAL", "CPBTREE", "BTREE");
    addKey(compiler, table, columns(), kind === "PRIMARY KEY", name);
  } else {
    const children = columns();
    if (!own) tokens.expect("REFERENCES");
    table.foreignKeys.push(references(compiler, table, children, name));
  }
}

/** Reads what follows a column's name and type. */
export function columnOptions(compiler: Compiler, { table, before }: Draft, column: TableColumn): void {
  const { tokens } = compiler;
  const expression = (scope: Scope): { text: string; sql: string } => {
    const from = tokens.at;
    const { sql } = convert(value(compiler, scope), column.type);
    const literal = tokens.at === from + 1 && ["string", "binary"].includes(tokens.list[from]!.kind);
    return { sql, text: literal ? tokens.list[from]!.value : tokens.sourceFrom(from) };
  };
  for (;;) {
    const identity = tokens.accept("GENERATED ALWAYS AS IDENTITY", "GENERATED BY DEFAULT AS IDENTITY");
    if (identity) {
      column.identity = { always: identity.includes("ALWAYS"), sequence: `q${compiler.catalog.newId()}` };
      const options = tokens.sees("(") ? tokens.parenthesized(() => sequenceOptions(tokens)) : sequenceOptions(tokens);
      before.push(`CREATE SEQUENCE ${column.identity.sequence} ${options.sql}`);
      column.nullable = false;
    } else if (tokens.accept("GENERATED ALWAYS AS")) column.generated = expression(rowScope(table));
    else if (tokens.accept("DEFAULT NULL")) column.default = undefined;
    else if (tokens.accept("DEFAULT")) column.default = expression(new Scope());
    else if (tokens.accept("NOT NULL")) column.nullable = false;
    else if (tokens.accept("NULL")) column.nullable = true;
    else if (tokens.accept("COMMENT")) column.comment = tokens.take("string");
    else if (seesConstraint(compiler) || tokens.sees("REFERENCES")) constraint(compiler, table, column);
    else return;
  }
}

export function columnDefinition(compiler: Compiler, draft: Draft): void {
  const { tokens } = compiler;
  columnOptions(compiler, draft, addColumn(compiler, draft.table, tokens.name(), readType(tokens)));
}
