import { hanaService } from "./services.ts";
import type { Json } from "./text-file.ts";

type Variables = Readonly<Record<string, string | undefined>>;

function withPrefix(variables: Variables, prefix: string): Json {
  const names = Object.keys(variables).filter((name) => name.startsWith(prefix));
  return Object.fromEntries(names.map((name) => [name.slice(prefix.length).toLowerCase(), variables[name]]));
}

function hanaVariables(variables: Variables): Json {
  const { HANA_INSTANCE_NUMBER: instance, HANA_CONNECTION_TYPE: type, HANA_PORT: port } = variables;
  const credentials = withPrefix(variables, "HANA_");
  const single = type === "single_container";
  if (!port && instance) credentials.port = `3${instance.padStart(2, "0")}${single ? 15 : 13}`;
  if (single) delete credentials.database_name;
  // In hana-mcp-server, HANA_SSL never reaches the driver, so it must not turn TLS off here.
  delete credentials.ssl;
  return credentials;
}

/** The credentials that environment variables, or the lines of a `.env` file, describe. */
export function credentialsInVariables(variables: Variables, source: string, isFile: boolean): Json | undefined {
  if (variables.HANA_CLI_HOST)
    return { ...withPrefix(variables, "HANA_CLI_"), port: variables.HANA_CLI_PORT || 30_013 };
  if (variables.HANA_HOST || variables.HANA_USER_KEY) return hanaVariables(variables);
  const service = variables.VCAP_SERVICES && hanaService(variables.VCAP_SERVICES, variables.TARGET_CONTAINER, source);
  if (service) return service;
  // Upper-case HOST and PORT are a web server's.
  const plain = Object.entries(variables).filter(([name]) => /^[a-z]/.test(name));
  return isFile && variables.host && (variables.user || variables.token) ? Object.fromEntries(plain) : undefined;
}
