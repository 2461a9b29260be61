import { connectionError } from "@hana-mcp/command";
import { connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { explainError } from "../src/errors/explain.ts";

const hana = await startSandbox(['CREATE TABLE SALES."ORDER" ("GROUP" INTEGER)']);
afterAll(() => hana.stop());

describe.each(["hana-client", "hdb"])("on %s", async (driver) => {
  const client = await connectClient({ connection: hana.connection, driver });
  afterAll(() => client[Symbol.asyncDispose]());

  test.each([
    ["SELECT COUNT(*) FROM SALES.CUSTOMRES", "TABLE_NOT_FOUND", "SELECT COUNT(*) FROM SALES.CUSTOMERS"],
    [
      "select custmers.id from sales.custmers where name <> 'custmers'",
      "TABLE_NOT_FOUND",
      "select CUSTOMERS.id from SALES.CUSTOMERS where name <> 'custmers'",
    ],
    ["SELECT 1 FROM ORDER_ITEMS", "TABLE_NOT_FOUND", "SELECT 1 FROM SALES.ORDER_ITEMS"],
    [
      "SELECT 'é😀' FROM SALES.ORDERS O, BOOKSHOP.lowercase",
      "TABLE_NOT_FOUND",
      `SELECT 'é😀' FROM SALES.ORDERS O, BOOKSHOP."lowerCase"`,
    ],
    ['SELECT 1 FROM "SALES.PRODUCTS"', "TABLE_NOT_FOUND", "SELECT 1 FROM SALES.PRODUCTS"],
    ["SELECT 1 FROM SALSE.ORDERS", "SCHEMA_NOT_FOUND", "SELECT 1 FROM SALES.ORDERS"],
    [
      "SELECT O.TOTL FROM SALES.ORDERS O WHERE TOTL > 5",
      "COLUMN_NOT_FOUND",
      "SELECT O.TOTAL FROM SALES.ORDERS O WHERE TOTAL > 5",
    ],
    ['SELECT title FROM BOOKSHOP."my.app::Books"', "COLUMN_NOT_FOUND", 'SELECT "title" FROM BOOKSHOP."my.app::Books"'],
    ['SELECT GRUOP FROM SALES."ORDER"', "COLUMN_NOT_FOUND", 'SELECT "GROUP" FROM SALES."ORDER"'],
  ])("%s is repaired", async (query, category, corrected) => {
    const error = await client.fail("querySimple", { query });
    expect([error.category, error.suggestions[0].arguments.query]).toEqual([category, corrected]);
    for (const suggestion of error.suggestions) expect((await client.follow(suggestion)).error).toBeUndefined();
  });

  test.each([
    ["inspectTable", { schema: "SALES", table: "PRODCUTS" }, { schema: "SALES", table: "PRODUCTS" }],
    ["inspectTable", { schema: "SALES", table: "PROMOTIONS" }, { schema: "SALES_QA", table: "PROMOTIONS" }],
    ["inspectTable", { table: "sales.orders" }, { schema: "SALES", table: "ORDERS" }],
    ["inspectTable", { schema: "SALE", table: "ORDERS" }, { schema: "SALES", table: "ORDERS" }],
    ["tables", { schema: "BOOKSHP" }, { schema: "BOOKSHOP" }],
  ])("%s %j is repaired", async (command, args, corrected) => {
    expect((await client.fail(command, args)).suggestions[0].arguments).toEqual(corrected);
  });

  test("with nothing near, the suggestion lists what is there", async () => {
    const { suggestions } = await client.fail("querySimple", { query: "SELECT * FROM SALES.ZZZZZZZZ" });
    expect(suggestions).toMatchObject([{ tool: "hana_tables", arguments: { schema: "SALES" } }]);
  });

  test.each([
    ["SELECT 1", "SQL_ERROR", 257],
    ["SELECT 1 / 0 FROM DUMMY", "DATA_ERROR", 304],
    ["SELECT TO_INTEGER('invalid table name: timeout') FROM DUMMY", "DATA_ERROR", 339],
  ])("the category of %s comes from its code", async (query, category, code) => {
    expect(await client.fail("querySimple", { query })).toMatchObject({
      category,
      code,
      causes: expect.arrayContaining([expect.any(String)]),
    });
  });

  test("a missing privilege is a PRIVILEGE_ERROR", async () => {
    const __projectContext = { ...hana.connection, user: "READER" };
    expect(
      await client.fail("querySimple", { query: "SELECT * FROM SALES_QA.ORDERS", __projectContext }),
    ).toMatchObject({ category: "PRIVILEGE_ERROR", code: 258 });
  });
});

test("a program that is not HANA gets none of HANA's causes", async () => {
  const failed = connectionError("cf failed.");
  expect(await explainError(failed, { command: "hc", offline: true, args: {} })).toMatchObject({
    causes: [],
    next: [],
  });
  expect((await explainError(failed, { command: "tables", args: {} })).causes).not.toEqual([]);
});
