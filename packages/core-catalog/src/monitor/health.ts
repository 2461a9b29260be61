import { defineCommand, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { stepsAfter } from "../shared/checks.ts";
import { examine, HEALTH, NOW, PAST, TUNING, takeFindings } from "./checks/index.ts";
import { periodOf, periodParameters } from "./period.ts";

const EVIDENCE_ROWS = 3;

const checksAmong = (checks: object) =>
  z
    .array(z.enum(["all", ...Object.keys(checks)]))
    .min(1)
    .default(["all"])
    .describe("Which checks to run");

const evidenceRows = (): z.ZodOptional<z.ZodInt> =>
  z.int().min(1).max(1000).optional().describe(`Most rows of evidence for each finding; default ${EVIDENCE_ROWS}`);

export const healthCheck = defineCommand({
  name: "healthCheck",
  aliases: ["health"],
  category: "system-admin",
  summary: "Rate the system's services, locks, memory, disks, CPU, merges, transactions, backups and replication.",
  notes: ["A check that cannot run is unknown and names what it needs. The whole is then never healthy."],
  tags: ["health", "monitoring", "overview"],
  useCases: ["A daily look at the system", "Before and after a go-live or an upgrade"],
  related: ["diagnose", "alerts", "memoryAnalysis", "backupStatus"],
  intents: [
    "is the database healthy",
    "run a health check",
    "is everything ok with the system",
    "morning check of the database",
    "give me a traffic light overview of HANA",
    "anything I should worry about before go-live",
    "overall system status",
    "sanity check after the upgrade or restart",
    "daily basis checks like DBACOCKPIT",
    "HANA mini checks",
    "early watch style overview",
    "is the instance in good shape",
    "Systemzustand prüfen",
    "läuft die Datenbank einwandfrei",
    "ist alles im grünen Bereich",
    "is everything fine with the database",
    "give me a quick overall status of the system",
    "run all the checks",
    "ist mit der Datenbank alles in Ordnung",
    "is everything all right with the database",
    "give me a quick all-round check before go-live",
    "morning routine, anything to worry about",
    "overall condition of the system as a traffic light",
    "are all services up and well",
    "how is HANA doing today",
    "sanity check after the restart",
  ],
  effect: "read",
  input: () => z.object({ checks: checksAmong(HEALTH) }),
  examples: [
    {
      title: "Check everything",
      args: {},
      expect: "An overall status, and each check with its numbers, worst first.",
      tips: ["Without CATALOG READ the checks are unknown, and name the GRANT."],
    },
    {
      title: "Only memory and disks",
      args: { checks: ["memory", "disk"] },
      expect: "Two checks, with evidence where one is not healthy.",
    },
  ],
  presets: [
    {
      name: "capacity",
      description: "To see whether memory, disk or CPU is running out.",
      parameters: { checks: ["memory", "disk", "resources"] },
    },
    {
      name: "recoverability",
      description: "Before a risky change, to see that the system can be recovered.",
      parameters: { checks: ["backup", "replication"] },
    },
  ],
  run: ({ checks }, context) => examine({ context, period: undefined, rows: EVIDENCE_ROWS }, HEALTH, checks),
  nextSteps: stepsAfter,
});

export const diagnose = defineCommand({
  name: "diagnose",
  aliases: ["diag"],
  category: "system-admin",
  summary: "Find out why the system is slow, now or at an earlier time: ranked causes with their evidence.",
  notes: [
    "With since or until it reads HANA's histories of load, threads, expensive statements and out-of-memory events. A history that no longer covers the period gives an unknown check.",
  ],
  tags: ["performance", "troubleshooting", "monitoring", "incident"],
  useCases: ["Users say that everything is slow", "A job failed or hung last night", "The first call of an incident"],
  related: ["healthCheck", "blocking", "memoryAnalysis", "expensiveStatements"],
  intents: [
    "why is the database slow",
    "everything is sluggish, find the cause",
    "what happened last night",
    "users complain about response times",
    "the system hung at 2 am",
    "root cause of the performance problem",
    "what is wrong with HANA right now",
    "the app keeps timing out since this morning",
    "investigate yesterday's outage",
    "CPU is at 100 percent",
    "the nightly batch took much longer than usual",
    "troubleshoot a production incident",
    "high database time in ST03",
    "warum ist das System so langsam",
    "was war heute Nacht los",
    "Ursache für schlechte Antwortzeiten finden",
    "the database is acting strangely and I do not know why",
    "everything is slow today",
    "gather diagnostics for a support case",
    "where do I start troubleshooting",
    "the whole system crawls and I have no idea why",
    "what was going on between 3 and 4 this morning",
    "since lunch everything takes ten times as long",
    "there was a load spike yesterday, explain it",
    "the application freezes every day at the same hour",
    "people say HANA is down or very slow",
    "what is causing the high load",
    "das System ist seit heute früh zäh",
  ],
  effect: "read",
  resultBytes: 24_000,
  input: () => z.object({ checks: checksAmong({ ...NOW, ...PAST }), ...periodParameters(), limit: evidenceRows() }),
  examples: [
    {
      title: "It is slow now",
      args: {},
      expect:
        "Causes, worst first: the root of a blocking chain with its statement, what holds the memory, the overdue merge.",
      tips: ["nextSteps holds the calls that look into the first causes."],
    },
    {
      title: "It was slow last night",
      args: { since: "24h" },
      expect: "The memory and CPU peaks, out-of-memory events and slow statements of that time.",
      tips: ["A time without a zone is on the database's clock."],
    },
  ],
  presets: [
    { name: "last-night", description: "For an incident of the last day that is over.", parameters: { since: "24h" } },
    {
      name: "hanging",
      description: "When sessions stand still.",
      parameters: { checks: ["locks", "transaction", "longRunning", "connection"] },
    },
  ],
  async run(args, context) {
    const period = periodOf(args);
    const checks = period ? PAST : NOW;
    const unfit = args.checks.find((name) => name !== "all" && !(name in checks));
    if (unfit)
      throw parameterError(
        `The check ${unfit} ${period ? "has no history" : "needs since or until"}. Choose from ${Object.keys(checks).join(", ")}.`,
      );
    const report = await examine({ context, period, rows: args.limit ?? EVIDENCE_ROWS }, checks, args.checks);
    return {
      status: report.status,
      period: period?.words ?? "now",
      causes: takeFindings(report),
      checks: report.checks,
    };
  },
  nextSteps: (result, { since, until }) => [
    ...stepsAfter(result),
    result.status === "healthy" &&
      !since &&
      !until && { why: "Nothing is wrong now. Look at the last day.", args: { since: "24h", checks: undefined } },
  ],
});

export const recommendations = defineCommand({
  name: "recommendations",
  aliases: ["rec", "recommend"],
  category: "performance-monitoring",
  summary:
    "Suggest tuning steps for locks, memory, statements, tables, the plan cache and indexes, each with its evidence.",
  tags: ["performance", "tuning", "advice"],
  useCases: ["A regular tuning review", "Deciding what to improve first"],
  related: ["diagnose", "queryPlan", "fragmentationCheck", "cacheStats"],
  intents: [
    "what should I tune",
    "give me performance recommendations",
    "how can I make the database faster",
    "tuning advice for this system",
    "suggest optimizations",
    "which tables are missing an index",
    "quick wins for performance",
    "best practice review of the database",
    "where is room for improvement",
    "is there a performance advisor",
    "prioritized list of tuning steps",
    "Optimierungsvorschläge anzeigen",
    "was kann ich an der Performance verbessern",
    "what should we tune first",
    "any ideas to make the database faster",
    "which indexes would be worth adding",
    "give me a to-do list for better performance",
    "where is there room for optimisation",
    "Tuning-Vorschläge für das System",
  ],
  effect: "read",
  input: () =>
    z.object({
      category: z
        .enum(["all", "indexes", "queries", "cache", "tables", "locks", "memory"])
        .default("all")
        .describe("Which area to review"),
      limit: evidenceRows(),
    }),
  examples: [
    { title: "Review everything", args: {}, expect: "Ranked findings, each with what to do." },
    {
      title: "Only the statements",
      args: { category: "queries" },
      expect: "The slowest statements of the plan cache.",
      tips: ["queryPlan says what to try for each."],
    },
  ],
  async run({ category, limit }, context) {
    const report = await examine({ context, period: undefined, rows: limit ?? EVIDENCE_ROWS }, TUNING, [category]);
    return { status: report.status, recommendations: takeFindings(report), checks: report.checks };
  },
  nextSteps: stepsAfter,
});
