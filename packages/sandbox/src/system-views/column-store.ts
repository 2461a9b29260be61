import type { Table } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import { HOST } from "../options.ts";
import { countedTables } from "./catalog.ts";
import { COLUMN_STORE_COLUMNS } from "./columns/column-store.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

const EMPTY_COLUMN_BYTES = 1024;
const VALUE_BYTES = 8;

/** A column's size is that of a dictionary of its values, and a code per row that is just wide enough. */
async function columnRows({ database }: Session, table: Table): Promise<Row[]> {
  const counts = table.columns.map(({ storage }) => `count(DISTINCT ${storage})`).join(", ");
  const [found = []] = await database.withLink((link) => link.rows(`SELECT count(*), ${counts} FROM ${table.storage}`));
  const [rows = 0, ...distinct] = found.map(Number);
  return table.columns.map((column, at) => {
    const values = distinct[at]!;
    const bytes = EMPTY_COLUMN_BYTES + values * VALUE_BYTES + Math.ceil((rows * Math.ceil(Math.log2(values + 1))) / 8);
    const isKey = table.keys.some(({ columns }) => columns.includes(column));
    return {
      HOST,
      PORT: database.port,
      SCHEMA_NAME: table.schema,
      TABLE_NAME: table.name,
      COLUMN_NAME: column.name,
      PART_ID: 0,
      MEMORY_SIZE_IN_TOTAL: bytes,
      MEMORY_SIZE_IN_MAIN: bytes,
      MEMORY_SIZE_IN_DELTA: 0,
      COUNT: rows,
      DISTINCT_COUNT: values,
      COMPRESSION_TYPE: values === 1 && rows > 1 ? "PREFIXED" : "DEFAULT",
      INDEX_TYPE: isKey ? "FULL" : "NONE",
      INDEX_LOADED: isKey ? "LOADED" : "NOT APPLICABLE",
      LOADED: true,
      LOAD_UNIT: "COLUMN",
    };
  });
}

/** Counting reads every row, so it is repeated only for a table that was rebuilt or has another size. */
const counted = new WeakMap<Table, { state: string; rows: Row[] }>();

export const COLUMN_STORE_VIEWS: SystemView[] = defineViews(COLUMN_STORE_COLUMNS, {
  M_CS_COLUMNS: {
    live: true,
    async rows(session) {
      const tables = (await countedTables(session)).filter(({ store }) => store === "COLUMN");
      for (const table of tables) {
        const state = JSON.stringify([
          table.name,
          table.storage,
          table.rowCount,
          table.columns.map(({ name }) => name),
        ]);
        if (counted.get(table)?.state !== state) counted.set(table, { state, rows: await columnRows(session, table) });
      }
      return tables.flatMap((table) => counted.get(table)!.rows);
    },
  },
});
