import type { Arguments, Command } from "@hana-mcp/command";
import { createHana } from "@hana-mcp/runtime";
import { startSandbox, type TestSandbox } from "../../src/index.ts";
import { addTables, TABLES } from "../large-schema.ts";
import { ms, printTable, timed } from "../measure.ts";
import { startOurs } from "../servers.ts";

const LATENCY_MS = 50;
const SLOWEST_SHOWN = 25;

/** The arguments of a command's first example that only reads and needs no file and no value of the caller's. */
function readingExample({ effect, examples, offline }: Command): Arguments | undefined {
  if (offline || effect === "admin") return undefined;
  const reads = (args: Arguments): boolean =>
    effect === "read" || (effect === "write-file" && !("output" in args && String(args.output).includes(".")));
  return examples.find(({ args }) => reads(args) && !/"<\w|File"/.test(JSON.stringify(args)))?.args;
}

async function timeAll(hana: TestSandbox, calls: readonly [string, Arguments][]): Promise<Map<string, number>> {
  await using server = await startOurs(hana.connection);
  const times = new Map<string, number>();
  for (const [command, args] of calls) {
    // A command that turns out to write, or to need more than a database, is refused and left out.
    const time = await timed(3, () => server.call("hana_execute", { command, args })).catch(() => undefined);
    if (time !== undefined) times.set(command, time);
  }
  return times;
}

export async function run(): Promise<void> {
  const calls = createHana().catalog.commands.flatMap((command): [string, Arguments][] => {
    const args = readingExample(command);
    return args ? [[command.name, args]] : [];
  });
  await using near = await startSandbox([], { scenario: "troubled" });
  await using far = await startSandbox([], { scenario: "troubled", latency: LATENCY_MS });
  const [small, distant] = [await timeAll(near, calls), await timeAll(far, calls)];
  await addTables(near, "SALES");
  const large = await timeAll(near, calls);

  const tripsOf = (name: string): number => Math.round((distant.get(name)! - small.get(name)!) / LATENCY_MS);
  const names = [...small.keys()];
  const byTrips = [...new Set(names.map(tripsOf))]
    .sort((a, b) => a - b)
    .map((trips) => [trips, names.filter((name) => tripsOf(name) === trips)] as const);
  printTable(
    `Round trips of ${names.length} read commands, warm, ${LATENCY_MS} ms away`,
    ["trips", "commands", "which"],
    byTrips.map(([trips, which]) => [trips, which.length, which.join(", ")]),
  );
  const slowest = names.sort((a, b) => (large.get(b) ?? Infinity) - (large.get(a) ?? Infinity)).slice(0, SLOWEST_SHOWN);
  printTable(
    `The slowest on a schema of ${TABLES.toLocaleString("en")} tables`,
    ["command", "demo data", `${LATENCY_MS} ms away`, "large schema"],
    slowest.map((name) => [name, ms(small.get(name)), ms(distant.get(name)), ms(large.get(name)) || "refused"]),
  );
}
