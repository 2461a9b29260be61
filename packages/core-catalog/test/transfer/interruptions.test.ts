import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { connectClient, MAIN, SLOW_QUERY, startProxy, startSandbox, until } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { workplace } from "./harness.ts";

const sandbox = await startSandbox(
  [
    "CREATE SCHEMA S",
    "CREATE TABLE S.BIG (ID INTEGER PRIMARY KEY)",
    "INSERT INTO S.BIG SELECT ELEMENT_NUMBER FROM SERIES_GENERATE_INTEGER(1, 0, 20000)",
    "CREATE TABLE S.T (ID INTEGER PRIMARY KEY)",
    "INSERT INTO S.T VALUES (-1)",
  ],
  { empty: true },
);
const connection = { ...sandbox.connection, schema: "S" };
const { hana, folder, client, rowsOf } = await workplace(sandbox, { connection });
await client.run("export", { table: "BIG" });
await client.run("backup", { target: "BIG", name: "big" });
const serve = (options) => connectClient({ connection, allowWrite: true, cwd: folder.path, ...options });

const slowly = { batchSize: 10, confirm: true };
const LOADS = [
  ["import", { filename: "BIG.csv", table: "T", truncate: true, ...slowly }],
  ["import", { filename: "BIG.csv", table: "NEW", createTable: true, ...slowly }],
  ["restore", { backupFile: "big", target: "T", overwrite: true, ...slowly }],
  ["restore", { backupFile: "big", target: "T", dropExisting: true, ...slowly }],
];

async function expectUntouched() {
  expect(await rowsOf("S.T")).toEqual([[-1]]);
  expect(await hana.sql("SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = 'S' ORDER BY 1")).toEqual([
    ["BIG"],
    ["T"],
  ]);
}

/** Starts a load, and calls `interrupt` once its progress shows that rows have been sent. */
async function interrupted(server, command, args, interrupt) {
  let reports = 0;
  const onprogress = () => ++reports === 2 && interrupt();
  const { content } = await server.mcp.callTool({ name: "hana_apply", arguments: { command, args } }, undefined, {
    onprogress,
  });
  return JSON.parse(content[0].text);
}

test.each(LOADS)("a cancelled job of %s %j changes nothing", async (command, args) => {
  await using server = await serve({ jobAfter: 0 });
  const { job } = await server.run(command, args);
  await until(async () => (await server.run("jobStatus", { job, wait: 0 })).progress?.done > 0);
  expect((await server.run("querySimple", { query: "SELECT * FROM T" })).rows).toEqual([[-1]]);
  expect(await server.run("jobCancel", { job })).toMatchObject({ state: "cancelled" });
  await expectUntouched();
});

test.each(LOADS)("a connection lost during %s %j changes nothing", async (command, args) => {
  await using proxy = await startProxy(connection);
  await using server = await serve({ connection: { ...connection, port: proxy.port } });
  const { error } = await interrupted(server, command, args, () => proxy.cut());
  expect(error.category).toBe("CONNECTION_ERROR");
  await expectUntouched();
});

test.each([LOADS[0], LOADS[2]])("%s on a database that is killed has sent no commit", async (command, args) => {
  const COMMIT = 67;
  await using doomed = await startSandbox(["CREATE SCHEMA S", "CREATE TABLE S.T (ID INTEGER)"], { empty: true });
  await using proxy = await startProxy(doomed.connection);
  await using server = await serve({ connection: { ...doomed.connection, schema: "S", port: proxy.port } });
  const { error } = await interrupted(server, command, args, () => void doomed.stop());
  expect(error.category).toBe("CONNECTION_ERROR");
  expect(proxy.requests.map(({ type }) => type)).not.toContain(COMMIT);
});

test("a cancelled export stops its query and leaves no file", async () => {
  await using server = await serve({ jobAfter: 0 });
  const { job } = await server.run("export", { query: SLOW_QUERY, output: "slow/never.xlsx" });
  await until(() => hana.slowQueries());
  await server.run("jobCancel", { job });
  await until(async () => (await hana.slowQueries()) === 0);
  expect(readdirSync(join(folder.path, "slow"))).toEqual([]);
});

test("a job's outcome is the call's result, for its own server only", async () => {
  await using server = await serve({ jobAfter: 0 });
  const started = await server.run("export", { table: "BIG", output: "again.csv" });
  expect(await server.follow(started.nextSteps[0])).toMatchObject({ state: "done", outcome: { rowCount: 20_000 } });
  expect((await server.run("jobStatus")).jobs).toMatchObject([{ job: started.job, command: "export" }]);
  expect((await client.fail("jobCancel", { job: started.job })).message).toContain("no job");
});

test("run draws a progress bar on a terminal", async () => {
  const { host, port, user, password } = connection;
  const env = { HANA_HOST: host, HANA_PORT: String(port), HANA_USER: user, HANA_PASSWORD: password };
  const terminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const command = ["run", "import", "--file", "BIG.csv", "--schema", "S", "--table", "T", "--dryRun"];
  const { stderr } = await promisify(execFile)(process.execPath, [...terminal, MAIN, ...command], {
    cwd: folder.path,
    env,
  });
  expect(stderr).toMatch(/\[█+\] 100% 20000 rows checked/);
});
