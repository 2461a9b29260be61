export interface Threshold {
  /** A value at or past one of these is a finding. Where `critical` is the lower, less is worse. */
  warning: number;
  critical?: number;
  /** What to do about a finding, and what is at stake. */
  action: string;
  impact: string;
}

const of = (warning: number, critical: number | undefined, action: string, impact: string): Threshold => ({
  warning,
  critical,
  action,
  impact,
});

/** The limits by which checks and interpretation judge a number. A name ends in its unit, or is a count. */
export const THRESHOLDS = {
  memoryUsedPercent: of(
    85,
    95,
    "Stop or limit the statements that hold memory, and merge or unload the largest tables.",
    "At its limit HANA unloads tables and aborts statements.",
  ),
  memoryGrowthPercent: of(
    10,
    50,
    "Compare the largest allocators with the growth of the tables.",
    "Memory that never comes back ends in out-of-memory errors.",
  ),
  outOfMemoryEvents: of(
    1,
    5,
    "Tune the statement that ran out of memory, and cap its user with a workload class.",
    "Statements were aborted.",
  ),
  lowMemoryUnloads: of(
    1,
    1000,
    "Free memory or add some.",
    "Unloaded columns are read from disk again on their next use.",
  ),
  cpuPercent: of(
    80,
    95,
    "Tune the costliest statements, or limit their threads with a workload class.",
    "Every statement waits for a processor.",
  ),
  diskUsedPercent: of(85, 95, "Free or add disk space.", "A full data or log disk stops all writes."),
  volumeUnusedPercent: of(
    50,
    undefined,
    "Reclaim the volume's unused space in a quiet hour.",
    "The volume takes far more disk than its data.",
  ),
  stoppedServices: of(
    1,
    1,
    "Read the service's trace and any crash dump.",
    "The tables and work of that service are out of reach.",
  ),
  restarts: of(
    1,
    undefined,
    "If the restart was not planned, look for a crash dump.",
    "Every session was ended, and tables had to be loaded again.",
  ),
  crashDumps: of(
    1,
    3,
    "Read the start of the newest dump, and pass it to SAP support.",
    "A crash rolls back every open transaction.",
  ),
  queuedConnections: of(
    1,
    50,
    "Lower the load that makes admission control queue requests.",
    "Requests wait before they start.",
  ),
  openConnections: of(
    10_000,
    50_000,
    "Find the application that does not close its connections.",
    "At the limit nobody can log in.",
  ),
  lockWaitSeconds: of(
    30,
    300,
    "Have the session at the root commit or roll back, or disconnect it.",
    "Every session behind it stands still.",
  ),
  blockedTransactions: of(
    2,
    10,
    "Find the job that held its locks so long, and have it commit sooner.",
    "Sessions stood still.",
  ),
  deadlockedSessions: of(
    1,
    1,
    "Have the applications lock tables and rows in one order.",
    "HANA rolls one of the transactions back.",
  ),
  writeTransactionMinutes: of(
    30,
    240,
    "Have the session commit or roll back.",
    "It holds its locks and keeps old row versions in memory.",
  ),
  statementSeconds: of(
    60,
    600,
    "Read the statement's plan, and filter or join earlier.",
    "It holds processors and memory all that time.",
  ),
  statementMemoryMb: of(
    10_240,
    51_200,
    "Select fewer rows and columns, or cap the statement's memory with a workload class.",
    "A few such statements exhaust the memory.",
  ),
  statementLoadPercent: of(40, undefined, "Tune that statement first.", "One statement makes much of the load."),
  planCacheHitPercent: of(
    90,
    50,
    "Bind values as parameters in place of literals, or enlarge the plan cache.",
    "Statements are compiled again and again.",
  ),
  planRows: of(
    1e8,
    1e10,
    "Add a join condition or a filter before this operator.",
    "Large intermediate results take time and memory.",
  ),
  deltaPercent: of(
    10,
    50,
    "Run MERGE DELTA OF on the table, and check that auto merge is on.",
    "The delta store is uncompressed and slow to read.",
  ),
  unindexedRows: of(
    10_000_000,
    undefined,
    "If rows are looked up by key, add a primary key or an index on it.",
    "Every lookup scans the table.",
  ),
  backupAgeHours: of(
    48,
    168,
    "Find out why data backups fail or do not run, and take one.",
    "Recovery takes longer, or is not possible.",
  ),
  failedBackups: of(1, undefined, "Read the message of the failed backup.", "The last good backup grows older."),
  brokenReplicas: of(1, 1, "Restore the link to the secondary system.", "A takeover would lose data."),
  replicationBacklogSeconds: of(
    60,
    600,
    "Check the network and the secondary's disks.",
    "A takeover would lose the backlog.",
  ),
  alertRating: of(3, 4, "Follow the alert's own advice.", "One of HANA's own checks has failed."),
  deprecatedCalls: of(1, undefined, "Replace the deprecated feature.", "An upgrade may remove it."),
  certificateDaysLeft: of(
    30,
    0,
    "Replace the certificate.",
    "Logons and connections that rely on it fail once it expires.",
  ),
  criticalPrivileges: of(
    1,
    1,
    "Revoke the privilege, or the role that it comes through.",
    "One account can do lasting harm unseen.",
  ),
  nullPercent: of(
    50,
    undefined,
    "Check whether the column is still filled, and still needed.",
    "Filters and joins on it miss most rows.",
  ),
  strayEmptyValues: of(
    1,
    undefined,
    "Fill the few gaps, then make the column NOT NULL.",
    "Code that takes the value for granted fails on these rows.",
  ),
  repeatedValues: of(
    1,
    undefined,
    "Look at the repeats, and add a unique key if there should be none.",
    "A column that is nearly unique often hides duplicate rows.",
  ),
  oddFormatValues: of(
    1,
    undefined,
    "Check the values that differ from the column's usual format.",
    "They are often typing errors.",
  ),
  duplicateRows: of(1, undefined, "Merge the duplicates, then add a unique key.", "Counts and sums come out too high."),
  orphanRows: of(
    1,
    undefined,
    "Add the missing parent rows, or correct the orphans.",
    "Inner joins drop these rows without a word.",
  ),
  ruleViolations: of(
    1,
    undefined,
    "Correct the values, and check them where they enter.",
    "Processes that rely on the rule fail.",
  ),
  schemaDifferences: of(
    1,
    undefined,
    "Review the migration script, and run it on the target.",
    "What works on one schema may fail on the other.",
  ),
  lossyMigrationSteps: of(1, 1, "Back the tables up before the migration.", "These steps drop or shorten data."),
  differingRows: of(
    1,
    undefined,
    "Find out which side is right, and copy it to the other.",
    "The two tables give different answers.",
  ),
  rejectedRows: of(1, undefined, "Correct the rejected rows, and load them again.", "The table lacks these rows."),
} satisfies Record<string, Threshold>;

export type ThresholdName = keyof typeof THRESHOLDS;

/** A share says nothing below these sizes: the delta of a small table is often most of it. */
export const FLOORS = {
  deltaMb: 100,
  volumeMb: 10_240,
  planCacheLookups: 10_000,
  statementSamples: 300,
  profiledRows: 100,
  growthHours: 3,
} as const;

export function rate(name: ThresholdName, value: number): "healthy" | "warning" | "critical" {
  const { warning, critical } = THRESHOLDS[name];
  const reaches = (limit: number): boolean =>
    critical !== undefined && critical < warning ? value <= limit : value >= limit;
  return critical !== undefined && reaches(critical) ? "critical" : reaches(warning) ? "warning" : "healthy";
}

/** The number beside the limit that decided its rating: "memoryUsedPercent is 96.9, critical at 95". */
export function cite(name: ThresholdName, value: number): string {
  const level = rate(name, value) === "critical" ? "critical" : "warning";
  return `${name} is ${value}, ${level} at ${THRESHOLDS[name][level]}`;
}
