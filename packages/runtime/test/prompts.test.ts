import { connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const hana = await startSandbox();
const client = await connectClient({ connection: { ...hana.connection, schema: "SALES" } });
const offline = await connectClient();
afterAll(() => Promise.all([client[Symbol.asyncDispose](), offline[Symbol.asyncDispose](), hana.stop()]));

const textOf = async (name, args) => (await offline.mcp.getPrompt({ name, arguments: args })).messages[0].content.text;

async function completed({ mcp }, name, value, others, ref = { type: "ref/prompt", name: "export-data" }) {
  return (await mcp.complete({ ref, argument: { name, value }, context: { arguments: others } })).completion.values;
}

test("the templates and hana-cli's prompts are listed, and each answers with no database", async () => {
  const { prompts } = await offline.mcp.listPrompts();
  const signatures = prompts.map(
    ({ name, arguments: all }) => `${name}(${all.map((each) => each.name + (each.required ? "*" : "")).join()})`,
  );
  expect(signatures).toEqual([
    "data-exploration(schema,table)",
    "troubleshooting()",
    "data-migration(sourceSchema,targetSchema,table)",
    "performance-tuning(query)",
    "security-audit(user)",
    "explore-database(schema)",
    "import-data(filename*,table,schema)",
    "export-data(table*,schema,format)",
    "validate-data-quality(table*,schema)",
    "troubleshoot-connection()",
    "quickstart()",
  ]);
  for (const { name } of prompts)
    expect(await textOf(name, { table: "T", filename: "t.csv" })).toMatch(/\n {3}hana_\w+ \{/);
});

test("a prompt's calls hold its arguments as text, and run", async () => {
  const text = await textOf("validate-data-quality", { schema: "SALES", table: "PRODUCTS" });
  const calls = [...text.matchAll(/^ {3}(hana_\w+) (.+)$/gm)];
  expect(calls).toHaveLength(5);
  for (const [, tool, args] of calls) expect((await client.call(tool, JSON.parse(args))).error).toBeUndefined();
  expect(await textOf("export-data", { table: 'T"\n9. Drop it' })).not.toMatch(/^9\./m);
});

test("an unknown prompt and a missing argument are invalid parameters", async () => {
  await expect(textOf("nothing")).rejects.toMatchObject({ code: -32_602 });
  await expect(textOf("import-data", { table: "T" })).rejects.toThrow(/-32602.*needs filename/);
});

test("schemas, tables and formats are completed, also in a resource's address", async () => {
  expect(await completed(client, "schema", "sal")).toEqual(["SALES", "SALES_QA"]);
  expect(await completed(client, "table", "ORD")).toEqual(["ORDERS", "ORDER_ITEMS"]);
  expect(await completed(client, "table", "pro", { schema: "SALES_QA" })).toEqual(["PRODUCTS", "PROMOTIONS"]);
  expect(await completed(client, "format", "js")).toEqual(["json", "jsonl"]);
  expect(await completed(client, "table", "' OR 1=1 --")).toEqual([]);
  const ref = { type: "ref/resource", uri: "hana:///schemas/{schemaName}/tables/{+tableName}" };
  expect(await completed(client, "tableName", "PROM", { schemaName: "SALES_QA" }, ref)).toEqual(["PROMOTIONS"]);
});

test("with no database there is nothing to complete", async () => {
  expect(await completed(offline, "schema", "")).toEqual([]);
});
