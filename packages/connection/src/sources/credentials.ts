import { resolve } from "node:path";
import { isRecord } from "@hana-mcp/command";
import { type ConnectionConfig, connectionError, isLoopback, splitAddress } from "../config.ts";
import { isFile, type Json, parseJson, readText } from "./text-file.ts";

/** Reads one credentials object, whichever of the usual spellings its keys have. */
export class Fields {
  readonly #values: Map<string, unknown>;
  readonly #source: string;

  constructor(credentials: Json, source: string) {
    const given = Object.entries(credentials).filter(
      ([, value]) => value !== undefined && value !== null && value !== "",
    );
    this.#values = new Map(given.map(([key, value]) => [key.toLowerCase().replaceAll("_", ""), value]));
    this.#source = source;
  }

  raw(...keys: string[]): unknown {
    return keys.map((key) => this.#values.get(key.toLowerCase())).find((value) => value !== undefined);
  }

  text(...keys: string[]): string | undefined {
    const value = this.raw(...keys);
    if (value === undefined || typeof value === "string" || typeof value === "number") return value?.toString();
    throw connectionError(`${keys[0]} in ${this.#source} has to be text.`);
  }

  flag(...keys: string[]): boolean | undefined {
    const value = this.raw(...keys);
    if (value === undefined || typeof value === "boolean") return value;
    const text = this.text(...keys)!.trim();
    if (/^(true|yes|on|1|false|no|off|0)$/i.test(text)) return /^(true|yes|on|1)$/i.test(text);
    throw connectionError(`${keys[0]} in ${this.#source} has to be true or false.`);
  }
}

/** The settings of a `jdbc:sap://host:port?key=value` address, which service keys carry beside their own fields. */
function jdbcSettings(url: unknown): Json {
  const [, address, query] = /^jdbc:sap:\/\/([^/?;]+)[^?]*\??(.*)$/.exec(typeof url === "string" ? url : "") ?? [];
  return address ? { ...Object.fromEntries(new URLSearchParams(query)), ...splitAddress(address) } : {};
}

function trustStoreOf(fields: Fields, source: string, folder: string): string | undefined {
  const given = fields.raw("trustStore", "sslTrustStore", "certificate", "ca");
  const text = Array.isArray(given)
    ? given.join("\n")
    : fields.text("trustStore", "sslTrustStore", "certificate", "ca");
  if (text === undefined) return undefined;
  const path = text.includes("-----BEGIN") ? undefined : resolve(folder, text);
  if (path && !isFile(path)) throw connectionError(`The trust store ${path}, named in ${source}, does not exist.`);
  // Service keys and variables often hold a certificate on one line, which OpenSSL does not read.
  return (path ? readText(path) : text)
    .replaceAll("\\n", "\n")
    .replace(/\s*(-----(?:BEGIN|END) CERTIFICATE-----)\s*/g, "\n$1\n");
}

function sessionVariablesOf(credentials: Json, fields: Fields, source: string): Record<string, string> | undefined {
  const given = fields.raw("sessionVariables");
  const listed =
    typeof given === "string" ? parseJson(given, `sessionVariables in ${source}`) : isRecord(given) ? given : {};
  const prefixed = Object.entries(credentials).flatMap(([key, value]) =>
    /^sessionVariable:/i.test(key) ? [[key.slice(16), value]] : [],
  );
  const entries = [...Object.entries(listed), ...prefixed].map(([key, value]) => [key, String(value)]);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function loginOf(fields: Fields, source: string): Pick<ConnectionConfig, "user" | "password" | "token" | "userKey"> {
  const [user, password] = [fields.text("user", "uid", "username")?.trim(), fields.text("password", "pwd")];
  const [token, userKey] = [fields.text("token", "jwt"), fields.text("userKey", "userstorekey", "key")];
  if (user && password) return { user, password };
  if (token || userKey) return token ? { token } : { userKey };
  throw connectionError(`${source} has no ${user ? "password" : "user"}.`, [
    "A login needs a user and a password, a token, or a userKey.",
    ...(user && source === "__projectContext" ? ["A suggested call leaves the password out: add it again."] : []),
  ]);
}

/** `source` names it in messages, and a relative trust store path starts at `folder`. */
export function configFromCredentials(credentials: Json, source: string, folder = "."): ConnectionConfig {
  const first: unknown = Array.isArray(credentials.db_hosts) ? credentials.db_hosts[0] : undefined;
  const merged = {
    ...jdbcSettings(credentials.url),
    ...(isRecord(first) ? { host: first.host, port: first.port } : {}),
    ...credentials,
  };
  const fields = new Fields(merged, source);
  const named = fields.text("host", "hostname", "serverNode")?.trim() ?? "";
  // hana-cli writes a user store key as "@KEY" in place of the host.
  const login = named.startsWith("@") ? { userKey: named.slice(1) } : loginOf(fields, source);
  const { host, port: portInHost } = splitAddress(named.startsWith("@") ? "" : named);
  if (!host && !login.userKey) throw connectionError(`${source} has no host.`);
  if (/[\s/@;,<>]/.test(host))
    throw connectionError(`The host in ${source} has to be a plain name or address, with no scheme or path.`);
  const port = Number(portInHost ?? fields.text("port") ?? 443);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw connectionError(`The port in ${source} has to be a number from 1 to 65535.`);
  return {
    host,
    port,
    ...login,
    database: fields.text("database", "databaseName")?.trim(),
    schema: fields.text("schema", "currentSchema")?.trim(),
    encrypt: fields.flag("encrypt", "useTLS", "ssl") ?? !isLoopback(host),
    validateCertificate: fields.flag("validateCertificate", "sslValidateCertificate", "validateCert") ?? true,
    trustStore: trustStoreOf(fields, source, folder),
    hostNameInCertificate: fields.text("hostNameInCertificate", "sslHostNameInCertificate"),
    sessionVariables: sessionVariablesOf(credentials, fields, source),
    readOnly: fields.flag("readOnly") ?? false,
    source,
  };
}
