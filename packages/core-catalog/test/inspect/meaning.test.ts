import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { columnOf, connectClient } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { setUp } from "./setup.ts";

const { hana, client, folder } = await setUp([
  "CREATE TABLE CATEGORIES (ID INTEGER PRIMARY KEY, NAME NVARCHAR(10))",
  "CREATE TABLE SHOP_ITEMS (ID INTEGER PRIMARY KEY, CATEGORY_ID INTEGER)",
  `CREATE TABLE "reviews" (ID INTEGER PRIMARY KEY, "itemId" INTEGER)`,
  "CREATE TABLE ALONE (ID INTEGER PRIMARY KEY, NAME NVARCHAR(10))",
  "CREATE TABLE PLACES (ID INTEGER PRIMARY KEY)",
  "CREATE TABLE TRIPS (ID INTEGER PRIMARY KEY, A INTEGER CONSTRAINT FK_A REFERENCES PLACES, B INTEGER CONSTRAINT FK_B REFERENCES PLACES)",
  "CREATE TABLE HOTELS (ID INTEGER PRIMARY KEY, P INTEGER REFERENCES PLACES)",
]);

function withGlossary(content) {
  const path = join(folder.path, "glossary.json");
  writeFileSync(path, content);
  return connectClient({ connection: hana.connection, env: { HANA_SEMANTICS_PATH: path } });
}

describe("inspectTable", () => {
  test("explains an ABAP table from its dictionary", async () => {
    const { meaning, columns, notes } = await client.run("inspectTable", { schema: "SAPABAP1", table: "VBAP" });
    expect(meaning).toBe("Sales document: item");
    expect(columnOf(columns, "MEANING")).toContain("Material number");
    expect(notes).toEqual([expect.stringMatching(/^MANDT /), expect.stringMatching(/^POSNR: NUMC/)]);
  });

  test("without a dictionary it goes by defaults, and says so", async () => {
    expect((await client.run("inspectTable", { schema: "SAPBW", table: "/BIC/AZSALES00" })).notes[1]).toMatch(
      /^CALDAY: .*probably DATS/,
    );
    expect((await client.run("inspectTable", { schema: "SALES", table: "ORDERS" })).notes).toBeUndefined();
  });
});

describe("the glossary", () => {
  test("shows in inspectTable and is searched by findData", async () => {
    const orders = { description: "Bookings", columns: { status: { meaning: "Stage", enum: { OPEN: "backlog" } } } };
    await using explained = await withGlossary(
      JSON.stringify({
        tables: { "sales.orders": orders, ORDERS: { description: "Any copy" }, GONE: { description: "backlog" } },
      }),
    );
    const result = await explained.run("inspectTable", { schema: "SALES", table: "ORDERS" });
    expect([result.meaning, columnOf(result.columns, "MEANING")[3]]).toEqual(["Bookings", "Stage (OPEN = backlog)"]);
    expect((await explained.run("inspectTable", { schema: "SALES_QA", table: "ORDERS" })).meaning).toBe("Any copy");
    expect((await explained.run("findData", { schema: "*", query: "backlog" })).matches).toMatchObject([
      { schema: "SALES", table: "ORDERS", columns: [{ name: "STATUS", source: "glossary" }] },
    ]);
  });

  test("one that is broken is named, and not quoted", async () => {
    await using broken = await withGlossary("private words");
    expect((await broken.fail("findData", { query: "orders" })).message).toBe(
      "The glossary that --semantics names is not valid JSON.",
    );
  });
});

describe("findData", () => {
  test.each([
    ["SALES", "order revenue", "ORDERS", "TOTAL"],
    ["SALES", "where is the list price stored?", "PRODUCTS", "PRICE"],
    ["*", "addresses for invoices", "CUSTOMERS", "EMAIL"],
    ["sapabap1", "net value of sales document items", "VBAP", "NETWR"],
    ["SAPABAP1", "Kunden Länderschlüssel", "KNA1", "LAND1"],
    ["*", "material number", "VBAP", "MATNR"],
  ])("in %s, %s", async (schema, query, table, column) => {
    const [first] = (await client.run("findData", { schema, query })).matches;
    expect(first.table).toBe(table);
    expect(first.columns.map(({ name }) => name)).toContain(column);
  });

  test("finds nothing for a word that is nowhere, and refuses no word at all", async () => {
    expect((await client.run("findData", { schema: "SALES", query: "zeppelin's %" })).matches).toEqual([]);
    expect((await client.fail("findData", { query: "%" })).category).toBe("PARAMETER_ERROR");
  });
});

describe("joinPath", () => {
  const path = (from, to, schema?) => client.run("joinPath", { schema, from, to });

  test("follows foreign keys, and its SQL runs", async () => {
    const result = await path("CLIENTS", "products", "SALES");
    expect(result.joins.map(({ to, inferred }) => [to, inferred])).toEqual([
      ["ORDERS", false],
      ["ORDER_ITEMS", false],
      ["PRODUCTS", false],
    ]);
    expect((await client.follow(result.nextSteps[0])).rowCount).toBe(10);
  });

  test("joins ABAP tables on the client too, so that no row doubles", async () => {
    const { joins, sql, inferred } = await path("VBAP", "KNA1", "SAPABAP1");
    expect(inferred).toBe(true);
    expect(joins.map(({ on }) => on.map(([column]) => column))).toEqual([
      ["MANDT", "VBELN"],
      ["MANDT", "KUNNR"],
    ]);
    expect(await hana.sql(sql.replace("LIMIT 10", ""))).toHaveLength(15);
  });

  test("infers from names, but never from a bare ID", async () => {
    expect((await path("reviews", "CATEGORIES")).joins.map(({ on }) => on)).toEqual([
      [["itemId", "ID"]],
      [["CATEGORY_ID", "ID"]],
    ]);
    expect((await path("ALONE", "CATEGORIES")).found).toBe(false);
  });

  test("warns of a second key and of rows that multiply", async () => {
    const notes = (await path("TRIPS", "HOTELS")).notes.join("\n");
    expect(notes).toContain("FK_B");
    expect(notes).toContain("only share PLACES");
  });
});
