import { CommandError, type Database, DatabaseError, messageOf, type Session, type Sql } from "@hana-mcp/command";

/** Runs a CREATE, and notes the DROP that takes it back. */
export type Create = (statement: Sql, drop: Sql) => Promise<void>;

const CANCELLED = 139;
/** Of a table, a view and a schema. */
const NOT_THERE = [259, 321, 362];

const codeOf = (error: unknown): number => (error instanceof DatabaseError ? error.code : 0);

/** Runs `drops`, last first, after a failure or a cancel. If it cannot, its error lists those that are left. */
export async function takeBack(db: Database, drops: Sql[], failure: unknown): Promise<void> {
  if (drops.length === 0) return;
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
      message: "The call failed, and what it had created could not be dropped again. Run the statements in cleanUp.",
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
    await takeBack(db, drops, error);
    throw error;
  }
}
