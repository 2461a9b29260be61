import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import { TABLE, type Workflow } from "./workflow.ts";

const disks = step(
  "disks",
  {},
  "See how full the disks are.",
  "The data, log, trace or backup disk that is nearly full. A full log disk stops all writing.",
);
const dumps = step(
  "crashDumps",
  {},
  "List the dumps of the last week.",
  "Crash and out-of-memory dumps, and when each was written.",
);
const replication = step(
  "replicationStatus",
  {},
  "Check system replication.",
  "A secondary that is not active, or is far behind.",
);
const changedSettings = step(
  "iniContents",
  { changed: true },
  "List the settings that differ from the default.",
  "Values for which nobody knows the reason.",
);

export const operations: readonly Workflow[] = [
  {
    id: "daily-health-check",
    title: "The morning check",
    summary: "Go through what an administrator checks each day.",
    tags: ["monitoring", "health", "administration"],
    intents: [
      "daily DBA routine",
      "morning checklist for the system",
      "is everything all right after the weekend",
      "tägliche Systemprüfung",
    ],
    steps: [common.checkHealth, common.readAlerts, common.checkBackups, dumps, common.expiringCertificates],
  },
  {
    id: "performance-baseline",
    title: "Take a performance baseline",
    summary: "Note how the system behaves on a normal day, as a yardstick for later.",
    tags: ["performance", "monitoring", "baseline"],
    intents: [
      "measure performance before and after a release",
      "establish a baseline",
      "what is normal for this system",
    ],
    steps: [
      { ...common.checkHealth, stopIf: "It is critical: a baseline taken now would not be normal." },
      common.readMemory,
      common.costliestStatements,
      step(
        "cacheStats",
        { cacheType: "plan" },
        "Note the plan cache's figures.",
        "Its hit rate, and the statements that take most time in total.",
      ),
      step(
        "tableHotspots",
        { schema: "*" },
        "Note the busiest tables.",
        "Their reads and writes. Keep all five results with today's date.",
      ),
    ],
  },
  {
    id: "slow-query",
    title: "Tune a slow query",
    summary: "Find out where a query spends its time, and whether its table is the cause.",
    tags: ["performance", "query", "troubleshooting"],
    intents: [
      "make this SQL faster",
      "a report takes minutes, optimise it",
      "query tuning",
      "langsame Abfrage optimieren",
    ],
    steps: [
      {
        ...common.findBlockers,
        purpose: "Rule out waiting for a lock.",
        stopIf: "Its session waits for a lock: follow blocked-sessions.",
      },
      common.explainQuery,
      {
        ...common.readStructure,
        purpose: "Read the structure of the table that costs most.",
        lookFor: "Whether the columns of its filters and joins have the types that they are compared with.",
      },
      step(
        "partitions",
        TABLE,
        "See how it is partitioned.",
        "Whether the query filters on the partitioning column, so that partitions are skipped.",
      ),
      { ...common.overdueMerges, parameters: TABLE },
    ],
  },
  {
    id: "blocked-sessions",
    title: "Free blocked sessions",
    summary: "Find the session that holds the others up, and end it if its owner agrees.",
    tags: ["locks", "troubleshooting", "incident", "change"],
    intents: [
      "the application hangs on save",
      "resolve a lock wait",
      "find and kill the blocking session",
      "Sperre auflösen",
    ],
    steps: [
      { ...common.findBlockers, stopIf: "Nobody waits." },
      ...common.rehearsed(
        step(
          "cancelSession",
          { connectionId: "<connectionId>", disconnect: true },
          "Disconnect it, which rolls back its transaction.",
          "The session that was ended.",
        ),
        "Whose session it is, and what it would lose.",
        "Its owner can commit or roll back, which loses nothing.",
      ),
      {
        ...common.findBlockers,
        purpose: "Look again.",
        lookFor: "The chain is gone. A large rollback holds its locks until it ends.",
      },
    ],
  },
  {
    id: "out-of-memory",
    title: "Look into high memory use",
    summary: "Tell whether statements, tables or a leak use up the memory.",
    tags: ["memory", "performance", "troubleshooting", "incident"],
    intents: [
      "we keep getting out of memory dumps",
      "find the root cause of an OOM",
      "memory keeps growing",
      "Hauptspeicher läuft voll",
    ],
    steps: [
      common.readMemory,
      dumps,
      step(
        "expensiveStatements",
        { orderBy: "memory" },
        "List the statements that took most memory.",
        "One that ran when a dump was written.",
      ),
      common.overdueMerges,
      step("memoryLeaks", {}, "See whether memory grows steadily.", "Growth that no load of data explains."),
      step(
        "workloadManagement",
        {},
        "See which limits there are.",
        "Whether a workload class limits the memory of that statement's user.",
      ),
    ],
  },
  {
    id: "disk-full",
    title: "Deal with a filling disk",
    summary: "Find what fills a disk, and what can be given back.",
    tags: ["disk", "troubleshooting", "housekeeping"],
    intents: ["the log volume is full", "we are running out of disk space", "free up storage", "Platte läuft voll"],
    steps: [
      { ...disks, stopIf: "None is nearly full." },
      {
        ...common.checkBackups,
        lookFor: "Failed log backups: a log segment is kept until it is backed up. Never delete log files by hand.",
      },
      step("dataVolumes", {}, "See how much of the data volumes is unused.", "A large share that holds no data."),
      step(
        "reclaim",
        { dryRun: true },
        "Preview giving the space back.",
        "The statements. They cause heavy I/O, so run them without dryRun at a quiet time.",
      ),
    ],
  },
  {
    id: "incident-review",
    title: "Review a past incident",
    summary: "Reconstruct what slowed or stopped the system at an earlier time.",
    tags: ["incident", "troubleshooting", "performance"],
    intents: ["what happened last night", "post-mortem of an outage", "root cause analysis of yesterday's slowdown"],
    steps: [
      step("diagnose", { since: "<since>" }, "Rank the causes for that time.", "The first cause and its evidence."),
      step(
        "expensiveStatements",
        { since: "<since>" },
        "List the costly statements of that time.",
        "One that began just before the trouble.",
      ),
      dumps,
      step("traces", {}, "List the trace files.", "The index server's trace, and files written at that time."),
      step(
        "traceContents",
        { file: "<traceFile>" },
        "Read the trace.",
        "The first error. Later ones often only follow from it.",
      ),
    ],
  },
  {
    id: "recovery-readiness",
    title: "Check that the system could be recovered",
    summary: "Check the backups and the replication that a recovery or takeover would need.",
    tags: ["backup", "replication", "administration"],
    intents: [
      "are we ready for a disaster",
      "how much data would we lose if the server died",
      "disaster recovery check",
    ],
    steps: [
      common.checkBackups,
      replication,
      disks,
      {
        ...common.checkEncryption,
        lookFor: "If backups are encrypted, a recovery needs a backup of the root keys too.",
      },
    ],
  },
  {
    id: "upgrade-readiness",
    title: "Prepare for an upgrade",
    summary: "Find what stands in the way of an upgrade or a move to HANA Cloud.",
    tags: ["upgrade", "migration", "administration"],
    intents: ["checklist before upgrading HANA", "are we using deprecated features", "prepare a maintenance window"],
    steps: [
      step("systemInfo", {}, "Note the version and the services.", "Every service is active."),
      step("featureUsage", { deprecated: true }, "List the deprecated features in use.", "Who used each last."),
      changedSettings,
      { ...common.checkBackups, stopIf: "There is no recent good backup." },
      step(
        "longRunning",
        { includeIdle: true },
        "Find work that a restart would cut off.",
        "Long statements and open transactions.",
      ),
    ],
  },
];
