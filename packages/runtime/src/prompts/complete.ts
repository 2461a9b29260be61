import type { Table } from "@hana-mcp/command";
import type { Values } from "@hana-mcp/workflows";
import type { Reader } from "../resources/define.ts";

export interface Completion {
  values: string[];
  hasMore: boolean;
}

/** As many as MCP allows. */
const MOST_VALUES = 100;
const FORMATS = ["csv", "tsv", "excel", "json", "jsonl", "parquet"];

async function candidates(argument: string, start: string, others: Values, { run }: Reader): Promise<Completion> {
  const namesIn = ({ rows, truncated = false }: Table, column: number): Completion => ({
    values: [...new Set(rows.map((row) => String(row[column])))],
    hasMore: truncated,
  });
  const [pattern, limit] = [`${start}*`, MOST_VALUES];
  if (/schema(name)?$/i.test(argument)) return namesIn((await run("schemas", { schema: pattern, limit })) as Table, 0);
  const schema = others.schema || others.schemaName || others.sourceSchema || undefined;
  if (/table(name)?$/i.test(argument))
    return namesIn((await run("tables", { schema, table: pattern, limit })) as Table, 1);
  const choices = argument === "format" ? FORMATS : [];
  return { values: choices.filter((choice) => choice.startsWith(start.toLowerCase())), hasMore: false };
}

/**
 * Completes an argument of a prompt or of a resource's address, by its name. `others` are those filled in so far.
 * A person is typing, so a database that cannot be reached gives no values and no error.
 */
export function complete(argument: string, start: string, others: Values, reader: Reader): Promise<Completion> {
  return candidates(argument, start, others, reader).catch(() => ({ values: [], hasMore: false }));
}
