import { readFileSync } from "node:fs";
import { startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { discoverOAuthProtectedResourceMetadata } from "@modelcontextprotocol/sdk/client/auth.js";
import { OAuth2Server } from "oauth2-mock-server";
import { afterAll, expect, test } from "vitest";
import { Authenticator } from "../src/auth/authenticator.ts";
import { Site } from "../src/site.ts";
import { answerIn, loginHeaders, PING, startServer, toolCall } from "./server.ts";

async function startIssuer(endpoints = {}) {
  const issuer = new OAuth2Server(undefined, undefined, { endpoints });
  await issuer.issuer.keys.generate("RS256", { kid: "the-key" });
  await issuer.start(0, "127.0.0.1");
  issuer.issuer.url = `http://127.0.0.1:${issuer.address().port}`;
  return issuer;
}
const [own, foreign, hana] = await Promise.all([
  startIssuer(),
  startIssuer({ jwks: "/token_keys" }),
  startSandbox(["CREATE SCHEMA S", "CREATE TABLE S.T (ID INTEGER)"], { empty: true }),
]);
const folder = temporaryFolder({
  "named/dev.json": hana.connection,
  "named/prod.json": hana.connection,
  "project/default-env.json": hana.connection,
});
const audit = `${folder.path}/audit.jsonl`;
const { host, port, user, password } = hana.connection;
const server = await startServer(
  [
    ["--oauth-issuer", own.issuer.url, "--allow-write", "--audit-log", audit, "--allow-host", host],
    ["--destinations", `${folder.path}/named`, "--allow-path", `${folder.path}/project`],
  ].flat(),
  { HANA_HOST: host, HANA_PORT: String(port), HANA_USER: user, HANA_PASSWORD: password },
);
afterAll(async () => {
  await Promise.all([server.drain(), own.stop(), foreign.stop()]);
  await hana.stop();
  folder[Symbol.dispose]();
});

async function bearer(claims = {}, signer = own) {
  const token = await signer.issuer.buildToken({
    scopesOrTransform: (_, payload) =>
      Object.assign(payload, { sub: "u1", aud: server.url, scope: "hana.read", ...claims }),
  });
  return { authorization: `Bearer ${token}` };
}

test("a request without a token gets 401 and the way to the issuer", async () => {
  const response = await server.post(PING);
  expect(response.status).toBe(401);
  const [, resourceMetadataUrl] = /resource_metadata="(.*?)"/.exec(response.headers.get("www-authenticate"));
  expect(await discoverOAuthProtectedResourceMetadata(server.url, { resourceMetadataUrl })).toMatchObject({
    resource: server.url,
    authorization_servers: [own.issuer.url],
  });
  expect((await server.stream()).status).toBe(401);
});

const unsigned = async () => {
  const claims = (await bearer()).authorization.split(".")[1];
  return { authorization: `Bearer ${Buffer.from('{"alg":"none"}').toString("base64url")}.${claims}.` };
};
test.each([
  ["expired", () => bearer({ exp: Math.floor(Date.now() / 1000) - 60 })],
  ["everlasting", () => bearer({ exp: undefined })],
  ["for another audience", () => bearer({ aud: "another-app" })],
  ["of another issuer", () => bearer({}, foreign)],
  ["in another issuer's name", () => bearer({ iss: foreign.issuer.url })],
  ["wrongly signed", () => bearer({ iss: own.issuer.url }, foreign)],
  ["unsigned", unsigned],
  ["no JWT", async () => ({ authorization: "Bearer nonsense" })],
])("a token that is %s gets 401", async (_, headers) => {
  const response = await server.post(PING, await headers());
  expect(response.status).toBe(401);
  expect(response.headers.get("www-authenticate")).toContain('error="invalid_token"');
});

test("a token with none of this server's scopes gets 403", async () => {
  const response = await server.post(PING, await bearer({ scope: "openid admin other.write" }));
  expect(response.status).toBe(403);
  expect(response.headers.get("www-authenticate")).toContain('error="insufficient_scope"');
});

test.each(["http", "sse"])("over %s, scopes narrow the flags and never widen them", async (transport) => {
  await using reader = await server.client(transport, await bearer());
  await using admin = await server.client(transport, await bearer({ scope: "hana.admin" }));
  const insert = { sql: "INSERT INTO S.T VALUES (1)" };
  expect((await reader.fail("runSql", insert)).message).toContain("write scope");
  expect((await admin.run("runSql", insert)).rowsAffected).toBe(1);
  expect((await admin.fail("runSql", { sql: "DROP USER READER" })).message).toContain("--allow-admin");
});

test("a caller whose scopes name destinations reaches no other database by any route", async () => {
  const token = await bearer({ scope: "hana.read hana.destination.dev" });
  const status = async (headers, __projectContext) =>
    answerIn(await server.post(toolCall("hana_status", { __projectContext }), { ...token, ...headers }));
  const dev = { "x-mcp-destination": "dev" };
  expect((await status(dev)).connection.destination).toBe("dev");
  expect((await status({}, { destination: "dev" })).connection.destination).toBe("dev");
  const others = [
    await status({}),
    await status({ "x-mcp-destination": "prod" }),
    await status(loginHeaders(hana.connection)),
    await status(dev, { destination: "prod" }),
    await status(dev, { ...hana.connection, destination: "dev" }),
    await status(dev, { projectPath: `${folder.path}/project` }),
    await status(dev, { connectionFile: `${folder.path}/project/default-env.json` }),
  ];
  expect(others.map(({ error }) => error?.category)).toEqual(Array(7).fill("NOT_ALLOWED"));
  expect((await answerIn(await server.post(toolCall("hana_destinations"), token))).rows).toEqual([["dev"]]);
});

test("each caller's name reaches the audit log and APPLICATIONUSER", async () => {
  const call = toolCall("hana_query_simple", { query: "SELECT SESSION_CONTEXT('APPLICATIONUSER') FROM DUMMY" });
  for (const name of ["first@example.com", "o'second"]) {
    const { rows } = await answerIn(await server.post(call, await bearer({ sub: `id ${name}`, email: name })));
    expect(rows).toEqual([[name]]);
    expect(JSON.parse(readFileSync(audit, "utf8").trim().split("\n").at(-1)).caller).toBe(name);
  }
});

test("only the caller who opened a stream can post to it", async () => {
  const stream = await server.stream(await bearer());
  expect((await server.post(PING, await bearer({ sub: "u2" }), stream)).status).toBe(404);
  expect((await server.post(PING, {}, stream)).status).toBe(401);
  expect((await server.post(PING, await bearer({ jti: "renewed" }), stream)).status).toBe(202);
  await stream.close();
});

test("a bound XSUAA service is the issuer, with its own audience and scope names", async () => {
  const credentials = { url: foreign.issuer.url, clientid: "sb-mcp!t1", xsappname: "mcp!t1" };
  await using bound = await startServer([], {
    VCAP_SERVICES: JSON.stringify({ xsuaa: [{ credentials }], hana: [{ credentials: hana.connection }] }),
  });
  const claims = { iss: `${foreign.issuer.url}/oauth/token`, aud: ["openid", "mcp!t1"], scope: ["mcp!t1.read"] };
  expect((await answerIn(await bound.post(toolCall("hana_status"), await bearer(claims, foreign)))).user).toBe(user);
  expect((await bound.post(PING, await bearer({ ...claims, aud: ["other!t1"] }, foreign))).status).toBe(401);
});

test("while the issuer is down a token gets 503, and is accepted once it is back", async () => {
  const flaky = await startIssuer();
  const [{ url }, issuerPort] = [flaky.issuer, flaky.address().port];
  await using waiting = await startServer(["--oauth-issuer", url, "--oauth-audience", "mcp"]);
  const token = await bearer({ aud: "mcp" }, flaky);
  await flaky.stop();
  expect((await waiting.post(PING, token)).status).toBe(503);
  await flaky.start(issuerPort, "127.0.0.1");
  flaky.issuer.url = url;
  expect((await waiting.post(PING, token)).status).toBe(200);
  await flaky.stop();
});

test("a bearer token from the environment is needed on every MCP route", async () => {
  await using shared = await startServer([], { HANA_MCP_AUTH_TOKEN: "the-team-token" });
  expect((await shared.post(PING, { authorization: "Bearer the-team-token" })).status).toBe(200);
  expect((await shared.post(PING, { authorization: "Bearer the-team" })).status).toBe(401);
  expect((await shared.post(PING, {}, { path: "/messages" })).status).toBe(401);
  expect((await shared.stream()).status).toBe(401);
  expect((await fetch(shared.at("/healthz"))).status).toBe(200);
});

// Checked without listening, so that a fault here opens no port to the network.
test.each([{ host: "0.0.0.0" }, { host: "::" }, { "public-url": ["https://mcp.example.com"] }])(
  "%j needs authentication",
  (flags) => expect(() => new Authenticator(flags, {}, new Site(flags, {}))).toThrow(/needs authentication/),
);

test.each(["hana,workspace", "shell"])("--toolsets %s does not start without authentication", async (toolsets) => {
  await expect(startServer(["--toolsets", toolsets])).rejects.toThrow(/needs authentication/);
});
