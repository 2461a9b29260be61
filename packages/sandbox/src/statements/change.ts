import type { Table, TableColumn } from "../catalog/objects.ts";
import type { Link } from "../engine/link.ts";
import { SqlError } from "../errors.ts";
import { withTriggers } from "../routines/triggers.ts";
import type { Compiler } from "../sql/compiler.ts";
import { convert, type Expr } from "../sql/convert.ts";
import { type Change, enforceForeignKeys, withDependents } from "./foreign-keys.ts";
import { FunctionCode, type Plan, type Result, type Value } from "./plan.ts";
import { skipHints } from "./select.ts";

export interface Writer {
  /** Applies one row of parameters and returns the rows changed. */
  one(link: Link, values: Value[]): Promise<number>;
  /** Applies a batch in one go. Each of its rows changes one row. */
  many?(link: Link, rows: Value[][]): Promise<unknown>;
}

const FAILED = -3;

export function runs(sql: string): Writer["one"] {
  return async (link, values) => (await link.run(sql, values)).rowsChanged;
}

export function columnNamed(table: Pick<Table, "columns">, name: string, position?: number): TableColumn {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (!column) throw new SqlError(260, name, position);
  return column;
}

export function readColumn({ tokens }: Compiler, table: Pick<Table, "columns">): TableColumn {
  const { start } = tokens.peek();
  return columnNamed(table, tokens.name(), start);
}

/** The engine's SQL for a value that is stored in a column. */
export function stored(column: TableColumn, expr: Expr): string {
  if (column.generated || column.identity?.always)
    throw new SqlError(406, `INSERT, UPDATE and UPSERT are disallowed on the generated field ${column.name}`);
  return convert(expr, column.type).sql;
}

/** A statement that changes rows. A failing row of a batch undoes only itself. */
export function changePlan(compiler: Compiler, table: Table, change: Change, writer: Writer): Plan {
  const { session, catalog } = compiler;
  skipHints(compiler);
  const tables = change === "delete" ? withDependents(catalog, table) : [table];

  async function apply(rows: Value[][], result: Required<Pick<Result, "counts" | "errors">>): Promise<void> {
    session.throwIfStopped();
    try {
      const counts = await session.transaction.write(tables, async (link) => {
        const changed: number[] = [];
        if (rows.length > 1 && writer.many) await writer.many(link, rows);
        else for (const row of rows) changed.push(await writer.one(link, row));
        await enforceForeignKeys(catalog, link, table, change);
        return changed;
      });
      for (let at = 0; at < rows.length; at++) result.counts.push(counts[at] ?? 1);
    } catch (error) {
      if (!session.transaction.open) throw error;
      if (rows.length > 1) {
        const half = rows.length >> 1;
        for (const part of [rows.slice(0, half), rows.slice(half)]) await apply(part, result);
      } else {
        result.counts.push(FAILED);
        result.errors.push(error as SqlError);
      }
    }
  }

  return withTriggers(compiler, table, {
    functionCode: FunctionCode[change],
    parameters: compiler.parameters,
    writes: true,
    async run(rows) {
      const result = { counts: [], errors: [] };
      await apply(rows, result);
      if (rows.length === 1 && result.errors[0]) throw result.errors[0];
      return result;
    },
  });
}
