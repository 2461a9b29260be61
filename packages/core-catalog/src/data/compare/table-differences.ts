import { type Sql, sql } from "@hana-mcp/command";
import { addForeignKey, columnDefinition, createIndex, defaultExpression } from "../../shared/ddl.ts";
import { type ColumnInfo, type TableInfo, tableId, typeText } from "../../shared/describe-tables.ts";
import { columnList, isCalculated } from "../common/columns.ts";
import { holdsAll } from "../common/conversions.ts";
import { fingerprintOf } from "../common/views.ts";
import { type Difference, type Migration, match } from "./migration.ts";

export interface Scope {
  indexes: boolean;
  constraints: boolean;
}

const ROWS_MUST_FIT = "It fails if rows of the table break it.";

const shapeOf = ({ type, nullable, default: byDefault, generated }: ColumnInfo): string =>
  [
    typeText(type),
    byDefault !== undefined && `DEFAULT ${byDefault}`,
    generated && `GENERATED ${generated}`,
    !nullable && "NOT NULL",
  ]
    .filter(Boolean)
    .join(" ");

function alterColumn(migration: Migration, table: TableInfo, wanted: ColumnInfo, present: ColumnInfo): boolean {
  if (wanted.generated !== present.generated) {
    migration.manualSteps.push(`Make ${table.name}.${wanted.name} ${shapeOf(wanted)}.`);
    return false;
  }
  const byDefault = defaultExpression(wanted) ?? (present.default === undefined ? undefined : sql`NULL`);
  const clauses = [
    sql.id(wanted.name),
    sql.raw(typeText(wanted.type)),
    ...(byDefault ? [sql`DEFAULT ${byDefault}`] : []),
    sql.raw(wanted.nullable ? "NULL" : "NOT NULL"),
  ];
  const narrows = !holdsAll(present.type, wanted.type);
  migration.add("tables", sql`ALTER TABLE ${tableId(table)} ALTER (${sql.join(clauses, " ")})`, {
    losesData: narrows
      ? `Values of ${table.name}.${wanted.name} that do not fit ${typeText(wanted.type)} are cut, unless HANA refuses the change.`
      : undefined,
    caution: present.nullable && !wanted.nullable ? "It fails while the column holds NULLs." : undefined,
  });
  return narrows;
}

export function compareColumns(migration: Migration, source: TableInfo, target: TableInfo): void {
  const { missing, extra, both } = match(source.columns, target.columns, ({ name }) => name);
  const note = (name: string, rest: Omit<Difference, "object" | "table">): unknown =>
    migration.differences.push({ object: "column", table: source.name, name, ...rest });
  for (const column of missing) {
    note(column.name, { change: "only in source", source: shapeOf(column) });
    const needsValue = !column.nullable && column.default === undefined && !column.generated;
    migration.add("tables", sql`ALTER TABLE ${tableId(target)} ADD (${columnDefinition(column)})`, {
      caution: needsValue
        ? "It fails if the table has rows, since the column is NOT NULL and has no default."
        : undefined,
    });
  }
  for (const [wanted, present] of both) {
    if (shapeOf(wanted) === shapeOf(present)) continue;
    const losesData = alterColumn(migration, target, wanted, present) || undefined;
    note(wanted.name, { change: "changed", source: shapeOf(wanted), target: shapeOf(present), losesData });
  }
  for (const column of extra) {
    const losesData = isCalculated(column) ? undefined : `Every value of ${target.name}.${column.name}.`;
    note(column.name, { change: "only in target", target: shapeOf(column), losesData: losesData ? true : undefined });
    migration.add("drop columns", sql`ALTER TABLE ${tableId(target)} DROP (${sql.id(column.name)})`, { losesData });
  }
  if (source.type === target.type) return;
  migration.differences.push({
    object: "table",
    table: source.name,
    change: "changed",
    source: source.type,
    target: target.type,
  });
  migration.manualSteps.push(`Move ${target.name} to the ${source.type} store.`);
}

/** A key, check or index, known by what it does: the names that HANA gives them differ from table to table. */
interface Feature {
  object: Difference["object"];
  name?: string;
  meaning: string;
  add: Sql;
  drop: Sql;
  restricts: boolean;
}

/** The features of `table`, with statements for the table of that name in `schema`. */
function featuresOf(table: TableInfo, schema: string, scope: Scope): Feature[] {
  const there = { schema, name: table.name };
  const constraint = (object: Feature["object"], name: string | undefined, meaning: string, clause: Sql): Feature => ({
    object,
    name,
    meaning,
    add: sql`ALTER TABLE ${tableId(there)} ADD ${clause}`,
    drop: sql`ALTER TABLE ${tableId(there)} DROP ${name ? sql`CONSTRAINT ${sql.id(name)}` : sql`PRIMARY KEY`}`,
    restricts: true,
  });
  const { primaryKey } = table;
  const constraints = (): Feature[] => [
    ...(primaryKey.length
      ? [constraint("primary key", undefined, primaryKey.join(", "), sql`PRIMARY KEY (${columnList(primaryKey)})`)]
      : []),
    ...table.uniqueKeys.map(({ name, columns }) =>
      constraint("unique key", name, columns.join(", "), sql`UNIQUE (${columnList(columns)})`),
    ),
    ...table.checks.map(({ name, condition }) =>
      constraint("check", name, condition, sql`CHECK (${sql.fragment(condition)})`),
    ),
    ...table.foreignKeys.map((key) => {
      const { parent, columns, onUpdate, onDelete, enforced } = key;
      const referenced = `${parent.schema === table.schema ? "" : `${parent.schema}.`}${parent.name} (${parent.columns.join(", ")})`;
      const meaning = `${columns.join(", ")} REFERENCES ${referenced} ON UPDATE ${onUpdate} ON DELETE ${onDelete}${enforced ? "" : " NOT ENFORCED"}`;
      return {
        ...constraint("foreign key", key.name, meaning, sql.empty),
        add: addForeignKey(table, key, there),
        restricts: enforced,
      };
    }),
  ];
  const indexes = (): Feature[] =>
    table.indexes.map((index) => ({
      object: "index",
      name: index.name,
      meaning: `${index.unique ? "UNIQUE " : ""}${index.columns.map((name) => (index.descending.includes(name) ? `${name} DESC` : name)).join(", ")}`,
      add: createIndex(table, index, there),
      drop: sql`DROP INDEX ${sql.id(schema, index.name)}`,
      restricts: index.unique,
    }));
  return [...(scope.constraints ? constraints() : []), ...(scope.indexes ? indexes() : [])];
}

export function compareFeatures(migration: Migration, source: TableInfo, target: TableInfo, scope: Scope): void {
  const { missing, extra } = match(
    featuresOf(source, target.schema, scope),
    featuresOf(target, target.schema, scope),
    ({ object, meaning }) => `${object} ${object === "check" ? fingerprintOf(meaning) : meaning}`,
  );
  for (const { object, name, meaning, add, restricts } of missing) {
    migration.differences.push({ object, table: source.name, name, change: "only in source", source: meaning });
    migration.add(object === "foreign key" ? "dependents" : "keys", add, {
      caution: restricts ? ROWS_MUST_FIT : undefined,
    });
  }
  for (const { object, name, meaning, drop } of extra) {
    migration.differences.push({ object, table: source.name, name, change: "only in target", target: meaning });
    migration.add(object === "foreign key" ? "drop dependents" : "drop keys", drop);
  }
}
