import { columnOf, recordsIn } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { startSystem } from "./system.ts";

const [cloud, onPremise] = await Promise.all([
  startSystem({ scenario: "troubled" }, ["GRANT CATALOG READ TO READER"]),
  startSystem({ platform: "on-premise", empty: true }, ["GRANT LOG ADMIN TO READER"]),
]);
const admin = await cloud.connect({ allowAdmin: true });
const waiting = async () => (await admin.run("blocking")).waits.rowCount;

test("a refused cancel is reported as refused", async () => {
  const reader = await cloud.connect({ allowAdmin: true }, { user: "READER" });
  expect((await reader.fail("cancelSession", { connectionId: 100102, confirm: true })).category).toBe(
    "PRIVILEGE_ERROR",
  );
  expect((await cloud.client.fail("cancelSession", { connectionId: 100102, confirm: true })).category).toBe(
    "NOT_ALLOWED",
  );
  expect((await admin.fail("cancelSession", { connectionId: 7, confirm: true })).message).toBe(
    "No session 7 is connected.",
  );
  expect(await waiting()).toBe(3);
});

test("a cancel stops a statement, and only a confirmed disconnect frees an idle root", async () => {
  expect((await admin.run("cancelSession", { connectionId: 100104, confirm: true })).outcome).toBe("cancelled");
  expect((await admin.run("cancelSession", { connectionId: 100101, confirm: true })).outcome).toBe("not cancelled");
  const preview = await admin.follow((await admin.run("blocking")).nextSteps[0]);
  expect(preview.statement).toBe("ALTER SYSTEM DISCONNECT SESSION '100101'");
  const { error } = await admin.follow(preview.nextSteps[0]);
  expect(error).toMatchObject({
    category: "CONFIRMATION_REQUIRED",
    message: expect.stringContaining("uncommitted writes"),
  });
  expect(await waiting()).toBe(2);
  expect((await admin.run("cancelSession", { connectionId: 100101, disconnect: true, confirm: true })).outcome).toBe(
    "disconnected",
  );
  expect(await waiting()).toBe(0);
});

test("the merge that fragmentationCheck offers clears its finding", async () => {
  const { nextSteps } = await admin.run("fragmentationCheck", { schema: "SALES" });
  expect((await admin.follow(nextSteps[0])).error).toBeUndefined();
  expect((await admin.run("fragmentationCheck", { schema: "SALES" })).rows).toEqual([]);
});

test("reclaim runs what the platform has, and names what was refused", async () => {
  expect((await admin.run("reclaim")).statements).toEqual(["ALTER SYSTEM RECLAIM LOB SPACE"]);
  expect((await admin.fail("reclaim", { areas: ["log"] })).message).toContain("HANA Cloud has no");
  expect((await onPremise.client.run("reclaim", { percent: 110, dryRun: true })).statements[2]).toBe(
    "ALTER SYSTEM RECLAIM DATAVOLUME 110 DEFRAGMENT",
  );
  const logAdmin = await onPremise.connect({ allowAdmin: true }, { user: "READER" });
  expect(await logAdmin.run("reclaim")).toMatchObject({
    statements: ["ALTER SYSTEM RECLAIM LOG"],
    failed: [{}, { error: expect.stringContaining("privilege") }],
  });
});

test("a workload class and its mapping are created, changed and dropped", async () => {
  const run = (args) => admin.run("workloadManagement", { workload: 'a"b', ...args });
  const create = {
    action: "create",
    priority: "low",
    properties: { statement_memory_limit: "10%", "STATEMENT TIMEOUT": 60 },
  };
  expect((await run({ ...create, dryRun: true })).statements).toEqual([
    `CREATE WORKLOAD CLASS "a""b" SET 'STATEMENT MEMORY LIMIT' = '10%', 'STATEMENT TIMEOUT' = '60', 'PRIORITY' = '2'`,
  ]);
  expect((await run({})).classes.rows).toEqual([]);
  await run(create);
  await run({ action: "create", mapping: "m", properties: { "APPLICATION NAME": "o'neil*" } });
  await run({ action: "alter", workload: undefined, mapping: "m", properties: { CLIENT: "100" } });
  await run({ action: "alter", unset: ["STATEMENT TIMEOUT"], priority: 4, enabled: false });

  const { classes, mappings } = await run({});
  expect(recordsIn(classes)).toEqual([
    {
      WORKLOAD_CLASS_NAME: 'a"b',
      PRIORITY: 4,
      STATEMENT_MEMORY_LIMIT: 10,
      STATEMENT_MEMORY_LIMIT_UNIT: "percent",
      IS_ENABLED: "FALSE",
    },
  ]);
  expect(recordsIn(mappings)).toMatchObject([
    { APPLICATION_NAME: "o'neil%", APPLICATION_NAME_WILDCARD: "%", CLIENT: "100" },
  ]);
  expect(columnOf((await run({ workload: undefined, activeOnly: true })).classes, "WORKLOAD_CLASS_NAME")).toEqual([
    "REPORTING",
  ]);

  expect((await admin.fail("workloadManagement", { action: "drop", workload: 'a"b' })).message).toContain("mappings M");
  await run({ action: "drop", mapping: "M", confirm: true });
  await run({ action: "drop", confirm: true });
  expect((await run({})).classes.rows).toEqual([]);
  expect((await onPremise.client.run("workloadManagement", { priority: 3 })).classes.rowCount).toBe(1);
});

test.each([
  [{ action: "create" }, "needs workload"],
  [{ action: "alter", workload: "NOPE", priority: 1 }, "no workload class NOPE"],
  [{ action: "alter", workload: "REPORTING" }, "Nothing to change"],
  [
    { action: "alter", workload: "REPORTING", properties: { "STATEMENT MEMORY LIMIT": "4 GB" } },
    "takes a whole number",
  ],
  [{ action: "create", workload: "X", properties: { MEMORY: 1 } }, "not among the properties"],
  [{ action: "create", workload: "REPORTING", mapping: "X", properties: { "USER NAME": "B*" } }, "takes no wildcard"],
  [{ workload: "REPORTING", enabled: false }, "name an action"],
])("workloadManagement refuses %j", async (args, words) => {
  expect((await admin.fail("workloadManagement", args)).message).toContain(words);
});
