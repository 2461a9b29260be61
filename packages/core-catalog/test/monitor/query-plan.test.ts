import { columnOf } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { adviseOn } from "../../src/monitor/plan-advice.ts";
import { startSystem } from "./system.ts";

const { client, connect } = await startSystem({});

test("a join with no equality is named as the costliest operator, with what to try", async () => {
  const sql = "SELECT COUNT(*) FROM SALES.ORDERS O JOIN SALES.ORDER_ITEMS I ON I.UNIT_PRICE < O.TOTAL;";
  const { summary, costliest, advice, nextSteps } = await client.run("queryPlan", { sql });
  expect(summary).toMatch(/^NESTED LOOP JOIN over ORDER\w+, ORDER\w+ .* costs most/);
  expect(costliest.rows).toBeGreaterThan(1e9);
  expect(advice[0]).toContain("equality");
  expect(nextSteps[0].tool).toBe("hana_inspect_table");
});

test.each(["hana-client", "hdb"])(
  "marks are explained with or without values, in the schema given, on %s",
  async (driver) => {
    const own = await connect({ driver });
    const sql = "SELECT * FROM ORDERS WHERE STATUS = ? -- open";
    expect(
      columnOf((await own.run("queryPlan", { sql, schema: "sales", parameters: ["OPEN"] })).plan, "TABLE_NAME"),
    ).toContain("ORDERS");
    expect((await own.run("queryPlan", { sql: "SELECT * FROM SALES.ORDERS WHERE ID = ?" })).costliest.operator).toBe(
      "TABLE SCAN",
    );
    expect((await own.fail("queryPlan", { sql })).category).toBe("TABLE_NOT_FOUND");
  },
);

test("only one explainable statement is taken, and only with OPTIMIZER ADMIN", async () => {
  for (const sql of ["DROP TABLE SALES.ORDERS", "SELECT 1 FROM DUMMY; DELETE FROM SALES.ORDERS"])
    expect((await client.fail("queryPlan", { sql })).category).toBe("PARAMETER_ERROR");
  const reader = await connect({}, { user: "READER" });
  expect((await reader.fail("queryPlan", { sql: "SELECT * FROM SALES.ORDERS" })).category).toBe("PRIVILEGE_ERROR");
});

test("where HANA costs only the whole search, rows decide", () => {
  const operator = (id, parent, name, output, more = {}) => ({
    OPERATOR_ID: id,
    PARENT_OPERATOR_ID: parent,
    OPERATOR_NAME: name,
    OUTPUT_SIZE: output,
    SUBTREE_COST: null,
    ...more,
  });
  const { costliest, summary } = adviseOn([
    operator(1, null, "COLUMN SEARCH", 10, { SUBTREE_COST: 4.2 }),
    operator(2, 1, "FILTER", 10),
    operator(3, 2, "COLUMN TABLE", 5e8, { TABLE_NAME: "ACDOCA", TABLE_SIZE: 5e8 }),
  ]);
  expect(costliest.operatorId).toBe(3);
  expect(summary).toContain("estimated rows");
});
