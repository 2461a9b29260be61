import { inspectCommands } from "./inspect/index.ts";
import { queryCommands } from "./query/index.ts";
import { systemCommands } from "./system/index.ts";

export const coreCommands = [...systemCommands, ...queryCommands, ...inspectCommands] as const;

export { LEFT_OUT } from "./left-out.ts";
export { describeTable, describeTables, type TableInfo } from "./shared/describe-tables.ts";
