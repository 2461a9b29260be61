import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { MONITORING_VIEWS } from "../src/monitoring/index.ts";
import { STATEMENTS } from "../src/monitoring/scenario.ts";

const hana = await startSandbox([], { scenario: "troubled", platform: "on-premise" });
afterAll(() => hana.stop());

test("every monitoring view can be read", async () => {
  for (const { schema, name, needsEquality } of MONITORING_VIEWS) {
    if (!needsEquality) expect(await hana.sql(`SELECT COUNT(*) FROM ${schema}.${name}`), name).toHaveLength(1);
  }
  await expect(hana.sql("SELECT * FROM M_TRACEFILE_CONTENTS")).rejects.toThrow("predicates are required");
});

test("EXPLAIN PLAN follows the engine's plan", async () => {
  const operators = async (name, statement) => {
    const read = `SELECT OPERATOR_NAME, TABLE_NAME, OPERATOR_DETAILS FROM EXPLAIN_PLAN_TABLE WHERE STATEMENT_NAME = '${name}'`;
    await hana.sql(`EXPLAIN PLAN SET STATEMENT_NAME = '${name}' FOR ${statement}`);
    return hana.sql(read);
  };
  expect(await operators("a", STATEMENTS.report)).toContainEqual(["NESTED LOOP JOIN", null, null]);
  expect(await operators("b", STATEMENTS.revenue)).toContainEqual(["HASH JOIN", null, null]);
  expect(await operators("c", STATEMENTS.lookup)).toContainEqual([
    "TABLE SCAN",
    "ORDERS",
    "FILTER CONDITION: ORDERS.ID",
  ]);
  await expect(operators("d", "SELECT NOPE FROM SALES.ORDERS")).rejects.toMatchObject({ code: 260 });
});

test("a cancel leaves an idle session's locks, and a disconnect frees its whole chain", async () => {
  const waiting = async () => (await hana.sql("SELECT 1 FROM M_BLOCKED_TRANSACTIONS")).length;
  await hana.sql("ALTER SYSTEM CANCEL SESSION '100101'");
  expect(await waiting()).toBe(3);
  await hana.sql("ALTER SYSTEM DISCONNECT SESSION '100101'");
  expect(await waiting()).toBe(0);
});

test("workload statements refuse what HANA does not document", async () => {
  await expect(hana.sql("CREATE WORKLOAD CLASS X SET 'PRIORITY' = '12'")).rejects.toThrow("PRIORITY");
  await expect(hana.sql("ALTER WORKLOAD CLASS REPORTING SET 'PRIORITY' = '1' DISABLE")).rejects.toMatchObject({
    code: 257,
  });
  await expect(hana.sql("CREATE WORKLOAD MAPPING M WORKLOAD CLASS NOPE")).rejects.toMatchObject({ code: 397 });
});
