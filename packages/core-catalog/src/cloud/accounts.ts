import { type Context, defineCommand, notAllowed, param, parameterError, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { btpJson, btpText, currentSubaccount, currentTarget } from "./btp-api.ts";
import { STAND_INS } from "./cf-api.ts";

interface Entity {
  guid: string;
  displayName: string;
  subdomain?: string;
  region?: string;
  state?: string;
  children?: Entity[];
  subaccounts?: Entity[];
}

type Subaccount = Record<"NAME" | "ID" | "DIRECTORY", string> &
  Partial<Record<"SUBDOMAIN" | "REGION" | "STATE", string>>;

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function subaccountsUnder({ subaccounts, children }: Entity, path: readonly string[]): Subaccount[] {
  return [
    ...(subaccounts ?? []).map(({ displayName, guid, subdomain, region, state }) => ({
      NAME: displayName,
      ID: guid,
      DIRECTORY: path.join(" / "),
      SUBDOMAIN: subdomain,
      REGION: region,
      STATE: state,
    })),
    ...(children ?? []).flatMap((directory) => subaccountsUnder(directory, [...path, directory.displayName])),
  ];
}

const hierarchy = (context: Context): Promise<Entity> =>
  btpJson(context, "get", "accounts/global-account", "--show-hierarchy");

/** An id needs no look-up, for which the administrator of one subaccount lacks the role. */
async function subaccountId(context: Context, typed: string): Promise<string> {
  if (GUID.test(typed)) return typed;
  const found = subaccountsUnder(await hierarchy(context), []).filter(({ NAME, ID, SUBDOMAIN }) =>
    [NAME, ID, SUBDOMAIN].includes(typed),
  );
  if (found.length === 1) return found[0]!.ID;
  throw parameterError(
    found.length
      ? `Several subaccounts are named ${typed}. Give the id.`
      : `The global account has no subaccount ${typed}.`,
    { next: [{ why: "List the subaccounts.", command: "btpTarget" }] },
  );
}

export const btp = defineCommand({
  name: "btp",
  aliases: ["btpTarget", "btptarget"],
  category: "btp-integration",
  summary: "Point the btp command line at another SAP BTP subaccount.",
  notes: [
    "The target also changes for btp in your own terminal. Without `subaccount`, it only shows the target.",
    STAND_INS,
  ],
  tags: ["btp", "subaccount", "cloud", "switch"],
  useCases: ["Move from the development subaccount to the test one", "Choose a subaccount after btp login"],
  intents: [
    "switch to another BTP subaccount",
    "set the btp target",
    "point the btp CLI at the test subaccount",
    "change the subaccount I am working in",
    "it says no subaccount is targeted",
    "select the dev subaccount",
    "run btp target --subaccount for me",
    "I am in the wrong subaccount, move me to the other one",
    "use the trial subaccount from now on",
    "retarget SAP Business Technology Platform",
    "Unterkonto wechseln",
    "BTP-Subaccount als Ziel setzen",
    "switch over to the other subaccount",
    "change the btp target to our test subaccount",
    "I want to work in a different subaccount from now on",
    "select the subaccount for the following btp calls",
  ],
  related: ["btpTarget", "btpInfo", "hc"],
  effect: "write-file",
  effectOf: ({ subaccount }) => (subaccount ? "write-file" : "read"),
  offline: true,
  input: () => z.object({ subaccount: param.name("Its id, name or subdomain").optional(), dryRun: param.dryRun() }),
  parameterAliases: { sa: "subaccount" },
  examples: [
    {
      title: "Work in another subaccount",
      args: { subaccount: "<subaccount>" },
      expect: "The subaccount that is now targeted, and the one before.",
      tips: ["btpTarget lists the subaccounts."],
    },
  ],
  async run({ subaccount, dryRun }, context) {
    const before = await currentTarget(context);
    if (!subaccount) return before;
    if (context.settings.writeTo.length && !dryRun)
      throw notAllowed(
        "With --write-to, the subaccount stays as it is: an instance's name means another one elsewhere.",
      );
    const id = await subaccountId(context, subaccount);
    if (dryRun) return { ...before, dryRun, wouldTarget: id };
    await btpText(context, "target", "--subaccount", id);
    return { ...(await currentTarget(context)), before: before.subaccount };
  },
  nextSteps: () => [
    { why: "See its HANA Cloud instances.", command: "hc" },
    { why: "See the other subaccounts.", command: "btpTarget" },
  ],
});

export const btpInfo = defineCommand({
  name: "btpInfo",
  aliases: ["btpinfo"],
  category: "btp-integration",
  summary: "Show the global account, directory and subaccount that the btp command line points at.",
  notes: [STAND_INS],
  tags: ["btp", "subaccount", "cloud"],
  useCases: ["Check the subaccount before stopping an instance", "Get the id of the global account"],
  intents: [
    "which BTP subaccount am I in",
    "show the current btp target",
    "what global account is the btp CLI using",
    "which user is logged in to SAP BTP",
    "what is my subaccount id",
    "details of my Business Technology Platform account",
    "where does the btp command line point right now",
    "am I in the trial or the enterprise account",
    "which BTP directory is targeted",
    "btp --info",
    "In welchem BTP-Unterkonto bin ich",
    "Aktuelles globales Konto anzeigen",
    "where does my btp command line point at the moment",
    "what is my current BTP target",
    "am I in the right subaccount",
    "details of the global account that I am logged in to",
  ],
  related: ["btp", "btpTarget", "sub"],
  effect: "read",
  offline: true,
  input: () => z.object({}),
  refused: { output: "A result is always JSON. On the command line, --json chooses between that and a table." },
  examples: [
    { title: "See where btp points", args: {}, expect: "The user, global account, directories and subaccount." },
  ],
  run: (_, context) => currentTarget(context),
  nextSteps: ({ subaccount }) => [
    subaccount && { why: "See its HANA Cloud instances.", command: "hc" },
    { why: "See all subaccounts.", command: "btpTarget" },
  ],
});

export const btpTarget = defineCommand({
  name: "btpTarget",
  aliases: ["btp-ui"],
  category: "btp-integration",
  summary: "List the subaccounts of the SAP BTP global account, each with its directory and region.",
  notes: [STAND_INS],
  tags: ["btp", "subaccount", "hierarchy", "cloud"],
  useCases: ["Find the subaccount to switch to", "See how a global account is organised"],
  intents: [
    "list all BTP subaccounts",
    "show the account hierarchy",
    "which subaccounts can I choose from",
    "directories and subaccounts of our global account",
    "in which regions do we have subaccounts",
    "find the id of the QA subaccount",
    "how is our BTP account organised",
    "tree of the global account",
    "what the account explorer in the BTP cockpit shows",
    "how many subaccounts do we have",
    "Alle Unterkonten auflisten",
    "Kontohierarchie der BTP anzeigen",
    "the account hierarchy with directories and regions",
    "all subaccounts under our global account",
    "tree of our BTP landscape",
  ],
  related: ["btp", "btpInfo"],
  effect: "read",
  offline: true,
  input: () => z.object({ ...param.paging() }),
  examples: [
    {
      title: "List the subaccounts",
      args: {},
      expect: "A row for each, with its id.",
      tips: ["Pass a name or id to btp."],
    },
  ],
  async run(_, context) {
    const account = await hierarchy(context);
    const columns = ["NAME", "ID", "DIRECTORY", "SUBDOMAIN", "REGION", "STATE"] as const;
    return { globalAccount: account.displayName, ...tableOf(subaccountsUnder(account, []), columns) };
  },
  nextSteps: () => [{ why: "Work in one of them.", command: "btp", args: { subaccount: "<subaccount>" } }],
});

type Application = Partial<Record<"appName" | "displayName" | "planName" | "state" | "subscriptionUrl", string>>;

export const sub = defineCommand({
  name: "sub",
  aliases: ["subs", "Sub", "Subs", "btpsub", "btpsubs", "btpSub", "btpSubs", "btpsubscriptions", "btpSubscriptions"],
  category: "btp-integration",
  summary: "List the applications that the SAP BTP subaccount subscribes to, with their addresses.",
  notes: [STAND_INS],
  tags: ["btp", "subscription", "cloud"],
  useCases: ["Get the address of HANA Cloud Central", "See whether a subscription has failed"],
  intents: [
    "list the BTP subscriptions",
    "which applications are we subscribed to",
    "what is the URL of HANA Cloud Central",
    "give me the link to Business Application Studio",
    "is hana-cloud-tools subscribed in this subaccount",
    "SaaS apps of the subaccount and their addresses",
    "where do I open the database explorer in the browser",
    "did the subscription fail",
    "which plan is our SAP Build subscription on",
    "show subscribed apps with their URLs",
    "Welche Abonnements hat das Unterkonto",
    "Abonnierte Anwendungen mit Adresse anzeigen",
    "which SaaS apps is the subaccount subscribed to",
    "the URL of our Business Application Studio subscription",
    "active BTP subscriptions",
    "Abonnements des Subaccounts",
  ],
  related: ["btpInfo", "hc"],
  effect: "read",
  offline: true,
  input: () => z.object({ ...param.paging() }),
  examples: [
    {
      title: "Find the tools' addresses",
      args: {},
      expect: "Each subscribed application with its plan, state and URL.",
    },
  ],
  async run(_, context) {
    const subaccount = await currentSubaccount(context);
    const { applications = [] } = await btpJson<{ applications?: Application[] }>(
      context,
      "list",
      "accounts/subscription",
      "--subaccount",
      subaccount.id,
    );
    const subscribed = applications.filter(({ state }) => state !== "NOT_SUBSCRIBED");
    return {
      subaccount: subaccount.name,
      ...tableOf(subscribed, ["appName", "displayName", "planName", "state", "subscriptionUrl"]),
      columns: ["APPLICATION", "TITLE", "PLAN", "STATE", "URL"],
    };
  },
  nextSteps: () => [{ why: "See the HANA Cloud instances.", command: "hc" }],
});
