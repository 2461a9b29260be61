import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { clientOver, columnOf, SLOW_QUERY, startSandbox, temporaryFolder, until } from "@hana-mcp/testkit";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loginHeaders, startServer } from "./server.ts";

const hana = await startSandbox(
  [
    "CREATE SCHEMA SHOP",
    "CREATE TABLE SHOP.ITEMS (ID INTEGER, PRICE DECIMAL(10,2))",
    "INSERT INTO SHOP.ITEMS VALUES (1, 19.9)",
  ],
  { empty: true },
);
const folder = temporaryFolder({ "named/dev.json": hana.connection });
const audit = `${folder.path}/audit.jsonl`;
const flags = [
  "--destinations",
  `${folder.path}/named`,
  "--allow-host",
  "127.0.0.1",
  "--allow-write",
  "--audit-log",
  audit,
];
const server = await startServer(flags);
afterAll(async () => {
  await server.drain();
  await hana.stop();
  folder[Symbol.dispose]();
});

const STDIO = fileURLToPath(new URL("../../mcp-stdio/src/main.ts", import.meta.url));
const stdio = () =>
  clientOver(
    new StdioClientTransport({
      command: process.execPath,
      args: ["--conditions=@hana-mcp/source", STDIO, ...flags, "--destination", "dev"],
      cwd: folder.path,
    }),
  );

describe.each([
  ["stdio, by destination", stdio],
  ["streamable HTTP, by destination", () => server.client("http", { "x-mcp-destination": "dev" })],
  ["streamable HTTP, by headers", () => server.client("http", loginHeaders(hana.connection))],
  ["SSE, by destination", () => server.client("sse", { "x-mcp-destination": "dev" })],
  ["SSE, by headers", () => server.client("sse", loginHeaders(hana.connection))],
])("%s", (_, connect) => {
  let client;
  beforeAll(async () => void (client = await connect()));
  afterAll(() => client[Symbol.asyncDispose]());

  test("lists the tools and answers with exact values", async () => {
    expect((await client.mcp.listTools()).tools.map(({ name }) => name)).toContain("hana_query_simple");
    const { rows } = await client.call("hana_query_simple", { query: "SELECT ID, PRICE, 'ä😀' FROM SHOP.ITEMS" });
    expect(rows).toEqual([[1, "19.90", "ä😀"]]);
  });

  test("pages by cursor", async () => {
    const query = "SELECT ELEMENT_NUMBER AS N FROM SERIES_GENERATE_INTEGER(1, 0, 3) ORDER BY N";
    const first = await client.call("hana_query_simple", { query, limit: 2 });
    expect(columnOf(await client.follow(first.nextSteps[0]), "N")).toEqual([3]);
  });

  test("explains a failure with a call that runs", async () => {
    const error = await client.fail("inspectTable", { schema: "SHOP", table: "ITMES" });
    expect(error.category).toBe("TABLE_NOT_FOUND");
    expect(await client.follow(error.suggestions[0])).not.toHaveProperty("error");
  });

  test("destroys data only once that is confirmed", async () => {
    await hana.sql("CREATE TABLE SHOP.DOOMED (ID INTEGER)");
    const error = await client.fail("runSql", { sql: "DROP TABLE SHOP.DOOMED" });
    expect(error.category).toBe("CONFIRMATION_REQUIRED");
    await client.follow(error.suggestions[0]);
    await expect(hana.sql("SELECT * FROM SHOP.DOOMED")).rejects.toThrow(/DOOMED/);
  });

  test("a cancel stops the statement in the database", async () => {
    const stop = new AbortController();
    const call = client.mcp.callTool({ name: "hana_query_simple", arguments: { query: SLOW_QUERY } }, undefined, {
      signal: stop.signal,
    });
    await until(async () => (await hana.slowQueries()) === 1);
    stop.abort();
    await expect(call).rejects.toThrow(/abort/i);
    await until(async () => (await hana.slowQueries()) === 0);
  });

  test("lists the destinations by name, and shows the password nowhere", async () => {
    const listed = await client.run("destinations", { __projectContext: { destination: "other" } });
    expect(listed.rows).toEqual([["dev"]]);
    const status = await client.follow(listed.nextSteps[0]);
    expect(status.connection.destination).toBe("dev");
    expect(JSON.stringify([listed, status]) + readFileSync(audit, "utf8")).not.toContain(hana.connection.password);
  });
});

test("over SSE the person is asked, and over streamable HTTP confirm stands in", async () => {
  const abilities = { answer: () => false };
  await using sse = await server.client("sse", { "x-mcp-destination": "dev" }, abilities);
  await using http = await server.client("http", { "x-mcp-destination": "dev" }, abilities);
  const args = { sql: "DROP TABLE SHOP.ITEMS" };
  expect((await sse.fail("runSql", args)).message).toContain("declined");
  expect((await http.fail("runSql", args)).category).toBe("CONFIRMATION_REQUIRED");
});
