import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { recordsIn, startDatabase } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { workplace } from "./harness.ts";

const { hana, folder, client, textOf } = await workplace(
  await startDatabase([
    "CREATE TABLE T (ID INTEGER PRIMARY KEY, NOTE NVARCHAR(20), AMOUNT DECIMAL(5,2))",
    ...["1, NULL, -1.5", "2, '', NULL", "3, 'NULL', 0", "4, '=1+1', 2"].map((row) => `INSERT INTO T VALUES (${row})`),
    'CREATE TABLE "t" (A NCLOB)',
    'CREATE TABLE "../up" (A INTEGER)',
    "CREATE VIEW V AS SELECT ID FROM T",
  ]),
);

test("CSV keeps NULL, the empty string and the text NULL apart, and formulas stay text", async () => {
  await client.run("export", { table: "T", orderby: "ID" });
  expect(textOf("T.csv")).toBe('ID,NOTE,AMOUNT\n1,,-1.50\n2,"",\n3,"NULL",0.00\n4,\'=1+1,2.00\n');
  const { suggestions } = await client.fail("export", { table: "T", where: "ID = 4", escapeFormulas: false });
  await client.follow(suggestions[0]);
  expect(textOf("T.csv")).toBe("ID,NOTE,AMOUNT\n4,=1+1,2.00\n");
});

test("the call that querySimple hands back writes the file, and repeated names are numbered", async () => {
  const query = "SELECT ID, ID FROM T WHERE ID = ?";
  const { suggestions } = await client.fail("querySimple", { query, parameters: [2], filename: "q", output: "json" });
  await client.follow(suggestions[0]);
  expect(JSON.parse(textOf("q.json"))).toEqual([{ ID: 2, ID_2: 2 }]);
});

test.each([{ table: "T" }, { query: "SELECT * FROM T" }])("a limit on %j says whether it cut rows", async (source) => {
  const args = { ...source, output: "cut.jsonl", overwrite: true };
  expect(await client.run("export", { ...args, limit: 3 })).toMatchObject({ rowCount: 3, truncated: true });
  expect((await client.run("export", { ...args, limit: 4 })).truncated).toBeUndefined();
});

test.each(["csv", "excel", "json", "jsonl", "parquet"])("a %s file with no rows loads back", async (format) => {
  const { output } = await client.run("export", { table: "T", where: "ID < 0", output: "none", format });
  expect(await client.run("import", { filename: output, table: "T" })).toMatchObject({ rowsAffected: 0 });
});

test("a dry run counts, and writes nothing", async () => {
  expect(await client.run("export", { query: "SELECT * FROM V;", output: "dry.csv", dryRun: true })).toMatchObject({
    rowCount: 4,
  });
  expect(existsSync(join(folder.path, "dry.csv"))).toBe(false);
});

test("a failed export leaves the old file, and no other", async () => {
  await hana.sql('INSERT INTO "t" VALUES (?)', ["x".repeat(32_768)]);
  folder.write("kept/old.xlsx", "old");
  const error = await client.fail("export", { table: "t", output: "kept/old.xlsx", overwrite: true });
  expect(error.message).toContain("32767 characters");
  expect([readdirSync(join(folder.path, "kept")), textOf("kept/old.xlsx")]).toEqual([["old.xlsx"], "old"]);
});

test.each([
  [{ query: "DELETE FROM T" }, "NOT_ALLOWED"],
  [{ table: "T", where: "1 = 1; DELETE FROM T" }, "NOT_ALLOWED"],
  [{ table: "T", output: "../outside.csv" }, "NOT_ALLOWED"],
  [{ table: "T", output: "a.csv", format: "excel" }, "PARAMETER_ERROR"],
  [{ table: "T", output: "a.csv", columns: ["NOTES"] }, "COLUMN_NOT_FOUND"],
  [{ query: "SELECT * FROM NOWHERE", output: "a.xlsx" }, "TABLE_NOT_FOUND"],
])("%j is refused", async (args, category) => {
  expect((await client.fail("export", { overwrite: true, ...args })).category).toBe(category);
});

test("massExport gives each object files of its own inside the folder, and names what it could not write", async () => {
  const result = await client.run("massExport", {
    includeData: true,
    objectType: "all",
    format: "excel",
    folder: "all",
  });
  expect(result).toMatchObject({ objectCount: 4, objectsFailed: 1 });
  expect(recordsIn(result.files).map(({ OBJECT_NAME, DATA_FILE, ROWS }) => [OBJECT_NAME, DATA_FILE, ROWS])).toEqual([
    ["t", null, null],
    ["../up", "_._up_data.xlsx", 0],
    ["T", "T_data.xlsx", 4],
    ["V", "V_data.xlsx", 4],
  ]);
  expect(readdirSync(join(folder.path, "all"))).toContain("t_2_structure.xlsx");
  expect(await client.run("massExport", { object: '"T"', folder: "one" })).toMatchObject({ objectsLeftOut: 0 });
  expect(textOf("one/T_structure.csv")).toContain("ID,INTEGER,false,true,,\n");
});
