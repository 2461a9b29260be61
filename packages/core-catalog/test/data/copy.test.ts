import { connectClient, startProxy, startSandbox } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test, vi } from "vitest";

const [hana, other] = await Promise.all([
  startSandbox([
    `CREATE TABLE SALES."every::Type" (ID INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "a""b" NVARCHAR(9), D DECIMAL(38,9), B BIGINT,
      R REAL, T TIMESTAMP, CLOCK TIME, X VARBINARY(4), L NCLOB, F BOOLEAN, TWICE BIGINT GENERATED ALWAYS AS B * 0)`,
    `INSERT INTO SALES."every::Type" ("a""b", D, B, R, T, CLOCK, X, L, F) VALUES ('007 😀', 12345678901234567890123456789.123456789,
      9007199254740993, 0.1, '2024-02-29 23:59:59.1234567', '12:00:01', x'00FF', '', FALSE)`,
    `INSERT INTO SALES."every::Type" ("a""b") VALUES (NULL)`,
  ]),
  startSandbox(["CREATE SCHEMA SALES"], { empty: true }),
]);
const connection = { ...hana.connection, schema: "SALES" };
const target = { ...other.connection, schema: "SALES" };
const client = await connectClient({ connection, allowAdmin: true });
afterAll(() => Promise.all([client, hana, other].map((each) => each[Symbol.asyncDispose]())));

const exists = async (database, name) =>
  (await database.sql("SELECT 1 FROM SYS.TABLES WHERE TABLE_NAME = ?", [name])).length > 0;
const count = async (database, name) => (await database.sql(`SELECT COUNT(*) FROM ${name}`))[0][0];

/** Starts a long copy, and acts once its first rows have been sent. */
function interrupt(args, act, through = client) {
  const stop = new AbortController();
  let acted;
  const call = {
    name: "hana_apply",
    arguments: { command: "tableCopy", args: { sourceTable: "ORDERS", batchSize: 500, ...args } },
  };
  return through.mcp
    .callTool(call, undefined, { signal: stop.signal, onprogress: () => (acted ??= act(stop) ?? true) })
    .then(
      ({ content }) => JSON.parse(content[0].text).error,
      () => "cancelled",
    );
}

describe("tableCopy", () => {
  test.each([
    ["in one database", hana, undefined],
    ["between two", other, target],
  ])("changes no value %s", async (_, database, to) => {
    expect(
      await client.run("tableCopy", { sourceTable: "every::Type", targetTable: "twin", target: to }),
    ).toMatchObject({ table: "TWIN", rowsCopied: 2 });
    expect(await database.sql("SELECT * FROM SALES.TWIN ORDER BY 1")).toEqual(
      await hana.sql('SELECT * FROM SALES."every::Type" ORDER BY 1'),
    );
  });

  test("a dry run creates nothing, and a table that exists is not touched unasked", async () => {
    const args = { sourceTable: "PRODUCTS", targetTable: "P2", where: "ID > 100", limit: 30 };
    expect(await client.run("tableCopy", { ...args, dryRun: true })).toMatchObject({
      rowsToCopy: 30,
      createsTable: true,
    });
    expect(await exists(hana, "P2")).toBe(false);
    await client.run("tableCopy", args);
    expect((await client.fail("tableCopy", args)).message).toContain("exists already");
    expect(await client.fail("tableCopy", { ...args, truncate: true })).toMatchObject({
      category: "CONFIRMATION_REQUIRED",
      rowsDeleted: 30,
    });
    await client.fail("tableCopy", { sourceTable: "PRODUCTS", targetTable: "P2", dataOnly: true });
    expect(await count(hana, "SALES.P2")).toBe(30);
  });

  test("replacing a table's rows with a view of itself keeps them", async () => {
    await client.run("tableCopy", { sourceTable: "PRODUCTS", targetTable: "P3" });
    await hana.sql("CREATE VIEW SALES.FEW AS SELECT * FROM SALES.P3 WHERE ID <= 7");
    await client.run("tableCopy", { sourceTable: "FEW", targetTable: "P3", truncate: true, confirm: true });
    expect(await count(hana, "SALES.P3")).toBe(7);
  });

  test("refuses to drop a column's values or to copy a table onto itself", async () => {
    const narrower = await client.fail("tableCopy", {
      sourceTable: "CUSTOMERS",
      targetSchema: "SALES_QA",
      dataOnly: true,
    });
    expect(narrower.message).toContain("CREATED_AT");
    const same = { sourceTable: "CLIENTS", target: connection, truncate: true, confirm: true };
    expect((await client.fail("tableCopy", same)).message).toContain("both SALES.CUSTOMERS");
  });

  test("a cancel in the middle drops the table that it created", async () => {
    expect(await interrupt({ targetTable: "CANCELLED", target }, (stop) => stop.abort())).toBe("cancelled");
    await vi.waitFor(async () => expect(await exists(other, "CANCELLED")).toBe(false), 10_000);
  });

  test("a connection lost in the middle leaves the old rows, and no new table", async () => {
    await using proxy = await startProxy(target);
    const through = { ...target, port: proxy.port };
    await client.run("tableCopy", { sourceTable: "ORDERS", targetTable: "KEPT", limit: 3, target });
    const replacing = await interrupt({ targetTable: "KEPT", target: through, truncate: true, confirm: true }, () =>
      proxy.cut(),
    );
    const creating = await interrupt({ targetTable: "LOST", target: through }, () => proxy.cut());
    expect([replacing.category, creating.category]).toEqual(["CONNECTION_ERROR", "CONNECTION_ERROR"]);
    expect([await count(other, "SALES.KEPT"), await exists(other, "LOST")]).toEqual([3, false]);
  });

  test("a source that dies in the middle leaves nothing in the target", async () => {
    const doomed = await startSandbox();
    await using from = await connectClient({ connection: { ...doomed.connection, schema: "SALES" }, allowWrite: true });
    expect((await interrupt({ targetTable: "HALF", target }, () => doomed.stop(), from)).category).toBe(
      "CONNECTION_ERROR",
    );
    expect(await exists(other, "HALF")).toBe(false);
  });

  test("a target that dies in the middle is named, with what is left to drop", async () => {
    const doomed = await startSandbox(["CREATE SCHEMA SALES"], { empty: true });
    const error = await interrupt({ target: { ...doomed.connection, schema: "SALES" } }, () => doomed.stop());
    expect(error).toMatchObject({ category: "CONNECTION_ERROR", cleanUp: ['DROP TABLE "SALES"."ORDERS"'] });
  });
});

describe("schemaClone", () => {
  test("copies tables, keys, rows and grants, and its views read the new tables", async () => {
    const clone = await client.run("schemaClone", {
      targetSchema: "copy1",
      includeData: true,
      includeGrants: true,
      excludeTables: "every*,ORDER_ITEMS",
    });
    expect(clone.views).toEqual(expect.arrayContaining(["COUNTRY_REVENUE", "CUSTOMER_REVENUE"]));
    expect(clone.notCopied).toEqual(expect.arrayContaining(["SEQUENCE ORDER_IDS", "TABLE ORDER_ITEMS"]));
    const compared = await client.run("compareSchema", {
      targetSchema: "COPY1",
      tables: "CUSTOMER*,ORDERS",
      compareTriggers: false,
    });
    expect(compared.differences).toEqual([]);
    expect(await count(hana, "COPY1.ORDERS")).toBe(100_000);
    await hana.sql("DELETE FROM COPY1.ORDERS");
    expect(await count(hana, "COPY1.COUNTRY_REVENUE")).toBe(0);
    expect(
      await count(hana, "SYS.GRANTED_PRIVILEGES WHERE SCHEMA_NAME = 'COPY1' AND GRANTEE <> 'SYSTEM'"),
    ).toBeGreaterThan(0);
  });

  test("takes odd names to another database, and replaces nothing there", async () => {
    const args = { sourceSchema: "BOOKSHOP", targetSchema: "BOOKSHOP", target, includeData: true };
    await client.run("schemaClone", args);
    expect(await other.sql('SELECT * FROM BOOKSHOP."lowerCase"')).toEqual([[1, "one"]]);
    expect((await client.fail("schemaClone", args)).message).toContain("replaces nothing");
  });

  test("a failure takes back the tables and the schema", async () => {
    await hana.sql("CREATE VIEW SAPBW.OUTSIDE AS SELECT ID FROM SALES_QA.ORDERS");
    await client.fail("schemaClone", { sourceSchema: "SAPBW", targetSchema: "BROKEN", target, includeData: true });
    expect(await count(other, "SYS.SCHEMAS WHERE SCHEMA_NAME = 'BROKEN'")).toBe(0);
  });
});
