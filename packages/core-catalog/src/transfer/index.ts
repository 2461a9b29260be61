import { backup } from "./backup/backup.ts";
import { backupList } from "./backup/backup-list.ts";
import { restore } from "./backup/restore.ts";
import { exportRows } from "./export.ts";
import { importRows } from "./import.ts";
import { jobCancel, jobStatus } from "./jobs.ts";
import { massExport } from "./mass-export.ts";

export const transferCommands = [
  importRows,
  exportRows,
  massExport,
  backup,
  backupList,
  restore,
  jobStatus,
  jobCancel,
] as const;
