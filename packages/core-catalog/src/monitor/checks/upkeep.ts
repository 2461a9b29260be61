import { recordsOf, type Step, sql } from "@hana-mcp/command";
import { FLOORS, THRESHOLDS } from "../../thresholds.ts";
import {
  ALERT_COLUMNS,
  backupInWords,
  deltas,
  LAST_BACKUP,
  type LastBackup,
  noReplication,
  REPLICATED_SERVICES,
} from "../queries.ts";
import { counted, type Row, sizeInWords } from "../reading.ts";
import { type Examine, fine, judged, noRows, worstFirst } from "./probe.ts";

export const services: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT HOST, PORT, SERVICE_NAME, ACTIVE_STATUS,
    SUM(CASE WHEN ACTIVE_STATUS = 'YES' THEN 0 ELSE 1 END) OVER () AS STOPPED
    FROM SYS.M_SERVICES ORDER BY CASE WHEN ACTIVE_STATUS = 'YES' THEN 1 ELSE 0 END, HOST, PORT`,
  );
  if (!worst) return noRows("M_SERVICES");
  const message = worst.STOPPED
    ? `${worst.SERVICE_NAME} on ${worst.HOST} is not active (${worst.ACTIVE_STATUS}).`
    : "Every service is active.";
  return judged({ stoppedServices: worst.STOPPED }, message, {
    evidence,
    next: [{ why: "See whether it crashed.", command: "crashDumps" }],
  });
};

/** A restart also empties the histories that HANA keeps in memory, so the other checks may miss what came before it. */
export const restart: Examine = async ({ context, period }) => {
  const { from, to, words } = period!;
  const [start] = await context.db.query(sql`SELECT START_TIME,
    CASE WHEN START_TIME > ${to} THEN 'after' WHEN START_TIME >= ${from} THEN 'within' END AS PLACE FROM SYS.M_DATABASE`);
  if (!start) return noRows("M_DATABASE");
  if (!start.PLACE) return fine(`The database was not restarted ${words}.`);
  const message = `The database was last started at ${start.START_TIME}. Earlier out-of-memory events and thread samples may be gone.`;
  const next = [{ why: "Dumps outlast a restart.", command: "crashDumps", args: { days: 30 } }];
  return start.PLACE === "after" ? { status: "unknown", message, next } : judged({ restarts: 1 }, message, { next });
};

export function mergeStep({ SCHEMA_NAME, TABLE_NAME }: Row): Step {
  const merge = sql`MERGE DELTA OF ${sql.id(String(SCHEMA_NAME), String(TABLE_NAME))}`;
  return {
    why: `Merge ${TABLE_NAME}. While it runs, it needs the table's memory a second time.`,
    command: "runSql",
    args: { sql: merge.text },
  };
}

export const merges: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(probe, deltas(THRESHOLDS.deltaPercent.warning, FLOORS.deltaMb));
  if (!worst) return fine("No table has a large delta store.");
  const message = `The delta merge of ${worst.SCHEMA_NAME}.${worst.TABLE_NAME} is overdue: its delta holds ${sizeInWords(worst.DELTA_MB)}, ${worst.DELTA_PERCENT}% of its memory, and its last merge was at ${worst.LAST_MERGE_TIME}.`;
  const next = [
    { why: "See every table that needs a merge.", command: "fragmentationCheck", args: { schema: "*" } },
    mergeStep(worst),
  ];
  return judged({ deltaPercent: worst.DELTA_PERCENT }, message, { evidence, next });
};

export const indexes: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT T.SCHEMA_NAME, T.TABLE_NAME, SUM(T.RECORD_COUNT) AS RECORD_COUNT, SUM(T.READ_COUNT) AS READ_COUNT
    FROM SYS.M_CS_TABLES T WHERE T.READ_COUNT > 0 AND LEFT(T.SCHEMA_NAME, 4) NOT IN ('SYS', '_SYS')
      AND NOT EXISTS (SELECT 1 FROM SYS.INDEXES I WHERE I.SCHEMA_NAME = T.SCHEMA_NAME AND I.TABLE_NAME = T.TABLE_NAME)
    GROUP BY T.SCHEMA_NAME, T.TABLE_NAME ORDER BY 3 DESC, 1, 2`,
  );
  if (!worst) return fine("Every column table that is read has a key or an index.");
  const { SCHEMA_NAME: schema, TABLE_NAME: table, RECORD_COUNT } = worst;
  const message = `The largest table with neither key nor index, ${schema}.${table}, has ${RECORD_COUNT} rows.`;
  return judged({ unindexedRows: RECORD_COUNT }, message, {
    evidence,
    next: [{ why: `See the columns of ${table}.`, command: "inspectTable", args: { schema, table } }],
  });
};

export const backup: Examine = async ({ context: { db } }) => {
  const [{ cloud }, [last]] = await Promise.all([db.facts(), db.query<LastBackup>(LAST_BACKUP)]);
  const message = backupInWords(last!, cloud);
  const next = [{ why: "See the recent backups and why they failed.", command: "backupStatus" }];
  if (last!.AGE_HOURS === null) return { status: cloud ? "unknown" : "critical", message, next };
  return judged({ backupAgeHours: last!.AGE_HOURS, failedBackups: last!.FAILED_SINCE }, message, { next });
};

export const replication: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT ${REPLICATED_SERVICES} FROM SYS.M_SERVICE_REPLICATION
    ORDER BY CASE WHEN REPLICATION_STATUS = 'ACTIVE' THEN 1 ELSE 0 END, BACKLOG_TIME DESC`,
  );
  if (!worst) return fine(noReplication((await probe.context.db.facts()).cloud));
  const brokenReplicas = recordsOf(evidence).filter((service) => service.REPLICATION_STATUS !== "ACTIVE").length;
  const message = `Replication to ${worst.SECONDARY_SITE_NAME} is ${worst.REPLICATION_STATUS}, ${worst.BACKLOG_SECONDS} s behind.`;
  const next = [{ why: "See each service's replication.", command: "replicationStatus", args: { type: "service" } }];
  return judged({ brokenReplicas, replicationBacklogSeconds: worst.BACKLOG_SECONDS }, message, { evidence, next });
};

export const alerts: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT ${sql.raw(ALERT_COLUMNS)} FROM _SYS_STATISTICS.STATISTICS_CURRENT_ALERTS
    WHERE ALERT_RATING > 1 ORDER BY ALERT_RATING DESC, ALERT_TIMESTAMP DESC, ALERT_ID`,
  );
  if (!worst) return fine("HANA has raised no alert.");
  const message = `HANA's highest alert, of ${counted(evidence.rows.length, "alert")}${evidence.truncated ? " or more" : ""}, is "${worst.ALERT_NAME}", rated ${worst.ALERT_RATING} of 5.`;
  return judged({ alertRating: worst.ALERT_RATING }, message, {
    evidence,
    next: [{ why: "See every alert.", command: "alerts" }],
  });
};
