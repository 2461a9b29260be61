import { setImmediate as pause } from "node:timers/promises";
import { CommandError, DatabaseError, type Session, type Sql, sql } from "@hana-mcp/command";
import { type TableInfo, tableId } from "../../shared/describe-tables.ts";
import type { Mode } from "./keys.ts";
import type { Field } from "./mapping.ts";
import { type Batch, type GoodRow, type Rejection, rejectionError } from "./row-source.ts";

export interface Insertion {
  table: TableInfo;
  fields: readonly Field[];
  mode: Mode;
  /** Rejected rows are handed out, and do not end the load. */
  skip?: boolean;
  onRows(count: number, share: number): void;
}

const [UNIQUE_VIOLATED, FOREIGN_KEY_VIOLATED] = [301, 461];
/** Those two, a value too large, NULL in a NOT NULL column, a numeric overflow and a check constraint. */
const ROW_FAULTS = [UNIQUE_VIOLATED, FOREIGN_KEY_VIOLATED, 274, 287, 314, 677];
/** The codes that a trigger can SIGNAL. */
const isSignalled = (code: number): boolean => code >= 10_000 && code <= 19_999;

const isRowFault = (error: unknown): error is DatabaseError =>
  error instanceof DatabaseError && (ROW_FAULTS.includes(error.code) || isSignalled(error.code));

export const breaksKey = (error: unknown): boolean =>
  error instanceof CommandError && (error.code === UNIQUE_VIOLATED || error.code === FOREIGN_KEY_VIOLATED);

export function insertStatement({ table, fields, mode }: Pick<Insertion, "table" | "fields" | "mode">): Sql {
  const [names, marks] = [fields.map(({ column }) => sql.id(column.name)), fields.map(() => sql.raw("?"))];
  const body = sql`${tableId(table)} (${sql.join(names)}) VALUES (${sql.join(marks)})`;
  return mode === "upsert" ? sql`UPSERT ${body} WITH PRIMARY KEY` : sql`INSERT INTO ${body}`;
}

const refusal = ({ line, cells }: GoodRow, { message }: DatabaseError): Rejection => ({
  line,
  cells,
  reason: `was refused by HANA: ${message}`,
});

/** Sends one batch, and returns the rows that HANA refused. */
async function send(session: Session, statement: Sql, rows: GoodRow[], skip = false): Promise<Rejection[]> {
  try {
    await session.batch(
      statement,
      rows.map(({ values }) => values),
    );
    return [];
  } catch (error) {
    if (!isRowFault(error)) throw error;
    const failed = rows.length === 1 ? rows : (error.failedRows ?? []).map((at) => rows[at]!);
    if (failed.length === 0)
      throw new CommandError({
        category: "DATA_ERROR",
        code: error.code,
        message: `HANA refused a row between lines ${rows[0]!.line} and ${rows.at(-1)!.line}: ${error.message}. Nothing was loaded.`,
        causes: ["The hdb driver does not say which row of a batch failed. With batchSize 1 that is known."],
      });
    if (!skip) throw rejectionError(refusal(failed[0]!, error), error.code);
    if (failed.length === 1) return [refusal(failed[0]!, error)];
    // A batch has one error for all its rows, so each is sent alone for its own.
    const rejected: Rejection[] = [];
    for (const row of failed) rejected.push(...(await send(session, statement, [row], true)));
    return rejected;
  }
}

/** Sends the batches, each while the next is being read, and yields the rejected rows. */
export async function* insertBatches(
  session: Session,
  batches: AsyncIterable<Batch>,
  insertion: Insertion,
): AsyncGenerator<Rejection[]> {
  const statement = insertStatement(insertion);
  let sending: Promise<Rejection[]> = Promise.resolve([]);
  let count = 0;
  const deliver = async ({ rows, rejected, share }: Batch): Promise<Rejection[]> => {
    if (rejected[0] && !insertion.skip) throw rejectionError(rejected[0]);
    const refused = rows.length ? await send(session, statement, rows, insertion.skip) : [];
    insertion.onRows((count += rows.length - refused.length), share);
    return [...rejected, ...refused].sort((a, b) => a.line - b.line);
  };
  try {
    for await (const batch of batches) {
      yield await sending;
      sending = deliver(batch);
      sending.catch(() => undefined);
      await pause();
    }
    yield await sending;
  } finally {
    // The session takes one statement at a time, and a rollback follows.
    await sending.catch(() => undefined);
  }
}
