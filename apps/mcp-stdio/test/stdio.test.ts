import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { connectClient, MAIN, SLOW_QUERY, spawnClient, startSandbox, temporaryFolder, until } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const hana = await startSandbox();
afterAll(() => hana.stop());
const { host, port, user, password } = hana.connection;
const env = { HANA_HOST: host, HANA_PORT: String(port), HANA_USER: user, HANA_PASSWORD: password };

function rawServer(flags, variables) {
  const child = spawn(process.execPath, [MAIN, ...flags], { env: variables });
  const [lines, errors] = [[], []];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  child.stderr.on("data", (text) => errors.push(String(text)));
  const send = (id, method, params) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  send(0, "initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "raw", version: "0" } });
  return { child, lines, errors, call: (name, args = {}) => send(1, "tools/call", { name, arguments: args }) };
}

const cli = (args, variables = env) =>
  spawnSync(process.execPath, [MAIN, ...args], { env: variables, encoding: "utf8" });
const isListening = (at) =>
  new Promise((resolve) =>
    connect(at, host)
      .on("connect", function () {
        resolve(Boolean(this.destroy()));
      })
      .on("error", () => resolve(false)),
  );

test("stdout carries only JSON-RPC, even with a driver that prints, and piped calls are answered before the exit", async () => {
  const server = rawServer(["--log-level", "debug"], { ...env, DEBUG: "*" });
  server.call("hana_status");
  await until(() => server.lines.length === 2);
  server.call("hana_schemas");
  server.child.stdin.end();
  expect(await once(server.child, "close")).toEqual([0, null]);
  expect(server.lines.map((line) => JSON.parse(line).jsonrpc)).toEqual(["2.0", "2.0", "2.0"]);
  expect(server.errors.join("")).toContain("Resolved a connection");
  expect(server.errors.join("")).not.toContain(password);
});

test.each([
  ["the end of stdin", (child) => child.stdin.end()],
  ["SIGTERM", (child) => child.kill()],
])("%s stops the running statement and ends the server", async (_, end) => {
  const server = rawServer([], env);
  server.call("hana_query_simple", { query: SLOW_QUERY });
  await until(async () => (await hana.slowQueries()) === 1);
  end(server.child);
  await once(server.child, "close");
  await until(async () => (await hana.slowQueries()) === 0);
  expect(server.child.exitCode ?? 0).toBe(0);
});

test("the sandbox of --demo says what it is, and ends with a server that is killed", async () => {
  const server = rawServer(["--demo"], {});
  server.call("hana_status");
  await until(() => server.lines.length === 2);
  const status = JSON.parse(JSON.parse(server.lines[1]).result.content[0].text);
  expect([status.sandbox, await isListening(status.connection.port)]).toEqual([true, true]);
  server.child.kill("SIGKILL");
  await until(async () => !(await isListening(status.connection.port)));
});

test("the built-in tool list is the runtime's, and variables stand for flags", async () => {
  await using built = await spawnClient([], { env: { ...env, HANA_MCP_NAME: "shop", HANA_MCP_ALLOW_WRITE: "true" } });
  await using inProcess = await connectClient();
  expect(await built.mcp.listTools()).toEqual(await inProcess.mcp.listTools());
  expect(built.mcp.getServerVersion().name).toBe("shop");
  expect((await built.call("hana_status")).allows).toMatchObject({ write: true, admin: false });
});

test("without the native driver the server still lists its tools, and the error names the platform", async () => {
  using folder = temporaryFolder();
  const preload = folder.write("no-binary.cjs", 'process.dlopen = () => { throw new Error("no binary"); };');
  await using client = await spawnClient([], { env: { ...env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } });
  expect((await client.mcp.listTools()).tools.length).toBeGreaterThan(5);
  expect((await client.fail("status")).message).toContain(`${process.platform} ${process.arch}`);
});

test("run prints a table or JSON, and exits with 1 on an error", () => {
  const query = [
    "run",
    "querySimple",
    "--query",
    "-- count\nSELECT COUNT(*) AS N FROM SALES.ORDERS WHERE ID > ?",
    "--parameters",
    "[10]",
  ];
  expect(cli(query)).toMatchObject({ status: 0, stdout: "N\n─────\n99990\n(1 row)\n" });
  expect(JSON.parse(cli([...query, "--json", "--demo"], {}).stdout).rows).toEqual([[99_990]]);
  expect(cli(["run", "inspectTable", "--schema", "SALES", "--table", "ORDRES"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--table ORDERS"),
  });
});

test("under run, a name that is both a parameter and a flag is the parameter", () => {
  const { stdout } = cli(["run", "querySimple", "--timeout", "0.2", "--query", SLOW_QUERY, "--json"]);
  expect(JSON.parse(stdout).error.message).toContain("0.2 seconds");
  expect(cli(["run", "runSql", "--sql", "DROP TABLE SALES_QA.PROMOTIONS", "--allow-write", "--confirm"]).status).toBe(
    0,
  );
});

test.each([
  [["--alow-write"], "--alow-write"],
  [["--driver", "odbc"], "hana-client, hdb"],
  [["--allow-path", "no-such-folder"], "is not a folder"],
  [["--transport", "http"], "hana-mcp-http"],
])("the flags %j are refused with the cause", (flags, cause) => {
  expect(cli(flags)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
});

test("--help, --version and the tour answer", () => {
  expect(cli(["--help"]).stdout).toContain("--allow-write");
  expect(cli(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(cli(["tour"], { PATH: process.env.PATH })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/sandbox: true[^]*ORDER_ITEMS[^]*PAID/),
  });
});
