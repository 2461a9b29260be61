import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { coreCommands } from "../src/index.ts";

/**
 * A fixture has `commands`, the commands that it serves, and `prepare({ folder, hana, client })`, which writes the
 * files that their examples name and returns the values of their placeholders. `env(folder)` gives the server's variables,
 * and `options(name)` its other options.
 */
const fixtures = Object.values(import.meta.glob("./fixtures/*.ts", { eager: true }));

const shared = await startSandbox([], { scenario: "troubled" });
afterAll(() => shared.stop());

test.each(coreCommands.map((command) => [command.name, command]))("every example of %s runs", async (name, command) => {
  const fixture = fixtures.find(({ commands }) => commands.some((served) => served.name === name));
  const changes = command.effect === "write-db" || command.effect === "admin";
  await using own = changes ? await startSandbox([], { scenario: "troubled" }) : undefined;
  const hana = own ?? shared;
  using folder = temporaryFolder();
  using home = temporaryFolder();
  const connection = { ...hana.connection, schema: "SALES" };
  await using client = await connectClient({
    connection,
    allowAdmin: true,
    cwd: folder.path,
    home: home.path,
    env: fixture?.env?.(folder) ?? {},
    ...fixture?.options?.(name),
  });
  const values = (await fixture?.prepare?.({ name, folder, hana, client })) ?? {};

  const { examples } = await client.call("hana_examples", { command: name });
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const filled = JSON.parse(JSON.stringify(example), (_, value) =>
      typeof value === "string" && Object.hasOwn(values, value) ? values[value] : value,
    );
    let answer = await client.follow(filled);
    if (answer.error?.category === "CONFIRMATION_REQUIRED") {
      const [confirmed] = answer.error.suggestions;
      answer = await client.follow({ ...confirmed, arguments: { ...filled.arguments, confirm: true } });
    }
    expect(answer.error, example.title).toBeUndefined();
  }
});
