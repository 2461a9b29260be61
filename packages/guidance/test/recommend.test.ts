import { defineCommand } from "@hana-mcp/command";
import { columnOf, connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import * as z from "zod";

const shearAlpacas = defineCommand({
  name: "shearAlpacas",
  category: "farm",
  summary: "Cut the alpacas' wool.",
  intents: ["the herd is too woolly"],
  effect: "write-db",
  input: z.object({ table: z.string().describe("The herd") }),
  examples: [],
  run: () => ({}),
});
const hana = await startSandbox();
const client = await connectClient({ connection: hana.connection, commands: [shearAlpacas] });
afterAll(() => client[Symbol.asyncDispose]().then(() => hana.stop()));
const recommend = (intent, limit) => client.call("hana_recommend", { intent, limit });

test("the recommended call runs as it stands", async () => {
  const { recommendations } = await recommend("list the tables in SALES starting with ORDER");
  expect(recommendations[0]).toMatchObject({ command: "tables", confidence: "high" });
  expect(columnOf(await client.follow(recommendations[0]), "TABLE_NAME").sort()).toEqual(["ORDERS", "ORDER_ITEMS"]);
});

test.each([
  ["a symptom", "my update just hangs", "blocking"],
  ["jargon", "like SM04", "connections"],
  ["German", "Wie voll sind die Festplatten?", "disks"],
  ["a name that is another subject", "describe the table MOVIES", "inspectTable"],
  ["slips", "certifcates", "certificates"],
])("it understands %s", async (_, intent, command) => {
  expect((await recommend(intent, 1)).recommendations).toMatchObject([{ command }]);
});

test("every command comes first for its name", async () => {
  const { commands } = await client.call("hana_examples");
  for (const { name } of commands.filter(({ category }) => category !== "guidance"))
    expect((await recommend(name, 1)).recommendations).toMatchObject([{ command: name, confidence: "high" }]);
});

test("a library user's command takes part, and says when the flags would refuse it", async () => {
  expect((await recommend("FARM.HERD is woolly")).recommendations[0]).toMatchObject({
    command: "shearAlpacas",
    reasoning: expect.stringContaining("woolly"),
    tool: "hana_apply",
    arguments: { command: "shearAlpacas", args: { table: "FARM.HERD" } },
    refused: expect.any(String),
  });
});

test.each(["bake a lemon cake", "???", "tell me a joke"])("nothing fits %s", async (intent) => {
  const { recommendations, message, nextSteps } = await recommend(intent);
  expect(recommendations).toEqual([]);
  expect(message).toContain("Nothing fits");
  for (const step of nextSteps) expect((await client.follow(step)).error).toBeUndefined();
});

test("our words about another system earn no confidence", async () => {
  const { recommendations } = await recommend("list the users in mongodb");
  expect(recommendations.filter(({ confidence }) => confidence !== "low")).toEqual([]);
});

test("a blank request is an error", async () => {
  expect((await recommend("  ")).error.category).toBe("PARAMETER_ERROR");
});
