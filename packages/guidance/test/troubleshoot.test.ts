import { readFileSync } from "node:fs";
import { connectClient, sharedPath, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { ERROR_GUIDES } from "../src/errors/guides/index.ts";
import { errorNames } from "../src/errors/names.ts";

const hana = await startSandbox();
const client = await connectClient({ connection: { ...hana.connection, schema: "SALES" } });
const offline = await connectClient();
afterAll(() => Promise.all([client[Symbol.asyncDispose](), offline[Symbol.asyncDispose](), hana.stop()]));

const troubleshoot = (args) => offline.call("hana_troubleshoot", args);

test.each([
  [259, 259, /table name/],
  ["-10709", -10_709, /cannot be reached/],
  ["err_sql_div_by_zero", 304, /zero/],
  ["SQL error 131", 131, /lock/],
  ["* 301: unique constraint violated: Table(T), Index(_SYS_TREE_CS_#1234_#0_#P0) SQLSTATE: 23000", 301, /Duplicate/],
  ["com.sap.db.jdbc.exceptions.JDBCDriverException: SAP DBTech JDBC: [257] (at 10): sql syntax error", 257, /syntax/],
  ["SAP DBTech JDBC: [-813]: Cannot connect to host db:30015 [Connection refused]", -813, /cannot be reached/],
  ["[Error: authentication failed] { code: 10, sqlState: '28000' }", 10, /Authentication/],
  ["hdbcli.dbapi.ProgrammingError: (260, 'invalid column name: X: line 1 col 8 (at pos 7)')", 260, /column name/],
  ["[SAP AG][LIBODBCHDB SO][HDBODBC] General error;274 inserted value too large for column", 274, /too long/],
  ["Error: transaction rolled back by detected deadlock: Deadlock detected at line 10", undefined, /Deadlock/],
  ["Connection failed (RTE:[89006] System call 'connect' failed, rc=111)", undefined, /cannot be reached/],
  ["NOT_ALLOWED", undefined, /refused/],
  ["TIMEOUT", undefined, /out of time/],
])("%s is recognised", async (error, code, issue) => {
  const answer = await troubleshoot({ error });
  expect([answer.code, answer.issues[0].issue]).toEqual([code, expect.stringMatching(issue)]);
});

test("an error that wraps another gets both guides", async () => {
  const { issues } = await troubleshoot({
    error: "[2048]: column store error: search table error: [9] Memory allocation failed",
  });
  expect(issues.map(({ issue }) => issue)).toEqual(["Column store error", "Out of memory"]);
});

test("one of our own errors, as an object or as text, gets steps filled with its names", async () => {
  const error = await client.fail("querySimple", { query: "SELECT * FROM SALES.PROMOTIONS" });
  for (const pasted of [error, JSON.stringify({ error })]) {
    const { code, name, issues } = await troubleshoot({ error: pasted });
    expect([code, name, issues.length]).toEqual([259, "ERR_SQL_INV_TABLE", 1]);
    expect(error.causes).toEqual(expect.arrayContaining(issues[0].rootCauses));
    expect((await client.follow(issues[0].steps[0])).rows[0]).toContain("SALES_QA");
  }
});

test("a code with no guide gets its name, and an unknown error gets no guess", async () => {
  expect(await troubleshoot({ error: "369" })).toMatchObject({ code: 369, name: "ERR_SQL_MAX_VIEW_DEPTH" });
  for (const error of [
    "99999",
    "HTTP error 404",
    "failed with status code 403",
    "the printer is on fire, password=hunter2",
  ]) {
    const answer = await troubleshoot({ error });
    expect(answer).toMatchObject({ issues: [], message: expect.stringContaining("No guide") });
    expect(JSON.stringify(answer)).not.toContain("hunter2");
  }
});

const reference = sharedPath("sap-reference/error-codes.json");
test.skipIf(!reference)("the names are the documented ones, and every guide is to a documented code", () => {
  const documented = JSON.parse(readFileSync(reference, "utf8"));
  expect(Object.fromEntries(errorNames())).toEqual(documented);
  expect(ERROR_GUIDES.flatMap(({ codes = [] }) => codes).filter((code) => code > 0 && !documented[code])).toEqual([]);
});

test("at least 40 errors have a guide, and none has two", () => {
  const codes = ERROR_GUIDES.flatMap((guide) => guide.codes ?? []);
  expect(ERROR_GUIDES.filter((guide) => guide.codes).length).toBeGreaterThanOrEqual(40);
  expect(new Set(codes).size).toBe(codes.length);
});

test.each(Object.entries({ import: 5, export: 3, dataProfile: 2, hana_tables: 2, status: 2, health: 2, views: 1 }))(
  "%s has its usual problems",
  async (command, least) => {
    const { issues } = await troubleshoot({ command });
    expect(issues.length).toBeGreaterThanOrEqual(least);
    for (const { rootCauses, steps, prevention } of issues)
      expect([rootCauses[0], steps[0], prevention]).not.toContain(undefined);
  },
);

test("failures of every kind come with a cause and a call that runs", async () => {
  const failures = [
    await client.fail("querySimple", { query: "SELECT 1 / (ID - 1) FROM SALES.PRODUCTS" }),
    await client.fail("querySimple", { query: "SELECT FROM" }),
    await client.fail("querySimple", { query: "DELETE FROM SALES.ORDERS" }),
    await client.fail("import", { table: "PRODUCTS", filename: "absent.csv", dryRun: true }),
    await client.fail("tables", { preset: "none" }),
    await offline.fail("status"),
  ];
  for (const { message, causes, suggestions } of failures) {
    expect(causes, message).not.toEqual([]);
    expect((await client.follow(suggestions[0])).error, message).toBeUndefined();
  }
});

test("the quick start runs in order", async () => {
  const { steps } = await offline.call("hana_quickstart");
  expect(steps.map(({ command }) => command)).toEqual([
    "status",
    "version",
    "schemas",
    "tables",
    "inspectTable",
    "healthCheck",
  ]);
  for (const step of JSON.parse(JSON.stringify(steps).replace("<table>", "ORDERS")))
    expect((await client.follow(step)).error).toBeUndefined();
});

test("guides and workflows are searched and read as pages", async () => {
  const first = async (query, scope) => (await offline.call("hana_search", { query, scope })).results[0];
  expect(await first("safe-import", "workflows")).toMatchObject({ type: "workflow", id: "safe-import" });
  const { results } = await offline.call("hana_search", {
    query: "unique constraint violated",
    scope: "docs",
    limit: 3,
  });
  expect(results.map(({ id }) => id)).toContain("errors/301.md");
  expect((await offline.call("hana_get_doc", { path: "errors/301.md" })).content).toContain("UPSERT");
  expect((await first("259", "all")).id).toBe("errors/259.md");
});

test("workflows are found by tag or purpose, and offered with a recommendation", async () => {
  const ids = async (args) => (await offline.call("hana_search_workflows", args)).workflows.map(({ id }) => id);
  expect(await ids({ tag: "Data Quality" })).toEqual(["data-quality-check", "data-cleansing", "orphan-cleanup"]);
  expect((await ids({ query: "sessions are stuck waiting on locks" }))[0]).toBe("blocked-sessions");
  expect((await ids({ tag: "security", query: "locked account" }))[0]).toBe("locked-user");
  expect(await ids({ query: "bake a cake" })).toEqual([]);
  const { workflow } = await offline.call("hana_recommend", { intent: "load prices.csv into SALES.PRODUCTS" });
  expect(await offline.follow(workflow)).toMatchObject({ id: "safe-import" });
  expect(workflow.arguments.values).toEqual({ schema: "SALES", table: "PRODUCTS", filename: "prices.csv" });
});
