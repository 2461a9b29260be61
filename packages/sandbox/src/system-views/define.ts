import type { Session } from "../engine/session.ts";
import { Tokens } from "../sql/tokens.ts";
import { readType } from "../sql/types.ts";
import type { Column, Value } from "../statements/plan.ts";

/** A column that a row leaves out is NULL. A boolean in a text column is HANA's 'TRUE' or 'FALSE'. */
export type Row = Record<string, string | number | bigint | boolean | Date | null | undefined>;

export function textOf(value: Row[string]): Value {
  if (value instanceof Date) return value.toISOString().slice(0, -1);
  return typeof value === "boolean" ? String(value).toUpperCase() : (value?.toString() ?? null);
}

export interface SystemView {
  schema: string;
  name: string;
  columns: Column[];
  /** The rows as this session's user sees them. */
  rows(session: Session): Row[] | Promise<Row[]>;
  /** Its rows change without a change of the catalog, or differ between the sessions of one user. */
  live?: boolean;
  /** Its rows change with each commit of a write, besides a change of the catalog. */
  followsCommits?: boolean;
  /** It answers only when these columns are compared with a value. */
  needsEquality?: readonly string[];
  /** It exists only there. */
  platform?: "cloud" | "on-premise";
}

export type Provider = SystemView["rows"] | Omit<SystemView, "schema" | "name" | "columns">;

function parseColumns(list: string): Column[] {
  const tokens = new Tokens(list);
  return tokens.commas(() => ({ name: tokens.next().value, type: readType(tokens) }));
}

/** Joins column lists, as in a CREATE TABLE, to the functions that give the rows. */
export function defineViews<Name extends string>(
  columns: Record<Name, string>,
  providers: Record<NoInfer<Name>, Provider>,
  schema = "SYS",
): SystemView[] {
  return (Object.entries(providers) as [Name, Provider][]).map(([name, provider]) => {
    let parsed: Column[] | undefined;
    return {
      schema,
      name,
      ...(typeof provider === "function" ? { rows: provider } : provider),
      get columns() {
        return (parsed ??= parseColumns(columns[name]));
      },
    };
  });
}
