import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { INTERPRETED_COMMANDS } from "../src/index.ts";

const sandboxes = await Promise.all(
  ["troubled", "healthy"].map((scenario) => startSandbox([], { scenario, platform: "on-premise" })),
);
const [troubled, healthy] = await Promise.all(sandboxes.map(({ connection }) => connectClient({ connection })));
afterAll(() => Promise.all([troubled, healthy, ...sandboxes].map((each) => each[Symbol.asyncDispose]())));

const sales = (table, more = {}) => ({ schema: "SALES", table, ...more });
const drifted = { sourceSchema: "SALES", targetSchema: "SALES_QA" };

const SYSTEM_FAULTS = [
  [
    "healthCheck",
    {},
    [
      "lockWaitSeconds",
      "memoryUsedPercent is 96.9",
      "backupAgeHours is 222",
      "deltaPercent",
      "outOfMemoryEvents is 1",
      "brokenReplicas",
    ],
  ],
  ["diagnose", { since: "24h" }, ["outOfMemoryEvents", "cpuPercent", "statementSeconds is 840"]],
  ["recommendations", {}, ["planCacheHitPercent is 71"]],
  [
    "memoryAnalysis",
    {},
    ["indexserver: memoryUsedPercent is 96.9, critical at 95", "session 100105 (ANALYST): statementMemoryMb"],
  ],
  ["memoryLeaks", {}, ["memoryGrowthPercent"]],
  ["hostInformation", {}, ["memoryUsedPercent"]],
  ["expensiveStatements", {}, ["statementSeconds is 840, critical at 600", "statementSeconds is 412, warning at 60"]],
  ["longRunning", {}, ["100105 (ANALYST): statementSeconds", "100102 (SHOP): lockWaitSeconds"]],
  ["blocking", {}, ["session 100101, which holds up 3"]],
  ["cacheStats", {}, ["planCacheHitPercent is 71, warning at 90"]],
  ["fragmentationCheck", { schema: "*" }, ["SALES.ORDER_ITEMS: deltaPercent is 36.8"]],
  ["backupStatus", {}, ["backupAgeHours is 222", "failedBackups is 9"]],
  ["replicationStatus", { type: "service" }, ["brokenReplicas is 1", "replicationBacklogSeconds is 1500"]],
  ["alerts", {}, ["alertRating is 4"]],
  ["crashDumps", {}, ["crashDumps is 1", "outOfMemoryEvents is 1"]],
  ["featureUsage", {}, ["deprecatedCalls is 96"]],
  ["securityScan", {}, ["over-privileged users"]],
  ["certificates", {}, ["certificateDaysLeft is -"]],
];

const OTHER_FAULTS = [
  ["privilegeAnalysis", { user: "ANALYST" }, ["ANALYST: criticalPrivileges"]],
  [
    "queryPlan",
    { sql: "SELECT COUNT(*) FROM SALES.ORDERS O JOIN SALES.ORDER_ITEMS I ON I.UNIT_PRICE < O.TOTAL" },
    ["NESTED LOOP JOIN: planRows"],
  ],
  [
    "dataProfile",
    sales("CUSTOMERS", { patternAnalysis: true }),
    [
      "EMAIL: strayEmptyValues is 37",
      "EMAIL: oddFormatValues is 20",
      "EMAIL: repeatedValues is 10",
      "NAME: repeatedValues is 5",
    ],
  ],
  ["duplicateDetection", sales("CUSTOMERS", { checkColumns: ["EMAIL"] }), ["duplicateRows is 10"]],
  ["referentialCheck", sales("ORDERS"), ["SALES.ORDERS to SALES.CUSTOMERS: orphanRows is 25"]],
  ["dataValidator", sales("CUSTOMERS"), ["CUSTOMERS.EMAIL (email): ruleViolations is 20"]],
  ["compareSchema", drifted, ["SALES against SALES_QA: schemaDifferences"]],
  ["compareData", { ...drifted, sourceTable: "CUSTOMERS" }, ["differingRows"]],
  ["dataDiff", { schema1: "SALES", table1: "CUSTOMERS", schema2: "SALES_QA", table2: "CUSTOMERS" }, ["differingRows"]],
];

const SOUND = [
  ...SYSTEM_FAULTS.map(([command, args]) => [command, args]),
  ...["disks", "dataVolumes", "ports", "connections", "deadlocks"].map((command) => [command, {}]),
  ["queryPlan", { sql: "SELECT * FROM SALES.ORDERS WHERE ID = 7" }],
  ["dataProfile", sales("PRODUCTS", { patternAnalysis: true })],
  ["dataProfile", sales("ORDER_ITEMS")],
  ["duplicateDetection", sales("PRODUCTS", { checkColumns: ["SKU"] })],
  ["referentialCheck", sales("ORDER_ITEMS")],
  ["dataValidator", sales("PRODUCTS")],
];

test.each([...SYSTEM_FAULTS, ...OTHER_FAULTS])(
  "the faults planted for %s are found, and its next calls run",
  async (command, args, expected) => {
    const { interpretation, ...result } = await troubled.run(command, { ...args, interpret: true });
    for (const words of expected) expect(interpretation.concerns.join("\n")).toContain(words);
    const sentBack = await troubled.call("hana_interpret_result", { command, result: JSON.stringify(result) });
    expect(sentBack.concerns).toEqual(interpretation.concerns);
    for (const call of interpretation.recommendations.filter(({ tool }) => tool))
      expect((await troubled.follow(call)).error).toBeUndefined();
  },
);

test.each(SOUND)("%s %j raises nothing on healthy input", async (command, args) => {
  const { interpretation } = await healthy.run(command, { ...args, interpret: true });
  expect(interpretation).toMatchObject({ status: "healthy", concerns: [], recommendations: [] });
});

test("the rows that an import rejects are a finding", async () => {
  using folder = temporaryFolder();
  writeFileSync(join(folder.path, "new.csv"), "ID,SKU,NAME\n9001,A1,Nut\nnine,A2,Bolt\n");
  await using client = await connectClient({ connection: sandboxes[1].connection, cwd: folder.path });
  const { interpretation } = await client.run(
    "import",
    sales("PRODUCTS", { filename: "new.csv", dryRun: true, skipWithErrors: true, interpret: true }),
  );
  expect(interpretation.concerns).toEqual(["SALES.PRODUCTS: rejectedRows is 1, warning at 1."]);
});

test("what a user cannot see is unknown, not healthy", async () => {
  await using reader = await connectClient({ connection: { ...sandboxes[0].connection, user: "READER" } });
  for (const command of ["healthCheck", "blocking", "backupStatus"]) {
    const { status, concerns } = (await reader.run(command, { interpret: true })).interpretation;
    expect([status, concerns[0]]).toEqual(["unknown", expect.stringContaining("GRANT CATALOG READ")]);
  }
});

test("every interpreted command exists, and an alias will do", async () => {
  const { commands } = await healthy.call("hana_examples");
  expect(commands.map(({ name }) => name)).toEqual(expect.arrayContaining(INTERPRETED_COMMANDS));
  const result = await troubled.run("blocking");
  expect((await healthy.call("hana_interpret_result", { command: "locks", result })).status).toBe("critical");
});
