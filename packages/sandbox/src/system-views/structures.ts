import type { Partitioning, Table } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import { convert } from "../sql/convert.ts";
import { textValue } from "../sql/primary.ts";
import { TYPES } from "../sql/types.ts";
import { isValid, ofTable, tableSize, typeColumns, visible } from "./catalog.ts";
import { STRUCTURE_COLUMNS } from "./columns/structures.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

type Partitioned = Table & { partitioning: Partitioning };

const partitioned = (session: Session): Partitioned[] =>
  visible(session, "TABLE").filter((table): table is Partitioned => table.partitioning !== undefined);

/** The engine's expression for the index of a row's partition. */
function partitionOf({ type, columns, parts }: Partitioning): string {
  if (type === "ROUNDROBIN") return `rowid % ${parts.length}`;
  if (type === "HASH") return `hash(${columns.map(({ storage }) => storage).join(", ")}) % ${parts.length}`;
  const { storage, type: columnType } = columns[0]!;
  const bound = (text: string): string => convert(textValue(text), columnType).sql;
  const cases = parts.map(({ min, max }, at) => {
    if (min === undefined) return `WHEN true THEN ${at}`;
    return `WHEN ${storage} ${max === undefined ? `= ${bound(min)}` : `>= ${bound(min)} AND ${storage} < ${bound(max)}`} THEN ${at}`;
  });
  return `CASE ${cases.join(" ")} END`;
}

async function partitionSizes(session: Session, table: Partitioned): Promise<Row[]> {
  const counts = await session.database.withLink((link) =>
    link.rows(`SELECT ${partitionOf(table.partitioning)}, count(*) FROM ${table.storage} GROUP BY 1`),
  );
  return table.partitioning.parts.map((_, at) => {
    const rows = Number(counts.find(([part]) => part !== null && Number(part) === at)?.[1] ?? 0);
    return {
      ...ofTable(table),
      PART_ID: at + 1,
      RECORD_COUNT: rows,
      MEMORY_SIZE_IN_TOTAL: tableSize(table, rows),
      LOADED: "FULL",
      IS_REPLICA: false,
    };
  });
}

const none = (): Row[] => [];

export const STRUCTURE_VIEWS: SystemView[] = defineViews(STRUCTURE_COLUMNS, {
  PARTITIONED_TABLES: (session) =>
    partitioned(session).map((table) => ({
      ...ofTable(table),
      LEVEL_1_TYPE: table.partitioning.type,
      LEVEL_1_COUNT: table.partitioning.parts.length,
      LEVEL_1_EXPRESSION: table.partitioning.columns.map(({ name }) => name).join(","),
      PARTITION_DEFINITION: table.partitioning.definition,
    })),
  TABLE_PARTITIONS: (session) =>
    partitioned(session).flatMap((table) =>
      table.partitioning.parts.map(({ min = "", max = "" }, at) => ({
        ...ofTable(table),
        PART_ID: at + 1,
        LEVEL_1_PARTITION: at + 1,
        LEVEL_2_PARTITION: 0,
        LEVEL_1_RANGE_MIN_VALUE: min,
        LEVEL_1_RANGE_MAX_VALUE: max,
        LOAD_UNIT: "DEFAULT",
      })),
    ),
  M_TABLE_PARTITIONS: {
    live: true,
    rows: async (session) =>
      (await Promise.all(partitioned(session).map((table) => partitionSizes(session, table)))).flat(),
  },
  M_SEQUENCES: {
    live: true,
    async rows(session) {
      const drawn = await session.database.withLink((link) =>
        link.rows("SELECT sequence_name, last_value FROM duckdb_sequences() WHERE last_value IS NOT NULL"),
      );
      return visible(session, "SEQUENCE").flatMap(({ schema, name, storage }) =>
        drawn
          .filter(([known]) => known === storage)
          .map(([, last]) => ({
            SCHEMA_NAME: schema,
            SEQUENCE_NAME: name,
            CACHE_SIZE: 1,
            CURRENT_VALUE: last as bigint,
          })),
      );
    },
  },
  TABLE_GROUPS: (session) =>
    visible(session, "TABLE").flatMap(({ group, ...table }) =>
      group
        ? {
            ...ofTable(table),
            GROUP_TYPE: group.type,
            SUBTYPE: group.subtype,
            GROUP_NAME: group.name,
            IS_GROUP_LEAD: group.lead ?? false,
          }
        : [],
    ),
  DATA_TYPES: () =>
    Object.values(TYPES)
      .filter(({ name }) => name !== "INSTANT" && name !== "NULL")
      .map((type) => {
        const { DATA_TYPE_ID, LENGTH } = typeColumns(type);
        const parameters = type.name === "DECIMAL" ? "precision,scale" : /^N?VAR/.test(type.name) ? "max length" : null;
        return { TYPE_ID: DATA_TYPE_ID, TYPE_NAME: type.name, COLUMN_SIZE: LENGTH, CREATE_PARAMS: parameters };
      }),
  GRAPH_WORKSPACES: (session) =>
    visible(session, "GRAPH WORKSPACE").map((workspace) => ({
      SCHEMA_NAME: workspace.schema,
      WORKSPACE_NAME: workspace.name,
      CREATE_TIMESTAMP: workspace.created,
      IS_VALID: isValid(session, workspace),
    })),
  GRAPH_WORKSPACE_COLUMNS: (session) =>
    visible(session, "GRAPH WORKSPACE").flatMap(({ schema, name: WORKSPACE_NAME, columns }) =>
      columns.map(({ entity, table, role, name }) => ({
        SCHEMA_NAME: schema,
        WORKSPACE_NAME,
        ENTITY_TYPE: entity,
        ENTITY_SCHEMA_NAME: table.schema,
        ENTITY_TABLE_NAME: table.name,
        ENTITY_COLUMN_NAME: name,
        ENTITY_ROLE: role,
      })),
    ),
  M_FUZZY_SEARCH_INDEXES: (session) =>
    visible(session, "TABLE").flatMap((table) =>
      table.indexes.flatMap(({ name, columns, searchMode }) =>
        searchMode
          ? {
              ...ofTable(table),
              INDEX_NAME: name,
              COLUMN_NAME: columns[0]!.column.name,
              PART_ID: 0,
              FUZZY_SEARCH_MODE: searchMode,
              LOADED: true,
            }
          : [],
      ),
    ),
  // The sandbox has no spatial types and no data provisioning.
  ST_GEOMETRY_COLUMNS: none,
  M_ST_GEOMETRY_COLUMNS: none,
  TASKS: none,
  M_TASKS: none,
  M_AGENTS: none,
});
