import { quoteName, type Table } from "@hana-mcp/command";
import type { ResourceDefinition } from "./define.ts";

const MOST_NAMES = 10_000;
const mimeType = "application/json";

const namesIn = ({ rows }: Table, column: number): unknown[] => rows.map((row) => row[column]);
/** In an address, a star is part of a name. */
const literally = (name: string): string => (/[*%]/.test(name) ? quoteName(name) : name);

/** The default database's catalog. Its members are not listed, so that listing resources opens no connection. */
export const databaseResources: readonly ResourceDefinition[] = [
  {
    uriTemplate: "hana:///schemas",
    name: "Schemas",
    description: "The schemas that the user can reach",
    mimeType,
    async read(_, { run }) {
      const listed = (await run("schemas", { limit: MOST_NAMES })) as Table;
      return { schemas: namesIn(listed, 0), truncated: listed.truncated };
    },
  },
  {
    uriTemplate: "hana:///schemas/{schemaName}",
    name: "Schema",
    description: "The tables of a schema",
    mimeType,
    async read({ schemaName }, { run }) {
      const listed = (await run("tables", { schema: literally(schemaName!), limit: MOST_NAMES })) as Table;
      return { schema: listed.rows[0]?.[0] ?? schemaName, tables: namesIn(listed, 1), truncated: listed.truncated };
    },
  },
  {
    uriTemplate: "hana:///schemas/{schemaName}/tables/{+tableName}",
    name: "Table",
    description: "The columns, keys and indexes of a table or view",
    mimeType,
    read: ({ schemaName, tableName }, { run }) =>
      run("inspectTable", { schema: schemaName, table: tableName!, limit: MOST_NAMES }),
  },
];
