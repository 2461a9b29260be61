import { querySimple } from "./query-simple.ts";
import { runSql } from "./run-sql.ts";

export const queryCommands = [querySimple, runSql] as const;
