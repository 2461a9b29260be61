import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SLOW_QUERY, startSandbox, temporaryFolder, until } from "@hana-mcp/testkit";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { answerIn, CANCEL, loginHeaders, PING, reach, startServer, toolCall } from "./server.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const server = await startServer(["--allow-origin", "https://page.example.com", "--max-body", "2000"]);
afterAll(() => server.drain());

test.each([
  "server-initialize",
  "ping",
  "logging-set-level",
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
])("the conformance scenario %s passes", async (scenario) => {
  using cwd = temporaryFolder();
  const program = pathOf("../node_modules/@modelcontextprotocol/conformance/dist/index.js");
  const args = [program, "server", "--url", server.url, "--scenario", scenario];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: cwd.path });
  expect(stdout).toMatch(/Passed: [1-9].*, 0 failed/);
});

test("@modelcontextprotocol/client 2 connects and calls a tool", async () => {
  const client = new Client({ name: "test", version: "0" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL(server.url)));
  const { content } = await client.callTool({ name: "hana_version", arguments: {} });
  expect(JSON.parse(content[0].text).node).toBe(process.version);
  await client.close();
});

test("a request needs no handshake and no known label, and a batch gets a batch", async () => {
  const response = await server.post([PING, { ...PING, id: "b" }], { "mcp-session-id": "from-another-replica" });
  expect((await response.json()).map(({ id }) => id)).toEqual([1, "b"]);
});

test.each([
  ["broken JSON", "{", {}, 400],
  ["no JSON-RPC", { id: 1 }, {}, 400],
  ["an empty batch", [], {}, 400],
  ["an unknown protocol version", PING, { "mcp-protocol-version": "1999-01-01" }, 400],
  ["a form's content type", PING, { "content-type": "text/plain" }, 415],
  ["too large a body", { ...PING, params: { filler: "x".repeat(3_000_000) } }, {}, 413],
])("%s is refused", async (_, body, headers, status) => {
  const response = await server.post(body, headers);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.any(String)]);
});

test.each([
  ["POST", "/mcp"],
  ["GET", "/sse"],
  ["POST", "/messages"],
])("%s %s refuses a foreign Host or Origin, also where they match each other", async (method, path) => {
  const foreign = `foreign.example.com:${server.at("/").port}`;
  for (const headers of [{ host: foreign }, { origin: "null" }, { host: foreign, origin: `http://${foreign}` }]) {
    const [response] = await once(request(server.at(path), { method, headers, agent: false }).end(), "response");
    expect(response.resume().statusCode).toBe(403);
  }
});

test("a listed page may call, and read the answer", async () => {
  const origin = "https://page.example.com";
  const preflight = await fetch(server.url, { method: "OPTIONS", headers: { origin } });
  const response = await server.post(PING, { origin });
  expect([preflight.status, response.headers.get("access-control-allow-origin")]).toEqual([204, origin]);
});

test("calls past the rate limit get 429, streams past theirs 503, and a cancel still passes", async () => {
  await using limited = await startServer(["--rate-limit", "2", "--max-streams", "1"]);
  const responses = [await limited.post(PING), await limited.post(PING), await limited.post(PING)];
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(responses[2].headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await limited.post(CANCEL)).status).toBe(202);
  const stream = await limited.stream();
  expect((await limited.post(PING, {}, stream)).status).toBe(429);
  expect((await limited.stream()).status).toBe(503);
  expect(await limited.metric('hana_mcp_http_requests_total{route="/mcp",status="429"}')).toBe(1);
  await stream.close();
});

test("--transport serves just one", async () => {
  await using http = await startServer(["--transport", "http"]);
  await using sse = await startServer(["--transport", "sse"]);
  expect([(await http.stream()).status, (await sse.post(PING)).status]).toEqual([404, 404]);
});

test("the program takes PORT, logs JSON, and on SIGTERM answers its calls and leaves no statement running", async () => {
  await using hana = await startSandbox([], { empty: true, latency: 50 });
  const args = ["--conditions=@hana-mcp/source", pathOf("../src/main.ts"), "--allow-host", "127.0.0.1"];
  const child = spawn(process.execPath, [...args, "--drain", "3", "--log-level", "info"], { env: { PORT: "0" } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const logs = [];
  createInterface(child.stderr).on("line", (line) => logs.push(JSON.parse(line).message));
  const [line] = await once(createInterface(child.stdout), "line");
  const program = reach(JSON.parse(line).url);
  const query = (text) => program.post(toolCall("hana_query_simple", { query: text }), loginHeaders(hana.connection));

  const endless = query(SLOW_QUERY);
  await until(async () => (await hana.slowQueries()) === 1);
  const brief = query("SELECT 1 FROM DUMMY");
  await until(async () => (await program.metric("hana_mcp_running_calls")) === 2);
  const exit = once(child, "close");
  child.kill("SIGTERM");

  expect((await answerIn(await brief)).rows).toEqual([[1]]);
  expect((await answerIn(await endless)).error.message).toContain("shutdown");
  expect(await exit).toEqual([0, null]);
  await until(async () => (await hana.slowQueries()) === 0);
  expect(logs).toEqual(expect.arrayContaining(["Listening", "Request", "Draining"]));
});
