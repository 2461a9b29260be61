import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { connectClient, startSandbox, temporaryFolder, tokenIssuer, until } from "@hana-mcp/testkit";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { answerIn, startServer, toolCall } from "./server.ts";

const [signer, stranger] = [tokenIssuer(), tokenIssuer()];
const folder = temporaryFolder();
const hana = await startSandbox([], { empty: true, jwtKey: folder.write("key.pem", signer.publicKey) });
const { host, port, user } = hana.connection;
const SECRET = "c1ient$ecret=";

let [fetched, signs, isDown] = [0, signer, false];
async function issue(request, response) {
  const form = new URLSearchParams(await text(request));
  const basic = decodeURIComponent(atob(request.headers.authorization?.slice(6) ?? "").split(":")[1] ?? "");
  fetched++;
  if (isDown) response.writeHead(502).end();
  else if ((form.get("client_secret") ?? basic) !== SECRET) response.writeHead(401).end(form.toString());
  else response.end(JSON.stringify({ access_token: signs.tokenFor(user, 1000 + fetched), expires_in: 1000 }));
}
const tokenService = createServer((request, response) => void issue(request, response));
await once(tokenService.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${tokenService.address().port}`;
const serviceKey = (uaa = {}) => ({ host, port, uaa: { url, clientid: "sb-x!b1|hana", clientsecret: SECRET, ...uaa } });
folder.write("key.json", serviceKey());
folder.write("rotated.json", serviceKey({ clientsecret: "an-old-secret" }));
folder.write("plain.json", serviceKey({ url: url.replace("http:", "ftp:") }));
folder.write(
  "vars.env",
  `HANA_HOST=${host}\nHANA_PORT=${port}\nHANA_TOKEN_URL=${url}/token\nHANA_CLIENT_ID=x\nHANA_CLIENT_SECRET=${SECRET}\n`,
);

afterEach(() => {
  vi.useRealTimers();
  [fetched, signs, isDown] = [0, signer, false];
});
afterAll(async () => {
  tokenService.close();
  await hana.stop();
  folder[Symbol.dispose]();
});

const SESSION = toolCall("hana_query_simple", { query: "SELECT CURRENT_USER, CURRENT_CONNECTION FROM DUMMY" });
async function start() {
  const server = await startServer(["--destinations", folder.path, "--allow-host", host]);
  const ask = async (name = "key") => answerIn(await server.post(SESSION, { "x-mcp-destination": name }));
  return { ...server, ask };
}
function later(seconds) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  vi.setSystemTime(now + seconds * 1000);
}

test("the token is fetched on first use, once for all who wait", async () => {
  await using server = await start();
  expect(fetched).toBe(0);
  const answers = await Promise.all(Array.from({ length: 20 }, () => server.ask()));
  expect(answers.map(({ rows }) => rows[0][0])).toEqual(Array(20).fill(user));
  expect(fetched).toBe(1);
});

test("it is renewed before it expires, in the same pool, and the old token's sessions end", async () => {
  await using server = await start();
  const [[, first]] = (await server.ask()).rows;
  later(600);
  await until(async () => (await server.ask()).rows[0][1] !== first);
  expect(fetched).toBe(2);
  expect(await server.metric("hana_mcp_pools")).toBe(1);
  const open = "SELECT 1 FROM SYS.M_CONNECTIONS WHERE CONNECTION_ID = ? AND CONNECTION_STATUS <> ''";
  await until(async () => (await hana.sql(open, [first])).length === 0);
});

test("a token service that is down matters only once the token has run out", async () => {
  await using server = await start();
  await server.ask();
  isDown = true;
  later(600);
  expect((await server.ask()).rows[0][0]).toBe(user);
  later(400);
  expect((await server.ask()).error.message).toContain("HTTP 502");
  isDown = false;
  expect((await server.ask()).rows[0][0]).toBe(user);
});

test("a token that HANA refuses is replaced at the next call", async () => {
  await using server = await start();
  signs = stranger;
  expect((await server.ask()).error.category).toBe("AUTHENTICATION_ERROR");
  signs = signer;
  expect((await server.ask()).rows[0][0]).toBe(user);
});

test("a refused client and an unsafe token address are errors that show no secret", async () => {
  await using server = await start();
  const { error } = await server.ask("rotated");
  expect(error.category).toBe("AUTHENTICATION_ERROR");
  expect(JSON.stringify(error)).not.toContain("an-old-secret");
  expect((await server.ask("plain")).error.message).toContain("https");
});

test("the broker serves a runtime's default destination too, from an .env file and on hdb", async () => {
  await using client = await connectClient({ destinations: folder.path, destination: "vars", driver: "hdb" });
  expect(await client.run("status")).toMatchObject({ user, connection: { destination: "vars" } });
});

test("a JWT in the headers logs in, and its pooled session does not outlast it", async () => {
  await using server = await start();
  const headers = {
    "x-sap-url": `${host}:${port}`,
    "x-sap-auth-type": "jwt",
    "x-sap-jwt-token": signer.tokenFor(user, 60),
  };
  expect((await answerIn(await server.post(SESSION, headers))).rows[0][0]).toBe(user);
  later(61);
  expect((await answerIn(await server.post(SESSION, headers))).error.category).toBe("AUTHENTICATION_ERROR");
});
