import { type Context, defineCommand, param, sql, type Table, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { cyclesIn, endRootStep, readBlocking, WAIT_COLUMNS } from "./lock-chains.ts";
import { counted, most, type Row, readTop, seconds, textOf } from "./reading.ts";

const firstWaits = (waits: readonly Row[], limit: number): Table => ({
  ...tableOf(waits.slice(0, limit), WAIT_COLUMNS),
  truncated: waits.length > limit,
});

function readHeldLocks(context: Context, limit: number): Promise<Table> {
  return readTop(
    context,
    sql`SELECT B.CONNECTION_ID, L.SCHEMA_NAME, L.OBJECT_NAME, L.LOCK_TYPE, L.LOCK_MODE, COUNT(*) AS LOCKS, MIN(L.ACQUIRED_TIME) AS ACQUIRED_TIME
    FROM (SELECT LOCK_OWNER_UPDATE_TRANSACTION_ID AS OWNER_ID, SCHEMA_NAME, OBJECT_NAME, 'OBJECT' AS LOCK_TYPE, LOCK_MODE, ACQUIRED_TIME FROM SYS.M_OBJECT_LOCKS
      UNION ALL SELECT LOCK_OWNER_UPDATE_TRANSACTION_ID, SCHEMA_NAME, TABLE_NAME, 'RECORD', LOCK_MODE, ACQUIRED_TIME FROM SYS.M_RECORD_LOCKS) L
    JOIN (SELECT DISTINCT LOCK_OWNER_UPDATE_TRANSACTION_ID AS OWNER_ID, LOCK_OWNER_CONNECTION_ID AS CONNECTION_ID FROM SYS.M_BLOCKED_TRANSACTIONS) B ON B.OWNER_ID = L.OWNER_ID
    GROUP BY B.CONNECTION_ID, L.SCHEMA_NAME, L.OBJECT_NAME, L.LOCK_TYPE, L.LOCK_MODE ORDER BY 7, 1, 4`,
    limit,
  );
}

export const blocking = defineCommand({
  name: "blocking",
  aliases: ["locks"],
  category: "performance-monitoring",
  summary: "Show which sessions wait for a lock, and the session at the root of each chain with its last statement.",
  notes: ["A root's statement is the last that it ran. An earlier one of its transaction may have taken the lock."],
  tags: ["locks", "sessions", "performance", "incident"],
  useCases: ["An update hangs", "Choosing the one session to end"],
  related: ["cancelSession", "deadlocks", "longRunning", "diagnose"],
  intents: [
    "who is blocking whom",
    "show blocked sessions",
    "my update hangs",
    "who holds the lock on this table",
    "find the head of the blocking chain",
    "lock wait timeout, error 131",
    "saving an order freezes",
    "someone forgot to commit",
    "transactions are waiting for each other",
    "the table is locked",
    "database lock waits like DB01",
    "why is my DELETE stuck",
    "wer sperrt die Tabelle",
    "blockierte Transaktionen anzeigen",
    "who is locking ITEMS",
    "sessions are waiting on each other",
    "lock wait timeout exceeded",
    "the application is frozen",
    "nothing moves, all writes are waiting",
    "my UPDATE just sits there and never comes back",
    "who is holding the lock on STOCK",
    "somebody forgot to commit and now everyone waits",
    "saving a record hangs while reading works",
    "which transaction is at the head of the queue",
    "cannot alter the table, resource busy",
    "posting jobs are all waiting on one another's row locks",
    "wer blockiert die Tabelle",
  ],
  effect: "read",
  input: () =>
    z.object({
      details: param.flag("Add the locks that the blocking sessions hold; slow where they are millions"),
      limit: most(50),
    }),
  examples: [
    {
      title: "Find the root",
      args: {},
      expect: "The root sessions with how many they hold up, then each wait.",
      tips: ["End the root, not those that wait. An idle root needs a disconnect."],
    },
    {
      title: "With the locks held",
      args: { details: true },
      expect: "Also the tables in which each blocker holds locks.",
    },
  ],
  async run({ details, limit }, context) {
    const [{ summary, roots, waits }, locks] = await Promise.all([
      readBlocking(context, "all"),
      details ? readHeldLocks(context, limit) : undefined,
    ]);
    return { summary, roots, waits: firstWaits(waits, limit), locks };
  },
  nextSteps: ({ roots, waits }) => [
    endRootStep(roots),
    waits.rows.length === 0 && { why: "Look for a statement that is slow, not blocked.", command: "longRunning" },
    waits.rows.length > 0 &&
      roots.rows.length === 0 && { why: "No chain has a root. See the cycle.", command: "deadlocks" },
  ],
});

export const deadlocks = defineCommand({
  name: "deadlocks",
  aliases: ["deadlock", "dl"],
  category: "performance-monitoring",
  summary:
    "Find sessions that wait for each other in a circle, traced statements that a deadlock ended, and lock wait totals.",
  notes: [
    "HANA ends a deadlock quickly with error 133, so a live one is rare. Past ones are here only if the expensive statements trace caught them.",
  ],
  tags: ["locks", "sessions", "troubleshooting"],
  useCases: ["An application reports error 133", "Telling a deadlock from plain blocking"],
  related: ["blocking", "traces", "expensiveStatements"],
  intents: [
    "are there deadlocks",
    "transaction rolled back by detected deadlock",
    "error 133",
    "two jobs lock each other",
    "find circular lock waits",
    "which statements were deadlock victims",
    "analyze yesterday's deadlock",
    "parallel updates keep getting rolled back",
    "deadlock dump in ST22",
    "lock wait statistics",
    "gibt es Deadlocks",
    "Verklemmung zwischen Transaktionen finden",
    "two jobs keep aborting each other",
    "two jobs keep killing each other's transactions",
    "how many deadlocks did we have today",
    "which statements were involved in the deadlock",
    "transactions get rolled back at random when batches run in parallel",
    "who was the deadlock victim",
    "gab es Deadlocks",
  ],
  effect: "read",
  input: () => z.object({ limit: most(50) }),
  examples: [
    {
      title: "Look for a cycle",
      args: {},
      expect: "The waits that form a cycle, past victims, and the totals since the start.",
      tips: ["A chain with a root is no deadlock: blocking shows it."],
    },
  ],
  async run({ limit }, context) {
    const [{ waits }, victims, totals] = await Promise.all([
      readBlocking(context, "all"),
      readTop(
        context,
        sql`SELECT START_TIME, CONNECTION_ID, DB_USER AS USER_NAME, ${textOf("STATEMENT_STRING")} AS STATEMENT
        FROM SYS.M_EXPENSIVE_STATEMENTS WHERE ERROR_CODE = 133 ORDER BY START_TIME DESC`,
        limit,
      ),
      readTop(
        context,
        sql`SELECT LOCK_TYPE, SUM(TOTAL_LOCK_WAITS) AS WAITS, ${seconds("SUM(TOTAL_LOCK_WAIT_TIME)")} AS WAIT_SECONDS
        FROM SYS.M_LOCK_WAITS_STATISTICS GROUP BY LOCK_TYPE ORDER BY LOCK_TYPE`,
        limit,
      ),
    ]);
    const cycles = cyclesIn(waits);
    const summary = cycles.length
      ? `${counted(cycles.length, "session")} wait for each other.`
      : `No sessions wait for each other now; ${counted(waits.length, "plain lock wait")}.`;
    return { summary, waiting: waits.length, cycles: firstWaits(cycles, limit), victims, totals };
  },
  nextSteps: ({ waiting }) => [
    waiting > 0 && { why: "See who holds up the waiting sessions.", command: "blocking" },
    { why: "The indexserver's trace records past deadlocks.", command: "traces", args: { file: "indexserver*" } },
  ],
});
