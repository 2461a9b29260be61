import { defineCommand } from "@hana-mcp/command";
import { columnOf, connectClient, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import * as z from "zod";
import { guidanceCommands } from "../src/index.ts";

const chapter = (title, lines) => `## ${title}\n\n${`A line about ${title}.\n`.repeat(lines)}`;
const LONG = `# Runbook\n\nFor the night shift.\n\n${chapter("Quokkas", 400)}${chapter("Wombats", 1500)}${chapter("Quokkas", 3)}`;
const docs = temporaryFolder({
  "ops/run book.md": LONG,
  "README.md": "# Our own\n\nNumbats.",
  "drafts/x.md": "Numbats.",
});
const feedAlpacas = defineCommand({
  name: "feedAlpacas",
  category: "farm",
  summary: "Feed the alpacas.",
  tags: ["animals"],
  offline: true,
  effect: "read",
  input: z.object({ hayBales: z.int().default(1).describe("How many | at most") }),
  examples: [{ title: "A winter ration", args: { hayBales: 3 }, expect: "Three bales." }],
  presets: [{ name: "big-feast", description: "For holidays.", parameters: { hayBales: 9 } }],
  run: (args) => args,
});
const client = await connectClient({ docs: [docs.path], exclude: ["drafts/"], commands: [feedAlpacas] });
afterAll(() => client[Symbol.asyncDispose]().then(() => docs[Symbol.dispose]()));
const search = (query, more) => client.call("hana_search", { query, ...more });

test.each([
  ["all", "command", "feedAlpacas"],
  ["commands", "command", "feedAlpacas"],
  ["docs", "doc", "commands/feedAlpacas.md"],
  ["examples", "example", "feedAlpacas#1"],
  ["presets", "preset", "feedAlpacas#big-feast"],
])("scope %s finds a library user's command as a %s, with a step that opens it", async (scope, type, id) => {
  const { results, nextSteps } = await search("alpacas", { scope });
  expect(results[0]).toMatchObject({ type, id, snippet: expect.stringMatching(/alpacas/i) });
  expect((await client.follow(nextSteps[0])).error).toBeUndefined();
});

test("every command is the first result for its name and for its tool name", async () => {
  for (const { name } of (await client.call("hana_examples")).commands)
    expect((await search(name, { limit: 1 })).results[0].id).toBe(name);
  expect((await search("hana_inspect_table")).results[0].id).toBe("inspectTable");
});

test("a category narrows a search, and an unknown one lists the known", async () => {
  expect((await search("alpacas", { category: "ops" })).results).toEqual([]);
  expect((await search("alpacas", { category: "Farm" })).results).toHaveLength(3);
  expect((await search("alpacas", { category: "zoo" })).error.message).toContain("farm");
});

test("a miss suggests words that do find something", async () => {
  for (const query of ["xfeedalpakas", "zzzzqqqq"]) {
    const { results, suggestions, nextSteps } = await search(query);
    expect(results).toEqual([]);
    expect(suggestions).not.toEqual([]);
    expect((await client.follow(nextSteps[0])).results).not.toEqual([]);
  }
});

test("a long page comes by section, and reading on gives all of it once", async () => {
  let part = await client.call("hana_get_doc", { path: "ops/run book.md" });
  expect(part.sections).toEqual(["Runbook", "Quokkas", "Wombats", "Wombats (2)", "Wombats (3)", "Quokkas (2)"]);
  let text = part.content;
  while (part.truncated) text += (part = await client.follow(part.nextSteps[0])).content;
  expect(text).toBe(LONG);
});

test("a result in a long page leads to its section", async () => {
  const { nextSteps } = await search("wombats");
  expect((await client.follow(nextSteps[0])).content).toMatch(/^## Wombats/);
  expect((await client.call("hana_get_doc", { path: "ops/run book.md#wombats" })).section).toBe("Wombats");
  const { error } = await client.call("hana_get_doc", { path: "ops/run book.md", section: "Wombast" });
  expect(error.suggestions[0].arguments.section).toBe("Wombats");
});

test("a command's page is found by any of its names", async () => {
  for (const path of ["commands/feedAlpacas.md", "feedAlpacas", "hana_feed_alpacas"]) {
    const { content } = await client.call("hana_get_doc", { path });
    expect(content).toContain("| `hayBales` | integer | `1` | How many \\| at most |");
  }
});

test("a path that is no page reads nothing, and offers the nearest", async () => {
  for (const path of ["../package.json", `${docs.path}/drafts/x.md`, "drafts/x.md", "constructor"])
    expect((await client.call("hana_get_doc", { path })).error.category).toBe("FILE_NOT_FOUND");
  const { error } = await client.call("hana_get_doc", { path: "ops/runbook.md" });
  expect((await client.follow(error.suggestions[0])).title).toBe("Runbook");
});

test("a folder's page keeps its path, and the manual's page of that name stays in reach", async () => {
  expect((await search("numbats")).results.map(({ id }) => id)).toEqual(["README.md"]);
  expect((await client.call("hana_get_doc", { path: "README.md" })).title).toBe("Our own");
  expect(await client.run("readMe")).toMatchObject({ path: "hana-mcp/README.md", title: "hana-mcp" });
});

test("hana-cli's commands read the same pages", async () => {
  expect((await client.run("kb", { query: "wombats" })).results[0].id).toBe("ops/run book.md");
  expect(columnOf(await client.run("viewDocs", { limit: 1000 }), "PATH")).toContain("docs/safety.md");
  expect((await client.run("viewDocs", { topic: "safety" })).path).toBe("docs/safety.md");
  expect((await client.run("viewDocs", { topic: "ops/run book", raw: true, limit: 1 })).content).toBe(LONG);
  expect((await client.run("changes")).path).toBe("CHANGELOG.md");
  expect((await client.run("examples", { query: "winter" })).examples).toMatchObject([{ title: "A winter ration" }]);
});

test("presets and discovery derive from the catalog", async () => {
  expect((await client.call("hana_parameter_presets", { command: "feedAlpacas" })).presets).toEqual(
    feedAlpacas.presets,
  );
  expect((await client.call("hana_discover_categories")).categories).toContainEqual({
    name: "farm",
    commands: ["feedAlpacas"],
  });
  expect((await client.call("hana_discover_by_category", { category: "farm" })).commands).toMatchObject([
    { name: "feedAlpacas" },
  ]);
  const { error } = await client.call("hana_discover_by_tag", { tag: "animal" });
  expect((await client.follow(error.suggestions[0])).commands).toMatchObject([{ name: "feedAlpacas" }]);
});

test("pages are resources, whole", async () => {
  const { resources } = await client.mcp.listResources();
  const { uri } = resources.find(({ name }) => name === "Runbook");
  expect(uri).toBe("hana://docs/ops/run%20book.md");
  expect((await client.mcp.readResource({ uri })).contents).toEqual([{ uri, mimeType: "text/markdown", text: LONG }]);
  const { contents } = await client.mcp.readResource({ uri: "hana://docs/statistics" });
  expect(JSON.parse(contents[0].text).pages).toBe(
    resources.filter(({ mimeType }) => mimeType === "text/markdown").length,
  );
  await expect(client.mcp.readResource({ uri: "hana://docs/none.md" })).rejects.toMatchObject({ code: -32002 });
});

test.each(guidanceCommands.map(({ name }) => name))("every example of %s runs with no database", async (command) => {
  for (const example of (await client.call("hana_examples", { command })).examples)
    expect((await client.follow(example)).error, example.title).toBeUndefined();
});
