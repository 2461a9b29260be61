import { readdirSync } from "node:fs";
import { connectClient, recordsIn, startSandbox } from "@hana-mcp/testkit";
import { beforeEach, expect, test } from "vitest";
import { workplace } from "./harness.ts";

const sandbox = await startSandbox(
  [
    "CREATE SCHEMA S",
    "CREATE TABLE S.LANDS (CODE NVARCHAR(2) PRIMARY KEY)",
    "INSERT INTO S.LANDS VALUES ('DE')",
    "CREATE TABLE S.T (ID INTEGER PRIMARY KEY, NAME NVARCHAR(5), LAND NVARCHAR(2) REFERENCES S.LANDS (CODE) ON DELETE CASCADE, N INTEGER DEFAULT 1 CHECK (N > 0))",
    "CREATE TABLE S.NUMBERED (ID INTEGER GENERATED ALWAYS AS IDENTITY, A INTEGER, B INTEGER GENERATED ALWAYS AS A * 2)",
    "CREATE USER APP_RT PASSWORD Secret123 NO FORCE_FIRST_PASSWORD_CHANGE",
    "GRANT SELECT, INSERT ON SCHEMA S TO APP_RT",
  ],
  { empty: true },
);
const connection = { ...sandbox.connection, schema: "S" };
const { hana, folder, client, rowsOf, textOf } = await workplace(sandbox, { connection });
const BEFORE = [[1, "old", "DE", 5]];
beforeEach(async () => {
  await hana.sql("DELETE FROM S.T");
  await hana.sql("INSERT INTO S.T VALUES (?, ?, ?, ?)", BEFORE[0]);
});

const call = (content, args = {}) => ({ filename: folder.write("in.csv", content), table: "t", ...args });
const DIRTY =
  "ID,NAME,LAND,N\n1,twice,DE,1\n2,good,DE,1\n3,too long,DE,1\n4,lost,XX,1\n5,check,DE,0\n2,again,DE,1\n6,fine,,2\n";

test("a dry run lists the mapping and the rows that would fail, without --allow-write", async () => {
  await using reader = await connectClient({ connection, cwd: folder.path });
  const result = await reader.run("import", call(DIRTY, { dryRun: true }));
  expect(result.mapping.rows[1]).toEqual(["NAME", "NAME", "NVARCHAR(5)", "text as it is"]);
  expect(result.rejected.rows.map((row) => row.slice(0, 3))).toEqual([
    [2, "ID", "1"],
    [4, "NAME", "too long"],
    [5, "LAND", "XX"],
    [7, "ID", "2"],
  ]);
  expect(await rowsOf("S.T")).toEqual(BEFORE);
});

test("a failure offers skipWithErrors, which loads the good rows and saves the others", async () => {
  const { suggestions } = await client.fail("import", call(DIRTY));
  expect(suggestions[0].arguments.args.dryRun).toBe(true);
  const result = await client.follow(suggestions[1]);
  expect(result).toMatchObject({ rowsRead: 7, rowsAffected: 2, rowsRejected: 5 });
  expect(result.nextSteps.map((step) => step.arguments.command)).toEqual(["dataValidator", "dataProfile"]);
  expect((await rowsOf("S.T")).map(([id]) => id)).toEqual([1, 2, 6]);
  const saved = textOf("in.rejected.csv").trim().split("\n");
  expect(saved.map((line) => line.split(",")[0])).toEqual(["REJECTED_LINE", "2", "4", "5", "6", "7"]);
  expect(saved[3]).toBe("5,LAND,refers to no row of S.LANDS,4,lost,XX,1");

  const again = await client.run("import", call("ID\n7\nx", { skipWithErrors: true }));
  expect(again.rejectsFile).toMatch(/in\.rejected-2\.csv$/);
});

test.each([
  ["a bad row in a later batch", "ID\n7\n8\nx", {}],
  ["a row that HANA refuses", "ID,N\n7,1\n8,0", {}],
  ["too many bad rows", "ID\n7\nx\ny", { skipWithErrors: true, maxErrorsAllowed: 1 }],
  ["nothing but bad rows", "ID\nx", { skipWithErrors: true }],
])("%s leaves a table that was being replaced as it was", async (_, content, args) => {
  const files = [...readdirSync(folder.path), "in.csv"];
  const error = await client.fail("import", call(content, { truncate: true, confirm: true, batchSize: 1, ...args }));
  expect(error.category).toBe("DATA_ERROR");
  expect(await rowsOf("S.T")).toEqual(BEFORE);
  expect(files).toEqual(expect.arrayContaining(readdirSync(folder.path)));
});

test.each([
  [
    "replace",
    [
      [1, "new", null, 1],
      [2, "b", null, 1],
    ],
  ],
  [
    "upsert",
    [
      [1, "new", "DE", 5],
      [2, "b", null, 1],
    ],
  ],
])("mode %s asks first", async (mode, after) => {
  const asked = await client.fail("import", call("ID,NAME\n1,new\n2,b", { mode }));
  expect(asked).toMatchObject({ category: "CONFIRMATION_REQUIRED", rows: 1 });
  expect(await rowsOf("S.T")).toEqual(BEFORE);
  await client.follow(asked.suggestions[0]);
  expect(await rowsOf("S.T")).toEqual(after);
});

test("a replace that would cascade into another table is refused", async () => {
  const error = await client.fail("import", call("CODE\nDE", { table: "LANDS", truncate: true, confirm: true }));
  expect(error.message).toContain("rows of S.T");
  expect(await rowsOf("S.T")).toEqual(BEFORE);
});

test.each([
  ["the table has", "ID", (at) => at, "has already", true],
  ["repeat", "ID", () => 7, "on line 2"],
  ["refer to nothing", "ID,LAND", (at) => `${at},XX`, "refers to no row"],
])("thousands of keys that %s are refused at the first", async (_, header, rowAt, message, twice = false) => {
  const args = call([header, ...Array.from({ length: 9000 }, (_, at) => rowAt(at + 2))].join("\n"));
  if (twice) await client.run("import", args);
  expect((await client.fail("import", args)).message).toContain(message);
});

test("hdb names the line of a duplicate key too", async () => {
  await using other = await connectClient({ connection, cwd: folder.path, allowWrite: true, driver: "hdb" });
  expect(await other.fail("import", call("ID\n7\n1\n8"))).toMatchObject({
    code: 301,
    line: 3,
    column: "ID",
    value: "1",
  });
});

test("headers that match nothing offer pairing by position", async () => {
  const { suggestions } = await client.fail("import", call("Nummer,Firma\n7,a"));
  expect(await client.follow(suggestions[0])).toMatchObject({ rowsAffected: 1, unfilledColumns: ["LAND", "N"] });
});

test("computed columns are left out, and an identity that takes no value is asked about", async () => {
  const { suggestions } = await client.fail("import", call("ID,A,B\n9,2,4", { table: "NUMBERED" }));
  expect(await client.follow(suggestions[0])).toMatchObject({ ignoredColumns: ["ID", "B"] });
  expect(await rowsOf("S.NUMBERED")).toEqual([[1, 2, 4]]);
});

test("createTable chooses types that change no value", async () => {
  const content =
    "id;zip;price;day;at;ok;big;phone\n1;01067;1.234,50;31.01.2026;2026-01-31 14:30:00.5;true;12345678901234567890;+4930\n2;80331;0,125;;;false;1;+331";
  const { mapping } = await client.run(
    "import",
    call(content, { table: "made", createTable: true, primaryKey: ["id"] }),
  );
  expect(recordsIn(mapping).map(({ TYPE }) => TYPE)).toEqual([
    "INTEGER",
    "NVARCHAR(50)",
    "DECIMAL(18,3)",
    "DATE",
    "TIMESTAMP",
    "BOOLEAN",
    "DECIMAL(38,0)",
    "NVARCHAR(50)",
  ]);
  expect((await rowsOf("S.MADE"))[0]).toEqual([
    1,
    "01067",
    "1234.500",
    "2026-01-31",
    "2026-01-31T14:30:00.5000000",
    true,
    "12345678901234567890",
    "+4930",
  ]);
});

test("a table that a failed import created is dropped again", async () => {
  await client.fail("import", call("ID\n1\n1", { table: "GONE", createTable: true, primaryKey: ["ID"] }));
  expect(await hana.sql("SELECT 1 FROM SYS.TABLES WHERE TABLE_NAME = 'GONE'")).toEqual([]);
});

test("an HDI runtime user gets design-time files in place of DDL", async () => {
  await using app = await connectClient({
    connection: { ...connection, user: "APP_RT", password: "Secret123" },
    cwd: folder.path,
    allowWrite: true,
  });
  const args = call("ID;NAME\n1;a", { table: "BOOKS", createTable: true });
  const [preview, error] = [await app.run("import", { ...args, dryRun: true }), await app.fail("import", args)];
  expect(preview.ddl).toBeUndefined();
  expect(error).toMatchObject({ category: "PRIVILEGE_ERROR", hdiFiles: preview.hdiFiles });
  expect(preview.hdiFiles["BOOKS.hdbtable"]).toMatch(/^COLUMN TABLE "BOOKS"/);
  expect(JSON.parse(preview.hdiFiles["BOOKS.hdbtabledata"]).imports[0]).toMatchObject({
    target_table: "BOOKS",
    source_data: { file_name: "in.csv", type_config: { delimiter: ";" } },
  });
});
