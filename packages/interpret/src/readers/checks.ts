import { isRecord } from "@hana-mcp/command";
import { THRESHOLDS, type ThresholdName } from "@hana-mcp/core-catalog";
import { itemsOf, type Measure, type Next, nameOf, numberOf, type Reader, type Reading } from "../reading.ts";

/** The command that looks into each check. */
const LOOKS_INTO: Record<string, Next> = {
  services: { command: "crashDumps" },
  restart: { command: "crashDumps" },
  locks: { command: "blocking" },
  memory: { command: "memoryAnalysis" },
  unloads: { command: "memoryAnalysis" },
  outOfMemory: { command: "expensiveStatements", args: { orderBy: "memory" } },
  resources: { command: "expensiveStatements", args: { orderBy: "cpu" } },
  expensiveStatements: { command: "expensiveStatements" },
  threads: { command: "expensiveStatements" },
  longRunning: { command: "longRunning" },
  queries: { command: "cacheStats" },
  cache: { command: "cacheStats" },
  disk: { command: "disks" },
  merges: { command: "fragmentationCheck", args: { schema: "*" } },
  tables: { command: "fragmentationCheck", args: { schema: "*" } },
  transaction: { command: "connections" },
  connection: { command: "connections" },
  backup: { command: "backupStatus" },
  replication: { command: "replicationStatus" },
  alerts: { command: "alerts" },
  "dormant users": { command: "users" },
  "failed logons": { command: "auditLog" },
  "password policy": { command: "pwdPolicy" },
  certificates: { command: "certificates" },
};

/** A report of checks. Where a check has numbers with thresholds, they decide; otherwise its status stands. */
export const readChecks: Reader = ({ checks }) => {
  if (!Array.isArray(checks) || itemsOf(checks).length === 0) return undefined;
  const reading: Required<Reading> = { measures: [], verdicts: [], gaps: [], insights: [] };
  for (const { name, status, message, metrics, needs, evidence } of itemsOf(checks)) {
    const subject = nameOf(name);
    const user = itemsOf(evidence)[0]?.user;
    const aboutUser = user === undefined ? undefined : { command: "privilegeAnalysis", args: { user } };
    const next = Object.hasOwn(LOOKS_INTO, subject) ? LOOKS_INTO[subject] : aboutUser;
    const measures = Object.entries(isRecord(metrics) ? metrics : {}).flatMap(([threshold, given]): Measure[] => {
      const value = numberOf(given);
      return value !== undefined && Object.hasOwn(THRESHOLDS, threshold)
        ? [{ threshold: threshold as ThresholdName, value, subject, next }]
        : [];
    });
    reading.measures.push(...measures);
    if (measures.length > 0 || status === "healthy") continue;
    if (status === "warning" || status === "critical")
      reading.verdicts.push({
        status,
        text: `${subject}: ${nameOf(message)}`,
        action: `Look into the check "${subject}".`,
        next,
      });
    else reading.gaps.push(`${subject} could not be checked${needs ? `; it needs: ${nameOf(needs)}` : ""}`);
  }
  return reading;
};
