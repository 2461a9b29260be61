import { defineCommand, param, type Table } from "@hana-mcp/command";
import * as z from "zod";
import { describeTable, type TableInfo, tableId, typeText } from "../shared/describe-tables.ts";

function columnsTable({ columns }: TableInfo): Table {
  return {
    columns: ["COLUMN_NAME", "DATA_TYPE", "NULLABLE", "DEFAULT", "COMMENTS"],
    rows: columns.map((column) => [
      column.name,
      typeText(column.type),
      column.nullable,
      column.generated ? `GENERATED ${column.generated}` : (column.default ?? null),
      column.comment ?? null,
    ]),
  };
}

export const inspectTable = defineCommand({
  name: "inspectTable",
  aliases: ["it", "table", "insTbl", "inspecttable", "inspectable"],
  category: "object-inspection",
  summary: "Show a table's or view's columns, keys and indexes.",
  listed: true,
  tags: ["catalog", "explore"],
  intents: [
    "describe a table",
    "which columns does a table have",
    "what is the primary key",
    "Tabellenstruktur anzeigen",
  ],
  related: ["tables", "querySimple"],
  effect: "read",
  input: () => z.object({ table: param.name("Table or view"), schema: param.schema() }),
  examples: [
    {
      title: "The structure of a table",
      args: { schema: "SALES", table: "ORDERS" },
      expect: "Six columns, the key ID and a foreign key to CUSTOMERS.",
    },
  ],
  async run(args, { db }) {
    const info = await describeTable(db, args.schema, args.table);
    const { schema, name, kind, type, comment, rowCount, primaryKey, uniqueKeys, foreignKeys, indexes, checks } = info;
    return {
      schema,
      table: name,
      kind,
      type,
      comment,
      rowCount,
      columns: columnsTable(info),
      primaryKey,
      uniqueKeys,
      foreignKeys,
      indexes,
      checks,
    };
  },
  nextSteps: ({ schema, table }) => [
    {
      why: "Look at a few rows.",
      command: "querySimple",
      args: { query: `SELECT * FROM ${tableId({ schema, name: table }).text} LIMIT 10` },
    },
    { why: "Profile its values.", command: "dataProfile", args: { schema, table } },
  ],
});
