import { basename } from "node:path";
import type { Facts } from "@hana-mcp/command";
import { hdbTable } from "../../shared/ddl.ts";
import type { TableInfo } from "../../shared/describe-tables.ts";
import { fileNameOf } from "../saving/names.ts";
import type { RowSource } from "./row-source.ts";

/** The application user of an HDI container's service key, who may not create tables. */
export const isContainerUser = ({ user }: Facts): boolean => user.endsWith("_RT");

export const HDI_ADVICE =
  "In an HDI container, tables are deployed. Put hdiFiles into the project's db/src and deploy, then import. The .hdbtabledata is only for fixed data that the deployment should own, from a UTF-8 CSV with ISO dates and decimal points beside it.";

/** The design-time files that stand in for CREATE TABLE and the load, by file name. */
export function hdiFiles(table: TableInfo, { file, mapping }: RowSource, path: string): Record<string, string> {
  const { delimiter, headerLine } = file.layout;
  const stem = fileNameOf(table.name);
  const load = {
    target_table: table.name,
    source_data: {
      data_type: "CSV",
      file_name: delimiter ? basename(path) : `${stem}.csv`,
      has_header: !delimiter || headerLine !== undefined,
      type_config: { delimiter: delimiter ?? "," },
    },
    import_settings: { import_columns: mapping.fields.map(({ column }) => column.name) },
    column_mappings: Object.fromEntries(mapping.fields.map(({ column, at }) => [column.name, at + 1])),
  };
  return {
    [`${stem}.hdbtable`]: hdbTable(table),
    [`${stem}.hdbtabledata`]: JSON.stringify({ format_version: 1, imports: [load] }),
  };
}
