import { readFileSync } from "node:fs";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { retarget } from "../../src/data/common/views.ts";
import { compareCells } from "../../src/data/compare/cell-order.ts";

const table = (name, rows, amount = "DECIMAL(38,2)") => [
  `CREATE TABLE ${name} ("k/1" NVARCHAR(5), K2 INTEGER, "a""b" ${amount}, FLAG BOOLEAN)`,
  ...rows.map((row) => `INSERT INTO ${name} VALUES (${row})`),
];
const BIG = "12345678901234567890123456789012345";
const OLD = [
  "'a', 1, NULL, TRUE",
  "NULL, 2, 5, NULL",
  `'b', 1, ${BIG}.01, FALSE`,
  "'gone', 1, 1, TRUE",
  "'c', 1, NULL, TRUE",
];
const NEW = [
  "'a', 1, NULL, TRUE",
  "NULL, 2, 5, FALSE",
  `'b', 1, ${BIG}.02, FALSE`,
  "'new', NULL, 1, TRUE",
  "'c', 1, 0, TRUE",
];

const [hana, other] = await Promise.all([
  startSandbox([
    ...table("SALES.BEFORE_JOB", OLD),
    "CREATE TABLE SALES.NOTES (ID INTEGER PRIMARY KEY, BODY NCLOB)",
    "CREATE TABLE SALES.NOTES2 (ID INTEGER PRIMARY KEY, BODY NCLOB)",
    "INSERT INTO SALES.NOTES VALUES (1, 'one')",
    "INSERT INTO SALES.NOTES2 VALUES (1, 'uno')",
  ]),
  startSandbox(["CREATE SCHEMA SALES"], { empty: true }),
]);
const folder = temporaryFolder();
const client = await connectClient({
  connection: { ...hana.connection, schema: "SALES" },
  allowWrite: true,
  cwd: folder.path,
});
afterAll(() =>
  Promise.all([client, hana, other].map((each) => each[Symbol.asyncDispose]())).then(folder[Symbol.dispose]),
);

describe.each([
  ["in one database", hana, undefined],
  ["between two", other, { ...other.connection, schema: "SALES" }],
])("%s", (_, database, target) => {
  const keyColumns = ["k/1", "K2"];
  const fill = async (name, rows, amount) => {
    for (const statement of table(`SALES.${name}`, rows, amount)) await database.sql(statement);
    return { sourceTable: "BEFORE_JOB", targetTable: name, target };
  };

  test("compareData takes NULLs as equal and decimals as exact", async () => {
    const report = await client.run("compareData", { ...(await fill("AFTER_JOB", NEW)), keyColumns });
    expect(report).toMatchObject({
      identical: false,
      matchingRows: 1,
      changedRows: 3,
      onlyInSource: 1,
      onlyInTarget: 1,
    });
    expect(report.differences.rows).toEqual([
      ["changed", null, 2, "FLAG", null, false],
      ["changed", "b", 1, 'a"b', `${BIG}.01`, `${BIG}.02`],
      ["changed", "c", 1, 'a"b', null, "0.00"],
      ["only in source", "gone", 1, null, null, null],
      ["only in target", "new", null, null, null, null],
    ]);
  });

  test("without a key a repeated row counts, and a key that repeats is refused", async () => {
    const tables = await fill("REPEATED", [...OLD, OLD[0]], "DECIMAL(38,3)");
    expect(await client.run("compareData", tables)).toMatchObject({ matchingRows: 5, onlyInTarget: 1, keyColumns: [] });
    expect((await client.fail("compareData", { ...tables, keyColumns })).message).toContain(
      "not unique in SALES.REPEATED",
    );
  });

  test("dataSync asks first, and then leaves no difference", async () => {
    const args = { ...(await fill("SYNCED", NEW)), keyColumns };
    expect(await client.run("dataSync", { ...args, dryRun: true })).toMatchObject({
      inserted: 1,
      updated: 3,
      deleted: 1,
    });
    expect(await client.fail("dataSync", args)).toMatchObject({
      category: "CONFIRMATION_REQUIRED",
      updated: 3,
      deleted: 1,
    });
    expect(await client.run("dataSync", { ...args, preset: "add-missing" })).toMatchObject({
      inserted: 1,
      conflictsKept: 3,
    });
    expect(await client.run("dataSync", { ...args, confirm: true, batchSize: 2 })).toMatchObject({
      inserted: 0,
      updated: 3,
      deleted: 1,
    });
    expect((await client.run("compareData", args)).identical).toBe(true);
  });

  test("dataSync refuses to cut a value, and changes nothing", async () => {
    const args = { ...(await fill("NARROW", ["'z', 1, 1, TRUE"], "DECIMAL(38,0)")), keyColumns, confirm: true };
    expect((await client.fail("dataSync", args)).category).toBe("DATA_ERROR");
    expect(await database.sql("SELECT COUNT(*) FROM SALES.NARROW")).toEqual([[1]]);
  });
});

test("a difference in a LOB is found and synchronised", async () => {
  const diff = await client.run("dataDiff", { table1: "NOTES", table2: "NOTES2" });
  expect(diff).toMatchObject({ addedRows: 0, changedRows: 1, differences: { rows: [["changed", 1, "BODY"]] } });
  await client.run("dataSync", { table: "NOTES", targetTable: "NOTES2", confirm: true });
  expect(await hana.sql("SELECT BODY FROM SALES.NOTES2")).toEqual([["one"]]);
});

test("every row is counted, however few are listed", async () => {
  const report = await client.run("compareData", { sourceTable: "ORDERS", targetSchema: "SALES_QA", limit: 3 });
  expect(report).toMatchObject({
    matchingRows: 1000,
    onlyInSource: 99_000,
    differences: { rowCount: 3, truncated: true },
  });
});

test("numbers sort exactly, whatever their scale", async () => {
  const text = (cents, zeros) =>
    `${cents < 0n ? "-" : ""}${String(cents < 0n ? -cents : cents)
      .padStart(3, "0")
      .replace(/(\d\d)$/, ".$1")}${"0".repeat(zeros)}`;
  const cents = fc.bigInt({ min: -(10n ** 36n), max: 10n ** 36n });
  const property = fc.asyncProperty(cents, fc.integer({ min: -1, max: 1 }), fc.nat(3), async (a, step, zeros) => {
    expect(Math.sign(compareCells(text(a + BigInt(step), zeros), text(a, 0), "number"))).toBe(step);
  });
  await fc.assert(property, { seed: 4 });
});

test.each([
  ["SELECT S.T.A, 'S.T' FROM S.T, U JOIN X.T ON 1 = 1", `SELECT "N".T.A, 'S.T' FROM "N".T, "N".U JOIN X.T ON 1 = 1`],
  [
    "SELECT S.A, U, (SELECT 1 FROM U) FROM T S WHERE A IN (T, U)",
    'SELECT S.A, U, (SELECT 1 FROM "N".U) FROM "N".T S WHERE A IN (T, U)',
  ],
  [
    "WITH T AS (SELECT 1 FROM DUMMY) SELECT * FROM (T JOIN U ON 1 = 1)",
    'WITH T AS (SELECT 1 FROM DUMMY) SELECT * FROM (T JOIN "N".U ON 1 = 1)',
  ],
])("a view moves to another schema: %s", (definition, moved) => {
  expect(retarget(definition, { from: "S", to: "N", objects: new Set(["T", "U"]) })).toBe(moved);
});

describe("compareSchema", () => {
  test("marks the steps that lose data, and its script leaves no difference", async () => {
    const schemas = { sourceSchema: "SALES", targetSchema: "SALES_QA" };
    await hana.sql("DELETE FROM SALES_QA.ORDERS");
    const report = await client.run("compareSchema", { ...schemas, output: "migration.sql" });
    expect(report.migration.filter((step) => step.losesData).map((step) => step.sql)).toEqual([
      'DROP TABLE "SALES_QA"."PROMOTIONS"',
      'ALTER TABLE "SALES_QA"."CUSTOMERS" DROP ("PHONE")',
    ]);
    const script = readFileSync(report.output, "utf8");
    expect(script).toContain('-- LOSES DATA: Every value of CUSTOMERS.PHONE.\nALTER TABLE "SALES_QA"');
    for (const statement of script.split(";\n").slice(0, -1)) await hana.sql(statement);
    const { differences } = await client.run("compareSchema", schemas);
    expect(differences.filter(({ object }) => object !== "trigger")).toEqual([]);
    expect(await hana.sql("SELECT COUNT(*) FROM SALES_QA.OPEN_ORDERS")).toEqual([[0]]);
  });

  test("between two databases a narrower type loses data, and a container gets .hdbtable files", async () => {
    const setup = [
      "CREATE SCHEMA APP",
      'CREATE SCHEMA "APP#DI"',
      "CREATE TABLE APP.NOTES (ID BIGINT DEFAULT 1, BODY NCLOB NOT NULL)",
    ];
    for (const statement of setup) await other.sql(statement);
    const args = { targetSchema: "APP", target: other.connection, tables: "notes" };
    const report = await client.run("compareSchema", args);
    expect(report).toMatchObject({ tablesChanged: 1, stepsThatLoseData: 1, hdbtables: [{ file: "NOTES.hdbtable" }] });
    expect(JSON.stringify(report)).not.toContain(other.connection.password);
    for (const { sql } of report.migration) await other.sql(sql);
    expect((await client.run("compareSchema", args)).identical).toBe(true);
  });

  test("never calls a misspelt schema or table identical", async () => {
    expect((await client.fail("compareSchema", { targetSchema: "SALES_Q" })).category).toBe("SCHEMA_NOT_FOUND");
    expect((await client.fail("compareSchema", { targetSchema: "SALES_QA", tables: "NOPE" })).category).toBe(
      "TABLE_NOT_FOUND",
    );
  });
});
