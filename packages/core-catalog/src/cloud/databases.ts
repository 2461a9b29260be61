import { CommandError, type Context, connectionError, parameterError } from "@hana-mcp/command";
import { btpJson, btpText, currentSubaccount } from "./btp-api.ts";
import { cfCurl, cfInstances, cfSpace, type Operation } from "./cf-api.ts";

const DATABASE_PLANS = ["hana", "hana-free", "hana-trial", "hana-td"];

/** An instance's parameters can hold a password, so only these are ever taken. */
interface Parameters {
  data?: { serviceStopped?: boolean; memory?: number; storage?: number; vcpu?: number };
}

export interface Details {
  parameters: Parameters;
  operation?: Operation | null;
}

/** A HANA Cloud instance, through the program that manages it. */
export interface CloudDatabase {
  name: string;
  id: string;
  place: string;
  details(): Promise<Details>;
  update(parameters: Parameters): Promise<unknown>;
}

/** The broker gives no parameters while it changes an instance, or after it has failed to create one. */
function parametersUnlessBusy(
  operation: Operation | null | undefined,
  read: () => Promise<Parameters>,
): Promise<Parameters> | Parameters {
  const failedAtBirth = operation?.type === "create" && operation.state === "failed";
  return operation?.state === "in progress" || failedAtBirth ? {} : read();
}

async function inSpace(context: Context): Promise<CloudDatabase[]> {
  const space = await cfSpace(context);
  const instances = await cfInstances(context, space, { service_plan_names: DATABASE_PLANS.join() });
  return instances.map(({ name, guid, last_operation: operation }) => {
    const path = `/v3/service_instances/${guid}`;
    return {
      name,
      id: guid,
      place: `cf space ${space.org}/${space.space}`,
      details: async () => ({
        operation,
        parameters: await parametersUnlessBusy(operation, () => cfCurl(context, `${path}/parameters`)),
      }),
      update: (parameters) => cfCurl(context, path, "-X", "PATCH", "-d", JSON.stringify({ parameters })),
    };
  });
}

async function inSubaccount(context: Context): Promise<CloudDatabase[]> {
  const subaccount = await currentSubaccount(context);
  const there = ["--subaccount", subaccount.id];
  const [plans, instances] = await Promise.all([
    btpJson<{ id: string; name: string }[]>(context, "list", "services/plan", ...there),
    btpJson<{ id: string; name: string; service_plan_id: string }[]>(context, "list", "services/instance", ...there),
  ]);
  const planIds = plans.filter(({ name }) => DATABASE_PLANS.includes(name)).map(({ id }) => id);
  return instances
    .filter(({ service_plan_id: plan }) => planIds.includes(plan))
    .map(({ name, id }) => {
      const instance = ["services/instance", "--id", id, ...there];
      return {
        name,
        id,
        place: `btp subaccount ${subaccount.name}`,
        async details() {
          const { last_operation: operation } = await btpJson<{ last_operation?: Operation }>(
            context,
            "get",
            ...instance,
          );
          const read = (): Promise<Parameters> => btpJson(context, "get", ...instance, "--show-parameters");
          return { operation, parameters: await parametersUnlessBusy(operation, read) };
        },
        update: (parameters) => btpText(context, "update", ...instance, "--parameters", JSON.stringify(parameters)),
      };
    });
}

/** Those of the cf space and of the btp subaccount. Most people use one of the two, so one may be unavailable. */
export async function cloudDatabases(context: Context): Promise<{ databases: CloudDatabase[]; notSearched?: string }> {
  const failures: CommandError[] = [];
  const note = (error: unknown): [] => {
    if (!(error instanceof CommandError && error.category === "CONNECTION_ERROR")) throw error;
    failures.push(error);
    return [];
  };
  const all = (await Promise.all([inSpace(context).catch(note), inSubaccount(context).catch(note)])).flat();
  const reasons = failures.map(({ message, causes }) => [message, ...causes].join(" "));
  if (reasons.length === 2) throw connectionError("Neither cf nor btp could list the instances.", reasons.sort());
  // btp also lists what was created in a space, which only cf can change.
  return {
    databases: all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at),
    notSearched: reasons[0],
  };
}

/** hana-cli's default stands for no name. */
export const namedIn = (databases: CloudDatabase[], name: string | undefined): CloudDatabase[] =>
  name === undefined || name === "**default**"
    ? databases
    : databases.filter((each) => [each.name, each.id].includes(name));

export async function oneDatabase(context: Context, name: string | undefined): Promise<CloudDatabase> {
  const { databases, notSearched } = await cloudDatabases(context);
  const [found, other] = namedIn(databases, name);
  if (found && !other) return found;
  const known = databases.map((each) => `${each.name} (${each.id})`).join(", ") || "none";
  throw parameterError(
    `${found ? "Several instances could be meant: give the name or id of one" : `No HANA Cloud instance ${name ? `${name} ` : ""}was found`}. There are: ${known}.`,
    { causes: notSearched ? [notSearched] : [], next: [{ why: "List the instances.", command: "hc" }] },
  );
}

export function stateOf({ parameters, operation }: Details): string {
  if (operation?.state === "in progress") return "changing";
  const stopped = parameters.data?.serviceStopped;
  return stopped === undefined ? "unknown" : stopped ? "stopped" : "running";
}
