import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Context,
  connectionError,
  type ProgramOptions,
  param,
  parameterError,
  replyOf,
  runProgram,
} from "@hana-mcp/command";
import { assertLocal } from "../shared/local.ts";

export const STAND_INS = "It has run against stand-ins for cf and btp, not against SAP BTP.";

export interface Operation {
  type?: string;
  state?: string;
  description?: string;
}

export interface CfInstance {
  guid: string;
  name: string;
  created_at?: string;
  updated_at?: string;
  last_operation?: Operation | null;
}

export interface CfSpace {
  api: string;
  org: string;
  space: string;
  guid: string;
}

interface CfConfig {
  Target?: string;
  OrganizationFields?: { Name?: string };
  SpaceFields?: { GUID?: string; Name?: string };
}

export const cfParameter = (): ReturnType<typeof param.flag> =>
  param.flag("Use Cloud Foundry; false, which means XS Advanced, is refused", true);

export function refuseXs(cf: boolean): void {
  if (!cf)
    throw parameterError("cf: false asks for XS Advanced, whose xs program this server does not run.", {
      causes: ["Run xs services or xs service-key yourself. A saved key works as __projectContext.connectionFile."],
    });
}

export function programOptions({ settings, signal }: Context): ProgramOptions {
  assertLocal(settings, "the cf and btp logins");
  return { env: settings.env, signal };
}

/** What a program keeps of its login, or an empty object before the first. It holds tokens: take single fields. */
export async function programConfig<Config>(path: string): Promise<Partial<Config>> {
  return replyOf(await readFile(path, "utf8").catch(() => "{}"), path);
}

/** The space that `cf` targets. */
export async function cfSpace(context: Context): Promise<CfSpace> {
  const home = programOptions(context).env.CF_HOME || context.settings.home;
  const { Target, OrganizationFields, SpaceFields } = await programConfig<CfConfig>(join(home, ".cf", "config.json"));
  if (!SpaceFields?.GUID)
    throw connectionError("cf targets no space.", [
      "Install the Cloud Foundry CLI, run cf login, then cf target -o ORG -s SPACE",
    ]);
  return {
    api: Target ?? "",
    org: OrganizationFields?.Name ?? "",
    space: SpaceFields.Name ?? "",
    guid: SpaceFields.GUID,
  };
}

/** A request to the Cloud Foundry API, version 3. `cf curl` exits with 0 whatever the API answers. */
export async function cfCurl<Reply>(context: Context, path: string, ...options: string[]): Promise<Reply> {
  const output = await runProgram("cf", ["curl", path, ...options], programOptions(context));
  // An accepted change has no body.
  const text = options.length ? output.trim() || "{}" : output;
  const reply = replyOf<Reply & { errors?: { title?: string; detail?: string }[] }>(text, "The answer of cf curl");
  const [refusal] = reply.errors ?? [];
  if (!refusal) return reply;
  const causes = /Auth/.test(refusal.title ?? "")
    ? ["The cf login may have expired, or lack a role in this space: run cf login"]
    : [];
  throw connectionError(`Cloud Foundry answered ${refusal.title}: ${refusal.detail}`, causes);
}

export async function cfInstances(
  context: Context,
  space: CfSpace,
  filter: Record<string, string>,
): Promise<CfInstance[]> {
  const instances: CfInstance[] = [];
  for (let page = 1; ; page++) {
    const query = new URLSearchParams({ space_guids: space.guid, ...filter, per_page: "5000", page: String(page) });
    const { resources = [], pagination } = await cfCurl<{
      resources?: CfInstance[];
      pagination?: { total_pages: number };
    }>(context, `/v3/service_instances?${query.toString()}`);
    instances.push(...resources);
    if (page >= (pagination?.total_pages ?? 1)) return instances.sort((a, b) => a.name.localeCompare(b.name));
  }
}

export const operationText = (operation: Operation | null | undefined): string | null =>
  operation?.state ? `${operation.type} ${operation.state}` : null;
