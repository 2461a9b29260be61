import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { columnOf, startDatabase } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { workplace } from "./harness.ts";

const COLUMNS =
  "(ID BIGINT, NOTE NVARCHAR(20), AMOUNT DECIMAL(38,2), DUE DATE, CLOCK TIME, SEEN TIMESTAMP, OK BOOLEAN)";
const { hana, folder, client, rowsOf, textOf } = await workplace(
  await startDatabase([
    `CREATE TABLE OURS ${COLUMNS}`,
    `CREATE TABLE THEIRS ${COLUMNS}`,
    "INSERT INTO OURS VALUES (1, '=1+1', -1234.5, '2026-01-31', '14:30:00', '2026-01-31 14:30:05.123', TRUE)",
    "INSERT INTO OURS VALUES (9007199254740993, '007 <ü> 😀', 123456789012345678901234567890123456.78, '1850-05-01', NULL, NULL, FALSE)",
  ]),
);
const pathOf = (name) => join(folder.path, name);

// DuckDB is the sandbox's dependency.
const { DuckDBInstance } = createRequire(new URL("../../../sandbox/package.json", import.meta.url))("@duckdb/node-api");
const duckdb = await (await DuckDBInstance.create()).connect();
const duck = async (text) =>
  (await duckdb.runAndReadAll(text))
    .getRows()
    .map((row) => row.map((value) => (value === null ? null : String(value))));

test.each(["snappy", "zstd", "gzip"])("DuckDB reads our Parquet, and its own with %s loads", async (codec) => {
  const { output } = await client.run("export", { table: "OURS", output: "ours.parquet", overwrite: true });
  expect((await duck(`DESCRIBE FROM '${output}'`)).map(([, type]) => type)).toEqual([
    "BIGINT",
    "VARCHAR",
    "DECIMAL(38,2)",
    "DATE",
    "TIME",
    "TIMESTAMP",
    "BOOLEAN",
  ]);
  expect((await duck(`FROM '${output}' ORDER BY 1`))[0]).toEqual([
    "1",
    "=1+1",
    "-1234.50",
    "2026-01-31",
    "14:30:00",
    "2026-01-31 14:30:05.123",
    "true",
  ]);
  await duck(`COPY (FROM '${output}') TO '${pathOf("theirs.parquet")}' (COMPRESSION ${codec})`);
  await client.run("import", { filename: "theirs.parquet", table: "THEIRS", truncate: true, confirm: true });
  expect(await rowsOf("THEIRS")).toEqual(await rowsOf("OURS"));
});

test("a table is created from DuckDB's other types", async () => {
  await duck(`COPY (SELECT 18446744073709551615::UBIGINT a, 0.1::FLOAT b, -1.25::DECIMAL(4,2) c, '\\x00\\xFF'::BLOB d, [1, 2] e,
    TIMESTAMP_NS '1969-12-31 23:59:59.1234567' f, TIMESTAMPTZ '2026-01-31 14:30:00+02' g, '00000000-0000-0000-0000-000000000001'::UUID h)
    TO '${pathOf("types.parquet")}'`);
  const { mapping } = await client.run("import", { filename: "types.parquet", table: "TYPES", createTable: true });
  expect(columnOf(mapping, "TYPE").slice(0, 4)).toEqual(["DECIMAL(38,0)", "DOUBLE", "DECIMAL(4,2)", "VARBINARY(5000)"]);
  expect(await rowsOf("TYPES")).toEqual([
    [
      "18446744073709551615",
      0.1,
      "-1.25",
      "00ff",
      "[1,2]",
      "1969-12-31T23:59:59.1234567",
      "2026-01-31T12:30:00.0000000",
      "00000000-0000-0000-0000-000000000001",
    ],
  ]);
});

test("a row group larger than one reading window loads whole", async () => {
  const columns = Array.from({ length: 46 }, (_, at) => `CASE WHEN range % 7 > 0 THEN range END c${at}`);
  await duck(`COPY (SELECT ${columns.join()} FROM range(20000)) TO '${pathOf("wide.parquet")}'`);
  await client.run("import", { filename: "wide.parquet", table: "WIDE", createTable: true });
  expect((await hana.sql("SELECT COUNT(*), SUM(C45) FROM WIDE")).map((row) => row.map(String))).toEqual(
    await duck(`SELECT COUNT(*), SUM(c45) FROM '${pathOf("wide.parquet")}'`),
  );
});

const hasOffice = spawnSync("soffice", ["--version"]).status === 0;

async function convert(name, to, skip) {
  skip(!hasOffice, "LibreOffice (soffice) is not installed");
  const profile = `-env:UserInstallation=${pathToFileURL(pathOf("profile")).href}`;
  await promisify(execFile)("soffice", [
    profile,
    "--headless",
    "--convert-to",
    to,
    "--outdir",
    pathOf("office"),
    pathOf(name),
  ]);
}

test("LibreOffice opens our workbook, and its copy loads", { timeout: 120_000 }, async ({ skip }) => {
  await client.run("export", { table: "OURS", output: "ours.xlsx", orderby: "ID" });
  await convert("ours.xlsx", "csv", skip);
  expect(textOf("office/ours.csv").split(/\r?\n/)[1]).toMatch(
    /^1,=1\+1,-1234.5,2026-01-31,(14:30:00|02:30:00 PM),2026-01-31 14:30:05.123,TRUE$/,
  );
  await convert("ours.xlsx", "xlsx", skip);
  expect(readFileSync(pathOf("office/ours.xlsx")).includes("sharedStrings")).toBe(true);
  await client.run("import", { filename: "office/ours.xlsx", table: "THEIRS", truncate: true, confirm: true });
  expect(await rowsOf("THEIRS")).toEqual(await rowsOf("OURS"));
});

test("a sheet typed into LibreOffice loads, with its title, dates and formulas", { timeout: 120_000 }, async ({
  skip,
}) => {
  folder.write("typed.csv", "Open items\n\nid,amount,due,note\n1,=0.1+0.2,2026-01-31,a\n\n2,,1900-03-01,\n");
  await convert("typed.csv", "xlsx", skip);
  await client.run("import", { filename: "office/typed.xlsx", table: "THEIRS", truncate: true, confirm: true });
  expect(await hana.sql("SELECT ID, AMOUNT, DUE, NOTE FROM THEIRS ORDER BY ID")).toEqual([
    [1, "0.30", "2026-01-31", "a"],
    [2, null, "1900-03-01", null],
  ]);
});
