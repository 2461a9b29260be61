import { readFileSync } from "node:fs";
import { columnOf } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { HOSTILE, ODD, setUp } from "./setup.ts";

const { client, attached } = await setUp([
  ...HOSTILE,
  `CREATE VIEW "odd ""one""".V AS SELECT 1 AS X FROM "odd ""one"""."a""b]; <i>x</i>"`,
  "CREATE VIEW TOP_DAYS AS SELECT * FROM REPORTING.DAILY_REVENUE",
  "CREATE TABLE SOURCE (N INTEGER)",
  "CREATE TABLE TARGET (N INTEGER)",
  "CREATE TABLE SCRATCH (N INTEGER)",
  "CREATE PROCEDURE MOVE_ON AS BEGIN DELETE FROM SCRATCH; INSERT INTO TARGET SELECT N FROM SOURCE; UPDATE SOURCE SET N = 0; END",
]);
const outline = ({ rows }) => rows.map(([, level, , name]) => `${level} ${name}`);

describe("dependencies", () => {
  const of = async (args) => (await client.run("dependencies", { schema: "SALES", ...args })).dependencies;

  test("follows both directions, and says when it stops early", async () => {
    expect(outline(await of({ object: "country_revenue", direction: "outgoing" }))).toEqual([
      "1 CUSTOMER_REVENUE",
      "2 CUSTOMERS",
      "2 ORDERS",
    ]);
    const near = await client.run("dependencies", { schema: "SALES", object: "CUSTOMERS", depth: 1 });
    expect(near.dependencies.rows.map((row) => [row[3], row[6]])).toContainEqual(["ORDERS", "foreign key"]);
    expect(near.deeper).toBe(true);
  });

  test("hidden types leave what lies behind them", async () => {
    expect((await of({ object: "COUNTRY_REVENUE", includeViews: false })).rows.map((row) => [row[3], row[5]])).toEqual([
      ["CUSTOMERS", "SALES.COUNTRY_REVENUE"],
      ["ORDERS", "SALES.COUNTRY_REVENUE"],
    ]);
    expect(columnOf(await of({ object: "ORDERS", includeProcedures: false }), "OBJECT_TYPE")).not.toContain(
      "PROCEDURE",
    );
  });

  test("a name stays a label in every diagram", async () => {
    const args = { schema: ODD.schema, object: ODD.table };
    expect(await attached("dependencies", { ...args, format: "mermaid" })).toMatch(
      /^ {2}n0\["[^"<\]]+"\]\n.*\n {2}n0 --> n1$/m,
    );
    expect(await attached("dependencies", { ...args, format: "graphviz" })).toContain(String.raw`odd \"one\".a\"b`);
    expect(await attached("dataLineage", { ...ODD, format: "graphml" })).not.toContain("<i>");
    expect(await attached("dependencies", args)).toMatch(/is used by\n {4}odd "one".V \(view\)/);
  });
});

describe("dataLineage", () => {
  const of = async (args) => outline((await client.run("dataLineage", args)).lineage);

  test("goes through the procedure that fills a table, both ways", async () => {
    expect(await of({ table: "TOP_DAYS" })).toEqual(
      expect.arrayContaining(["1 DAILY_REVENUE", "2 REFRESH_REVENUE", "3 ORDERS"]),
    );
    expect(await of({ schema: "SALES", table: "ORDERS", direction: "downstream" })).toEqual(
      expect.arrayContaining(["2 DAILY_REVENUE", "3 TOP_DAYS"]),
    );
    expect(await of({ schema: "REPORTING", table: "TARGET_CHANGES" })).toEqual(["1 LOG_TARGET", "2 TARGETS"]);
  });

  test("code that only reads a table is no source of it, and one that only empties it is no reader", async () => {
    expect(await of({ schema: "SALES", table: "ORDERS" })).toEqual([]);
    expect(await of({ table: "SCRATCH", direction: "bidirectional" })).toEqual([]);
    expect(await of({ table: "SOURCE", direction: "downstream" })).toEqual(["1 MOVE_ON", "2 TARGET"]);
  });

  test("gives the SQL on the way, and saves CSV", async () => {
    const result = await client.run("dataLineage", {
      schema: "SALES",
      table: "COUNTRY_REVENUE",
      format: "csv",
      output: "lineage.csv",
    });
    expect(result.transformations.map(({ object }) => object).sort()).toEqual(["COUNTRY_REVENUE", "CUSTOMER_REVENUE"]);
    expect(readFileSync(result.output, "utf8")).toContain("upstream,2,SALES,ORDERS,TABLE");
  });
});

describe("erdDiagram", () => {
  test("draws keys and relations", async () => {
    const diagram = await attached("erdDiagram", { schema: "SALES", excludeColumns: "email" });
    expect(diagram).toContain('CUSTOMERS ||--o{ ORDERS : "CUSTOMER_ID"');
    expect(diagram).toContain("INTEGER ORDER_ID PK, FK");
    expect(diagram).not.toContain("EMAIL");
  });

  test("takes a choice of tables, and says when it is cut or one is missing", async () => {
    const { relations } = await client.run("erdDiagram", { schema: "SALES", tables: "order*", format: "json" });
    expect(relations).toEqual([
      { from: "ORDER_ITEMS", to: "ORDERS", columns: ["ORDER_ID"], cardinality: "many to one" },
    ]);
    expect(await client.run("erdDiagram", { schema: "SALES", limit: 2 })).toMatchObject({
      tableCount: 2,
      truncated: true,
    });
    expect((await client.fail("erdDiagram", { schema: "SALES", tables: "ORDERS,NOPE" })).category).toBe(
      "TABLE_NOT_FOUND",
    );
  });

  test.each(["mermaid", "plantuml"])("in %s, a name is no markup", async (format) => {
    expect(await attached("erdDiagram", { schema: ODD.schema, format })).not.toMatch(/<i>|a"b/);
  });
});
