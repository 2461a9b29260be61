import { once } from "node:events";
import { createServer } from "node:net";
import { certificateFor, connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";

const { cert, key } = await certificateFor("localhost");
const folder = temporaryFolder();
const trustStore = folder.write("ca.pem", cert);
const [plain, secure] = await Promise.all([
  startSandbox(),
  startSandbox([], { empty: true, tlsCert: trustStore, tlsKey: folder.write("server.key", key) }),
]);
afterAll(() => Promise.all([plain.stop(), secure.stop()]).then(folder[Symbol.dispose]));

const listener = createServer().listen(0, "127.0.0.1");
await once(listener, "listening");
const closedPort = listener.address().port;
listener.close();
const overTls = { ...secure.connection, host: "localhost", encrypt: true };

describe.each(["hana-client", "hdb"])("through %s", (driver) => {
  test.each([
    ["no connection", undefined, "configuration", "--demo"],
    ["a closed port", { ...plain.connection, port: closedPort }, "port", "3NN13"],
    ["TLS to a plain port", { ...plain.connection, encrypt: true }, "tls", "encrypt to false"],
    ["no TLS to a TLS port", { ...overTls, encrypt: false }, "tls", "encrypt to true"],
    ["an unknown authority", overTls, "tls", "trustStore"],
    ["a wrong password", { ...overTls, trustStore, password: "Wrong-1" }, "login", "password"],
    ["a missing schema", { ...plain.connection, schema: "NOWHERE" }, "schema", "letter case"],
    ["a user who only reads", { ...plain.connection, user: "READER" }, "privileges", "GRANT CATALOG READ"],
  ])("doctor finds %s", async (_, connection, step, advice) => {
    await using client = await connectClient({ connection, driver });
    const { ok, steps, mend } = await client.run("doctor");
    expect([ok, steps.find(({ status }) => status !== "ok")]).toMatchObject([false, { step, status: "failed" }]);
    expect(mend.join()).toContain(advice);
  });
});

test("a connection error suggests doctor", async () => {
  await using client = await connectClient();
  expect((await client.follow((await client.fail("schemas")).suggestions[0])).steps[0].status).toBe("failed");
});

test("a login saved with a trust store passes every step", async () => {
  await using client = await connectClient({ cwd: folder.path });
  const { port, user, password } = overTls;
  await client.run("connect", { connection: `localhost:${port}`, user, password, encrypt: true, trust: "ca.pem" });
  expect((await client.run("doctor", { admin: true })).ok).toBe(true);
});
