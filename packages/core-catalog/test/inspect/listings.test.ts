import { columnOf, connectClient, recordsIn, startSandbox } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { withMetrics } from "../../src/inspect/objects/calc-view-analyzer.ts";
import { setUp } from "./setup.ts";

const { hana, client } = await setUp();
const REPORTING = { schema: "REPORTING" };

test.each([
  ["objects", { schema: "reporting", type: "function" }, "OBJECT_NAME", ["GROSS", "ORDERS_OF"]],
  ["procedures", REPORTING, "READ_ONLY", ["TRUE", "FALSE"]],
  ["functions", { ...REPORTING, function: "ord*" }, "FUNCTION_USAGE_TYPE", ["TABLE"]],
  ["triggers", { ...REPORTING, target: "TARGETS" }, "TRIGGER_NAME", ["LOG_TARGET"]],
  ["triggers", { ...REPORTING, target: "ROUTES" }, "TRIGGER_NAME", []],
  ["libraries", REPORTING, "LIBRARY_NAME", ["MONEY"]],
  ["synonyms", { schema: "*", target: "CUSTOMERS" }, "SYNONYM_NAME", ["CLIENTS"]],
  ["indexes", { schema: "SALES", table: "ORDER_ITEMS" }, "COLUMN_NAMES", ["ORDER_ID, LINE_NO"]],
  ["ftIndexes", { ...REPORTING, details: true }, "SEARCH_MODE", ["TEXT"]],
  ["columns", { schema: "SALES", column: "*customer*" }, "TABLE_NAME", ["OPEN_ORDERS", "ORDERS"]],
  ["columns", { schema: "*", column: 'a"b' }, "TABLE_NAME", ["lowerCase"]],
  ["constraints", { schema: "SALES", table: "ORDER_ITEMS" }, "KIND", ["PRIMARY KEY", "FOREIGN KEY", "FOREIGN KEY"]],
  ["constraints", { schema: "SALES", references: "ORDERS" }, "DETAIL", ["ON UPDATE RESTRICT ON DELETE CASCADE"]],
  ["dataTypes", { type: "NVARCHAR" }, "COLUMN_SIZE", [5000]],
  ["graphWorkspaces", REPORTING, "ENTITY_TABLE_NAME", ["ROUTES", "TARGETS"]],
  ["partitions", { ...REPORTING, type: "range" }, "RECORD_COUNT", [366, 365, 360]],
  ["partitions", { ...REPORTING, type: "hash" }, "PART_ID", []],
  ["calcViewAnalyzer", { ...REPORTING, metrics: true }, "BASE_TABLES", [2]],
  ["spatialData", { ...REPORTING, bounds: true }, "MAX_X", []],
  ["sdiTasks", { ...REPORTING, action: "status" }, "STATUS", []],
])("%s %j", async (command, args, column, expected) => {
  expect(columnOf(await client.run(command, args), column)).toEqual(expected);
});

test.each([
  "ftIndexes",
  "spatialData",
  "tableGroups",
  "sdiTasks",
  "calcViewAnalyzer",
  "constraints",
  "erdDiagram",
  "generateDocs",
])("%s does not take a misspelt schema for an empty one", async (command) =>
  expect((await client.fail(command, { schema: "SALSE" })).category).toBe("SCHEMA_NOT_FOUND"),
);

test("sequences shows the current value without drawing one", async () => {
  const current = async () => columnOf(await client.run("sequences", { schema: "SALES" }), "CURRENT_VALUE");
  expect(await current()).toEqual([null]);
  await hana.sql("SELECT SALES.ORDER_IDS.NEXTVAL FROM DUMMY");
  expect([await current(), await current()]).toEqual([["100001"], ["100001"]]);
});

test("on premise, ftIndexes lists full-text indexes", async () => {
  await using onPremise = await startSandbox([], { platform: "on-premise" });
  await using other = await connectClient({ connection: onPremise.connection });
  expect(recordsIn(await other.run("ftIndexes", { ...REPORTING, details: true }))).toMatchObject([
    { INDEX_TYPE: "FULLTEXT", COLUMN_NAME: "REMARK" },
  ]);
  expect((await other.run("ddl", { ...REPORTING, object: "TARGET_REMARKS" })).definition).toMatch(
    /^CREATE FULLTEXT INDEX/,
  );
});

test("tableGroups adds tables, and drops a group only when that is confirmed", async () => {
  const group = { ...REPORTING, groupName: "geo" };
  const members = async () => columnOf(await client.run("tableGroups", { ...group, action: "info" }), "TABLE_NAME");
  const planned = await client.run("tableGroups", {
    ...group,
    action: "create",
    table: "routes",
    type: "mart",
    dryRun: true,
  });
  expect(planned.statements).toEqual(['ALTER TABLE "REPORTING"."ROUTES" SET GROUP TYPE "MART" GROUP NAME "GEO"']);
  expect(await members()).toEqual([]);
  await client.run("tableGroups", { ...group, action: "add_table", matchTable: "TARGET*", confirm: true });
  await client.run("tableGroups", { ...group, action: "add_table", table: "ROUTES" });
  await client.run("tableGroups", { ...group, action: "remove_table", table: "TARGETS" });
  expect(await members()).toEqual(["ROUTES", "TARGET_CHANGES"]);
  expect((await client.fail("tableGroups", { ...group, action: "drop" })).category).toBe("CONFIRMATION_REQUIRED");
  await client.run("tableGroups", { ...group, action: "drop", confirm: true });
  expect(columnOf(await client.run("tableGroups", REPORTING), "GROUP_NAME")).toEqual(["REVENUE"]);
});

test("starting a task needs the admin flag, and a task that exists", async () => {
  const args = { ...REPORTING, action: "start", taskName: "LOAD" };
  expect((await client.fail("sdiTasks", args)).category).toBe("NOT_ALLOWED");
  expect((await client.fail("sdiTasks", { ...args, dryRun: true })).message).toContain("No task LOAD");
});

test("schemas and tables are resources", async () => {
  const read = async (uri) => JSON.parse((await client.mcp.readResource({ uri })).contents[0].text);
  expect((await read("hana:///schemas")).schemas).toContain("SALES");
  expect((await read("hana:///schemas/SAPBW")).tables).toEqual(["/BIC/AZSALES00"]);
  expect((await read(`hana:///schemas/SAPBW/tables/${encodeURIComponent("/BIC/AZSALES00")}`)).primaryKey).toEqual([
    "MANDT",
    "/BIC/ZDOCNO",
  ]);
});

test("a calculation view's metrics add up the plans that read it, and no others", () => {
  const plan = (NAMES, EXECUTION_COUNT, TOTAL_EXECUTION_TIME) => ({
    NAMES,
    EXECUTION_COUNT,
    TOTAL_EXECUTION_TIME,
    MAX_EXECUTION_TIME: TOTAL_EXECUTION_TIME / 2,
  });
  const plans = [
    plan("S.T(1), S.CV(3)", 3, 6000),
    plan("S.CV(3)", 2, 14_000),
    plan("S.CV_OLD(1)", 9, 9),
    plan(null, 1, 1),
  ];
  const { rows } = withMetrics(
    {
      columns: [],
      rows: [
        ["S", "CV"],
        ["S", "UNUSED"],
      ],
    },
    plans,
  );
  expect(rows).toEqual([
    ["S", "CV", 5, 4, 7],
    ["S", "UNUSED", 0, null, null],
  ]);
});

test.each([
  ["objects", { schema: "REPORTING", type: "GRAPH*" }],
  ["synonyms", { schema: "SALES" }],
  ["graphWorkspaces", REPORTING],
  ["dataLineage", { schema: "SALES", table: "COUNTRY_REVENUE" }],
])("the next step of %s runs as it stands", async (command, args) => {
  expect((await client.follow((await client.run(command, args)).nextSteps[0])).error).toBeUndefined();
});
