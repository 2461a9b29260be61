import { defineCommand } from "@hana-mcp/command";
import { columnOf, connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import * as z from "zod";
import { createHana } from "../src/index.ts";

const hana = await startSandbox();
const echo = (name, aliases) =>
  defineCommand({
    name,
    aliases,
    category: "test",
    summary: "Answers with its arguments.",
    effect: "read",
    input: z.object({
      on: z.boolean().default(true),
      count: z.int().optional(),
      names: z.array(z.string()).optional(),
      text: z.string().min(1).optional(),
    }),
    parameterAliases: { n: "count" },
    refused: { port: "It starts no server." },
    presets: [{ name: "many", description: "Many", parameters: { count: 99, on: false } }],
    examples: [],
    run: (args) => ({ name, ...args }),
  });
const client = await connectClient({
  connection: hana.connection,
  commands: [echo("echoOne", ["both", "tables"]), echo("echoTwo", ["both"])],
});
afterAll(() => Promise.all([client[Symbol.asyncDispose](), hana.stop()]));

function faultsOf(schema, path) {
  const allowed = ["type", "description", "default", "enum", "items", "properties", "required"];
  return [
    ...Object.keys(schema)
      .filter((key) => !allowed.includes(key))
      .map((key) => `${path} has ${key}`),
    ...(typeof schema.type === "string" ? [] : [`${path} has no single type`]),
    ...(schema.type === "array" ? faultsOf(schema.items ?? {}, `${path}[]`) : []),
    ...(schema.enum?.some((choice) => typeof choice !== "string") ? [`${path} has an enum of non-strings`] : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
      ...(property.description ? [] : [`${path}.${name} is not described`]),
      ...faultsOf(property, `${path}.${name}`),
    ]),
  ];
}

test("the default list is small, and complete with no database", async () => {
  await using bare = await connectClient();
  const list = await bare.mcp.listTools();
  expect(list.tools.length).toBeLessThanOrEqual(22);
  expect(Buffer.byteLength(JSON.stringify({ jsonrpc: "2.0", id: 1, result: list }))).toBeLessThanOrEqual(12_000);
  const annotations = Object.fromEntries(list.tools.map((tool) => [tool.name, tool.annotations]));
  expect(annotations).toMatchObject({
    hana_execute: { readOnlyHint: true },
    hana_apply: { destructiveHint: true },
    hana_query_simple: { readOnlyHint: true },
  });
  expect(bare.mcp.getInstructions()).toContain("hana_status");
});

test("--full lists every command, and every tool has a short name and a schema that all clients take", async () => {
  await using full = await connectClient({ full: true, toolsets: ["hana", "workspace", "shell"] });
  const { tools } = await full.mcp.listTools();
  const unlisted = createHana().catalog.commands.filter(
    ({ toolName, category }) => category !== "guidance" && !tools.some(({ name }) => name === toolName),
  );
  expect(unlisted).toEqual([]);
  expect(tools.map(({ name }) => name).filter((name) => !/^[a-z0-9_]{1,30}$/.test(name))).toEqual([]);
  expect(tools.flatMap(({ name, inputSchema }) => faultsOf(inputSchema, name))).toEqual([]);
});

test("a command answers to its name, its aliases and its tool names, and a name beats an alias", async () => {
  for (const tool of ["hana_inspect_table", "hana_inspectTable", "hana_it"])
    expect((await client.call(tool, { schema: "SALES", table: "ORDERS" })).table).toBe("ORDERS");
  for (const command of ["tables", "listTables", "hana_tables"])
    expect((await client.call("hana_execute", { command, args: { schema: "SALES" } })).rowCount).toBe(4);
  expect((await client.fail("both")).message).toContain("echoOne, echoTwo");
});

test("numbers, booleans, lists and objects may arrive as text", async () => {
  const args = JSON.stringify({ on: "false", n: "3", names: '["a,b"]', text: 7 });
  expect(await client.call("hana_execute", { command: "echoOne", args })).toEqual({
    name: "echoOne",
    on: false,
    count: 3,
    names: ["a,b"],
    text: "7",
  });
  expect(await client.run("echoOne", { names: 'A, "b,c"', text: "", count: null })).toEqual({
    name: "echoOne",
    on: true,
    names: ["A", '"b,c"'],
  });
  const project = JSON.stringify({ ...hana.connection, port: String(hana.connection.port), schema: "SALES" });
  expect((await client.call("hana_tables", { schema: "**CURRENT_SCHEMA**", __projectContext: project })).rowCount).toBe(
    4,
  );
});

test("a preset gives arguments that the call can override", async () => {
  expect(await client.run("echoOne", { preset: "many", on: true })).toMatchObject({ count: 99, on: true });
  expect((await client.fail("echoOne", { preset: "few" })).message).toContain("many");
});

test("an unknown command or parameter gets the nearest valid one, and a refused one its reason", async () => {
  expect((await client.fail("inspectTabel")).message).toContain("Nearest: inspectTable");
  const error = await client.fail("tables", { shema: "SALES" });
  expect((await client.follow(error.suggestions[0])).rowCount).toBe(4);
  expect((await client.fail("echoOne", { port: 1 })).message).toContain("It starts no server.");
  expect((await client.fail("inspectTable", { schema: 5, limit: "x" })).category).toBe("PARAMETER_ERROR");
  expect((await client.fail("inspectTable", {})).message).toContain("table is required");
});

test.each([
  ["SAPBW", "/BIC/AZSALES00", "/BIC/AZSALES00"],
  ["bookshop", "my.app::Books", "my.app::Books"],
  ["BOOKSHOP", "lowerCase", "lowerCase"],
  ["BOOKSHOP", '"lowerCase"', "lowerCase"],
  ["sales", "orders", "ORDERS"],
])("%s and %s name the table %s", async (schema, table, found) => {
  expect(columnOf(await client.run("tables", { schema, table }), "TABLE_NAME")).toEqual([found]);
  const described = await client.run("inspectTable", { schema, table });
  expect(described.table).toBe(found);
  expect((await client.follow(described.nextSteps[0])).rowCount).toBeGreaterThan(0);
});

test("a quoted name is exact, a synonym leads to its table, and a restricted user sees only theirs", async () => {
  expect((await client.fail("inspectTable", { schema: "SALES", table: '"orders"' })).category).toBe("TABLE_NOT_FOUND");
  expect((await client.run("inspectTable", { schema: "SALES", table: "clients" })).table).toBe("CUSTOMERS");
  const __projectContext = { ...hana.connection, user: "READER" };
  expect(columnOf(await client.run("schemas", { __projectContext }), "SCHEMA_NAME")).toEqual([
    "READER",
    "SALES",
    "SYS",
  ]);
});
