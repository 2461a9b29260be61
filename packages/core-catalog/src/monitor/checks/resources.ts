import { recordsOf, type Sql, sql, type Table, tableOf } from "@hana-mcp/command";
import type { Verdict } from "../../shared/checks.ts";
import { rate } from "../../thresholds.ts";
import { during, lastMinutes, type Period } from "../period.ts";
import { DISKS, LARGEST_TABLES, openStatements, RUNNING, SERVICE_MEMORY } from "../queries.ts";
import {
  counted,
  megabytes,
  percent,
  planStep,
  type Row,
  readTop,
  secondsSince,
  sizeInWords,
  textOf,
} from "../reading.ts";
import { type Examine, fine, judged, noRows, type Probe, worstFirst } from "./probe.ts";

const DAY = 24 * 60;

/** The worst five minutes of each service, by an aggregate over its load history. */
export function loadPeaks(probe: Probe, period: Period, aggregate: Sql): ReturnType<typeof worstFirst> {
  return worstFirst(
    probe,
    sql`SELECT HOST, PORT, MIN("TIME") AS STARTED, ROUND(${aggregate}, 1) AS PEAK
    FROM (SELECT HOST, PORT, "TIME", CPU, MEMORY_USED, MEMORY_ALLOCATION_LIMIT, BLOCKED_TRANSACTION_COUNT,
      FLOOR(${secondsSince('"TIME"')} / 300) AS SLOT FROM SYS.M_LOAD_HISTORY_SERVICE WHERE ${during('"TIME"', period)})
    GROUP BY HOST, PORT, SLOT ORDER BY PEAK DESC, STARTED`,
  );
}

export const noHistory = ({ words }: Period): Verdict => ({
  status: "unknown",
  message: `M_LOAD_HISTORY_SERVICE has no samples ${words}.`,
  needs: "A period that the load history still covers",
});

async function memoryHolders({ context, rows }: Probe): Promise<Table> {
  const [tables, statements] = await Promise.all([
    readTop(context, LARGEST_TABLES, rows),
    readTop(context, openStatements("MEMORY_MB", RUNNING), rows),
  ]);
  const holders: Row[] = [
    ...recordsOf(tables).map((table) => ({ ...table, HOLDER: "table" })),
    ...recordsOf(statements).map((statement) => ({ ...statement, HOLDER: "statement" })),
  ];
  holders.sort((a, b) => Number(b.MEMORY_MB) - Number(a.MEMORY_MB));
  return tableOf(holders.slice(0, rows), [
    "HOLDER",
    "MEMORY_MB",
    "SCHEMA_NAME",
    "TABLE_NAME",
    "CONNECTION_ID",
    "STATEMENT",
  ]);
}

const ANALYSE_MEMORY = {
  why: "See which components, tables and statements hold the memory.",
  command: "memoryAnalysis",
};

const costliest = (orderBy: "memory" | "cpu", period: Period | undefined) => ({
  why: `See which statements took the most ${orderBy === "cpu" ? "processor time" : orderBy}${period ? " then" : ""}.`,
  command: "expensiveStatements",
  args: { orderBy, ...period?.typed },
});

export const memory: Examine = async (probe) => {
  const { worst } = await worstFirst(probe, SERVICE_MEMORY);
  if (!worst) return noRows("M_SERVICE_MEMORY");
  const use = `${worst.SERVICE_NAME} uses ${sizeInWords(worst.USED_MB)}, ${worst.USED_PERCENT}% of its limit.`;
  // Summing every table is slow on a large system, so it waits until there is a reason.
  const evidence =
    rate("memoryUsedPercent", Number(worst.USED_PERCENT)) === "healthy" ? undefined : await memoryHolders(probe);
  const holders = (evidence ? recordsOf(evidence) : [])
    .slice(0, 3)
    .map(
      (holder) =>
        `${holder.TABLE_NAME ? `${holder.SCHEMA_NAME}.${holder.TABLE_NAME}` : `the statement of session ${holder.CONNECTION_ID}`} (${sizeInWords(holder.MEMORY_MB)})`,
    );
  const message = holders.length ? `${use} Most is held by ${holders.join(", ")}.` : use;
  return judged({ memoryUsedPercent: worst.USED_PERCENT }, message, { evidence, next: [ANALYSE_MEMORY] });
};

export const pastMemory: Examine = async (probe) => {
  const period = probe.period!;
  const { worst, evidence } = await loadPeaks(
    probe,
    period,
    sql`MAX(${percent("MEMORY_USED", "MEMORY_ALLOCATION_LIMIT")})`,
  );
  if (!worst) return noHistory(period);
  const message = `Memory peaked at ${worst.PEAK}% of its limit, around ${worst.STARTED}.`;
  return judged({ memoryUsedPercent: worst.PEAK }, message, { evidence, next: [costliest("memory", probe.period)] });
};

export const resources: Examine = async (probe) => {
  const period = probe.period ?? lastMinutes(15);
  const { worst, evidence } = await loadPeaks(probe, period, sql`AVG(TO_DOUBLE(CPU))`);
  if (!worst) return noHistory(period);
  const next = [costliest("cpu", probe.period)];
  return judged(
    { cpuPercent: worst.PEAK },
    `CPU use was ${worst.PEAK}% at its five-minute peak ${period.words}, from ${worst.STARTED}.`,
    { evidence, next },
  );
};

/** The text of a statement that the plan cache still holds. */
export const cachedText = (hash: string): Sql =>
  sql`(SELECT MAX(${textOf("P.STATEMENT_STRING")}) FROM SYS.M_SQL_PLAN_CACHE P WHERE P.STATEMENT_HASH = ${sql.raw(hash)})`;

export const outOfMemory: Examine = async (probe) => {
  const period = probe.period ?? lastMinutes(DAY);
  // Only HANA Cloud is documented to keep the statement's text with the event.
  const text = (await probe.context.db.facts()).cloud ? textOf("E.STATEMENT_STRING") : cachedText("E.STATEMENT_HASH");
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT E."TIME", COUNT(*) OVER () AS EVENTS, E.EVENT_REASON,
    ${megabytes("E.MEMORY_USED_SIZE")} AS USED_MB, E.HOST, E.TRACEFILE_NAME, ${text} AS STATEMENT
    FROM SYS.M_OUT_OF_MEMORY_EVENTS E WHERE ${during('E."TIME"', period)} ORDER BY E."TIME" DESC`,
  );
  if (!worst) return fine(`No statement ran out of memory ${period.words}.`);
  const message = `${counted(Number(worst.EVENTS), "out-of-memory event")} ${period.words}, the last at ${worst.TIME} (${worst.EVENT_REASON}).`;
  const dump = { host: worst.HOST, file: worst.TRACEFILE_NAME, offset: 0 };
  const next = [
    planStep(worst, "See the plan of the statement that ran out of memory."),
    Boolean(dump.file) && { why: "Read the out-of-memory dump.", command: "traceContents", args: dump },
  ];
  return judged({ outOfMemoryEvents: worst.EVENTS }, message, { evidence, next });
};

export const unloads: Examine = async (probe) => {
  const period = probe.period ?? lastMinutes(60);
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT SCHEMA_NAME, TABLE_NAME, UNLOADS, LAST_UNLOAD, SUM(UNLOADS) OVER () AS ALL_UNLOADS
    FROM (SELECT SCHEMA_NAME, TABLE_NAME, COUNT(*) AS UNLOADS, MAX(UNLOAD_TIME) AS LAST_UNLOAD FROM SYS.M_CS_UNLOADS
      WHERE REASON = 'LOW MEMORY' AND ${during("UNLOAD_TIME", period)} GROUP BY SCHEMA_NAME, TABLE_NAME)
    ORDER BY UNLOADS DESC, SCHEMA_NAME, TABLE_NAME`,
  );
  if (!worst) return fine(`No table was unloaded for lack of memory ${period.words}.`);
  const message = `HANA made ${counted(Number(worst.ALL_UNLOADS), "unload")} for lack of memory ${period.words}.`;
  return judged({ lowMemoryUnloads: worst.ALL_UNLOADS }, message, { evidence, next: [ANALYSE_MEMORY] });
};

export const disk: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(probe, DISKS);
  if (!worst) return noRows("M_DISKS");
  const message = `The fullest disk, ${worst.USAGE_TYPE}, is ${worst.USED_PERCENT}% used.`;
  return judged({ diskUsedPercent: worst.USED_PERCENT }, message, {
    evidence,
    next: [{ why: "See what fills the disks.", command: "disks" }],
  });
};
