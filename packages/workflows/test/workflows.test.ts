import { tokenize } from "@hana-mcp/command";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { fill, PLACEHOLDERS, placeholdersIn, TEMPLATES, WORKFLOWS } from "../src/index.ts";

const hana = await startSandbox([], { scenario: "troubled" });
const offline = await connectClient();
afterAll(() => Promise.all([hana.stop(), offline[Symbol.asyncDispose]()]));

const VALUES = {
  schema: "SALES",
  table: "PRODUCTS",
  otherTable: "ORDERS",
  column: "NAME",
  columns: "NAME,EMAIL",
  sourceSchema: "SALES",
  targetSchema: "SALES_QA",
  newSchema: "SALES_TEST",
  filename: "products.csv",
  folder: "db",
  words: "revenue",
  query: "SELECT STATUS, SUM(TOTAL) FROM SALES.ORDERS GROUP BY STATUS",
  user: "READER",
  since: "12h",
  container: "SHOP",
};

const OWN_VALUES = {
  "trend-analysis": { table: "ORDERS", timeColumn: "ORDER_DATE", valueColumn: "TOTAL" },
  "document-schema": { filename: "sales.md" },
  "orphan-cleanup": { table: "ORDERS", statement: "DELETE FROM SALES.ORDERS WHERE CUSTOMER_ID > 900000" },
  "file-to-new-table": { newTable: "PRICE_LIST" },
  "safe-data-fix": { statement: "UPDATE SALES.PRODUCTS SET PRICE = 5 WHERE ID = 1" },
  "masked-test-copy": { schema: "SALES_QA", table: "CUSTOMERS" },
  "seed-test-data": { table: "CUSTOMERS", filename: "made-up.csv" },
  "restore-drill": { newTable: "PRODUCTS_RESTORED" },
  "schema-migration": { statement: "ALTER TABLE SALES_QA.CUSTOMERS ADD (CREATED_AT TIMESTAMP)" },
  "retire-table": { schema: "SALES_QA", table: "PROMOTIONS" },
  "review-procedure": { schema: "REPORTING", procedure: "REFRESH_REVENUE" },
  "review-calculation-view": { schema: "REPORTING", view: "CV_REVENUE" },
};

/** The values that an agent takes from a step's result. */
const LEARNT = {
  backup: ({ backupFile }) => ({ backupFile }),
  blocking: ({ roots }) => ({ connectionId: roots.rows[0]?.[0] ?? null }),
  traces: ({ columns, rows }) => ({ traceFile: rows[0][columns.indexOf("FILE_NAME")] }),
};

async function guidOfRefusal() {
  await using reader = await connectClient({ connection: { ...hana.connection, user: "READER" } });
  const { suggestions } = await reader.fail("querySimple", { query: "SELECT * FROM SALES_QA.ORDERS" });
  return suggestions[0].arguments.args.guid;
}

/** Makes each call as it stands, and confirms where it is asked to. */
async function runToEnd(stepsWith, given) {
  using folder = temporaryFolder({ "products.csv": "ID,SKU,NAME,PRICE\n5001,00500001,Anvil,19.90\n" });
  await using client = await connectClient({ connection: hana.connection, allowAdmin: true, cwd: folder.path });
  const values = { ...VALUES, ...given };
  for (let at = 0, step; (step = (await stepsWith(client, values))[at]); at++) {
    expect(placeholdersIn([{ parameters: step.arguments }]), step.purpose).toEqual([]);
    let answer = await client.follow(step);
    if (answer.error?.category === "CONFIRMATION_REQUIRED") answer = await client.follow(answer.error.suggestions[0]);
    expect(answer.error, `${step.command}: ${step.purpose}`).toBeUndefined();
    Object.assign(values, LEARNT[step.command]?.(answer));
  }
}

test.each(WORKFLOWS.map(({ id }) => id))("the workflow %s runs to its end", async (id) => {
  const given = id === "missing-privilege" ? { guid: await guidOfRefusal() } : OWN_VALUES[id];
  await runToEnd(async (client, values) => (await client.call("hana_workflow_by_id", { id, values })).steps, given);
});

test.each(TEMPLATES.map(({ scenario }) => scenario))("the template %s runs to its end", async (scenario) => {
  await runToEnd(async (client, values) => {
    const { phases } = await client.call("hana_get_template", { scenario, values });
    return phases.flatMap(({ steps }) => steps);
  });
});

test("the named workflows have their steps, with no database", async () => {
  const counts = {
    "data-quality-check": 5,
    "schema-migration": 6,
    "performance-baseline": 5,
    "safe-import": 5,
    "data-cleansing": 7,
  };
  const { workflows } = await offline.call("hana_workflows");
  expect(new Set(workflows.map(({ id }) => id)).size).toBeGreaterThanOrEqual(25);
  for (const [id, count] of Object.entries(counts))
    expect((await offline.call("hana_workflow_by_id", { id })).steps, id).toHaveLength(count);
});

test("values fill the calls, and what is missing or unused is named", async () => {
  const workflow = await offline.call("hana_workflow_by_id", {
    id: "Safe Import",
    values: { "<table>": "T", SCHEMA: "S", tabel: "X" },
  });
  expect(workflow.steps[1]).toMatchObject({
    tool: "hana_execute",
    arguments: { command: "import", args: { schema: "S", table: "T", filename: "<filename>", dryRun: true } },
  });
  expect(workflow.steps[3]).toMatchObject({ tool: "hana_apply", refused: expect.stringContaining("flags") });
  expect([Object.keys(workflow.missingValues), workflow.unusedValues]).toEqual([["filename"], ["tabel"]]);
});

test("an unknown id leads to the workflow that was meant", async () => {
  const { suggestions } = await offline.fail("workflowById", { id: "quality" });
  expect((await offline.follow(suggestions[0])).workflows[0].id).toBe("data-quality-check");
  expect((await offline.fail("getTemplate", { scenario: "audit" })).message).toContain("security-audit");
});

test("every placeholder is described, and stands where fill finds it", () => {
  const steps = [...WORKFLOWS, ...TEMPLATES.flatMap(({ phases }) => phases)].flatMap((each) => each.steps);
  const values = Object.fromEntries(Object.keys(PLACEHOLDERS).map((name) => [name, "X"]));
  expect(placeholdersIn(steps).sort()).toEqual(Object.keys(PLACEHOLDERS).sort());
  expect(placeholdersIn(steps.map(({ parameters }) => ({ parameters: fill(parameters, values) })))).toEqual([]);
});

test("inside SQL, any value is one name", async () => {
  const pieces = fc.constantFrom('"', "'", ";", " ", "--", "/*", "$&", '"<table>"', "<table>", "DROP", "a", "\n");
  const names = fc.array(pieces).map((parts) => `x${parts.join("")}`);
  const property = fc.property(names, names, (schema, table) => {
    const { sql } = fill({ sql: 'DROP TABLE "<schema>"."<table>"' }, { schema, table });
    expect(tokenize(sql).map(({ value }) => value)).toEqual(["DROP", "TABLE", schema, ".", table]);
  });
  await fc.assert(property, { seed: 1 });
});

test("cleansing trims a column whose names need quotes", async () => {
  await hana.sql('CREATE TABLE SALES."a""b" (ID INTEGER PRIMARY KEY, "lowerCase" NVARCHAR(9))');
  await hana.sql(`INSERT INTO SALES."a""b" VALUES (1, ' x ')`);
  const given = { table: 'a"b', column: "lowerCase" };
  await runToEnd(
    async (client, values) => (await client.run("workflowById", { id: "data-cleansing", values })).steps,
    given,
  );
  expect(await hana.sql('SELECT * FROM SALES."a""b"')).toEqual([[1, "x"]]);
});
