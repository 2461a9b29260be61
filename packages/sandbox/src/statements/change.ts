import type { Table, TableColumn } from "../catalog/objects.ts";
import type { Link } from "../engine/link.ts";
import { SqlError } from "../errors.ts";
import { withTriggers } from "../routines/triggers.ts";
import type { Compiler } from "../sql/compiler.ts";
import { convert, type Expr } from "../sql/convert.ts";
import { type Change, enforceForeignKeys, withDependents } from "./foreign-keys.ts";
import { REPEATED } from "./key-faults.ts";
import { FunctionCode, type Plan, type Value } from "./plan.ts";
import { skipHints } from "./select.ts";

export interface Writer {
  /** Applies one row of parameters and returns the rows changed. */
  one(link: Link, values: Value[]): Promise<number>;
  /** Applies a batch in one go. Each of its rows changes one row. */
  many?(link: Link, rows: Value[][]): Promise<unknown>;
  /** For each row of a batch, the code of the key that it breaks. It spares trying thousands of bad rows one by one. */
  keyFaults?(link: Link, rows: Value[][]): Promise<(number | null)[]>;
}

const FAILED = -3;
const KEY_ERRORS = [301, 461];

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

  async function keyFaults(rows: Value[][], { code }: SqlError): Promise<(number | null)[]> {
    if (!writer.keyFaults || !KEY_ERRORS.includes(code)) return [];
    try {
      return await session.transaction.read((link) => writer.keyFaults!(link, rows));
    } catch (error) {
      // Some row has a value that cannot be converted, which halving the batch will find.
      if (session.transaction.open) return [];
      throw error;
    }
  }

  /** Applies the rows at `places`, and notes for each its count or its error. */
  async function apply(all: Value[][], places: number[], outcomes: (number | SqlError)[]): Promise<void> {
    if (places.length === 0) return;
    session.throwIfStopped();
    const rows = places.map((place) => all[place]!);
    try {
      const counts = await session.transaction.write(tables, async (link) => {
        const changed: number[] = [];
        if (rows.length > 1 && writer.many) await writer.many(link, rows);
        else for (const row of rows) changed.push(await writer.one(link, row));
        await enforceForeignKeys(catalog, link, table, change);
        return changed;
      });
      for (const [at, place] of places.entries()) outcomes[place] = counts[at] ?? 1;
    } catch (error) {
      if (!session.transaction.open) throw error;
      if (rows.length === 1) return void (outcomes[places[0]!] = error as SqlError);
      const faults = await keyFaults(rows, error as SqlError);
      const withFault = (code: number | null): number[] => places.filter((_, at) => faults[at] === code);
      for (const code of KEY_ERRORS) {
        const failure = new SqlError(code, table.name);
        for (const place of withFault(code)) outcomes[place] = failure;
      }
      const half = places.length >> 1;
      const parts = faults.some((code) => code !== null)
        ? [withFault(null), withFault(REPEATED)]
        : [places.slice(0, half), places.slice(half)];
      for (const part of parts) await apply(all, part, outcomes);
    }
  }

  return withTriggers(compiler, table, {
    functionCode: FunctionCode[change],
    parameters: compiler.parameters,
    writes: true,
    async run(rows) {
      const outcomes: (number | SqlError)[] = [];
      await apply(rows, [...rows.keys()], outcomes);
      const errors = outcomes.filter((outcome) => typeof outcome !== "number");
      if (rows.length === 1 && errors[0]) throw errors[0];
      return { counts: outcomes.map((outcome) => (typeof outcome === "number" ? outcome : FAILED)), errors };
    },
  });
}
