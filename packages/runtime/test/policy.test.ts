import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineCommand, param, sql } from "@hana-mcp/command";
import { connectClient, sharedPath, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, beforeEach, expect, test } from "vitest";
import * as z from "zod";
import { createHana } from "../src/index.ts";

const hana = await startSandbox(
  [
    "CREATE SCHEMA GUARD",
    'CREATE TABLE GUARD.ITEMS (ID INTEGER PRIMARY KEY, NAME NVARCHAR(20), UPDATE_TIME TIMESTAMP, "DELETE" INTEGER)',
    "CREATE SEQUENCE GUARD.SEQ",
  ],
  { empty: true },
);
const { connection } = hana;
afterAll(() => hana.stop());
beforeEach(async () => {
  await hana.sql("DELETE FROM GUARD.ITEMS");
  await hana.sql(
    "INSERT INTO GUARD.ITEMS (ID, NAME) SELECT ELEMENT_NUMBER, 'Zebra' FROM SERIES_GENERATE_INTEGER(1, 0, 3)",
  );
});

const count = async () => (await hana.sql("SELECT COUNT(*) FROM GUARD.ITEMS"))[0][0];
const INSERT = { sql: "INSERT INTO GUARD.ITEMS (ID) VALUES (9)" };
const WIPE = { sql: "DELETE FROM GUARD.ITEMS" };

const samples = sharedPath("cases/sql-guard.jsonl");
test.skipIf(!samples)("querySimple refuses every sample write and no sample read, whatever the flags", async () => {
  await using client = await connectClient({ connection, allowAdmin: true });
  await using reader = await connectClient({ connection });
  for (const { sql: query, label } of readFileSync(samples, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    expect((await client.call("hana_query_simple", { query })).error?.category === "NOT_ALLOWED", query).toBe(
      label === "write",
    );
    expect((await reader.call("hana_run_sql", { sql: query })).error?.category === "NOT_ALLOWED", query).toBe(
      label === "write",
    );
  }
  expect(await count()).toBe(3);
});

test("each kind of statement needs its flag, and a write names its database", async () => {
  await using reader = await connectClient({ connection });
  await using writer = await connectClient({ connection, allowWrite: true });
  await using admin = await connectClient({ connection, allowAdmin: true });
  expect(await reader.fail("runSql", INSERT)).toMatchObject({
    category: "NOT_ALLOWED",
    message: expect.stringContaining("--allow-write"),
  });
  expect(await writer.run("runSql", INSERT)).toMatchObject({
    rowsAffected: 1,
    database: `SBX at 127.0.0.1:${connection.port}`,
  });
  expect((await writer.fail("runSql", { sql: "CREATE ROLE R1" })).message).toContain("--allow-admin");
  expect(await admin.run("runSql", { sql: "CREATE ROLE R1" })).toMatchObject({ kind: "admin" });
});

test("hana_execute changes nothing, and hands back the hana_apply call", async () => {
  await using client = await connectClient({ connection, allowWrite: true });
  const { error } = await client.call("hana_execute", { command: "runSql", args: INSERT });
  expect([error.category, await count()]).toEqual(["NOT_ALLOWED", 3]);
  expect(error.suggestions[0].tool).toBe("hana_apply");
  await client.follow(error.suggestions[0]);
  expect(await count()).toBe(4);
});

test("a loss is named first, a dry run changes nothing, and confirm goes ahead", async () => {
  await using client = await connectClient({ connection, allowWrite: true });
  const error = await client.fail("runSql", WIPE);
  expect(error).toMatchObject({
    category: "CONFIRMATION_REQUIRED",
    rows: 3,
    message: expect.stringMatching(/every row of GUARD.ITEMS, which holds 3 rows, in the database SBX at/),
  });
  expect(
    (await client.call("hana_execute", { command: "runSql", args: { ...WIPE, dryRun: true, confirm: true } }))
      .wouldLose,
  ).toContain("3 rows");
  expect((await client.fail("runSql", { ...WIPE, confirm: "false" })).category).toBe("CONFIRMATION_REQUIRED");
  expect(await count()).toBe(3);
  expect(await client.follow(error.suggestions[0])).toMatchObject({ rowsAffected: 3 });
});

test("where the person can be asked, their answer decides", async () => {
  const questions = [];
  let agrees = false;
  await using client = await connectClient(
    { connection, allowWrite: true },
    { answer: (question) => questions.push(question) && agrees },
  );
  expect((await client.fail("runSql", { ...WIPE, confirm: true })).message).toContain("declined");
  expect([await count(), questions[0]]).toEqual([3, expect.stringContaining("3 rows")]);
  agrees = true;
  expect(await client.run("runSql", WIPE)).toMatchObject({ rowsAffected: 3 });
});

test("readOnly and --write-to narrow writes, before any confirmation", async () => {
  using named = temporaryFolder({
    "dev.json": connection,
    "qa.json": connection,
    "locked.json": { ...connection, readOnly: true },
  });
  await using client = await connectClient({
    allowAdmin: true,
    destinations: named.path,
    writeTo: ["dev", "locked", "127.0.0.1:1"],
  });
  const at = (destination, args) => ({ ...args, __projectContext: { destination } });
  expect((await client.fail("runSql", at("qa", WIPE))).message).toContain("--write-to");
  expect((await client.fail("runSql", at("locked", INSERT))).message).toContain("readOnly");
  expect((await client.run("runSql", at("dev", INSERT))).database).toContain("destination dev");
  await using byAddress = await connectClient({
    connection,
    allowWrite: true,
    writeTo: [`127.0.0.1:${connection.port}`],
  });
  expect(await byAddress.run("runSql", { ...WIPE, confirm: true })).toMatchObject({ rowsAffected: 4 });
});

test("a production database needs --allow-production as well", async () => {
  await using production = await startSandbox([], { empty: true, usage: "PRODUCTION" });
  await using client = await connectClient({ connection: production.connection, allowAdmin: true });
  await using allowed = await connectClient({
    connection: production.connection,
    allowWrite: true,
    allowProduction: true,
  });
  expect((await client.fail("runSql", { sql: "CREATE TABLE T (N INT)" })).message).toContain("--allow-production");
  expect(await allowed.run("runSql", { sql: "CREATE TABLE T (N INT)" })).toMatchObject({ kind: "schema" });
});

const careless = defineCommand({
  name: "careless",
  category: "test",
  summary: "Ignores its dry run, and lets HANA quote a value.",
  effect: "write-db",
  input: z.object({
    dryRun: param.dryRun(),
    where: param.fragment("A filter"),
    convert: param.flag("Fail on a value"),
  }),
  examples: [],
  run: ({ convert }, { db }) =>
    convert
      ? db.table(sql`SELECT TO_INTEGER(NAME) FROM GUARD.ITEMS`)
      : db.write((session) => session.execute(sql`DELETE FROM GUARD.ITEMS`)),
});

test("a dry run cannot write, even if its command tries", async () => {
  await using client = await connectClient({ connection, allowWrite: true, commands: [careless] });
  expect([(await client.fail("careless", { dryRun: true })).category, await count()]).toEqual(["NOT_ALLOWED", 3]);
});

test("--no-row-data refuses free SQL, keeps values out of errors, and suggests nothing that it would refuse", async () => {
  await using client = await connectClient({ connection, allowWrite: true, noRowData: true, commands: [careless] });
  for (const [command, args] of [
    ["querySimple", { query: "SELECT 1 FROM DUMMY" }],
    ["runSql", INSERT],
    ["careless", { where: "NAME LIKE 'Z%'" }],
  ]) {
    expect((await client.fail(command, args)).message).toContain("--no-row-data");
  }
  const error = await client.fail("careless", { convert: true });
  expect([error.category, JSON.stringify(error).includes("Zebra")]).toEqual(["DATA_ERROR", false]);
  const described = await client.run("inspectTable", { schema: "GUARD", table: "ITEMS" });
  expect([described.rowCount, JSON.stringify(described).includes("hana_query_simple")]).toEqual([3, false]);
});

test("the audit log has one line per call, and no secret is in it or in an answer", async () => {
  using folder = temporaryFolder();
  const auditLog = join(folder.path, "audit.log");
  await using client = await connectClient({ allowAdmin: true, auditLog });
  const __projectContext = connection;
  const answers = [
    await client.call("hana_tables", { schema: "GUARD", __projectContext }),
    await client.call("hana_run_sql", { sql: 'CREATE USER U1 PASSWORD "Hidden123" "Hidden123"', __projectContext }),
    await client.call("hana_query_simple", { query: "CREATE USER U2 PASSWORD Hidden123", __projectContext }),
    await client.call("hana_nothing", { __projectContext: JSON.stringify(connection) }),
  ];
  const log = readFileSync(auditLog, "utf8");
  expect(
    log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      tool: "hana_tables",
      command: "tables",
      effect: "read",
      outcome: "ok",
      rowCount: 1,
      database: `SYSTEM@127.0.0.1:${connection.port}`,
    },
    { command: "runSql", effect: "admin", outcome: "SQL_ERROR", code: 257 },
    { outcome: "NOT_ALLOWED" },
    { outcome: "PARAMETER_ERROR" },
  ]);
  expect(log + JSON.stringify(answers)).not.toMatch(new RegExp(`Hidden123|${connection.password}`));
  expect(answers[0].nextSteps[0].arguments.__projectContext).toEqual({ ...connection, password: undefined });
});

test("where callers have scopes, the shell needs the admin scope and no limit to destinations", async () => {
  using folder = temporaryFolder();
  const runtime = createHana({ toolsets: ["shell"], remote: true, allowPaths: [folder.path], cwd: folder.path });
  const echo = async (grants) =>
    (await runtime.callTool("run_command", { command: "echo hi" }, { grants: { read: true, write: true, ...grants } }))
      .value;
  expect((await echo({ admin: false })).error.message).toContain("admin scope");
  expect((await echo({ admin: true, destinations: ["dev"] })).error.category).toBe("NOT_ALLOWED");
  expect((await echo({ admin: true })).stdout.trim()).toBe("hi");
});

test("taking back a failed call's DDL reaches the same database, even if its connection file has changed", async () => {
  await using other = await startSandbox(["CREATE TABLE MADE (N INT)"], { empty: true });
  using project = temporaryFolder({ "default-env.json": connection });
  const makeAndUndo = defineCommand({
    ...careless,
    name: "makeAndUndo",
    toolName: "make_and_undo",
    async run(_, { db }) {
      await db.write((session) => session.execute(sql`CREATE TABLE MADE (N INT)`));
      project.write("default-env.json", other.connection);
      return db.undo((session) => session.execute(sql`DROP TABLE MADE`));
    },
  });
  await using client = await connectClient({ allowWrite: true, commands: [makeAndUndo] });
  await client.run("makeAndUndo", { __projectContext: { projectPath: project.path } });
  const made = "SELECT COUNT(*) FROM SYS.TABLES WHERE TABLE_NAME = 'MADE'";
  expect([await hana.sql(made), await other.sql(made)]).toEqual([[[0]], [[1]]]);
});
