import type { Database } from "../engine/database.ts";
import { SqlError } from "../errors.ts";
import { HOST, SYSTEM_ID } from "../options.ts";
import type { Compiler } from "../sql/compiler.ts";
import { ddl, type Plan, type Statements } from "../statements/plan.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { ALERT_COLUMNS, OPERATION_COLUMNS } from "./columns/operations.ts";
import { ago, DAY, GB, HOUR, isTroubled, MB, MINUTE, ofService, privileged } from "./scenario.ts";
import { traceContentRows, traceFileRows } from "./traces.ts";

const STATISTICS_SCHEMA = "_SYS_STATISTICS";

const DATA_BACKUP = "complete data backup";

/** A data backup a day and a log backup of late. When troubled, the data backups of the last nine days have failed. */
function backups(database: Database, troubled: boolean): Row[] {
  const entry = (ENTRY_TYPE_NAME: string, age: number, failed: boolean): Row => {
    const [start, end] = [ago(database, age), ago(database, age - 4 * MINUTE)];
    return {
      BACKUP_ID: start.getTime(),
      ENTRY_TYPE_NAME,
      SYS_START_TIME: start,
      UTC_START_TIME: start,
      SYS_END_TIME: end,
      UTC_END_TIME: end,
      STATE_NAME: failed ? "failed" : "successful",
    };
  };
  const daily = Array.from({ length: 14 }, (_, days) =>
    entry(DATA_BACKUP, days * DAY + 6 * HOUR, troubled && days < 9),
  );
  return [...daily, entry("log backup", 10 * MINUTE, false)];
}

const sizeOf = ({ ENTRY_TYPE_NAME, STATE_NAME }: Row): number =>
  STATE_NAME === "failed" ? 0 : ENTRY_TYPE_NAME === DATA_BACKUP ? 72 * GB : 64 * MB;

/** Only the on-premise system has a secondary: SAP runs HANA Cloud's replicas. */
const replicated = (row: (database: Database) => Row): SystemView["rows"] =>
  privileged((database) => {
    const sites = { SITE_ID: 1, SITE_NAME: "NORTH", SECONDARY_SITE_ID: 2, SECONDARY_SITE_NAME: "SOUTH" };
    const state = { REPLICATION_MODE: "SYNC", REPLICATION_STATUS: isTroubled(database) ? "ERROR" : "ACTIVE" };
    return database.options.platform === "cloud" ? [] : [{ ...sites, ...state, ...row(database) }];
  });

/** Check, rating from 1 to 5, name, details and advice. */
const ALERTS = [
  [43, 4, "Memory usage of services", "indexserver uses 97% of its allocation limit.", "Find what holds the memory."],
  [37, 4, "Age of most recent data backup", "The last data backup is 9 days old.", "Take a data backup."],
  [29, 3, "Size of delta storage", "The delta storage of SALES.ORDER_ITEMS is 7168 MB.", "Merge the table."],
] as const;

export const OPERATION_VIEWS: SystemView[] = [
  ...defineViews(OPERATION_COLUMNS, {
    M_BACKUP_CATALOG: privileged((database, troubled) =>
      backups(database, troubled).map((backup) => ({
        ...backup,
        ENTRY_ID: backup.BACKUP_ID,
        SYSTEM_ID,
        MESSAGE: backup.STATE_NAME === "failed" ? "No space left at the backup destination" : "<ok>",
      })),
    ),
    M_BACKUP_CATALOG_FILES: privileged((database, troubled) =>
      backups(database, troubled).map((backup) => ({
        ENTRY_ID: backup.BACKUP_ID,
        BACKUP_ID: backup.BACKUP_ID,
        HOST,
        BACKUP_SIZE: sizeOf(backup),
        DESTINATION_TYPE_NAME: "backint",
      })),
    ),
    M_BACKUP_PROGRESS: privileged((database, troubled) => {
      const latest = backups(database, troubled)[0]!;
      return [
        {
          ...latest,
          ...ofService(database),
          SERVICE_NAME: "indexserver",
          BACKUP_SIZE: 72 * GB,
          TRANSFERRED_SIZE: sizeOf(latest),
        },
      ];
    }),
    M_SYSTEM_REPLICATION: replicated(() => ({ OPERATION_MODE: "logreplay", TIER: 1 })),
    M_SERVICE_REPLICATION: replicated((database) => ({
      ...ofService(database),
      SECONDARY_HOST: `${HOST}-2`,
      SECONDARY_ACTIVE_STATUS: isTroubled(database) ? "CONNECTION TIMEOUT" : "YES",
      REPLICATION_STATUS_DETAILS: isTroubled(database) ? "Communication channel closed" : "",
      BACKLOG_SIZE: isTroubled(database) ? 3 * GB : 0,
      BACKLOG_TIME: isTroubled(database) ? 1.5e9 : 0,
    })),
    M_EVENTS: () => [],
    M_TRACEFILES: privileged(traceFileRows),
    M_TRACEFILE_CONTENTS: { needsEquality: ["HOST", "FILE_NAME"], rows: privileged(traceContentRows) },
  }),
  ...defineViews(
    ALERT_COLUMNS,
    {
      STATISTICS_CURRENT_ALERTS({ database, user }) {
        database.catalog.security.require(user, "SELECT", {
          schema: STATISTICS_SCHEMA,
          name: "STATISTICS_CURRENT_ALERTS",
        });
        return (isTroubled(database) ? ALERTS : []).map(
          ([ALERT_ID, ALERT_RATING, ALERT_NAME, ALERT_DETAILS, ALERT_USERACTION]) => ({
            ALERT_ID,
            ALERT_RATING,
            ALERT_NAME,
            ALERT_DETAILS,
            ALERT_USERACTION,
            ALERT_TIMESTAMP: ago(database, 5 * MINUTE),
          }),
        );
      },
    },
    STATISTICS_SCHEMA,
  ),
];

/** The engine has no space to give back, so these check who may and where, and free nothing. */
function reclaim(compiler: Compiler, privilege: string, onPremiseOnly: boolean): Plan {
  if (onPremiseOnly && compiler.session.database.options.platform === "cloud")
    throw new SqlError(7, "this kind of RECLAIM");
  return ddl(compiler, () => compiler.require(privilege));
}

export const OPERATION_STATEMENTS: Statements = {
  "ALTER SYSTEM RECLAIM"(compiler) {
    const { tokens } = compiler;
    const what = tokens.expect("LOB SPACE", "ROW LOB SPACE", "COLUMN LOB SPACE", "LOG", "DATAVOLUME");
    if (what === "DATAVOLUME") {
      tokens.integer();
      tokens.expect("DEFRAGMENT");
    }
    return reclaim(compiler, what === "LOG" ? "LOG ADMIN" : "RESOURCE ADMIN", !what.endsWith("LOB SPACE"));
  },
};
