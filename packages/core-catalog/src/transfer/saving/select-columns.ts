import { type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type TableInfo, tableId } from "../../shared/describe-tables.ts";

/** Names the columns, because `*` leaves out hidden ones. */
export const selectColumns = (
  table: TableInfo,
  columns: readonly ColumnInfo[] = table.columns,
  from: Sql = tableId(table),
): Sql => sql`SELECT ${sql.join(columns.map(({ name }) => sql.id(name)))} FROM ${from}`;
