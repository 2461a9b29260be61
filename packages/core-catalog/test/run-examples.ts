import { connectClient, temporaryFolder } from "@hana-mcp/testkit";

/**
 * A fixture has `commands`, the commands that it serves, and `prepare({ folder, hana, client, server })`, which writes the
 * files that their examples name and returns the values of their placeholders. `env(folder)` gives the server's variables,
 * and `options(name)` its other options.
 */
const fixtures = Object.values(import.meta.glob("./fixtures/*.ts", { eager: true }));

/** The answers to a command's examples from a server with these options. `make` makes each call. */
export async function runExamples(name, hana, flags, make = (client, call) => client.follow(call)) {
  const fixture = fixtures.find(({ commands }) => commands.some((served) => served.name === name));
  using folder = temporaryFolder();
  using home = temporaryFolder();
  const connection = { ...hana.connection, schema: "SALES" };
  const options = {
    connection,
    allowHosts: [connection.host],
    cwd: folder.path,
    home: home.path,
    env: fixture?.env?.(folder) ?? {},
    ...fixture?.options?.(name),
  };
  await using admin = await connectClient({ ...options, allowAdmin: true });
  await using client = await connectClient({ ...options, ...flags });
  const values = (await fixture?.prepare?.({ name, folder, hana, client: admin, server: client })) ?? {};
  const fill = (_, value) => (typeof value === "string" && Object.hasOwn(values, value) ? values[value] : value);
  const answers = [];
  for (const example of (await client.call("hana_examples", { command: name })).examples)
    answers.push(await make(client, JSON.parse(JSON.stringify(example), fill)));
  return answers;
}
