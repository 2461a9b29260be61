import { recordsIn, startProxy } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { startSystem } from "./system.ts";

const [troubled, healthy] = await Promise.all([
  startSystem({ scenario: "troubled" }),
  startSystem({ platform: "on-premise" }),
]);
const [PREPARE, FETCH_NEXT, READ_SESSIONS] = [3, 71, 12];
const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));
const cause = ({ causes }, check) => causes.find((each) => each.check === check);

test("healthCheck rates each planted fault", async () => {
  const report = await troubled.client.run("healthCheck");
  expect(report.status).toBe("critical");
  expect(statuses(report)).toEqual({
    locks: "critical",
    memory: "critical",
    backup: "critical",
    merges: "warning",
    transaction: "warning",
    outOfMemory: "warning",
    services: "healthy",
    disk: "healthy",
    resources: "healthy",
    connection: "healthy",
    replication: "healthy",
  });
  expect(statuses(await troubled.client.run("healthCheck", { checks: "memory,disk" }))).toEqual({
    memory: "critical",
    disk: "healthy",
  });
});

test.each([
  ["healthCheck", {}],
  ["diagnose", {}],
  ["diagnose", { since: "24h" }],
  ["recommendations", {}],
])("%s %j finds nothing on a healthy system", async (command, args) => {
  const { status, checks } = await healthy.client.run(command, args);
  expect(checks.filter((check) => check.status !== "healthy")).toEqual([]);
  expect(status).toBe("healthy");
});

test("diagnose names the root of the chain, what holds the memory and the overdue merge", async () => {
  const report = await troubled.client.run("diagnose");
  expect(report.causes.slice(0, 3).map(({ check }) => check)).toEqual(["locks", "memory", "longRunning"]);
  expect(recordsIn(cause(report, "locks").evidence)).toMatchObject([
    { CONNECTION_ID: 100101, BLOCKS: 3, CONNECTION_STATUS: "IDLE", STATEMENT: expect.stringContaining("'SHIPPED'") },
  ]);
  expect(recordsIn(cause(report, "memory").evidence)).toMatchObject([
    { TABLE_NAME: "ORDER_ITEMS" },
    { CONNECTION_ID: 100105 },
    { TABLE_NAME: "ORDERS" },
  ]);
  expect(cause(report, "merges").message).toContain("SALES.ORDER_ITEMS");
  expect(report.checks.filter(({ status }) => status === "unknown")).toEqual([]);
  expect(report.cut).toBeUndefined();
  expect(report.nextSteps.map((step) => step.arguments.command)).toEqual(["blocking", "memoryAnalysis", "queryPlan"]);
  for (const step of report.nextSteps) expect((await troubled.client.follow(step)).error).toBeUndefined();
});

test("diagnose finds last night's incident only in a period that holds it", async () => {
  const day = await troubled.client.run("diagnose", { since: "24h" });
  expect(statuses(day)).toMatchObject({
    memory: "critical",
    resources: "critical",
    outOfMemory: "warning",
    threads: "warning",
    unloads: "warning",
  });
  const [event] = recordsIn(cause(day, "outOfMemory").evidence);
  expect(event.STATEMENT).toContain("FROM SALES.ORDERS O, SALES.ORDER_ITEMS I");

  const at = (minutes) => new Date(Date.parse(`${event.TIME}Z`) + minutes * 60_000).toISOString();
  const around = await troubled.client.run("diagnose", { since: at(-5), until: at(5).slice(0, 16) });
  expect(recordsIn(cause(around, "expensiveStatements").evidence)[0]).toMatchObject({
    USER_NAME: "BATCH",
    ERROR_CODE: 4,
  });
  expect(
    (await troubled.client.run("diagnose", { until: at(-300), checks: "outOfMemory,memory,resources" })).status,
  ).toBe("healthy");
});

test("a restart in the period is a finding, and one after it leaves the period unknown", async () => {
  const restart = async (period) => (await healthy.client.run("diagnose", { ...period, checks: "restart" })).status;
  expect([await restart({ since: "4d" }), await restart({ until: "4d" })]).toEqual(["warning", "unknown"]);
});

test("a period that the history has lost is unknown", async () => {
  const report = await healthy.client.run("diagnose", { since: "2020-01-01", until: "2020-01-02" });
  expect(report.status).toBe("unknown");
});

test.each([
  [{ since: "last tuesday" }, "neither a span"],
  [{ since: "2026-02-30" }, "neither a span"],
  [{ since: "1h", until: "2h" }, "earlier than until"],
  [{ since: "1h", checks: "backup" }, "has no history"],
])("diagnose refuses %j", async (args, words) => {
  expect(await healthy.client.fail("diagnose", args)).toMatchObject({
    category: "PARAMETER_ERROR",
    message: expect.stringContaining(words),
  });
});

test("without CATALOG READ every check is unknown and names its grant", async () => {
  const reader = await troubled.connect({}, { user: "READER" });
  const { status, checks, causes } = await reader.run("diagnose");
  expect([status, causes]).toEqual(["unknown", []]);
  expect(new Set(checks.map((check) => `${check.status}: ${check.needs}`))).toEqual(
    new Set(['unknown: GRANT CATALOG READ TO "READER"', 'unknown: GRANT SELECT ON SCHEMA _SYS_STATISTICS TO "READER"']),
  );
});

test("recommendations come ranked, each with an action", async () => {
  const { recommendations } = await troubled.client.run("recommendations");
  expect(recommendations.map(({ check }) => check)).toEqual(["locks", "memory", "queries", "tables", "cache"]);
  expect(recommendations[3].action).toContain("MERGE DELTA");
});

test.each([
  ["healthCheck", {}],
  ["diagnose", {}],
  ["diagnose", { since: "24h" }],
])("a warm %s %j fits in two rounds of the pool, with no further fetch", async (command, args) => {
  await using proxy = await startProxy(troubled.hana.connection);
  const client = await troubled.connect({ driver: "hdb" }, { port: proxy.port });
  await client.run(command, args);
  proxy.reset();
  await client.run(command, args);
  // Which session has prepared what depends on timing, so prepares are not counted.
  const sent = proxy.requests.filter(({ type }) => type !== PREPARE);
  expect(sent.length).toBeLessThanOrEqual(2 * READ_SESSIONS);
  expect(sent.map(({ type }) => type)).not.toContain(FETCH_NEXT);
});

test("with the trace off, its check is unknown and names the setting", async () => {
  await healthy.hana.sql(
    "ALTER SYSTEM ALTER CONFIGURATION ('global.ini', 'DATABASE') UNSET ('expensive_statement', 'enable')",
  );
  const { status, checks } = await healthy.client.run("diagnose");
  expect([status, checks[0].name]).toEqual(["unknown", "expensiveStatements"]);
  expect((await healthy.client.run("expensiveStatements")).traceOff.needs).toBe(checks[0].needs);
  await healthy.hana.sql(checks[0].needs);
  expect((await healthy.client.run("diagnose")).status).toBe("healthy");
});
