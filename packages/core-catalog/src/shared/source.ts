import { newName, parameterError, type Sql, sql } from "@hana-mcp/command";
import * as z from "zod";
import { type TableInfo, tableId } from "./describe-tables.ts";

export type ViewParameters = Record<string, string | number | boolean>;

export const viewParameters = (): z.ZodOptional<z.ZodType<ViewParameters, ViewParameters>> =>
  z
    .record(z.string().min(1), z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe('Input parameters of a calculation or parameterised view, such as {"P_YEAR": 2026}');

/** Column views take PLACEHOLDERs; an SQL view, which is a ROW view to the catalog, takes named arguments. */
const COLUMN_VIEWS = ["CALC", "OLAP", "JOIN", "HIERARCHY"];

function placeholder(name: string, value: ViewParameters[string]): Sql {
  const bare = name.replace(/^\$\$(.+)\$\$$/, "$1");
  return sql`PLACEHOLDER.${sql.id(`$$${bare}$$`)} => ${sql.literal(String(value))}`;
}

/**
 * What follows FROM for a table or view, with a view's input parameters.
 * Their values are literals, so the text can stand in a statement several times, or be handed to the caller.
 */
export function sourceOf(table: Pick<TableInfo, "schema" | "name" | "kind" | "type">, given: ViewParameters = {}): Sql {
  const entries = Object.entries(given);
  if (entries.length === 0) return tableId(table);
  if (table.kind !== "VIEW")
    throw parameterError(`${table.schema}.${table.name} is a table, and only a view takes viewParameters.`, {
      next: [{ why: "The same call without them.", args: { viewParameters: undefined } }],
    });
  const values = entries.map(([name, value]) =>
    COLUMN_VIEWS.includes(table.type)
      ? placeholder(name, value)
      : sql`${sql.id(newName(name))} => ${sql.literal(value)}`,
  );
  return sql`${tableId(table)} (${sql.join(values)})`;
}
