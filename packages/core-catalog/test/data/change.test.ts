import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";

const hana = await startSandbox([
  "CREATE TABLE SALES.PEOPLE (ID INTEGER PRIMARY KEY, NAME NVARCHAR(8), MAIL NVARCHAR(40), IBAN NVARCHAR(22), PAY INTEGER, BORN DATE)",
  `INSERT INTO SALES.PEOPLE SELECT N, 'Zoë ' || N, CASE WHEN N > 1 THEN MOD(N, 2) || '@a.example' END, 'DE89-' || N, N, '1999-09-09'
    FROM (SELECT ELEMENT_NUMBER AS N FROM SERIES_GENERATE_INTEGER(1, 0, 50))`,
  'CREATE TABLE SALES."TMP_a""b" (N INTEGER)',
  "CREATE TABLE SALES.TMP_B (N TINYINT)",
  "CREATE TABLE SALES.TMPX (N INTEGER)",
  'INSERT INTO SALES."TMP_a""b" VALUES (1)',
  "INSERT INTO SALES.TMP_B VALUES (1)",
  "CREATE VIEW SALES.NEEDS_TMP AS SELECT N FROM SALES.TMP_B",
  `CREATE TABLE SALES."odd/All" (ID NVARCHAR(2) PRIMARY KEY, NAME NVARCHAR(7), P DECIMAL(3,3), S TINYINT UNIQUE, T TIMESTAMP, X VARBINARY(3), L NCLOB, F BOOLEAN)`,
]);
const folder = temporaryFolder();
const client = await connectClient({
  connection: { ...hana.connection, schema: "SALES" },
  allowWrite: true,
  cwd: folder.path,
});
afterAll(() => Promise.all([client, hana].map((each) => each[Symbol.asyncDispose]())).then(folder[Symbol.dispose]));

describe("dataMask", () => {
  const people = () => hana.sql("SELECT NAME, MAIL, IBAN, PAY, BORN FROM SALES.PEOPLE ORDER BY ID");

  test("changes nothing until it is told to, twice", async () => {
    const [before, args] = [await people(), { table: "PEOPLE", columns: "NAME" }];
    expect(await client.run("dataMask", { ...args, confirm: true })).toMatchObject({ dryRun: true, rowsToMask: 50 });
    expect(readFileSync((await client.run("dataMask", { ...args, output: "mask.sql" })).output, "utf8")).toMatch(
      /^UPDATE/,
    );
    expect((await client.fail("dataMask", { ...args, dryRun: false })).category).toBe("CONFIRMATION_REQUIRED");
    expect(await people()).toEqual(before);
  });

  test.each(["ID:redact", "PAY:hash", "NAME:blur", "NAME:hash,name:redact"])("refuses %s", async (rules) => {
    expect((await client.fail("dataMask", { table: "PEOPLE", rules })).category).toBe("PARAMETER_ERROR");
  });

  test("overwrites the chosen rows, keeps NULLs, and keeps what each mask promises", async () => {
    const mask = (args) =>
      client.run("dataMask", { table: "PEOPLE", whereClause: "PAY < 50", dryRun: false, confirm: true, ...args });
    await mask({ rules: "NAME:truncate,MAIL:hash,IBAN:pattern,PAY:shuffle,BORN:redact" });
    const rows = await people();
    expect(rows[0]).toEqual(["Zo***", null, "XX99-9", expect.any(Number), null]);
    expect(rows[49]).toEqual(["Zoë 50", "0@a.example", "DE89-50", 50, "1999-09-09"]);
    expect([rows[1][1] === rows[3][1], rows[1][1] === rows[2][1], /^[\dA-F]{40}$/.test(rows[1][1])]).toEqual([
      true,
      false,
      true,
    ]);
    const pay = rows.map((row) => row[3]);
    expect([new Set(pay).size, pay.every((value, at) => value === at + 1)]).toEqual([50, false]);
    writeFileSync(
      join(folder.path, "rules.json"),
      `\uFEFF{"NAME": {"type": "replace", "pattern": "O'Neil"}, "IBAN": {"type": "random"}}`,
    );
    await mask({ rulesFile: "rules.json", rules: "PAY:random" });
    expect((await people())[0].slice(0, 3)).toEqual(["O'Neil", null, expect.stringMatching(/^[\dA-F]{6}$/)]);
  });
});

describe("mass changes", () => {
  test("massUpdate confirms even with a filter, and changes all tables or none", async () => {
    const args = { object: "tmp_*", setClause: "N = N + 1", whereClause: "N > 0" };
    expect(await client.fail("massUpdate", args)).toMatchObject({ category: "CONFIRMATION_REQUIRED", rowsAffected: 2 });
    await client.fail("massUpdate", { ...args, setClause: "N = CASE WHEN N = 1 THEN 300 END", confirm: true });
    expect((await client.fail("massUpdate", { ...args, setClause: "N = 1 WHERE 1 = 1" })).message).toContain(
      "whereClause",
    );
    expect((await client.run("massUpdate", { ...args, confirm: true })).rowsAffected).toBe(2);
    expect(await hana.sql('SELECT N FROM SALES."TMP_a""b" UNION ALL SELECT N FROM SALES.TMP_B')).toEqual([[2], [2]]);
  });

  test("massDelete says what is lost and what breaks, and drops only what matches", async () => {
    const args = { object: "TMP_*" };
    expect((await client.fail("massDelete", args)).message).toContain("with 2 rows, which breaks SALES.NEEDS_TMP");
    expect((await client.fail("massDelete", { ...args, limit: 1, confirm: true })).message).toContain("More than 1");
    expect((await client.run("massDelete", { ...args, dryRun: true })).statements).toHaveLength(2);
    await client.run("massDelete", { ...args, confirm: true });
    expect(await hana.sql("SELECT TABLE_NAME FROM SYS.TABLES WHERE TABLE_NAME LIKE 'TMP%'")).toEqual([["TMPX"]]);
    expect((await client.fail("massDelete", { schema: "SYS", object: "*", confirm: true })).category).toBe(
      "NOT_ALLOWED",
    );
  });
});

describe("generateTestData", () => {
  test.each(["odd/All", "CUSTOMERS", "ORDER_ITEMS"])("its rows go into %s", async (table) => {
    const { statements } = await client.run("generateTestData", { table, rows: 15, locale: "fr", seed: 7 });
    expect(statements).toHaveLength(15);
    for (const statement of statements) await hana.sql(statement);
  });

  test("a seed gives the same rows, and a key without room is refused", async () => {
    const make = () => client.run("generateTestData", { table: "CUSTOMERS", rows: 3, seed: 1, format: "json" });
    const [first, second] = await Promise.all([make(), make()]);
    expect(first.data).toEqual(second.data);
    expect(first.data.rows[0][2]).toMatch(/@example\./);
    expect((await client.fail("generateTestData", { table: "odd/All", rows: 300 })).message).toContain("no room");
  });
});
