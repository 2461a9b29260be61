import { inspectTable } from "./inspect-table.ts";
import { schemas, tables, views } from "./listings.ts";

export const inspectCommands = [schemas, tables, views, inspectTable] as const;
