import { type CheckReport, type CheckResult, runChecks } from "../../shared/checks.ts";
import { rate, THRESHOLDS, type ThresholdName } from "../../thresholds.ts";
import type { Examine, Probe } from "./probe.ts";
import { disk, memory, outOfMemory, pastMemory, resources, unloads } from "./resources.ts";
import { alerts, backup, indexes, merges, replication, restart, services } from "./upkeep.ts";
import {
  connection,
  expensiveStatements,
  locks,
  longRunning,
  pastLocks,
  planCache,
  slowPlans,
  threads,
  transaction,
} from "./work.ts";

// Of two findings with one status, the earlier in its list ranks higher: causes stand before their symptoms.

/** Twelve statements, which a pool runs at once. */
export const HEALTH = {
  services,
  locks,
  memory,
  disk,
  resources,
  merges,
  transaction,
  connection,
  outOfMemory,
  backup,
  replication,
};

export const NOW = {
  services,
  locks,
  memory,
  longRunning,
  disk,
  resources,
  merges,
  expensiveStatements,
  transaction,
  connection,
  unloads,
  outOfMemory,
  backup,
  replication,
  alerts,
};

export const PAST = {
  restart,
  outOfMemory,
  memory: pastMemory,
  expensiveStatements,
  locks: pastLocks,
  resources,
  threads,
  unloads,
};

export const TUNING = { locks, memory, queries: slowPlans, tables: merges, cache: planCache, indexes };

export function examine(probe: Probe, all: Record<string, Examine>, wanted: readonly string[]): Promise<CheckReport> {
  const checks = Object.entries(all)
    .filter(([name]) => wanted.includes("all") || wanted.includes(name))
    .map(([name, check]) => ({
      name,
      run: () => check(probe),
      ...(check === alerts && { privileges: [], grant: "SELECT ON SCHEMA _SYS_STATISTICS" }),
    }));
  return runChecks(probe.context.db, checks);
}

export interface Finding extends Pick<CheckResult, "status" | "message" | "evidence"> {
  rank: number;
  check: string;
  action: string | undefined;
}

/** Takes the evidence out of a report's checks, and ranks what they found. */
export function takeFindings({ checks }: CheckReport): Finding[] {
  return checks
    .filter(({ status }) => status === "critical" || status === "warning")
    .map((check, at) => {
      const { name, status, message, metrics = {}, evidence } = check;
      check.evidence = undefined;
      const decisive = (Object.keys(metrics) as ThresholdName[]).find(
        (metric) => rate(metric, metrics[metric]!) === status,
      );
      return { rank: at + 1, check: name, status, message, action: decisive && THRESHOLDS[decisive].action, evidence };
    });
}
