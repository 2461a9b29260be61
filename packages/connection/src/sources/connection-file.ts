import { basename, dirname } from "node:path";
import { isRecord } from "@hana-mcp/command";
import type { ConnectionConfig } from "../config.ts";
import { cdsDatabaseEntry } from "./cds-private.ts";
import type { CfBindings } from "./cf-bindings.ts";
import { configFromCredentials } from "./credentials.ts";
import { hanaService } from "./services.ts";
import { type Json, parseDotEnv, parseJson, readText } from "./text-file.ts";
import { credentialsInVariables } from "./variables.ts";

export interface FileOptions {
  bindings: CfBindings;
  profile?: string;
}

/** Settings that a file may also give beside its services. They add to what the credentials say. */
const OWN_SETTINGS = ["readOnly", "trustStore", "hostNameInCertificate", "sessionVariables"];

function withOwnSettings(credentials: Json | undefined, holder: Json): Json | undefined {
  const own = OWN_SETTINGS.map((key) => [
    key,
    holder[key] ?? holder[`HANA_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`],
  ]);
  return credentials && { ...Object.fromEntries(own.filter(([, value]) => value !== undefined)), ...credentials };
}

async function credentialsInJson(
  file: Json,
  path: string,
  { bindings, profile }: FileOptions,
): Promise<Json | undefined> {
  const entry = cdsDatabaseEntry(file, basename(path).startsWith(".cdsrc") ? profile : undefined, path);
  if (entry) {
    const bound = isRecord(entry.binding) ? await bindings.credentials(entry.binding, path) : {};
    return withOwnSettings({ ...bound, ...(entry.credentials as Json | undefined) }, entry);
  }
  if (file.VCAP_SERVICES) return hanaService(file.VCAP_SERVICES, file.TARGET_CONTAINER, path);
  if (isRecord(file.credentials)) return file.credentials;
  if (
    ["host", "serverNode", "userKey", "db_hosts"].some((key) => key in file) ||
    String(file.url).startsWith("jdbc:sap:")
  )
    return file;
  return credentialsInVariables(file as Record<string, string>, path, false);
}

/** The raw credentials in a connection file of any kind, or nothing if it describes no HANA connection. */
export async function credentialsInFile(path: string, options: FileOptions): Promise<Json | undefined> {
  const text = readText(path);
  if (/^\s*$/.test(text)) return undefined;
  // What `cf service-key` prints has a line or two before the JSON.
  const json = text.replace(/^Getting key [^{]*/, (lead) => lead.replace(/[^\n]/g, " "));
  if (/\.json$/i.test(path) || json.trimStart().startsWith("{")) {
    const file = parseJson(json, path);
    return withOwnSettings(await credentialsInJson(file, path, options), file);
  }
  const variables = parseDotEnv(text);
  return withOwnSettings(credentialsInVariables(variables, path, true), variables);
}

export async function readConnectionFile(path: string, options: FileOptions): Promise<ConnectionConfig | undefined> {
  const credentials = await credentialsInFile(path, options);
  return credentials && configFromCredentials(credentials, path, dirname(path));
}
