import { type Context, parameterError, recordsOf, sql } from "@hana-mcp/command";
import { hiddenRows } from "../shared/checks.ts";
import { APPLICATIONS } from "./queries.ts";
import { type Row, readTop, textOf } from "./reading.ts";

export interface Ending {
  dryRun?: true;
  statement: string;
  /** The session as it was before. */
  session: Row | undefined;
  /** `requested`: HANA took the statement, and the session has not stopped yet or cannot be seen. */
  outcome?: "cancelled" | "disconnected" | "requested" | "not cancelled";
  note?: string;
}

async function readSession(context: Context, id: number): Promise<Row | undefined> {
  const found = await readTop(
    context,
    sql`SELECT C.CONNECTION_ID, C.CONNECTION_STATUS, C.USER_NAME, A.APPLICATION, C.CLIENT_HOST,
    (SELECT COUNT(*) FROM SYS.M_TRANSACTIONS T WHERE T.CONNECTION_ID = C.CONNECTION_ID AND T.UPDATE_TRANSACTION_ID > 0
      AND T.TRANSACTION_STATUS = 'ACTIVE') AS OPEN_WRITE_TRANSACTIONS,
    (SELECT COUNT(*) FROM SYS.M_BLOCKED_TRANSACTIONS B WHERE B.LOCK_OWNER_CONNECTION_ID = C.CONNECTION_ID) AS DIRECTLY_BLOCKS,
    ${textOf("P.STATEMENT_STRING")} AS STATEMENT
    FROM SYS.M_CONNECTIONS C ${APPLICATIONS} LEFT JOIN SYS.M_PREPARED_STATEMENTS P ON P.CONNECTION_ID = C.CONNECTION_ID
    WHERE C.CONNECTION_ID = ${id} AND C.CONNECTION_TYPE NOT LIKE 'History%' ORDER BY P.LAST_EXECUTED_TIME DESC`,
    1,
  );
  return recordsOf(found)[0];
}

/** Cancels a session's statement or disconnects it, and then looks at what came of it. HANA's refusal is an error. */
export async function endSession(
  context: Context,
  id: number,
  { disconnect, dryRun }: { disconnect: boolean; dryRun: boolean },
): Promise<Ending> {
  const { db } = context;
  const [session, hidden] = await Promise.all([readSession(context, id), hiddenRows(db)]);
  if (!session && !hidden)
    throw parameterError(`No session ${id} is connected.`, {
      next: [{ why: "List the sessions.", command: "connections", args: { idle: true } }],
    });
  const statement = sql`ALTER SYSTEM ${sql.raw(disconnect ? "DISCONNECT" : "CANCEL")} SESSION ${sql.literal(String(id))}`;
  const about = { statement: statement.text, session };
  if (!disconnect && session?.CONNECTION_STATUS === "IDLE")
    return {
      ...about,
      outcome: "not cancelled",
      note: "The session is idle, so it has no statement to cancel, and nothing was sent. Only a disconnect frees its locks.",
    };
  const whose = session ? ` of ${session.USER_NAME}` : "";
  const work = session?.OPEN_WRITE_TRANSACTIONS ? "its uncommitted writes" : "its transaction";
  const what = `${disconnect ? "disconnect" : "cancel the statement of"} session ${id}${whose} and roll back ${work}`;
  if (dryRun) return { dryRun, ...about, note: `This would ${what}.` };
  await db.confirm({ what, details: { session } });
  await db.write((writer) => writer.execute(statement));
  if (!session)
    return {
      ...about,
      outcome: "requested",
      note: "HANA took the statement. Without CATALOG READ its effect cannot be seen.",
    };
  const after = await readSession(context, id);
  if (!after || (!disconnect && after.CONNECTION_STATUS === "IDLE"))
    return { ...about, outcome: disconnect ? "disconnected" : "cancelled" };
  return {
    ...about,
    outcome: "requested",
    note: "HANA took the statement, and the session has not stopped yet. A large rollback takes time, and HANA disconnects no internal session.",
  };
}
