import { startDatabase } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { workplace } from "./harness.ts";

const digits = (most) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`));
const decimal = (whole, scale) =>
  fc.tuple(fc.constantFrom("", "-"), digits(whole), digits(scale)).map(([sign, a, b]) => `${sign}${a}.${b}`);
const moment = (from, to) =>
  fc.date({ min: new Date(from), max: new Date(to), noInvalidDate: true }).map((date) => date.toISOString());
const [anyTime, recent] = [moment("1583-01-01", "9999-12-31"), moment("1890-01-01", "2200-01-01")];
const AWKWARD = [
  "",
  " ",
  "NULL",
  "null",
  "#N/A",
  "\\N",
  "007",
  "1.234",
  "=1+1",
  "'=1",
  "-5",
  "@a",
  '"',
  ",",
  ";",
  "\t",
  "\r\n",
  "😀",
  "_x0041_",
  "\ufeff",
];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 2 }), fc.string({ unit: "binary" }));
const hex = fc.uint8Array({ maxLength: 16 }).map((bytes) => Buffer.from(bytes).toString("hex"));

const TYPES = [
  ["TINYINT", fc.nat(255)],
  ["SMALLINT", fc.integer({ min: -32768, max: 32767 })],
  ["INTEGER", fc.integer()],
  ["BIGINT", fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }).map(String)],
  ["DECIMAL(38,10)", decimal(28, 10)],
  ["DECIMAL(38,0)", fc.bigInt({ min: 1n - 10n ** 38n, max: 10n ** 38n - 1n }).map(String)],
  ["DECIMAL(6,3)", fc.stringMatching(/^[1-9]\.[0-9]{3}$/)],
  ["DECIMAL", decimal(10, 6)],
  ["REAL", fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)],
  ["DOUBLE", fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)],
  ["BOOLEAN", fc.boolean()],
  [
    "DATE",
    fc.oneof(
      anyTime.map((iso) => iso.slice(0, 10)),
      fc.constantFrom("0001-01-01", "1900-02-28", "1900-03-01"),
    ),
  ],
  ["TIME", anyTime.map((iso) => iso.slice(11, 19))],
  ["SECONDDATE", anyTime.map((iso) => iso.slice(0, 19))],
  ["TIMESTAMP", anyTime.map((iso) => iso.slice(0, 23))],
  ["TIMESTAMP", fc.tuple(recent, digits(7)).map(([iso, fraction]) => iso.slice(0, 20) + fraction)],
  ["TIMESTAMP", fc.constantFrom("9999-12-31T23:59:59.9999999", "0001-01-01T00:00:00")],
  ["NVARCHAR(100)", text],
  ["NCLOB", text],
  ["VARBINARY(16)", hex],
  ["BLOB", hex],
];

const definition = `(ID INTEGER PRIMARY KEY, ${TYPES.map(([type], at) => `C${at} ${type as string}`).join(", ")})`;
const { hana, client, rowsOf } = await workplace(
  await startDatabase([
    `CREATE TABLE SOURCE ${definition}`,
    `CREATE TABLE COPY ${definition}`,
    `CREATE TABLE "/BIC/a""b" ("=my col" NVARCHAR(5))`,
    ...["NULL", "''", "NULL", "'a;b'"].map((value) => `INSERT INTO "/BIC/a""b" VALUES (${value})`),
  ]),
);
const sample = await fc.sample(fc.tuple(...TYPES.map(([, values]) => fc.option(values))), { seed: 4, numRuns: 120 });
for (const [id, row] of sample.entries())
  await hana.sql(`INSERT INTO SOURCE VALUES (?${", ?".repeat(row.length)})`, [id, ...row]);
const original = await rowsOf("SOURCE");

test.each([
  ["all.csv", {}],
  ["semicolons.csv", { delimiter: ";" }],
  ["spelt-out.csv", { nullValue: "NULL" }, { nullValues: ["NULL"] }],
  ["unescaped.csv", { escapeFormulas: false }, { escapeFormulas: false }],
  ["headless.csv", { includeHeaders: false }, { header: false }],
  ["all.tsv", {}],
  ["all.xlsx", {}],
  ["all.json", {}],
  ["all.jsonl", {}],
  ["all.parquet", {}],
])("every type comes back from %s unchanged", async (file, written, read = {}) => {
  expect(await client.run("export", { table: "SOURCE", output: file, ...written })).toMatchObject({ rowCount: 120 });
  await client.run("import", { file, table: "COPY", truncate: true, confirm: true, ...read });
  expect(await rowsOf("COPY")).toEqual(original);
});

test.each(["csv", "parquet"])("every type comes back from a %s backup unchanged", async (format) => {
  const { backupFile } = await client.run("backup", { target: "SOURCE", format });
  await client.run("restore", { backupFile, target: `FROM_${format}` });
  expect(await rowsOf(`FROM_${format}`)).toEqual(original);
});

test.each(["csv", "excel", "json", "jsonl", "parquet"])(
  "rows that hold only NULL come back from %s",
  async (format) => {
    const table = '/BIC/a"b';
    const { output } = await client.run("export", { table, format });
    await client.run("import", { filename: output, table, truncate: true, confirm: true });
    expect(await rowsOf('"/BIC/a""b"')).toEqual([[null], [null], [""], ["a;b"]]);
  },
);
