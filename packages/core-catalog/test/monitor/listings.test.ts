import { columnOf, recordsIn, SLOW_QUERY, until } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { startSystem } from "./system.ts";

const { client, connect, hana } = await startSystem({ scenario: "troubled", platform: "on-premise" }, [
  `ALTER SYSTEM ALTER CONFIGURATION ('global.ini', 'DATABASE') SET ('mail', 'smtp_password') = 'hunter2',
    ('mail', 'url') = 'smtp://bob:hunter2@mail.example/x', ('mail', 'odbc') = 'UID=bob;PWD=hunter2;A=1'`,
]);
const rows = async (command, args = {}) => recordsIn(await client.run(command, args));

test("the system's facts", async () => {
  expect(await client.run("systemInfo")).toMatchObject({
    systemId: "SBX",
    platform: "on premise",
    services: { rowCount: 2 },
  });
  for (const output of ["env", "dbx"]) {
    const { connection } = await client.run("systemInfo", { output });
    expect(connection).toMatchObject({ port: hana.connection.port, user: "SYSTEM" });
    expect(JSON.stringify(connection)).not.toContain(hana.connection.password);
  }
  const hosts = await client.run("hostInformation");
  expect(columnOf(hosts, "KEY")).toContain("cpu_cores");
  expect(columnOf(hosts.hosts, "USED_PERCENT")).toEqual([96.9]);
  expect(await rows("ports")).toContainEqual(
    expect.objectContaining({ SERVICE_NAME: "indexserver", SQL_PORT: hana.connection.port }),
  );
  expect(await rows("features", { feature: "sql*" })).toMatchObject([{ FEATURE_NAME: "SQLSCRIPT" }]);
  expect(await rows("featureUsage", { deprecated: true })).toMatchObject([{ CALL_COUNT: 96 }]);
});

test("memory, its holders and its growth", async () => {
  const memory = await client.run("memoryAnalysis", { component: "column*", limit: 2 });
  expect(recordsIn(memory.services)[0]).toMatchObject({ SERVICE_NAME: "indexserver", USED_PERCENT: 96.9 });
  expect(memory.components.rows).toEqual([["Column Store Tables", 31 * 1024]]);
  expect([columnOf(memory.tables, "TABLE_NAME"), memory.tables.truncated]).toEqual([["ORDER_ITEMS", "ORDERS"], true]);
  expect(columnOf(memory.statements, "CONNECTION_ID")).toEqual([100105]);
  expect(columnOf((await client.run("memoryLeaks")).services, "SUSPECT")).toEqual([true]);
  expect(columnOf((await client.run("memoryLeaks", { threshold: 500 })).services, "SUSPECT")).toEqual([false]);
});

test("disks and volumes", async () => {
  expect((await rows("disks"))[0]).toMatchObject({ USAGE_TYPE: "DATA", USED_PERCENT: 37.5 });
  expect(await rows("dataVolumes")).toMatchObject([{ UNUSED_PERCENT: 25, FILES: 1 }]);
});

test("statements by cost, period and cache", async () => {
  expect(columnOf(await client.run("expensiveStatements"), "SECONDS")).toEqual([840, 412, 38, 1.4]);
  expect((await rows("expensiveStatements", { orderBy: "startTime" }))[0].SECONDS).toBe(38);
  expect(columnOf(await client.run("expensiveStatements", { since: "25m" }), "SECONDS")).toEqual([38]);
  const caches = await client.run("cacheStats", { cacheType: "plan" });
  expect([columnOf(caches.planCache, "HIT_PERCENT"), caches.results]).toEqual([[71], undefined]);
  expect(recordsIn(caches.plans)[0]).toMatchObject({ EXECUTION_COUNT: 240, TOTAL_SECONDS: 9120 });
});

test("longRunning tells a slow statement from a blocked one", async () => {
  expect(await rows("longRunning", { duration: 600 })).toMatchObject([
    { CONNECTION_ID: 100105, BLOCKED_BY: null },
    { CONNECTION_ID: 100102, BLOCKED_BY: 100101 },
  ]);
});

test("blocking follows the chain to its idle root, which is no deadlock", async () => {
  const { roots, waits, locks, summary } = await client.run("blocking", { details: true });
  expect(summary).toMatch(/^Session 100101 \(BATCH, order-import\), idle .* holds up 3 sessions on SALES.ORDERS/);
  expect(columnOf(roots, "STATEMENT")).toEqual(["UPDATE SALES.ORDERS SET STATUS = 'SHIPPED' WHERE ID = 4711"]);
  expect(waits.rows.map((row) => row.slice(0, 2))).toEqual([
    [100102, 100101],
    [100103, 100102],
    [100104, 100101],
  ]);
  expect(new Set(columnOf(locks, "OBJECT_NAME"))).toEqual(new Set(["ORDERS", "CUSTOMERS"]));
  expect(await client.run("deadlocks")).toMatchObject({ waiting: 3, cycles: { rows: [] }, totals: { rowCount: 2 } });
});

test("connections by user, application and state", async () => {
  expect(columnOf(await client.run("connections", { application: "web*" }), "CONNECTION_ID")).toEqual([100102, 100103]);
  expect(await rows("connections", { user: "batch" })).toMatchObject([{ CONNECTION_STATUS: "IDLE" }]);
  expect(await rows("connections", { user: "batch", idle: false })).toEqual([]);
});

test("alerts by severity; none can be acknowledged", async () => {
  expect(await rows("alerts", { severity: "warning" })).toMatchObject([{ ALERT_ID: 29 }]);
  expect((await client.fail("alerts", { acknowledge: "29" })).message).toContain("no statement");
});

test("hot tables and overdue merges", async () => {
  expect(columnOf(await client.run("tableHotspots", { schema: "sales", limit: 2 }), "TABLE_NAME")).toEqual([
    "ORDERS",
    "ORDER_ITEMS",
  ]);
  expect(await rows("fragmentationCheck", { schema: "*" })).toMatchObject([
    { TABLE_NAME: "ORDER_ITEMS", DELTA_PERCENT: 36.8 },
  ]);
  expect(await rows("fragmentationCheck", { schema: "*", threshold: 50 })).toEqual([]);
  for (const table of ["/BIC/AZSALES00", "my.app::Books", "lowerCase"])
    expect(await rows("fragmentationCheck", { schema: "*", table, threshold: 0, minDeltaMb: 0 })).toMatchObject([
      { TABLE_NAME: table },
    ]);
  expect((await client.fail("fragmentationCheck", { schema: "SALSE" })).category).toBe("SCHEMA_NOT_FOUND");
});

test("backups and replication", async () => {
  const backups = await client.run("backupStatus", { type: "data", status: "successful", days: 11 });
  expect(backups).toMatchObject({
    rowCount: 2,
    lastDataBackup: { ageHours: 222, failedSince: 9 },
    running: { rows: [] },
  });
  expect(await rows("backupStatus", { backupType: "log" })).toMatchObject([{ SIZE_MB: 64 }]);
  expect(await client.run("replicationStatus")).toMatchObject({ summary: "0 of 1 active." });
  expect(await rows("replicationStatus", { serviceName: "indexserver" })).toMatchObject([{ BACKLOG_SECONDS: 1500 }]);
  expect((await client.run("replicationStatus", { serviceName: "xsengine" })).summary).toContain("No service named");
  expect((await client.run("replicationStatus", { type: "service", detailed: true })).columns).toContain(
    "SHIPPED_LOG_POSITION",
  );
});

test("dumps are found among the traces", async () => {
  expect((await client.run("traces")).rowCount).toBe(3);
  expect(columnOf(await client.run("crashDumps"), "DUMP_TYPE")).toEqual(["oom", "crash"]);
  const { nextSteps } = await client.run("crashDumps", { type: "crash" });
  expect((await client.follow(nextSteps[0])).text).toContain("SIGSEGV");
});

test("a trace is read from its end, or in pieces that lose no line", async () => {
  const file = "*.000.trc";
  expect((await client.run("traceContents", { file, limit: 2 })).text).toMatch(/^\[4101\].* 399 .*µs\n.* 400 .*µs\n$/);
  let piece = await client.run("traceContents", { file, offset: 0 });
  let { text } = piece;
  while (piece.nextSteps) text += (piece = await client.follow(piece.nextSteps[0])).text;
  expect(
    text
      .trimEnd()
      .split("\n")
      .map((line) => Number(/Savepoint (\d+) written in 830 µs$/.exec(line)[1])),
  ).toEqual(Array.from({ length: 400 }, (_, at) => at + 1));
  expect((await client.fail("traceContents", { file: "nope.trc" })).category).toBe("FILE_NOT_FOUND");
});

test("settings show each layer, and no secret", async () => {
  expect(columnOf(await client.run("iniFiles"), "FILE_NAME")).toEqual(["global.ini", "indexserver.ini"]);
  expect(columnOf(await client.run("iniContents", { key: "enable" }), "VALUE")).toEqual(["false", "true"]);
  expect(columnOf(await client.run("iniContents", { section: "mail" }), "VALUE")).toEqual([
    "UID=bob;PWD=***;A=1",
    "***",
    "smtp://bob:***@mail.example/x",
  ]);
  expect(columnOf(await client.run("iniContents", { section: "password policy" }), "VALUE")).toEqual(["8"]);
});

test("an empty answer says so when HANA hides rows", async () => {
  const reader = await connect({}, { user: "READER" });
  for (const command of [
    "blocking",
    "deadlocks",
    "longRunning",
    "expensiveStatements",
    "backupStatus",
    "replicationStatus",
    "crashDumps",
    "memoryLeaks",
    "disks",
  ]) {
    const { incomplete, summary = "Only as far" } = await reader.run(command);
    expect([incomplete.needs, summary.slice(0, 11)], command).toEqual([
      'GRANT CATALOG READ TO "READER"',
      "Only as far",
    ]);
  }
  expect((await reader.fail("alerts")).category).toBe("PRIVILEGE_ERROR");
  expect((await client.run("blocking")).incomplete).toBeUndefined();
});

test("--no-row-data leaves no literal of any statement, and refuses traces and plans", async () => {
  const guarded = await connect({ noRowData: true });
  for (const [command, args] of [
    ["diagnose"],
    ["diagnose", { since: "24h" }],
    ["healthCheck"],
    ["blocking"],
    ["longRunning"],
    ["expensiveStatements"],
    ["cacheStats"],
    ["recommendations"],
    ["cancelSession", { connectionId: 100101, dryRun: true }],
  ]) {
    const text = JSON.stringify(await guarded.run(command, args));
    expect(text, command).toContain("SALES.");
    expect(text, command).not.toMatch(/SHIPPED|= 4711|CUSTOMER42|'EUR'/);
  }
  expect((await guarded.fail("traceContents", { file: "*" })).category).toBe("NOT_ALLOWED");
  expect((await guarded.fail("queryPlan", { sql: "SELECT 1 FROM DUMMY" })).category).toBe("NOT_ALLOWED");
});

test("a live statement shows without its password, and is cancelled by its hash", async () => {
  const running = hana.sql(`${SLOW_QUERY} WHERE 'x' <> 'ALTER USER BOB PASSWORD Hunter22'`).catch((error) => error);
  await until(hana.slowQueries);
  const slow = (await rows("longRunning", { duration: 0 })).find(({ STATEMENT }) => STATEMENT.includes("SLOWLY"));
  expect(slow.STATEMENT).toContain("PASSWORD ***");
  const admin = await connect({ allowAdmin: true });
  expect((await client.fail("longRunning", { cancel: slow.STATEMENT_HASH })).category).toBe("NOT_ALLOWED");
  await admin.run("longRunning", { cancel: slow.STATEMENT_HASH, confirm: true });
  expect((await running).code).toBe(139);
});
