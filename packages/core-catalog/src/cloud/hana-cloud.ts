import { type Cell, CommandError, type Context, defineCommand, notAllowed, param, type Step } from "@hana-mcp/command";
import * as z from "zod";
import { operationText, STAND_INS } from "./cf-api.ts";
import { type CloudDatabase, cloudDatabases, type Details, namedIn, oneDatabase, stateOf } from "./databases.ts";

const CHANGE_NOTES = [
  "With --write-to, the instance's name, id or host name has to be listed there.",
  "It works through your cf or btp login and not through SQL, so it cannot see whether the database is marked as production.",
  STAND_INS,
];

const changeInput = () =>
  z.object({ name: param.name("Instance name or id; default: the only one").optional(), dryRun: param.dryRun() });

function assertListed({ name, id }: CloudDatabase, writeTo: readonly string[]): void {
  // The host name of an instance starts with its id.
  if (writeTo.length && !writeTo.some((entry) => entry === name || entry.split(".")[0] === id))
    throw notAllowed(
      `${name} is not among the instances that this server may change (--write-to ${writeTo.join(", ")}).`,
    );
}

async function change(
  wanted: "running" | "stopped",
  { name, dryRun }: z.output<ReturnType<typeof changeInput>>,
  context: Context,
) {
  const database = await oneDatabase(context, name);
  if (!dryRun) assertListed(database, context.settings.writeTo);
  const state = stateOf(await database.details());
  const facts = { instance: database.name, id: database.id, place: database.place };
  if (state === wanted) return { ...facts, state, note: `It is ${state} already, so nothing was sent.` };
  const parameters = { data: { serviceStopped: wanted === "stopped" } };
  if (dryRun) return { ...facts, state, dryRun, parameters };
  if (wanted === "stopped")
    await context.confirm({
      what: `stop the HANA Cloud instance ${database.name} in the ${database.place}, ending every session and its uncommitted work`,
      details: facts,
    });
  await database.update(parameters);
  return {
    ...facts,
    state: "changing",
    note: `The request was accepted. It takes some minutes until it is ${wanted}.`,
  };
}

const watch = ({ id }: { id: string }): Step[] => [{ why: "See its state.", command: "hc", args: { name: id } }];

export const hc = defineCommand({
  name: "hc",
  aliases: ["hcInstances", "instances", "listHC", "listhc", "hcinstances"],
  category: "hana-cloud",
  summary:
    "List the HANA Cloud instances of the cf space and the btp subaccount, and whether each is running or stopped.",
  notes: [STAND_INS],
  tags: ["hana cloud", "instance", "btp", "cloud foundry"],
  useCases: ["See whether a trial instance has stopped overnight", "Follow a start or a stop"],
  intents: [
    "list my HANA Cloud instances",
    "is the HANA Cloud instance running or stopped",
    "did my trial instance shut down overnight",
    "which cloud databases do we have in this subaccount",
    "has the instance finished starting",
    "state of the database instances in my cf space",
    "what HANA Cloud Central shows under all instances",
    "how many vCPUs is the cloud instance provisioned with",
    "which instances are still switched on",
    "find the id of a HANA Cloud instance",
    "is the free tier database up",
    "Läuft meine HANA-Cloud-Instanz",
    "Cloud-Instanzen mit Status anzeigen",
    "is my cloud database running or stopped",
    "is my HANA Cloud instance up or stopped",
    "which cloud databases do we have in this space",
    "state of the trial instance",
    "overview as in HANA Cloud Central",
    "läuft meine Cloud-Instanz",
  ],
  related: ["hcStart", "hcStop", "hdi", "btpInfo"],
  effect: "read",
  offline: true,
  input: () => z.object({ name: param.name("Instance name or id; default: all").optional(), ...param.paging() }),
  examples: [
    {
      title: "See which instances run",
      args: {},
      expect: "Each instance with its state and size.",
      tips: ["Log in first, with cf login or btp login."],
    },
  ],
  async run({ name }, context) {
    const { databases, notSearched } = await cloudDatabases(context);
    const rowOf = async (database: CloudDatabase): Promise<Cell[]> => {
      // One instance that the user may not look into should not hide the others.
      const details = await database.details().catch((error: unknown): Details => {
        if (!(error instanceof CommandError)) throw error;
        return { parameters: {}, operation: { type: "reading", state: `failed: ${error.message}` } };
      });
      const { memory = null, storage = null, vcpu = null } = details.parameters.data ?? {};
      return [
        database.name,
        stateOf(details),
        memory,
        storage,
        vcpu,
        operationText(details.operation),
        database.place,
        database.id,
      ];
    };
    return {
      columns: ["NAME", "STATE", "MEMORY_GB", "STORAGE_GB", "VCPUS", "LAST_OPERATION", "PLACE", "ID"],
      rows: await Promise.all(namedIn(databases, name).map(rowOf)),
      notSearched,
    };
  },
  nextSteps: ({ rows }) => [
    ...rows
      .filter(([, state]) => state === "stopped")
      .map((row) => ({ why: `Start ${row[0]}.`, command: "hcStart", args: { name: row.at(-1) } })),
    { why: "See the HDI containers of the space.", command: "hdi" },
  ],
});

export const hcStart = defineCommand({
  name: "hcStart",
  aliases: ["hcstart", "hc_start", "start"],
  category: "hana-cloud",
  summary: "Start a stopped HANA Cloud instance.",
  notes: CHANGE_NOTES,
  tags: ["hana cloud", "instance", "start"],
  useCases: ["Start a trial instance in the morning", "Bring a paused test system back"],
  intents: [
    "start my HANA Cloud instance",
    "wake up the trial database",
    "the instance was stopped overnight, bring it back",
    "turn the cloud database on",
    "resume the paused instance",
    "boot the free tier HANA",
    "power up the dev database for the day",
    "HANA Database instance is stopped, get it going again",
    "set serviceStopped to false",
    "spin up the stopped database",
    "HANA-Cloud-Instanz starten",
    "Die gestoppte Datenbank wieder hochfahren",
    "the instance was stopped overnight and I cannot connect",
    "my trial database went to sleep overnight, wake it",
    "bring the cloud instance back online",
    "the driver says that the instance has been stopped",
    "power up the dev database",
    "Cloud-Instanz hochfahren",
  ],
  related: ["hc", "hcStop", "doctor"],
  effect: "admin",
  offline: true,
  input: changeInput,
  examples: [
    {
      title: "Start an instance",
      args: { name: "<instance>" },
      expect: "That the request was accepted.",
      tips: ["hc shows when it runs."],
    },
  ],
  run: (args, context) => change("running", args, context),
  nextSteps: watch,
});

export const hcStop = defineCommand({
  name: "hcStop",
  aliases: ["hcstop", "hc_stop", "stop"],
  category: "hana-cloud",
  summary: "Stop a running HANA Cloud instance, after a confirmation.",
  notes: CHANGE_NOTES,
  tags: ["hana cloud", "instance", "stop"],
  useCases: ["Stop a development instance for the weekend", "Save the cost of an idle system"],
  intents: [
    "stop my HANA Cloud instance",
    "shut down the cloud database",
    "turn off the dev instance for the weekend",
    "pause the instance to save money",
    "power down the test database tonight",
    "we are paying for an idle database, switch it off",
    "take the HANA Cloud instance offline",
    "stop burning capacity units while nobody works",
    "set serviceStopped to true",
    "halt the trial instance",
    "HANA-Cloud-Instanz stoppen",
    "Die Cloud-Datenbank herunterfahren",
    "shut down my cloud database for the night",
    "shut the dev instance down for the weekend",
    "turn off the cloud database to save credits",
    "put the HANA Cloud instance to sleep",
    "Cloud-Instanz herunterfahren",
  ],
  related: ["hc", "hcStart"],
  effect: "admin",
  offline: true,
  input: changeInput,
  examples: [
    {
      title: "See what a stop would send",
      args: { name: "<instance>", dryRun: true },
      expect: "The instance, its state and the parameters.",
    },
    {
      title: "Stop an instance",
      args: { name: "<instance>" },
      expect: "A request to confirm, then that the stop was accepted.",
    },
  ],
  run: (args, context) => change("stopped", args, context),
  nextSteps: watch,
});
