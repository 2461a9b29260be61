import { type Arguments, isRecord, isTable, parameterError, tableOf } from "@hana-mcp/command";
import { cite, rate, THRESHOLDS, type ThresholdName } from "@hana-mcp/core-catalog";
import { readChecks } from "./readers/checks.ts";
import { DATA_READERS, SECURITY_READERS } from "./readers/data.ts";
import { MONITORING_READERS } from "./readers/monitoring.ts";
import { type Item, itemsOf, type Measure, type Next, nameOf, type Reader, type Reading } from "./reading.ts";
import { statisticsOf } from "./statistics.ts";

export interface Recommendation {
  priority: "high" | "medium";
  action: string;
  impact: string;
  /** The command that looks into it, and its arguments. */
  nextCommand?: string;
  nextArguments?: Arguments;
}

export interface Interpretation {
  /** `unknown`: nothing was found, and something could not be seen or has no threshold. */
  status: "healthy" | "warning" | "critical" | "unknown";
  summary: string;
  /** Worst first, each with its number and threshold. */
  concerns: string[];
  recommendations: Recommendation[];
  insights: string[];
  /** The worst value under each threshold's name; for other results, statistics. */
  metrics: Record<string, unknown>;
}

interface Finding {
  status: "warning" | "critical";
  concerns: string[];
  action: string;
  impact: string;
  next?: Next;
}

const READERS: Record<string, Reader> = {
  healthCheck: readChecks,
  diagnose: readChecks,
  recommendations: readChecks,
  securityScan: readChecks,
  ...MONITORING_READERS,
  ...DATA_READERS,
  ...SECURITY_READERS,
};

/** The commands whose results are judged. Any other gets statistics. */
export const INTERPRETED_COMMANDS: readonly string[] = Object.keys(READERS);

const MOST_PER_THRESHOLD = 5;

function parsed(result: unknown): Item {
  let value = result;
  try {
    if (typeof result === "string") value = JSON.parse(result);
  } catch {
    throw parameterError("result is not JSON. Pass the command's whole result, or add interpret: true to its call.");
  }
  if (isRecord(value)) return value;
  if (!Array.isArray(value) || !value.every(isRecord))
    throw parameterError("result has to be a command's result, or a list of rows as objects.");
  return { ...tableOf(value, [...new Set(value.flatMap((row) => Object.keys(row)))]) };
}

/** The measures of each threshold, worst first. */
function ranked(measures: readonly Measure[]): [ThresholdName, Measure[]][] {
  return [...new Set(measures.map(({ threshold }) => threshold))].map((name) => {
    const { warning, critical = warning } = THRESHOLDS[name];
    const direction = critical < warning ? 1 : -1;
    return [
      name,
      measures.filter(({ threshold }) => threshold === name).sort((a, b) => direction * (a.value - b.value)),
    ];
  });
}

function findingOf([name, measures]: [ThresholdName, Measure[]]): Finding[] {
  const [worst] = measures;
  const status = rate(name, worst!.value);
  if (status === "healthy") return [];
  const past = measures.filter(({ value }) => rate(name, value) !== "healthy");
  const concerns = past.slice(0, MOST_PER_THRESHOLD).map(({ subject, value }) => `${subject}: ${cite(name, value)}.`);
  if (past.length > MOST_PER_THRESHOLD) concerns.push(`${past.length - MOST_PER_THRESHOLD} more are past ${name}.`);
  const { action, impact } = THRESHOLDS[name];
  return [{ status, concerns, action: `${worst!.subject}: ${action}`, impact, next: worst!.next }];
}

/** What the result itself says that it lacks. */
function gapsOf({ incomplete, traceOff }: Item): string[] {
  return [...itemsOf(incomplete), ...itemsOf(traceOff)].map(
    ({ needs }) => `rows may be missing; it needs: ${nameOf(needs)}`,
  );
}

const isCut = (result: Item): boolean =>
  [result, ...Object.values(result)].some((part) => isRecord(part) && part.truncated === true);
const CUT = "The result is cut, and only the rows in it were read.";

function judge(result: Item, { measures, verdicts = [], gaps: unread = [], insights = [] }: Reading): Interpretation {
  const byThreshold = ranked(measures);
  const stated = verdicts.map(({ text, ...verdict }) => ({ ...verdict, concerns: [text], impact: text }));
  const findings = [...byThreshold.flatMap(findingOf), ...stated].sort(
    (a, b) => Number(b.status === "critical") - Number(a.status === "critical"),
  );
  const gaps = [...gapsOf(result), ...unread].map((gap) => `Unknown: ${gap}.`);
  const within = byThreshold
    .filter(([name, [worst]]) => rate(name, worst!.value) === "healthy")
    .map(([name, [worst]]) => `${worst!.subject}: ${cite(name, worst!.value)}.`);
  const critical = findings.filter(({ status }) => status === "critical").length;
  const found = findings[0]
    ? `${critical} critical, ${findings.length - critical} to watch. First: ${findings[0].concerns[0]}`
    : "No number is past its threshold.";
  return {
    status: findings[0]?.status ?? (gaps.length ? "unknown" : "healthy"),
    summary: gaps.length ? `${found} Not everything could be seen, so there may be more.` : found,
    concerns: [...findings.flatMap(({ concerns }) => concerns), ...gaps],
    recommendations: findings.map(({ status, action, impact, next }) => ({
      priority: status === "critical" ? "high" : "medium",
      action,
      impact,
      nextCommand: next?.command,
      nextArguments: next?.args,
    })),
    insights: [...(isCut(result) ? [CUT] : []), ...insights, ...within.map((text) => `Within its limit: ${text}`)],
    metrics: Object.fromEntries(byThreshold.map(([name, [worst]]) => [name, worst!.value])),
  };
}

/** Findings from a command's result, as an object or its JSON text. They come from its numbers, never from its words. */
export function interpret(command: string, given: unknown): Interpretation {
  const result = parsed(given);
  if (isRecord(result.error)) {
    const recommendation = {
      priority: "high",
      action: "Find the cause of the error.",
      impact: "The call gave no result.",
      nextCommand: "troubleshoot",
    } as const;
    const nextArguments = { command, error: nameOf(result.error.message) || undefined };
    const summary = `The call failed (${nameOf(result.error.category)}), so there is nothing to judge.`;
    return {
      status: "unknown",
      summary,
      concerns: [],
      recommendations: [{ ...recommendation, nextArguments }],
      insights: [],
      metrics: {},
    };
  }
  const reader = Object.hasOwn(READERS, command) ? READERS[command] : undefined;
  const reading = reader?.(result);
  if (reading) return judge(result, reading);
  const { metrics, insights } = statisticsOf(result);
  const size = isTable(result) ? `${result.rows.length} rows of ${result.columns.length} columns. ` : "";
  const why = reader
    ? `This result lacks the numbers by which ${command} is judged`
    : `No thresholds apply to ${command}`;
  return {
    status: "unknown",
    summary: `${size}${why}, so these are statistics and no verdict.`,
    concerns: gapsOf(result).map((gap) => `Unknown: ${gap}.`),
    recommendations: [],
    insights: [...(isCut(result) ? [CUT] : []), ...insights],
    metrics,
  };
}
