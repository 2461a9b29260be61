import { notingHiddenRows } from "../shared/incomplete.ts";
import { alerts } from "./alerts.ts";
import { diagnose, healthCheck, recommendations } from "./health.ts";
import { blocking, deadlocks } from "./locks.ts";
import { memoryAnalysis, memoryLeaks } from "./memory.ts";
import { queryPlan } from "./query-plan.ts";
import { backupStatus, replicationStatus } from "./recovery.ts";
import { cancelSession, connections } from "./sessions.ts";
import { iniContents, iniFiles } from "./settings.ts";
import { cacheStats, expensiveStatements, longRunning } from "./statements.ts";
import { dataVolumes, disks, reclaim } from "./storage.ts";
import { features, featureUsage, hostInformation, ports, systemInfo } from "./system.ts";
import { fragmentationCheck, tableHotspots } from "./tables.ts";
import { crashDumps, traceContents, traces } from "./traces.ts";
import { workloadManagement } from "./workload.ts";

export const monitorCommands = [
  healthCheck,
  diagnose,
  recommendations,
  queryPlan,
  alerts,
  traceContents,
  cancelSession,
  reclaim,
  notingHiddenRows(systemInfo),
  notingHiddenRows(hostInformation),
  notingHiddenRows(ports),
  notingHiddenRows(features),
  notingHiddenRows(featureUsage),
  notingHiddenRows(memoryAnalysis),
  notingHiddenRows(memoryLeaks),
  notingHiddenRows(disks),
  notingHiddenRows(dataVolumes),
  notingHiddenRows(expensiveStatements),
  notingHiddenRows(longRunning),
  notingHiddenRows(blocking),
  notingHiddenRows(deadlocks),
  notingHiddenRows(connections),
  notingHiddenRows(cacheStats),
  notingHiddenRows(tableHotspots),
  notingHiddenRows(fragmentationCheck),
  notingHiddenRows(backupStatus),
  notingHiddenRows(replicationStatus),
  notingHiddenRows(traces),
  notingHiddenRows(crashDumps),
  notingHiddenRows(iniFiles),
  notingHiddenRows(iniContents),
  notingHiddenRows(workloadManagement),
] as const;
