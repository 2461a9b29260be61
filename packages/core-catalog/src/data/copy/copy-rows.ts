import { CommandError, type Database, DatabaseError, messageOf, type Session, type Sql, sql } from "@hana-mcp/command";
import { columnList } from "../common/columns.ts";
import { Batch, marks } from "../common/sides.ts";

export interface RowCopy {
  /** What follows FROM. */
  rows: Sql;
  into: Sql;
  columns: string[];
  /** Where to stream the rows from. Left out: the session's own database copies them. */
  streamFrom?: Database;
  batchSize: number;
}

/** Returns how many rows were copied. */
export async function copyRows(session: Session, copy: RowCopy, progress: (rows: number) => void): Promise<number> {
  const list = columnList(copy.columns);
  const [insert, select] = [sql`INSERT INTO ${copy.into} (${list})`, sql`SELECT ${list} FROM ${copy.rows}`];
  if (!copy.streamFrom) return (await session.execute(sql`${insert} ${select}`)).rowsAffected ?? 0;
  const batch = new Batch(session, sql`${insert} VALUES (${marks(copy.columns.length)})`, copy.batchSize);
  for await (const { rows } of copy.streamFrom.stream(select)) {
    for (const row of rows) {
      if (!batch.add(row)) continue;
      await batch.flush();
      progress(batch.sent);
    }
  }
  await batch.flush();
  return batch.sent;
}

/** Runs a CREATE, and notes the DROP that takes it back. */
export type Create = (statement: Sql, drop: Sql) => Promise<void>;

const CANCELLED = 139;
/** Of a table, a view and a schema. */
const NOT_THERE = [259, 321, 362];

const codeOf = (error: unknown): number => (error instanceof DatabaseError ? error.code : 0);

async function takeBack(db: Database, drops: Sql[], failure: unknown): Promise<void> {
  try {
    await db.undo(async (session) => {
      for (; drops.length; drops.pop())
        await session.execute(drops.at(-1)!).catch((error: unknown) => {
          if (!NOT_THERE.includes(codeOf(error))) throw error;
        });
    });
  } catch (error) {
    throw new CommandError({
      category: failure instanceof CommandError ? failure.category : "SQL_ERROR",
      message: "The copy failed, and what it had created could not be dropped again. Run the statements in cleanUp.",
      causes: [messageOf(error), ...(failure instanceof CommandError ? [failure.message] : [])],
      details: {
        cleanUp: drops
          .toReversed()
          .slice(0, 100)
          .map(({ text }) => text),
      },
      cause: failure,
    });
  }
}

/** A transaction that also creates objects. DDL commits by itself, so after a failure or a cancel they are dropped. */
export async function writeOrTakeBack<Result>(
  db: Database,
  work: (session: Session, create: Create) => Promise<Result>,
): Promise<Result> {
  const drops: Sql[] = [];
  try {
    return await db.write((session) =>
      work(session, async (statement, drop) => {
        // Noted first, since a CREATE whose answer was lost may have run. One that HANA refused has made nothing of ours.
        drops.push(drop);
        await session.execute(statement).catch((error: unknown) => {
          if (codeOf(error) > 0 && codeOf(error) !== CANCELLED) drops.pop();
          throw error;
        });
      }),
    );
  } catch (error) {
    if (drops.length) await takeBack(db, drops, error);
    throw error;
  }
}
