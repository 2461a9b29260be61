import { jsonSchemaOf } from "@hana-mcp/command";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { TEMPLATES, WORKFLOWS } from "@hana-mcp/workflows";
import { afterAll, describe, expect, test, vi } from "vitest";
import { runExamples } from "../../core-catalog/test/run-examples.ts";
import { parseArguments } from "../src/arguments.ts";
import { builtInCommands } from "../src/built-in.ts";
import { refusalOf } from "../src/policy.ts";
import { Registry } from "../src/registry.ts";
import { route } from "../src/route.ts";
import { Steps } from "../src/steps.ts";

const catalog = new Registry(builtInCommands, ["hana", "workspace", "shell"]);
const { commands } = catalog;
const hanaCommands = commands.filter(({ toolset }) => toolset === "hana");

const hana = await startSandbox([], { scenario: "troubled" });
const connection = { ...hana.connection, schema: "SALES" };
afterAll(() => hana.stop());

/** A placeholder stands for a value of its parameter's type. */
function withStandIns(command, args) {
  const { properties } = jsonSchemaOf(command.input());
  const standIn = ({ type, enum: choices } = {}, value) =>
    choices?.[0] ?? { integer: 1, number: 1, object: {} }[type] ?? value;
  return Object.fromEntries(
    Object.entries(args).map(([key, value]) => [
      key,
      typeof value === "string" && /^<[^<>]+>$/.test(value) ? standIn(properties[key], value) : value,
    ]),
  );
}

/** What is wrong with each call that a server with these flags would not take. */
function faultsOf(calls, flags = { allowAdmin: true }) {
  return calls.flatMap((call) => {
    try {
      const { name, raw } = route(call.tool, call.arguments);
      const command = catalog.get(name);
      const refusal = refusalOf(command, parseArguments(command, withStandIns(command, raw)).args, flags);
      return refusal ? `${JSON.stringify(call)} ${refusal}` : [];
    } catch (error) {
      return `${JSON.stringify(call)}: ${error.message}`;
    }
  });
}

const callOf = (tool, args) => ({ tool, arguments: args });
const commandsOf = (calls) => calls.map((call) => catalog.get(route(call.tool, call.arguments).name).name);

const answersToExamples = (name, flags) => runExamples(name, hana, flags);

describe("the definitions", () => {
  const examples = commands.flatMap(({ name, examples: all }) => all.map((example) => ({ name, ...example })));
  const presets = commands.flatMap(({ name, presets: all = [] }) =>
    all.map((preset) => ({ command: name, ...preset })),
  );

  test("every example fits its command, and says what to expect", () => {
    expect(faultsOf(examples.map(({ name, args }) => callOf(name, args)))).toEqual([]);
    expect(examples.filter((example) => !example.title || !example.expect)).toEqual([]);
    expect(examples.length).toBeGreaterThanOrEqual(200);
    expect(examples.filter(({ tips }) => tips?.length).length).toBeGreaterThanOrEqual(100);
    expect(commands.filter((command) => command.examples.length === 0).map(({ name }) => name)).toEqual([]);
  });

  test.each(
    Object.entries({ import: 5, export: 3, dataProfile: 2, duplicateDetection: 2, tables: 2, compareSchema: 2 }),
  )("%s has at least %d examples, with tips", (name, least) => {
    const own = catalog.get(name).examples;
    expect(own.length).toBeGreaterThanOrEqual(least);
    expect(own.flatMap(({ tips = [] }) => tips)).not.toEqual([]);
  });

  test("every preset fits its command, and says when to use it", () => {
    const calls = presets.map(({ command, name }) => {
      const { required = [] } = jsonSchemaOf(catalog.get(command).input());
      const { args } = catalog.get(command).examples[0];
      return callOf(command, { ...Object.fromEntries(required.map((key) => [key, args[key]])), preset: name });
    });
    expect(faultsOf(calls)).toEqual([]);
    expect(presets.filter(({ description }) => !description)).toEqual([]);
    expect(presets.length).toBeGreaterThanOrEqual(40);
    const named =
      "quick-import safe-import large-file streaming-mode bulk-insert quick-export safe-export format-specific quality-check pattern-analysis threshold-based";
    expect(presets.map(({ name }) => name)).toEqual(expect.arrayContaining(named.split(" ")));
  });

  test("every related command exists", () => {
    const unknown = commands.flatMap(({ name, related = [] }) =>
      related.filter((other) => !catalog.find(other)).map((other) => `${name}: ${other}`),
    );
    expect(unknown).toEqual([]);
  });

  test("every step of a workflow or a template fits its command", () => {
    const steps = [...WORKFLOWS, ...TEMPLATES.flatMap(({ phases }) => phases)].flatMap((each) => each.steps);
    expect(faultsOf(steps.map(({ command, parameters }) => callOf(command, parameters)))).toEqual([]);
  });

  test("every troubleshooting step fits its command, and each guide has one", async () => {
    await using client = await connectClient({ allowAdmin: true });
    const { errors, commands: names } = await client.run("troubleshoot");
    const asked = [...errors.map(({ error }) => ({ error })), ...names.map((command) => ({ command }))];
    const issues = (await Promise.all(asked.map((args) => client.run("troubleshoot", args)))).flatMap(
      (answer) => answer.issues,
    );
    const steps = issues.flatMap((issue) => issue.steps);
    expect(issues.filter((issue) => issue.steps.length === 0)).toEqual([]);
    expect(faultsOf(steps)).toEqual([]);
    const opened = steps.filter(({ tool }) => tool === "hana_workflow_by_id").map((step) => step.arguments.id);
    expect(WORKFLOWS.map(({ id }) => id)).toEqual(expect.arrayContaining(opened));
  });
});

describe("next steps", () => {
  test("after status, tables and import", async () => {
    using folder = temporaryFolder({ "good.csv": "CODE\nA\n", "bad.csv": "CODE,PRODUCT_ID\nB,many\n" });
    await using client = await connectClient({ connection, allowWrite: true, cwd: folder.path });
    const after = async (command, args) => commandsOf((await client.run(command, args)).nextSteps);
    expect(await after("status")).toEqual(["schemas", "healthCheck", "version"]);
    expect(await after("tables")).toEqual(["inspectTable", "dataProfile"]);
    const cut = await client.run("tables", { limit: 1 });
    expect(cut.nextSteps.map((step) => step.arguments.table)).toContain("<pattern>");

    const target = { schema: "SALES_QA", table: "PROMOTIONS" };
    expect(await after("import", { ...target, filename: "good.csv" })).toEqual(["dataValidator", "dataProfile"]);
    const { suggestions } = await client.fail("import", { ...target, filename: "bad.csv" });
    expect(suggestions.map((call) => call.arguments.args)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ dryRun: true }),
        expect.objectContaining({ skipWithErrors: true }),
      ]),
    );
  });

  // An example that fails here, for want of a flag or a confirmation, shows its suggestions. The last run changes the sandbox.
  test.each([{ noRowData: true }, { allowAdmin: true }])(
    "with the flags %j, all that the examples lead to fits its command and is allowed",
    async (flags) => {
      const suggest = vi.spyOn(Steps.prototype, "suggest");
      const [calls, leading, unexplained] = [[], new Set(), []];
      for (const { name } of hanaCommands)
        for (const { nextSteps = [], error } of await answersToExamples(name, flags)) {
          expect(nextSteps.length, name).toBeLessThanOrEqual(3);
          if (nextSteps.length) leading.add(name);
          if (error && !(error.causes.length && error.suggestions.length))
            unexplained.push(`${name}: ${error.message}`);
          calls.push(...nextSteps, ...(error?.suggestions ?? []));
        }
      // The call path drops a step to an unknown command, so only its input shows one.
      const named = suggest.mock.calls.flatMap(([steps]) => steps.flatMap((step) => step?.command ?? []));
      suggest.mockRestore();
      expect([...new Set(named)].filter((name) => !catalog.find(name))).toEqual([]);
      expect(faultsOf(calls, flags)).toEqual([]);
      expect(unexplained).toEqual([]);
      expect(leading.size).toBeGreaterThanOrEqual(60);
    },
  );
});
