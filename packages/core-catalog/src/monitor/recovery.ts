import { defineCommand, nameMatches, param, recordsOf, sql, type Table, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import {
  backupInWords,
  DATA_BACKUPS,
  LAST_BACKUP,
  type LastBackup,
  noReplication,
  REPLICATED_SERVICES,
} from "./queries.ts";
import { megabytes, readPage, readTop } from "./reading.ts";

/** The view's column for the whole size is BACKUP_SIZE in HANA Cloud's reference, and TOTAL_SIZE in older releases. */
function progressOf(running: Table): Table {
  const services = recordsOf(running).map((service) => {
    const size = Number(service.BACKUP_SIZE ?? service.TOTAL_SIZE);
    return {
      ...service,
      DONE_PERCENT: size ? Math.round((100 * Number(service.TRANSFERRED_SIZE)) / size) : null,
    } as typeof service;
  });
  return tableOf(services, ["BACKUP_ID", "HOST", "SERVICE_NAME", "ENTRY_TYPE_NAME", "UTC_START_TIME", "DONE_PERCENT"]);
}

export const backupStatus = defineCommand({
  name: "backupStatus",
  aliases: ["bstatus", "backupstate", "bkpstatus"],
  category: "backup-recovery",
  summary: "Show the age of the last good database backup, the backups that are running, and the backup catalog.",
  notes: ["These are HANA's own backups. The backup command copies tables to files, and leaves no entry here."],
  tags: ["backup", "recovery", "monitoring"],
  useCases: ["Before a risky change", "Finding out why backups fail"],
  related: ["replicationStatus", "healthCheck", "disks"],
  intents: [
    "when was the last backup",
    "did last night's backup succeed",
    "show the backup catalog",
    "is a backup running right now",
    "list failed backups",
    "are log backups working",
    "how far along is the backup",
    "could we recover if the system died today",
    "backup history like DB12 or DB13",
    "how large are the backups",
    "is backint reporting errors",
    "wann lief die letzte Sicherung",
    "war die Datensicherung erfolgreich",
    "did the nightly backup succeed",
    "when was the last successful backup",
    "are the log backups failing",
    "how much data would we lose if the database died now",
    "how long has the full backup been going",
    "how old is our newest recovery point",
    "is this database being backed up at all",
    "lief die Datensicherung heute Nacht durch",
  ],
  effect: "read",
  input: () =>
    z.object({
      backupType: z
        .enum(["complete", "data", "log", "incremental", "differential", "all"])
        .default("all")
        .describe("Kind of backup; data is every kind but log"),
      status: z
        .enum(["successful", "running", "failed", "canceled", "all"])
        .default("all")
        .describe("State of the backup"),
      days: z.int().min(1).max(36_500).default(7).describe("How far back to list"),
      catalogOnly: param.flag("Leave out the progress of running backups"),
      ...param.paging(),
    }),
  parameterAliases: { co: "catalogOnly", type: "backupType", st: "status" },
  examples: [
    {
      title: "The last week",
      args: {},
      expect: "The age of the last good data backup, and the entries, newest first.",
    },
    {
      title: "Failures of the last month",
      args: { status: "failed", days: 30 },
      expect: "Each failed backup with HANA's message.",
      tips: ["Times are in UTC."],
    },
  ],
  async run({ backupType, status, days, catalogOnly }, context) {
    const where = sql.where(
      sql`UTC_START_TIME >= ADD_DAYS(CURRENT_UTCTIMESTAMP, TO_INTEGER(${-days}))`,
      backupType === "data" ? DATA_BACKUPS : backupType !== "all" && sql`ENTRY_TYPE_NAME LIKE ${`${backupType}%`}`,
      status !== "all" && sql`STATE_NAME = ${status}`,
    );
    const [{ cloud }, [last], catalog, running] = await Promise.all([
      context.db.facts(),
      context.db.query<LastBackup>(LAST_BACKUP),
      readPage(
        context,
        sql`SELECT C.BACKUP_ID, ENTRY_TYPE_NAME, STATE_NAME, UTC_START_TIME, SECONDS_BETWEEN(UTC_START_TIME, UTC_END_TIME) AS SECONDS, F.SIZE_MB, MESSAGE
        FROM SYS.M_BACKUP_CATALOG C LEFT JOIN (SELECT ENTRY_ID, ${megabytes("SUM(BACKUP_SIZE)")} AS SIZE_MB FROM SYS.M_BACKUP_CATALOG_FILES GROUP BY ENTRY_ID) F
        ON F.ENTRY_ID = C.ENTRY_ID ${where} ORDER BY UTC_START_TIME DESC, C.ENTRY_ID`,
      ),
      catalogOnly
        ? undefined
        : readTop(
            context,
            sql`SELECT * FROM SYS.M_BACKUP_PROGRESS WHERE STATE_NAME = 'running' ORDER BY HOST, PORT`,
            100,
          ),
    ]);
    return {
      ...catalog,
      summary: backupInWords(last!, cloud),
      lastDataBackup: { started: last!.STARTED, ageHours: last!.AGE_HOURS, failedSince: last!.FAILED_SINCE },
      running: running && progressOf(running),
    };
  },
  nextSteps: ({ lastDataBackup }) =>
    lastDataBackup.failedSince > 0
      ? [
          { why: "A full disk is a common cause of failed backups.", command: "disks" },
          { why: "Find the backup log.", command: "traces", args: { file: "back*" } },
        ]
      : [],
});

export const replicationStatus = defineCommand({
  name: "replicationStatus",
  aliases: ["replstatus", "replication", "replstat"],
  category: "backup-recovery",
  summary: "Show whether system replication is active and how far the secondary is behind, by site or by service.",
  tags: ["replication", "high-availability", "monitoring"],
  useCases: ["Before a takeover or maintenance", "After a network fault between sites"],
  related: ["backupStatus", "healthCheck"],
  intents: [
    "is system replication in sync",
    "show HSR status",
    "how far behind is the secondary",
    "is the standby site up to date",
    "can we fail over safely",
    "replication lag and backlog",
    "is disaster recovery working",
    "is the replication mode sync or async",
    "is log shipping stuck",
    "what systemReplicationStatus.py would say",
    "is high availability set up",
    "Status der Systemreplikation",
    "ist die Sekundärseite synchron",
    "how far does the secondary lag",
    "is the standby ready for a takeover",
    "is the standby in sync",
    "how far does the DR site lag",
    "could we fail over safely now",
    "is log shipping to the secondary working",
    "state of HANA system replication",
    "läuft die Systemreplikation",
  ],
  effect: "read",
  input: () =>
    z.object({
      type: z
        .enum(["system", "service"])
        .default("system")
        .describe("One row for each secondary site, or for each service"),
      serviceName: z
        .string()
        .min(1)
        .optional()
        .describe("Only this service, such as indexserver; implies type service"),
      detailed: param.flag("Every column of the view"),
      ...param.paging(),
    }),
  parameterAliases: { ty: "type", sn: "serviceName" },
  refused: { watch: "A call answers once. Call it again to see a change." },
  examples: [
    {
      title: "Is the secondary in sync",
      args: {},
      expect: "Each secondary site with its status, or a summary that says there is none.",
    },
    {
      title: "The indexserver's backlog",
      args: { serviceName: "indexserver" },
      expect: "Its status and backlog.",
      tips: ["Only the primary system has these rows."],
    },
  ],
  async run({ type, serviceName, detailed }, context) {
    const named = nameMatches(sql`S.SERVICE_NAME`, serviceName);
    const query =
      type === "system" && serviceName === undefined
        ? sql`SELECT ${sql.raw(detailed ? "*" : "SITE_NAME, SECONDARY_SITE_NAME, REPLICATION_MODE, REPLICATION_STATUS, OPERATION_MODE")}
            FROM SYS.M_SYSTEM_REPLICATION ORDER BY SITE_ID, SECONDARY_SITE_ID`
        : sql`SELECT ${detailed ? sql`*` : REPLICATED_SERVICES} FROM SYS.M_SERVICE_REPLICATION R
            ${sql.where(named && sql`EXISTS (SELECT 1 FROM SYS.M_SERVICES S WHERE S.HOST = R.HOST AND S.PORT = R.PORT AND ${named})`)}
            ORDER BY HOST, PORT, SECONDARY_SITE_ID`;
    const [{ cloud }, links] = await Promise.all([context.db.facts(), readPage(context, query)]);
    const broken = recordsOf(links).filter((link) => link.REPLICATION_STATUS !== "ACTIVE").length;
    const none = named && !cloud ? `No service named ${serviceName} is replicated.` : noReplication(cloud);
    return {
      ...links,
      summary: links.rows.length ? `${links.rows.length - broken} of ${links.rows.length} active.` : none,
    };
  },
  nextSteps: (result, { type, serviceName }) => [
    type === "system" &&
      !serviceName &&
      recordsOf(result).some((link) => link.REPLICATION_STATUS !== "ACTIVE") && {
        why: "See which service is behind, and why.",
        args: { type: "service" },
      },
  ],
});
