import {
  type Cell,
  type ColumnType,
  columnNotFound,
  type Database,
  pickByName,
  type Sql,
  schemaMeant,
  spellings,
  sql,
  tableNotFound,
} from "@hana-mcp/command";
import { assertSchemaExists } from "./schemas.ts";

export interface ColumnInfo {
  name: string;
  type: ColumnType;
  nullable: boolean;
  default?: string;
  comment?: string;
  /** As DDL writes it after GENERATED: `ALWAYS AS IDENTITY`, or `ALWAYS AS` and an expression. */
  generated?: string;
  /** That of its fuzzy search index. */
  searchMode?: string;
}

export interface KeyInfo {
  name: string;
  columns: string[];
}

export interface ForeignKeyInfo extends KeyInfo {
  parent: { schema: string; name: string; columns: string[] };
  onDelete: string;
  onUpdate: string;
  enforced: boolean;
  /** Whether the rows that were there before the key were checked. */
  validated?: boolean;
}

export interface IndexInfo extends KeyInfo {
  unique: boolean;
  descending: string[];
  /** Set for a text search index. */
  search?: "FULLTEXT" | "FUZZY SEARCH";
}

export interface TableInfo {
  schema: string;
  name: string;
  kind: "TABLE" | "VIEW";
  /** COLUMN or ROW for a table; ROW, CALC and so on for a view. */
  type: string;
  comment?: string;
  /** Of a table, if the user may see it. */
  rowCount?: number;
  partitioned?: boolean;
  columns: ColumnInfo[];
  primaryKey: string[];
  uniqueKeys: KeyInfo[];
  checks: { name: string; condition: string }[];
  foreignKeys: ForeignKeyInfo[];
  /** Those that back no key. */
  indexes: IndexInfo[];
}

/** A condition on a catalog view, given the column that holds the table's or view's name. */
export type TableFilter = (nameColumn: Sql) => Sql | undefined;

type Text = string | undefined;

interface Part {
  view: string;
  nameColumn: string;
  where?: string;
  /** At most eight text columns and three numbers, of which the first orders the rows. */
  texts: string[];
  numbers?: string[];
  add(table: TableInfo, texts: Text[], numbers: (number | undefined)[]): void;
}

/** The catalog gives every type a length. Only some take one in DDL, and a floating DECIMAL has no scale. */
export function catalogType(name: string, length?: number, scale?: number): ColumnType {
  if (name === "DECIMAL") return scale === undefined ? { name } : { name, length, scale };
  return length && /CHAR|BINARY|ALPHANUM|SHORTTEXT|VECTOR/.test(name) ? { name, length } : { name };
}

function named<Item extends { name: string }>(items: Item[], fresh: Item): Item {
  return items.find(({ name }) => name === fresh.name) ?? items[items.push(fresh) - 1]!;
}

const header = (kind: TableInfo["kind"]): Part => ({
  view: `${kind}S`,
  nameColumn: `${kind}_NAME`,
  texts: [`${kind}_TYPE`, "COMMENTS"],
  add: (table, [type = "", comment]) => Object.assign(table, { kind, type, comment }),
});

const columns = (kind: TableInfo["kind"]): Part => ({
  view: `${kind}_COLUMNS`,
  nameColumn: `${kind}_NAME`,
  texts: [
    "COLUMN_NAME",
    "DATA_TYPE_NAME",
    "IS_NULLABLE",
    "DEFAULT_VALUE",
    "COMMENTS",
    "GENERATION_TYPE",
    "GENERATED_ALWAYS_AS",
    "FUZZY_SEARCH_MODE",
  ],
  numbers: ["POSITION", "LENGTH", "SCALE"],
  add(
    table,
    [name = "", type = "", nullable, byDefault, comment, generation, expression, searchMode],
    [, length, scale],
  ) {
    const generated = generation && [generation, expression].filter(Boolean).join(" ");
    table.columns.push({
      name,
      type: catalogType(type, length, scale),
      nullable: nullable === "TRUE",
      default: byDefault,
      comment,
      generated,
      searchMode,
    });
  },
});

const PARTS: Part[] = [
  header("TABLE"),
  header("VIEW"),
  columns("TABLE"),
  columns("VIEW"),
  {
    view: "CONSTRAINTS",
    nameColumn: "TABLE_NAME",
    texts: ["CONSTRAINT_NAME", "COLUMN_NAME", "IS_PRIMARY_KEY", "CHECK_CONDITION"],
    numbers: ["POSITION"],
    add(table, [name = "", column = "", primary, condition]) {
      if (condition) named(table.checks, { name, condition });
      else
        (primary === "TRUE" ? table.primaryKey : named(table.uniqueKeys, { name, columns: [] }).columns).push(column);
    },
  },
  {
    view: "REFERENTIAL_CONSTRAINTS",
    nameColumn: "TABLE_NAME",
    texts: [
      "CONSTRAINT_NAME",
      "COLUMN_NAME",
      "REFERENCED_SCHEMA_NAME",
      "REFERENCED_TABLE_NAME",
      "REFERENCED_COLUMN_NAME",
      "DELETE_RULE",
      "UPDATE_RULE",
      "IS_ENFORCED",
    ],
    numbers: ["POSITION", "CASE WHEN IS_VALIDATED = 'TRUE' THEN 1 ELSE 0 END"],
    add(
      table,
      [name = "", column = "", schema = "", parent = "", parentColumn = "", onDelete = "", onUpdate = "", enforced],
      [, validated],
    ) {
      const key = named(table.foreignKeys, {
        name,
        columns: [],
        parent: { schema, name: parent, columns: [] },
        onDelete,
        onUpdate,
        enforced: enforced === "TRUE",
        validated: validated === 1,
      });
      key.columns.push(column);
      key.parent.columns.push(parentColumn);
    },
  },
  {
    view: "INDEX_COLUMNS",
    nameColumn: "TABLE_NAME",
    where: `"CONSTRAINT" IS NULL OR "CONSTRAINT" NOT LIKE 'PRIMARY%'`,
    texts: ["INDEX_NAME", "COLUMN_NAME", '"CONSTRAINT"', "ASCENDING_ORDER"],
    numbers: ["POSITION"],
    add(table, [name = "", column = "", constraint, ascending]) {
      if (table.uniqueKeys.some((key) => key.name === name)) return;
      const index = named(table.indexes, {
        name,
        columns: [],
        unique: constraint?.includes("UNIQUE") ?? false,
        descending: [],
      });
      index.columns.push(column);
      if (ascending === "FALSE") index.descending.push(column);
    },
  },
  {
    view: "INDEXES",
    nameColumn: "TABLE_NAME",
    where: "INDEX_TYPE LIKE '%FULLTEXT%' OR INDEX_TYPE LIKE '%FUZZY%'",
    texts: ["INDEX_NAME", "INDEX_TYPE"],
    add(table, [name, type]) {
      const index = table.indexes.find((candidate) => candidate.name === name);
      if (index) index.search = type?.includes("FUZZY") ? "FUZZY SEARCH" : "FULLTEXT";
    },
  },
  {
    view: "M_TABLES",
    nameColumn: "TABLE_NAME",
    texts: ["IS_PARTITIONED"],
    numbers: ["RECORD_COUNT"],
    add: (table, [partitioned], [rowCount]) =>
      Object.assign(table, { rowCount }, partitioned === "TRUE" && { partitioned: true }),
  },
];

const [TEXTS, NUMBERS] = [8, 3];

function selectOf(
  { view, nameColumn, where, texts, numbers = [] }: Part,
  at: number,
  schema: Sql | undefined,
  filter: TableFilter | undefined,
): Sql {
  const padded = (list: string[], count: number, type: string): string[] =>
    Array.from({ length: count }, (_, index) => list[index] ?? `CAST(NULL AS ${type})`);
  const list = [
    at,
    "SCHEMA_NAME",
    nameColumn,
    ...padded(numbers, NUMBERS, "BIGINT"),
    ...padded(texts, TEXTS, "NVARCHAR(1)"),
  ];
  return sql`SELECT ${sql.raw(list.join(", "))} FROM SYS.${sql.raw(view)} ${sql.where(schema, filter?.(sql.raw(nameColumn)), where !== undefined && sql.raw(where))}`;
}

/**
 * Tables and views with their columns, keys and indexes, in one statement however many there are.
 * `schema` is a condition on SCHEMA_NAME, such as `schemaMatches` gives.
 */
export async function describeTables(
  db: Database,
  schema: Sql | undefined,
  filter?: TableFilter,
): Promise<TableInfo[]> {
  const selects = PARTS.map((part, at) => selectOf(part, at, schema, filter));
  const { rows } = await db.table(sql`${sql.join(selects, " UNION ALL ")} ORDER BY 2, 3, 1, 4`);
  const tables: TableInfo[] = [];
  for (const [part, schemaName, name, ...rest] of rows as [number, string, string, ...Cell[]][]) {
    if (part < 2)
      tables.push({
        schema: schemaName,
        name,
        kind: "TABLE",
        type: "",
        columns: [],
        primaryKey: [],
        uniqueKeys: [],
        checks: [],
        foreignKeys: [],
        indexes: [],
      });
    const table = tables.at(-1);
    const values = rest.map((value) => value ?? undefined);
    if (table?.name === name && table.schema === schemaName)
      PARTS[part]!.add(table, values.slice(NUMBERS) as Text[], values as number[]);
  }
  return tables;
}

async function synonymTarget(db: Database, schema: string | undefined, typed: string): Promise<Cell[] | undefined> {
  const { rows } = await db.table(sql`
    SELECT OBJECT_SCHEMA, OBJECT_NAME, SYNONYM_NAME FROM SYS.SYNONYMS
    WHERE SCHEMA_NAME IN (${schemaMeant(schema)}, ${schema === undefined ? "PUBLIC" : null}) AND SYNONYM_NAME IN (${sql.join(spellings(typed))})
    ORDER BY CASE WHEN SCHEMA_NAME = 'PUBLIC' THEN 1 ELSE 0 END`);
  return pickByName(typed, rows, (row) => String(row[2]));
}

/** The table or view that the caller's names mean, also through a synonym. One round trip when it is there. */
export async function describeTable(db: Database, schema: string | undefined, typed: string): Promise<TableInfo> {
  const find = async (inSchema: Sql, name: string): Promise<TableInfo | undefined> => {
    const tables = await describeTables(
      db,
      sql`SCHEMA_NAME = ${inSchema}`,
      (column) => sql`${column} IN (${sql.join(spellings(name))})`,
    );
    return pickByName(name, tables, (table) => table.name);
  };
  const direct = await find(schemaMeant(schema), typed);
  if (direct) return direct;
  const [target] = await Promise.all([synonymTarget(db, schema, typed), assertSchemaExists(db, schema)]);
  const behind = target && (await find(sql`${target[0]!}`, sql.id(String(target[1])).text));
  if (!behind) throw tableNotFound(schema, typed);
  return behind;
}

export function columnOf(table: TableInfo, typed: string): ColumnInfo {
  const column = pickByName(typed, table.columns, ({ name }) => name);
  if (!column)
    throw columnNotFound(
      `${table.schema}.${table.name}`,
      typed,
      table.columns.map(({ name }) => name),
    );
  return column;
}

/** A type as DDL writes it. */
export function typeText({ name, length, scale }: ColumnType): string {
  return length === undefined ? name : `${name}(${scale === undefined ? length : `${length},${scale}`})`;
}

export const tableId = ({ schema, name }: { schema: string; name: string }): Sql => sql.id(schema, name);
