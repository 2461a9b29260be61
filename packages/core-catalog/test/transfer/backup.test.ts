import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { writeZip } from "@hana-mcp/tabular";
import { columnOf, recordsIn, startSandbox } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { workplace } from "./harness.ts";

const { hana, folder, client, rowsOf } = await workplace(
  await startSandbox(
    [
      "CREATE SCHEMA S",
      "CREATE TABLE S.PARENT (ID INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY, NAME NVARCHAR(20) DEFAULT 'x' COMMENT 'Who', CONSTRAINT ONE_NAME UNIQUE (NAME))",
      "CREATE TABLE S.CHILD (ID INTEGER PRIMARY KEY, PARENT INTEGER, TWICE INTEGER GENERATED ALWAYS AS ID * 2, CONSTRAINT FK FOREIGN KEY (PARENT) REFERENCES S.PARENT (ID) ON DELETE CASCADE)",
      "CREATE INDEX S.BY_PARENT ON S.CHILD (PARENT)",
      "INSERT INTO S.PARENT (NAME) VALUES ('a marker to find')",
      "INSERT INTO S.CHILD (ID, PARENT) VALUES (7, 1)",
    ],
    { empty: true },
  ),
);
const { backupFile } = await client.run("backup", {
  backupType: "schema",
  target: "s",
  name: "whole",
  compress: false,
});
const contents = async (schema) => [await rowsOf(`${schema}.PARENT`), await rowsOf(`${schema}.CHILD`)];
const SAVED = await contents("S");
const tablesIn = async (schema) =>
  (await hana.sql("SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = ? ORDER BY 1", [schema])).flat();

test("a schema is restored elsewhere with its keys, indexes and rows", async () => {
  const result = await client.run("restore", { backupFile: "whole", schema: "fresh" });
  expect(result).toMatchObject({ rowsAffected: 2, newSchemas: ["FRESH"] });
  expect(result.warnings).toBeUndefined();
  expect(await contents("FRESH")).toEqual(SAVED);
  await expect(hana.sql("INSERT INTO FRESH.CHILD (ID, PARENT) VALUES (8, 99)")).rejects.toThrow(/foreign key/);
  await expect(hana.sql("INSERT INTO FRESH.PARENT VALUES (5, 'a marker to find')")).rejects.toThrow(/unique/);
  expect(
    await hana.sql("SELECT 1 FROM SYS.INDEXES WHERE SCHEMA_NAME = 'FRESH' AND INDEX_NAME = 'BY_PARENT'"),
  ).toHaveLength(1);
});

test.each(["overwrite", "dropExisting"])("tables with rows need %s and a confirmation", async (flag) => {
  const schema = flag.toUpperCase();
  await client.run("restore", { backupFile, schema });
  await hana.sql(`INSERT INTO ${schema}.CHILD (ID) VALUES (8)`);
  expect((await client.fail("restore", { backupFile, schema })).message).toContain("has 1 rows");
  const preview = await client.run("restore", { backupFile, schema, [flag]: true, dryRun: true });
  expect(columnOf(preview.tables, "ROWS_DELETED")).toEqual([1, 2]);
  const asked = await client.fail("restore", { backupFile, schema, [flag]: true });
  expect(asked).toMatchObject({ category: "CONFIRMATION_REQUIRED", rows: 3 });
  expect((await client.follow(asked.suggestions[0])).warnings).toBeUndefined();
  expect([await contents(schema), await tablesIn(schema)]).toEqual([SAVED, ["CHILD", "PARENT"]]);
});

test("a table that fails takes back the others, unless continueOnError is set", async () => {
  await hana.sql("CREATE SCHEMA NARROW");
  await hana.sql("CREATE TABLE NARROW.CHILD (ID INTEGER CHECK (ID < 5), PARENT INTEGER, TWICE INTEGER)");
  await hana.sql("INSERT INTO NARROW.CHILD VALUES (1, 1, 2)");
  const args = { backupFile, schema: "NARROW", overwrite: true, confirm: true };
  expect((await client.fail("restore", args)).message).toMatch(/^NARROW.CHILD: Line 2/);
  expect(await tablesIn("NARROW")).toEqual(["CHILD"]);
  const { tables } = await client.run("restore", { ...args, continueOnError: true });
  expect(columnOf(tables, "ACTION")).toEqual(["create", "failed"]);
  expect(await rowsOf("NARROW.CHILD")).toEqual([[1, 1, 2]]);
});

test.each(["overwrite", "dropExisting"])(
  "%s on a parent alone is refused, since its children would suffer",
  async (flag) => {
    const parent = await client.run("backup", { schema: "S", target: "PARENT", destination: "single" });
    const error = await client.fail("restore", { backupFile: parent.backupFile, [flag]: true, confirm: true });
    expect(error.message).toContain("S.CHILD");
    expect(await contents("S")).toEqual(SAVED);
  },
);

test("a backup with no rows never empties a table", async () => {
  const bare = await client.run("backup", { schema: "S", target: "CHILD", withData: false, destination: "single" });
  const { tables } = await client.run("restore", { backupFile: bare.backupFile, overwrite: true, confirm: true });
  expect([columnOf(tables, "ACTION"), await contents("S")]).toEqual([["keep"], SAVED]);
});

test("a damaged file or one of a later version restores nothing, and is listed with its problem", async () => {
  const bytes = readFileSync(backupFile);
  bytes[bytes.indexOf("a marker to find")]++;
  folder.write("odd/flipped.backup", bytes);
  folder.write("odd/cut.backup", bytes.subarray(0, 500));
  await writeZip(
    join(folder.path, "odd/later.backup"),
    { "manifest.json": () => Readable.from('{"format":"hana-mcp-backup","version":2}') },
    1,
  );
  for (const [name, message] of [
    ["flipped", "checksum"],
    ["cut", "damaged"],
    ["later", "version 2"],
  ])
    expect((await client.fail("restore", { backupFile: `odd/${name}`, schema: "NEVER" })).message).toContain(message);
  expect(await hana.sql("SELECT 1 FROM SYS.SCHEMAS WHERE SCHEMA_NAME = 'NEVER'")).toEqual([]);
  const listed = await client.run("backupList", { directory: "odd", sortBy: "name", order: "asc" });
  expect(columnOf(listed, "PROBLEM").map(Boolean)).toEqual([true, false, true]);
});

test("backupList shows what each file holds", async () => {
  await client.run("backup", { backupType: "database", name: "everything" });
  expect(columnOf(await client.run("backupList"), "NAME")).toEqual(["everything", "whole"]);
  expect(recordsIn(await client.run("backupList", { type: "schema", showDetails: true }))).toMatchObject([
    { TARGET: "S", TABLES: 2, ROWS: 2, VERSION: 1, FILE: backupFile },
  ]);
});
