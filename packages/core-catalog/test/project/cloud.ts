import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const TEST_SUBACCOUNT = "22222222-2222-4222-8222-222222222222";
export const INSTANCES = "cf curl /v3/service_instances?space_guids=space-1&";

const done = { type: "create", state: "succeeded" };
export const page = (...names) => ({
  pagination: { total_pages: 1 },
  resources: names.map((name, at) => ({ name, guid: `guid-${at}`, last_operation: done })),
});
const parameters = (serviceStopped) => ({
  data: { serviceStopped, memory: 32, storage: 120, vcpu: 2, systempassword: "Hidden-1" },
});

export const cloudVariables = ({ path }) => ({ PATH: join(path, "bin"), CF_HOME: path });

/** Puts a logged-in `cf` and `btp` into the folder, and returns a reader of their calls. */
export function installStandIns(folder, replies = {}) {
  const source = readFileSync(new URL("stand-in.cjs", import.meta.url), "utf8");
  for (const name of ["cf", "btp"]) chmodSync(folder.write(`bin/${name}`, `#!${process.execPath}\n${source}`), 0o755);
  folder.write(".cf/config.json", {
    AccessToken: "bearer Hidden-2",
    OrganizationFields: { Name: "shop" },
    SpaceFields: { GUID: "space-1", Name: "dev" },
  });
  const config = folder.write(".btp/config.json", {
    UserName: "ada@example.com",
    Authentication: { RefreshToken: "Hidden-3" },
    TargetHierarchy: [
      { Type: "globalaccount", ID: "global-1", DisplayName: "Shop" },
      { Type: "subaccount", ID: "sub-1", DisplayName: "Development" },
    ],
  });
  const json = "btp --format json";
  folder.write("bin/replies.json", {
    [INSTANCES]: page("shop-db"),
    [`${INSTANCES}service_plan_names=hana,`]: page("main", "--help; $(x)"),
    "cf curl /v3/service_instances/guid-0/parameters": parameters(false),
    "cf curl /v3/service_instances/guid-1/parameters": parameters(true),
    "cf curl /v3/service_instances/guid-": "",
    "btp --info": `SAP BTP command line interface (client v2.83.0)\n\nConfiguration:                     ${config}\n`,
    "btp target --subaccount": "OK",
    "btp update services/instance": "OK",
    [`${json} get accounts/global-account --show-hierarchy`]: {
      displayName: "Shop",
      subaccounts: [{ guid: "sub-1", displayName: "Development", region: "eu10" }],
      children: [{ displayName: "Quality", subaccounts: [{ guid: TEST_SUBACCOUNT, displayName: "-test" }] }],
    },
    [`${json} list accounts/subscription`]: {
      applications: [
        { appName: "hana-cloud-tools", state: "SUBSCRIBED", subscriptionUrl: "https://tools.example" },
        { appName: "sapappstudio", state: "NOT_SUBSCRIBED" },
      ],
    },
    [`${json} list services/plan`]: [
      { id: "plan-1", name: "hana-free" },
      { id: "plan-2", name: "hdi-shared" },
    ],
    [`${json} list services/instance`]: [
      { id: "guid-0", name: "main", service_plan_id: "plan-1" },
      { id: "id-free", name: "free", service_plan_id: "plan-1" },
      { id: "id-hdi", name: "shop-db", service_plan_id: "plan-2" },
    ],
    [`${json} get services/instance --id id-free`]: { last_operation: done },
    [`${json} get services/instance --id id-free --subaccount sub-1 --show-parameters`]: parameters(true),
    ...replies,
  });
  const log = folder.write("bin/calls.jsonl", "");
  return () =>
    readFileSync(log, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
}

export const keyReply = (key) =>
  `Getting key {db}-key for service instance db as ada...\n\n${JSON.stringify(key, undefined, 2)}`;
