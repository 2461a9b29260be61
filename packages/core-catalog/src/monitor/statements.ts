import { type Context, defineCommand, isTable, param, parameterError, recordsOf, sql } from "@hana-mcp/command";
import * as z from "zod";
import { THRESHOLDS } from "../thresholds.ts";
import { endSession } from "./end-session.ts";
import { periodOf, periodParameters } from "./period.ts";
import {
  cachedPlans,
  openStatements,
  PLAN_CACHES,
  RUNNING,
  RUNNING_SECONDS,
  tracedStatements,
  traceIsOff,
} from "./queries.ts";
import { megabytes, most, planStep, readPage, readTop } from "./reading.ts";

export const expensiveStatements = defineCommand({
  name: "expensiveStatements",
  category: "performance-monitoring",
  summary: "List the finished statements that took most time, memory or CPU, from the expensive statements trace.",
  notes: ["It says so when the trace is off. cacheStats has totals for every cached statement without it."],
  tags: ["performance", "sql", "trace"],
  useCases: ["Choosing statements to tune", "Seeing what ran during an incident"],
  related: ["queryPlan", "longRunning", "cacheStats", "diagnose"],
  intents: [
    "show the most expensive statements",
    "which queries were slowest",
    "top SQL by runtime",
    "which statement used the most memory",
    "slow query log",
    "heaviest queries of yesterday",
    "what burned the most CPU",
    "find the worst performing SQL",
    "which reports took forever",
    "expensive statements trace as in ST04",
    "who ran costly queries last night",
    "teuerste SQL-Anweisungen anzeigen",
    "welche Abfragen waren am langsamsten",
    "which queries were slow yesterday",
    "the application has become slow, find the SQL to blame",
    "which statements used the most CPU or memory",
    "reports time out at certain hours",
    "what caused the load peak last night",
    "worst performing SQL",
    "which queries used the most CPU yesterday",
    "top ten SQL by runtime",
    "what were the slowest statements this week",
    "which statement blew the memory limit",
    "the worst offenders in M_EXPENSIVE_STATEMENTS",
    "which user runs the heaviest queries",
    "what put load on the system during the night",
    "teuerste SQL-Anweisungen",
  ],
  effect: "read",
  input: () =>
    z.object({
      orderBy: z
        .enum(["totalTime", "startTime", "memory", "cpu"])
        .default("totalTime")
        .describe("What comes first: the longest, newest, largest or busiest"),
      ...periodParameters(),
      ...param.paging(),
    }),
  examples: [
    {
      title: "The slowest statements",
      args: { limit: 10 },
      expect: "Each with its seconds, memory, user and text, slowest first.",
    },
    {
      title: "The largest of the last day",
      args: { orderBy: "memory", since: "24h" },
      expect: "The statements by MEMORY_MB.",
      tips: ["An ERROR_CODE other than 0 means that the statement failed."],
    },
  ],
  presets: [
    {
      name: "memory-hogs",
      description: "After an out-of-memory event.",
      parameters: { orderBy: "memory", since: "24h" },
    },
  ],
  async run(args, context) {
    const [statements, traceOff] = await Promise.all([
      readPage(context, tracedStatements(args.orderBy, periodOf(args))),
      traceIsOff(context.db),
    ]);
    return { ...statements, traceOff };
  },
  nextSteps: (result) => [
    planStep(recordsOf(result)[0], "See why the first statement costs so much."),
    { why: "See the statements that add up to most time.", command: "cacheStats", args: { cacheType: "plan" } },
  ],
});

async function sessionMeant(context: Context, typed: string): Promise<number> {
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  const running = await context.db.query(
    sql`SELECT DISTINCT S.CONNECTION_ID FROM SYS.M_ACTIVE_STATEMENTS S WHERE ${RUNNING} AND S.STATEMENT_HASH = ${typed.toLowerCase()} LIMIT 20`,
  );
  const ids = running.map(({ CONNECTION_ID }) => Number(CONNECTION_ID));
  if (ids.length === 1) return ids[0]!;
  throw parameterError(
    ids.length
      ? `Several sessions run the statement ${typed}. Name one of ${ids.join(", ")}.`
      : `No running statement that this user can see has the hash ${typed}.`,
    { next: [{ why: "List the running statements.", args: { cancel: undefined, duration: 0 } }] },
  );
}

export const longRunning = defineCommand({
  name: "longRunning",
  aliases: ["lr", "longrunning"],
  category: "performance-monitoring",
  summary: "List the statements that are running now and have taken too long; it can cancel one.",
  tags: ["performance", "sql", "sessions"],
  useCases: ["Finding the statement that loads the system now", "Seeing whether a job works or waits"],
  related: ["blocking", "cancelSession", "expensiveStatements", "queryPlan"],
  intents: [
    "what is running right now",
    "show long running queries",
    "which statements have been running for more than five minutes",
    "my query never finishes",
    "is the job still executing",
    "find runaway queries",
    "currently active SQL",
    "what keeps the database busy at the moment",
    "a report has been spinning for an hour",
    "active statements like SM50 or SM66",
    "cursors that were left open",
    "Langläufer anzeigen",
    "welche Abfragen laufen gerade",
    "a query has been running for an hour",
    "find and cancel a runaway statement",
    "my job does not finish",
    "what is executing at this moment",
    "is any query running for more than ten minutes",
    "a report has been going for an hour and is not done",
    "which statements are active and eating CPU right now",
    "show the currently running SQL with its duration",
    "is my statement still working",
    "welche Abfragen laufen schon lange",
  ],
  effect: "admin",
  effectOf: ({ cancel }) => (cancel === undefined ? "read" : "admin"),
  input: () =>
    z.object({
      duration: z
        .int()
        .min(0)
        .default(THRESHOLDS.statementSeconds.warning)
        .describe("Least seconds that a statement has run"),
      includeIdle: param.flag("Also statements that are open but not executing, such as unread cursors"),
      cancel: z.string().min(1).optional().describe("Cancel the statement with this CONNECTION_ID or STATEMENT_HASH"),
      dryRun: param.dryRun(),
      ...param.paging(),
    }),
  examples: [
    {
      title: "Running for over a minute",
      args: {},
      expect: "Each statement with its seconds, memory and session.",
      tips: ["BLOCKED_BY means that it is not slow, but waits for that session's lock."],
    },
    { title: "Everything that runs", args: { duration: 0 }, expect: "All statements of other sessions." },
  ],
  async run({ duration, includeIdle, cancel, dryRun }, context) {
    if (cancel !== undefined)
      return endSession(context, await sessionMeant(context, cancel), { disconnect: false, dryRun });
    return readPage(
      context,
      openStatements("SECONDS", !includeIdle && RUNNING, sql`${RUNNING_SECONDS} >= ${duration}`),
    );
  },
  nextSteps(result) {
    const statements = isTable(result) ? recordsOf(result) : [];
    const working = statements.find(({ BLOCKED_BY }) => BLOCKED_BY === null);
    return [
      statements.some(({ BLOCKED_BY }) => BLOCKED_BY !== null) && {
        why: "Some wait for a lock. Find the root.",
        command: "blocking",
      },
      planStep(working, `See why the statement of session ${working?.CONNECTION_ID} is slow.`),
      working && {
        why: "See what cancelling it would roll back.",
        command: "cancelSession",
        args: { connectionId: working.CONNECTION_ID, dryRun: true },
      },
    ];
  },
});

export const cacheStats = defineCommand({
  name: "cacheStats",
  category: "system-tools",
  summary: "Show the SQL plan cache's hit rate and its costliest statements, and the result cache's entries.",
  tags: ["performance", "cache", "sql"],
  useCases: ["Finding cheap statements that add up", "Seeing whether statements are compiled too often"],
  related: ["expensiveStatements", "queryPlan", "recommendations"],
  intents: [
    "show cache statistics",
    "plan cache hit ratio",
    "is the SQL plan cache too small",
    "how many plans are evicted",
    "which statements are executed most often",
    "statements get recompiled all the time",
    "is the result cache being used",
    "top statements by total execution time in the plan cache",
    "how well does caching work",
    "SQL cache analysis as in DBACOCKPIT",
    "too much time goes into preparing statements",
    "Trefferquote des Plan-Cache",
    "Cache-Statistik anzeigen",
    "how well is the plan cache doing",
    "statements are compiled again and again",
    "are statements being compiled over and over",
    "is the plan cache too small",
    "how often are cached plans reused",
    "lots of evictions from the SQL cache",
    "does the result cache help at all",
    "Trefferquote des Plan-Caches",
  ],
  effect: "read",
  input: () =>
    z.object({ cacheType: z.enum(["plan", "result", "all"]).default("all").describe("Which cache"), limit: most(20) }),
  examples: [
    {
      title: "The plan cache",
      args: { cacheType: "plan", limit: 5 },
      expect: "HIT_PERCENT for each service, and the five statements with most total time.",
      tips: ["Many evictions often mean literals in place of parameters."],
    },
  ],
  async run({ cacheType, limit }, context) {
    const [planCache, plans, results] = await Promise.all([
      cacheType === "result" ? undefined : readTop(context, PLAN_CACHES, limit),
      cacheType === "result" ? undefined : readTop(context, cachedPlans("TOTAL_SECONDS"), limit),
      cacheType === "plan"
        ? undefined
        : readTop(
            context,
            sql`SELECT SCHEMA_NAME, OBJECT_NAME, ${megabytes("MEMORY_SIZE")} AS MEMORY_MB, RECORD_COUNT,
        ACCESS_COUNT, REFRESH_COUNT, LAST_ACCESS_TIME FROM SYS.M_RESULT_CACHE ORDER BY MEMORY_SIZE DESC, CACHE_ID`,
            limit,
          ),
    ]);
    return { planCache, plans, results };
  },
  nextSteps: ({ plans }) => [
    plans && planStep(recordsOf(plans)[0], "See the plan of the statement with most total time."),
  ],
});
