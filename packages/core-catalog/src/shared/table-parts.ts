import type { ColumnType } from "@hana-mcp/command";
import type { TableInfo } from "./table-info.ts";

export type Text = string | undefined;

/** What one catalog view adds to the description of a table. */
export interface Part {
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

export const PARTS: Part[] = [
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
    // In DDL, a spatial column's reference system stands where other types have their length.
    view: "ST_GEOMETRY_COLUMNS",
    nameColumn: "TABLE_NAME",
    where: "SRS_ID <> 0",
    texts: ["COLUMN_NAME"],
    numbers: ["SRS_ID"],
    add(table, [name], [length]) {
      const column = table.columns.find((candidate) => candidate.name === name);
      if (column) column.type.length = length;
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
