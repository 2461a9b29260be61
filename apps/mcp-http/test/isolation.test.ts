import { SLOW_QUERY, startProxy, startSandbox, temporaryFolder, until } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { answerIn, CANCEL, loginHeaders, startServer, toolCall } from "./server.ts";

const startNamed = (name, options = {}) =>
  startSandbox(["CREATE SCHEMA S", "CREATE TABLE S.T (NAME NVARCHAR(9))", `INSERT INTO S.T VALUES ('${name}')`], {
    empty: true,
    ...options,
  });
const [red, blue] = await Promise.all([startNamed("red"), startNamed("blue")]);
const folder = temporaryFolder({
  "red.json": red.connection,
  "blue.env": Object.entries(blue.connection)
    .map(([key, value]) => `HANA_${key.toUpperCase()}=${String(value)}\n`)
    .join(""),
  "broken.json": `{"password": "s3cret-value`,
  "untrusted.json": { ...red.connection, trustStore: "/opt/private/keys/ca.pem" },
});
const flags = ["--destinations", folder.path, "--destination", "red", "--allow-host", "127.0.0.1"];
const server = await startServer(flags);
afterAll(async () => {
  await server.drain();
  await Promise.all([red.stop(), blue.stop()]);
  folder[Symbol.dispose]();
});

const to = (name) => ({ "x-mcp-destination": name });
const WHO = toolCall("hana_query_simple", { query: "SELECT NAME FROM S.T" });
const SLOW = toolCall("hana_query_simple", { query: SLOW_QUERY });
const ask = async (headers, call = WHO) => answerIn(await server.post(call, headers));
const slowQueries = (count) => until(async () => (await red.slowQueries()) === count);

test("50 callers at once on two databases get only their own rows", async () => {
  const callers = Array.from({ length: 50 }, async (_, n) => {
    const [name, database] = n % 2 ? ["red", red] : ["blue", blue];
    const headers = n % 3 ? to(name) : loginHeaders(database.connection);
    await using client = await server.client(n % 5 ? "http" : "sse", headers);
    for (let round = 0; round < 5; round++) {
      const query = `SELECT NAME, ${n} FROM S.T`;
      expect((await client.call("hana_query_simple", { query })).rows).toEqual([[name, n]]);
    }
  });
  await Promise.all(callers);
});

test("without headers a call reaches the default, and __projectContext comes before headers", async () => {
  expect((await ask({})).rows).toEqual([["red"]]);
  const call = toolCall("hana_query_simple", { ...WHO.params.arguments, __projectContext: { destination: "blue" } });
  expect((await ask(to("red"), call)).rows).toEqual([["blue"]]);
});

test("a wrong password neither borrows the right one's session nor harms it", async () => {
  const right = loginHeaders(blue.connection);
  expect((await ask(right)).rows).toEqual([["blue"]]);
  const { error } = await ask({ ...right, "x-sap-password": "not-the-password" });
  expect(error.category).toBe("AUTHENTICATION_ERROR");
  expect(JSON.stringify(error)).not.toContain("not-the-password");
  expect((await ask(right)).rows).toEqual([["blue"]]);
});

test.each([
  ["both kinds", { ...to("red"), ...loginHeaders(red.connection) }, /not both/],
  ["no password", { "x-sap-url": `127.0.0.1:${red.connection.port}`, "x-sap-login": "A" }, /x-sap-password/],
  ["no address", { "x-sap-login": "A", "x-sap-password": "B" }, /x-sap-url/],
  ["no token", { "x-sap-url": `127.0.0.1:${red.connection.port}`, "x-sap-auth-type": "jwt" }, /x-sap-jwt-token/],
  ["an unknown type", { ...loginHeaders(red.connection), "x-sap-auth-type": "saml" }, /basic or jwt/],
  ["a password in the address", loginHeaders({ ...red.connection, host: "a:b@127.0.0.1" }), /HOST:PORT/],
  ["an empty destination", to(""), /with a value/],
])("headers with %s are an error", async (_, headers, message) => {
  const response = await server.post(WHO, headers);
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toMatch(message);
});

test("a host that is not listed is refused before anything is sent to it", async () => {
  await using proxy = await startProxy(red.connection);
  await using closed = await startServer(["--allow-host", `127.0.0.1:${blue.connection.port}`]);
  const { error } = await answerIn(await closed.post(WHO, loginHeaders({ ...red.connection, port: proxy.port })));
  expect(error.category).toBe("NOT_ALLOWED");
  expect(proxy.requests).toEqual([]);
});

test("a file that a caller could have written leads only to a listed host", async () => {
  using open = temporaryFolder({ "default-env.json": red.connection, "made.txt": red.connection });
  await using closed = await startServer(["--allow-path", open.path]);
  const status = async (connectionFile) =>
    answerIn(
      await closed.post(toolCall("hana_status", { __projectContext: { projectPath: open.path, connectionFile } })),
    );
  expect((await status("default-env.json")).user).toBe(red.connection.user);
  expect((await status("made.txt")).error.message).toContain("--allow-host");
});

test("errors name no folder of the server and no secret", async () => {
  const inProject = toolCall("hana_status", { __projectContext: { projectPath: "." } });
  const errors = [
    await ask(to("broken")),
    await ask(to("untrusted")),
    await ask(to("../red")),
    await ask({}, inProject),
  ];
  expect(errors.map(({ error }) => error.message)).toEqual([
    expect.stringContaining("broken.json is not valid JSON"),
    expect.stringContaining("ca.pem"),
    expect.stringContaining("no destination ../red"),
    expect.stringContaining("--allow-path"),
  ]);
  for (const hidden of [folder.path, process.cwd(), "/opt/private", "s3cret"])
    expect(JSON.stringify(errors)).not.toContain(hidden);
});

test("a cancel stops only its own client's call, and a client that vanishes stops its own", async () => {
  const vanish = new AbortController();
  const first = server.post(SLOW, { "mcp-session-id": "first" });
  const second = server.post(SLOW, { "mcp-session-id": "second" }, { signal: vanish.signal });
  await slowQueries(2);
  expect((await server.post(CANCEL, { "mcp-session-id": "first" })).status).toBe(202);
  expect(await (await first).text()).toBe("");
  await slowQueries(1);
  expect((await ask({})).rows).toEqual([["red"]]);
  vanish.abort();
  await expect(second).rejects.toThrow(/abort/);
  await slowQueries(0);
});

test("closing an SSE stream stops its calls and releases it", async () => {
  const stream = await server.stream();
  await server.post(SLOW, {}, stream);
  await slowQueries(1);
  await stream.close();
  await slowQueries(0);
  expect(await server.metric("hana_mcp_open_streams")).toBe(0);
  expect((await server.post(WHO, {}, stream)).status).toBe(404);
});

test("a database that holds all its threads does not hold up another", async () => {
  await using stalled = await startNamed("stalled");
  const vanish = new AbortController();
  // Each schema is a pool of its own, so together they ask for more threads than the driver has.
  const waiting = ["S", "SYS", "s"].flatMap((schema) =>
    Array.from({ length: 12 }, () => {
      const call = toolCall("hana_query_simple", { query: SLOW_QUERY, __projectContext: { schema } });
      return server.post(call, loginHeaders(stalled.connection), { signal: vanish.signal }).catch(() => undefined);
    }),
  );
  await until(async () => (await server.metric("hana_mcp_running_calls")) === 36);
  for (let round = 0; round < 20; round++) expect((await ask(to("blue"))).rows).toEqual([["blue"]]);
  expect(await server.metric("hana_mcp_running_calls")).toBe(36);
  vanish.abort();
  await Promise.all(waiting);
  await until(async () => (await server.metric("hana_mcp_running_calls")) === 0);
});

test("a database that restarts fails only its own callers, and only meanwhile", async () => {
  const before = await startNamed("before");
  const { port, password } = before.connection;
  const headers = loginHeaders(before.connection);
  expect((await ask(headers)).rows).toEqual([["before"]]);
  await before.stop();
  expect((await ask(headers)).error.category).toBe("CONNECTION_ERROR");
  expect((await ask(to("blue"))).rows).toEqual([["blue"]]);
  await using _after = await startNamed("after", { port, password });
  expect((await ask(headers)).rows).toEqual([["after"]]);
});

test("with every pool busy, a call for one more gets 503", async () => {
  await using small = await startServer([...flags, "--max-pools", "1"]);
  const slow = small.post(SLOW);
  await slowQueries(1);
  const refused = await small.post(WHO, to("blue"));
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
  await small.post(CANCEL);
  await slow;
  await until(async () => (await small.post(WHO, to("blue"))).status === 200);
});
