import { once } from "node:events";
import { createServer } from "node:net";
import { sql } from "@hana-mcp/command";
import { certificateFor, startSandbox, temporaryFolder, tokenIssuer } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { DRIVERS, open } from "./open.ts";

const [ours, other] = await Promise.all([certificateFor("db.example"), certificateFor("db.example")]);
const issuer = tokenIssuer();
const folder = temporaryFolder();
const files = { tlsCert: folder.write("cert.pem", ours.cert), tlsKey: folder.write("key.pem", ours.key) };
const secure = await startSandbox([], { empty: true, ...files });
const plain = await startSandbox(['CREATE SCHEMA "my""hdi"', "CREATE SCHEMA SHOP"], {
  empty: true,
  database: "TENANT1",
  jwtKey: folder.write("jwt.pem", issuer.publicKey),
});
afterAll(async () => {
  await Promise.all([secure.stop(), plain.stop()]);
  folder[Symbol.dispose]();
});

describe.each(DRIVERS)("%s", (driver) => {
  async function ask(credentials, expression = "CURRENT_USER") {
    await using pools = open(driver, credentials);
    return (await pools.db.table(sql`SELECT ${sql.raw(expression)} FROM DUMMY`)).rows[0][0];
  }
  const tls = { ...secure.connection, encrypt: true, hostNameInCertificate: "db.example" };
  const encrypted = "(SELECT IS_ENCRYPTED FROM M_CONNECTIONS WHERE OWN = 'TRUE')";

  test.each([
    ["PEM text", { trustStore: ours.cert }],
    ["a certificate on one line", { certificate: ours.cert.replace(/\r?\n/g, "") }],
    ["a file", { trustStore: files.tlsCert }],
    ["no validation", { sslValidateCertificate: false }],
  ])("TLS works with %s", async (_, settings) => {
    expect(await ask({ ...tls, ...settings }, encrypted)).toBe("TRUE");
  });

  test.each([
    ["an unknown certificate", tls],
    ["another trust store", { ...tls, trustStore: other.cert }],
    ["another host name", { ...tls, trustStore: ours.cert, hostNameInCertificate: "evil.example" }],
    ["a plain port", { ...plain.connection, encrypt: true }],
  ])("TLS refuses %s", async (_, credentials) => {
    await expect(ask(credentials)).rejects.toMatchObject({ category: "CONNECTION_ERROR" });
  });

  test("a JWT logs in as its subject, and an expired one does not", async () => {
    const { host, port } = plain.connection;
    expect(await ask({ host, port, token: issuer.tokenFor("reader") })).toBe("READER");
    await expect(ask({ host, port, token: issuer.tokenFor("reader", -5) })).rejects.toMatchObject({
      category: "AUTHENTICATION_ERROR",
    });
  });

  test("a tenant is reached by name, and a wrong name suggests its own port", async () => {
    expect(await ask({ ...plain.connection, database: "TENANT1" }, "CURRENT_DATABASE()")).toBe("TENANT1");
    await expect(ask({ ...plain.connection, database: "NOPE" })).rejects.toMatchObject({
      causes: expect.arrayContaining([expect.stringContaining("own SQL port")]),
    });
  });

  test("every session gets the schema and the session variables", async () => {
    expect(await ask({ ...plain.connection, schema: 'my"hdi' }, "CURRENT_SCHEMA")).toBe('my"hdi');
    expect(await ask({ ...plain.connection, schema: "shop" }, "CURRENT_SCHEMA")).toBe("SHOP");
    await expect(ask({ ...plain.connection, schema: "NOPE" })).rejects.toMatchObject({ category: "SCHEMA_NOT_FOUND" });
    const variables = "SESSION_CONTEXT('CDS_CLIENT') || SESSION_CONTEXT('APPLICATION')";
    expect(await ask({ ...plain.connection, sessionVariables: { CDS_CLIENT: 100 } }, variables)).toBe("100hana-mcp");
  });

  test("a refused port names the address, the source and the code, and no secret", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    const error = await ask({ ...plain.connection, port }).catch((failure) => failure);
    expect(error).toMatchObject({
      category: "CONNECTION_ERROR",
      code: -10709,
      message: expect.stringContaining(`127.0.0.1:${port} (from the test)`),
    });
    expect(error.message + error.causes).not.toContain(plain.connection.password);
  });

  test("a user store key goes to the driver that has a user store", async () => {
    await expect(ask({ userKey: "NO_SUCH_KEY" })).rejects.toThrow(
      driver === "hdb" ? "cannot log in with the user store key" : /Invalid value for KEY "NO_SUCH_KEY"/,
    );
  });
});
