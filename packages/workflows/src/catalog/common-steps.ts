import { type GuidedStep, step } from "../steps.ts";
import { SCHEMA, TABLE, TWO_SCHEMAS } from "./workflow.ts";

export const whichDatabase = step(
  "status",
  {},
  "Make sure which database this is.",
  "The database, its usage, the user, and what the server allows.",
  "It is not the database that you meant.",
);
export const listTables = step(
  "tables",
  SCHEMA,
  "List the tables.",
  "The largest hold the transactions, the small ones master data.",
  "The list is empty: the schema is another, or the user may not see its tables.",
);
export const drawSchema = step(
  "erdDiagram",
  { ...SCHEMA, showColumns: false },
  "See how the tables relate.",
  "The tables that most others refer to.",
);
export const readStructure = step(
  "inspectTable",
  TABLE,
  "Read the table's structure.",
  "Its key, the columns that are NOT NULL, and each type and length.",
);
export const seeRows = step("sampleRows", TABLE, "See a few rows.", "What the codes and units look like.");
export const profileValues = step(
  "dataProfile",
  TABLE,
  "Profile every column.",
  "Columns that are mostly NULL, hold one value, or have an implausible range.",
);
export const validateRows = step(
  "dataValidator",
  TABLE,
  "Check every row against rules.",
  "Violations by rule. Pass rules to add what the business knows.",
);
export const findDuplicates = step(
  "duplicateDetection",
  TABLE,
  "Find rows that repeat.",
  "Groups of rows that differ only in their key. mode fuzzy also finds typing errors.",
);
export const findOrphans = step(
  "referentialCheck",
  TABLE,
  "Find rows whose parent is missing.",
  "Orphans by foreign key. A key that is NOT ENFORCED lets them in.",
);
export const saveTable = step(
  "backup",
  { ...SCHEMA, target: "<table>" },
  "Save the table as it is now.",
  "The file's path, which restore takes, and a row count that equals the table's.",
  "The file was not written.",
);
export const saveTarget = step(
  "backup",
  { backupType: "schema", schema: "<targetSchema>" },
  "Save the target as it is now. DDL commits at once, and cannot be rolled back.",
  "The file's path, which restore takes.",
  "The file was not written. For a very large schema, rely on a database backup.",
);
export const findDrift = step(
  "compareSchema",
  TWO_SCHEMAS,
  "See how the two schemas differ.",
  "Tables and columns that are missing, and types that differ.",
);
export const compareRows = step(
  "compareData",
  { ...TWO_SCHEMAS, sourceTable: "<table>" },
  "Compare the rows by key.",
  "How many rows are missing on each side, and how many differ.",
);
export const checkHealth = step(
  "healthCheck",
  {},
  "Rate the whole system.",
  "Each check that is not healthy. unknown means that it could not run, mostly for lack of CATALOG READ.",
);
export const readAlerts = step(
  "alerts",
  {},
  "Read HANA's own alerts.",
  "Those of the highest severity, with their advice.",
);
export const readMemory = step(
  "memoryAnalysis",
  {},
  "See what holds the memory.",
  "How near each service is to its limit, and the largest tables and allocators.",
);
export const costliestStatements = step(
  "expensiveStatements",
  {},
  "List the statements that took longest.",
  "Statements that come up again and again. The list is empty while the expensive statements trace is off.",
);
export const findBlockers = step(
  "blocking",
  { details: true },
  "See who waits for whom.",
  "The session at the root of each chain, its user and its last statement.",
);
export const explainQuery = step(
  "queryPlan",
  { sql: "<query>" },
  "Read the plan, without running the query.",
  "The operator that costs most, and a filter that comes only after a join.",
);
export const overdueMerges = step(
  "fragmentationCheck",
  { schema: "*" },
  "Find overdue delta merges.",
  "Tables with a large delta store, which takes memory and slows reading.",
);
export const tuningAdvice = step(
  "recommendations",
  {},
  "Get tuning steps with their evidence.",
  "Those of the highest priority. Make one change at a time.",
);
export const checkBackups = step(
  "backupStatus",
  {},
  "Check the database backups.",
  "The age of the last good data backup, and failed log backups.",
);
export const scanSecurity = step(
  "securityScan",
  { detailed: true },
  "Scan users, passwords, privileges, encryption and auditing.",
  "The critical findings, and checks that could not run.",
);
export const checkEncryption = step(
  "encryptionStatus",
  {},
  "Check what is encrypted.",
  "Data, log and backups, and sessions without TLS.",
);
export const expiringCertificates = step(
  "certificates",
  { expiresWithin: 60 },
  "Find certificates that expire within 60 days.",
  "Any row: logons and remote sources that rely on it will fail.",
);
export const broadPrivileges = step(
  "privilegeAnalysis",
  { user: "<user>" },
  "Sum up what the user may do.",
  "Privileges that are broader than the user's job.",
);
export const traceGrants = step(
  "grantChains",
  { user: "<user>" },
  "See through which roles each privilege comes.",
  "The role to change. Revoking from the user does nothing to a privilege that a role brings.",
);
export const failedLogons = step(
  "auditLog",
  { preset: "failed-logons" },
  "List failed logons.",
  "Many from one client, at even intervals: a job with an old password. Nothing shows without an audit policy for CONNECT.",
);

/** A statement is first shown, then run. */
export function previewThenRun(sql: string, purpose: string): GuidedStep[] {
  return [
    step(
      "runSql",
      { sql, dryRun: true },
      "Check the statement, without running it.",
      "Its kind, and any loss that it would ask you to confirm.",
      "The user has not seen the statement and agreed.",
    ),
    step("runSql", { sql }, purpose, "The database that was changed, and the rows affected."),
  ];
}

/** A command is first run as a dry run. */
export function rehearsed(real: GuidedStep, lookFor: string, stopIf: string): GuidedStep[] {
  return [
    step(real.command, { ...real.parameters, dryRun: true }, "Preview it. Nothing is changed.", lookFor, stopIf),
    real,
  ];
}
