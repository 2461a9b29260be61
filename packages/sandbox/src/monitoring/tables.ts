import type { Table } from "../catalog/objects.ts";
import type { Database } from "../engine/database.ts";
import { ddl, type Statements } from "../statements/plan.ts";
import { countedTables } from "../system-views/catalog.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { TABLE_COLUMNS } from "./columns/activity.ts";
import { ago, DAY, GB, HOUR, isTroubled, ofService, perDatabase } from "./scenario.ts";

interface Load {
  reads: number;
  writes: number;
  /** Of the troubled system: the bytes that it is said to hold, far more than its demo rows would. */
  main?: number;
  delta?: number;
}

const LOADS = new Map<string, Load>([
  ["ORDERS", { reads: 912_000, writes: 148_000, main: 9 * GB }],
  ["ORDER_ITEMS", { reads: 301_000, writes: 184_000, main: 12 * GB, delta: 7 * GB }],
  ["CUSTOMERS", { reads: 96_000, writes: 2400 }],
  ["PRODUCTS", { reads: 54_000, writes: 200 }],
]);

const mergedIn = perDatabase(() => new Map<Table, Date>());
const loadOf = ({ schema, name }: Table): Load => (schema === "SALES" && LOADS.get(name)) || { reads: 0, writes: 0 };

function columnTable(database: Database, table: Table): Row {
  const { reads, writes, ...planted } = loadOf(table);
  const rows = table.rowCount!;
  const merged = mergedIn(database).get(table);
  const sizes: Partial<Load> = isTroubled(database) ? planted : {};
  const main = sizes.main ?? table.columns.length * (4096 + rows * 4);
  const delta = merged ? 0 : (sizes.delta ?? 0);
  const rowsInDelta = delta && Math.round((rows * delta) / (main + delta));
  return {
    ...ofService(database),
    SCHEMA_NAME: table.schema,
    TABLE_NAME: table.name,
    PART_ID: 0,
    MEMORY_SIZE_IN_TOTAL: main + delta,
    MEMORY_SIZE_IN_MAIN: main,
    MEMORY_SIZE_IN_DELTA: delta,
    ESTIMATED_MAX_MEMORY_SIZE_IN_TOTAL: main + delta,
    RECORD_COUNT: rows,
    RAW_RECORD_COUNT_IN_MAIN: rows - rowsInDelta,
    RAW_RECORD_COUNT_IN_DELTA: rowsInDelta,
    CREATE_TIME: table.created,
    LAST_MERGE_TIME: merged ?? ago(database, delta ? 9 * DAY : HOUR),
    LOADED: "FULL",
    LOAD_UNIT: "COLUMN",
    READ_COUNT: reads,
    WRITE_COUNT: writes,
  };
}

export const TABLE_VIEWS: SystemView[] = defineViews(TABLE_COLUMNS, {
  M_CS_TABLES: {
    live: true,
    rows: async (session) =>
      (await countedTables(session))
        .filter(({ store }) => store === "COLUMN")
        .map((table) => columnTable(session.database, table)),
  },
  M_TABLE_STATISTICS: async (session) =>
    (await countedTables(session)).map((table) => {
      const { reads, writes } = loadOf(table);
      const changes = { INSERT_COUNT: writes * 0.75, UPDATE_COUNT: writes * 0.25, DELETE_COUNT: 0, REPLACE_COUNT: 0 };
      return { SCHEMA_NAME: table.schema, TABLE_NAME: table.name, SELECT_COUNT: reads, ...changes };
    }),
  // HANA fills it only while partition_statistics_select_enabled is set.
  M_TABLE_PARTITION_STATISTICS: () => [],
});

export const TABLE_STATEMENTS: Statements = {
  "MERGE DELTA OF"(compiler) {
    const table = compiler.object("TABLE", "UPDATE");
    if (compiler.tokens.accept("PART")) compiler.tokens.integer();
    return ddl(compiler, () => mergedIn(compiler.session.database).set(table, new Date()));
  },
};
