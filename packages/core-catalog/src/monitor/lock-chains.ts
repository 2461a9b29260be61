import { type Context, recordsOf, type Step, sql, type Table, tableOf } from "@hana-mcp/command";
import { APPLICATIONS } from "./queries.ts";
import { counted, type Row, readTop, secondsSince, textOf } from "./reading.ts";

export interface Wait {
  CONNECTION_ID: number;
  BLOCKED_BY: number;
  WAIT_SECONDS: number;
}

const MOST_WAITS = 10_000;
const OWNERS = sql`SELECT LOCK_OWNER_CONNECTION_ID FROM SYS.M_BLOCKED_TRANSACTIONS`;
const WAITERS = sql`SELECT BLOCKED_CONNECTION_ID FROM SYS.M_BLOCKED_TRANSACTIONS`;

/** Each session that holds a lock and waits for none, with the waits behind it. The one that holds up most is first. */
export function chainsOf<Edge extends Wait>(waits: readonly Edge[]): { root: number; behind: Edge[] }[] {
  const waiting = new Set(waits.map((wait) => wait.CONNECTION_ID));
  const byOwner = new Map<number, Edge[]>();
  for (const wait of waits)
    (byOwner.get(wait.BLOCKED_BY) ?? byOwner.set(wait.BLOCKED_BY, []).get(wait.BLOCKED_BY)!).push(wait);
  const chains = [...byOwner]
    .filter(([owner]) => !waiting.has(owner))
    .map(([root, direct]) => {
      const behind = new Map(direct.map((wait) => [wait.CONNECTION_ID, wait]));
      for (const id of behind.keys())
        for (const wait of byOwner.get(id) ?? [])
          if (!behind.has(wait.CONNECTION_ID)) behind.set(wait.CONNECTION_ID, wait);
      return { root, behind: [...behind.values()] };
    });
  return chains.sort((a, b) => b.behind.length - a.behind.length);
}

/** The waits that remain when every loose end is taken away: those in a cycle, or between two. */
export function cyclesIn<Edge extends Wait>(waits: readonly Edge[]): Edge[] {
  for (let left = [...waits]; ; ) {
    const [waiting, owning] = [
      new Set(left.map((wait) => wait.CONNECTION_ID)),
      new Set(left.map((wait) => wait.BLOCKED_BY)),
    ];
    const tied = left.filter((wait) => waiting.has(wait.BLOCKED_BY) && owning.has(wait.CONNECTION_ID));
    if (tied.length === left.length) return tied;
    left = tied;
  }
}

export interface Blocking {
  summary: string;
  roots: Table;
  /** Longest first. */
  waits: (Wait & Row)[];
}

export const WAIT_COLUMNS = [
  "CONNECTION_ID",
  "BLOCKED_BY",
  "WAIT_SECONDS",
  "SCHEMA_NAME",
  "OBJECT_NAME",
  "LOCK_TYPE",
  "USER_NAME",
  "APPLICATION",
  "STATEMENT",
];
const ROOT_COLUMNS = [
  "CONNECTION_ID",
  "BLOCKS",
  "WAIT_SECONDS",
  "CONNECTION_STATUS",
  "IDLE_SECONDS",
  "USER_NAME",
  "APPLICATION",
  "CLIENT_HOST",
  "STATEMENT",
];

function inWords(root: Row | undefined, waits: readonly (Wait & Row)[]): string {
  const [longest] = waits;
  if (!longest) return "No session waits for a lock.";
  if (!root)
    return `${counted(waits.length, "session")} wait for each other's locks, the longest for ${longest.WAIT_SECONDS} s.`;
  const who = root.USER_NAME ? ` (${[root.USER_NAME, root.APPLICATION].filter(Boolean).join(", ")})` : "";
  const idle = root.CONNECTION_STATUS === "IDLE" ? `, idle for ${root.IDLE_SECONDS} s with its transaction open,` : "";
  return `Session ${root.CONNECTION_ID}${who}${idle} holds up ${counted(Number(root.BLOCKS), "session")} on ${root.OBJECT}, the longest for ${root.WAIT_SECONDS} s.`;
}

/** Who waits for whom. An idle session runs nothing, so each session comes with the last statement that it ran. */
export async function readBlocking(context: Context, describe: "owners" | "all"): Promise<Blocking> {
  const involved = describe === "all" ? sql`${OWNERS} UNION ${WAITERS}` : sql`${OWNERS} EXCEPT ${WAITERS}`;
  const [waitTable, sessionTable] = await Promise.all([
    readTop(
      context,
      sql`SELECT BLOCKED_CONNECTION_ID AS CONNECTION_ID, LOCK_OWNER_CONNECTION_ID AS BLOCKED_BY,
      ${secondsSince("BLOCKED_TIME")} AS WAIT_SECONDS, WAITING_SCHEMA_NAME AS SCHEMA_NAME, WAITING_OBJECT_NAME AS OBJECT_NAME, LOCK_TYPE
      FROM SYS.M_BLOCKED_TRANSACTIONS ORDER BY BLOCKED_TIME`,
      MOST_WAITS,
    ),
    readTop(
      context,
      sql`SELECT C.CONNECTION_ID, C.CONNECTION_STATUS, ROUND(TO_DOUBLE(C.IDLE_TIME) / 1000) AS IDLE_SECONDS, C.USER_NAME,
      A.APPLICATION, C.CLIENT_HOST, P.STATEMENT FROM SYS.M_CONNECTIONS C ${APPLICATIONS}
      LEFT JOIN (SELECT CONNECTION_ID, ${textOf("STATEMENT_STRING")} AS STATEMENT,
        ROW_NUMBER() OVER (PARTITION BY CONNECTION_ID ORDER BY LAST_EXECUTED_TIME DESC) AS AGE
        FROM SYS.M_PREPARED_STATEMENTS WHERE LAST_EXECUTED_TIME IS NOT NULL AND CONNECTION_ID IN (${involved})) P
        ON P.CONNECTION_ID = C.CONNECTION_ID AND P.AGE = 1
      WHERE C.CONNECTION_ID IN (${involved}) ORDER BY C.IDLE_TIME DESC`,
      MOST_WAITS,
    ),
  ]);
  const sessions = new Map(recordsOf(sessionTable).map((session) => [session.CONNECTION_ID, session]));
  const waits = recordsOf<Wait & Row>(waitTable).map((wait) => ({ ...sessions.get(wait.CONNECTION_ID), ...wait }));
  const roots = chainsOf(waits).map(
    ({ root, behind }): Row => ({
      ...sessions.get(root),
      CONNECTION_ID: root,
      BLOCKS: behind.length,
      WAIT_SECONDS: Math.max(...behind.map((wait) => wait.WAIT_SECONDS)),
      OBJECT: [behind[0]!.SCHEMA_NAME, behind[0]!.OBJECT_NAME].filter(Boolean).join(".") || "a lock",
    }),
  );
  return { summary: inWords(roots[0], waits), roots: tableOf(roots, ROOT_COLUMNS), waits };
}

/** A preview, since ending a session rolls back its work. */
export function endRootStep(roots: Table): Step | false {
  const [root] = recordsOf(roots);
  return (
    root !== undefined && {
      why: `See what ending session ${root.CONNECTION_ID}, the root of the chain, would roll back.`,
      command: "cancelSession",
      args: { connectionId: root.CONNECTION_ID, disconnect: root.CONNECTION_STATUS === "IDLE", dryRun: true },
    }
  );
}
