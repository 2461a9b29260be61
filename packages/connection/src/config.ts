import type { Target } from "@hana-mcp/command";

/** Supplies tokens that expire. */
export interface TokenSource {
  /** Stays the same from token to token, so that the pools do too. */
  readonly id: string;
  token(): Promise<string>;
  isCurrent(token: string): boolean;
  /** The database has refused it. */
  refused(token: string): void;
}

/** Everything needed to log in. Every source of credentials yields one. */
export interface ConnectionConfig extends Target {
  password?: string;
  /** A JWT, in place of a user and a password. */
  token?: string;
  /** Where `token` came from, and where later logins get theirs. */
  tokens?: TokenSource;
  /** An hdbuserstore key, which holds the host too. */
  userKey?: string;
  validateCertificate: boolean;
  /** PEM text. */
  trustStore?: string;
  hostNameInCertificate?: string;
  sessionVariables?: Record<string, string>;
}

export function targetOf({
  host,
  port,
  user,
  database,
  schema,
  encrypt,
  readOnly,
  destination,
  source,
}: ConnectionConfig): Target {
  return { host, port, user, database, schema, encrypt, readOnly, destination, source };
}

export function addressOf({ host, port, userKey }: ConnectionConfig): string {
  return userKey && !host ? `the user store key ${userKey}` : `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1)$/i.test(host);
}

/** `HOST`, `HOST:PORT` or `[IPv6]:PORT`. */
export function splitAddress(address: string): { host: string; port?: number } {
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(address) ?? [];
  return { host: bracketed ?? plain ?? address, port: port === undefined ? undefined : Number(port) };
}

/** Whether a list of `HOST[:PORT]` entries holds this address. */
export function isHostListed(list: readonly string[], { host, port }: { host: string; port: number }): boolean {
  return list
    .map(splitAddress)
    .some((entry) => entry.host.toLowerCase() === host.toLowerCase() && (entry.port ?? port) === port);
}

export { connectionError } from "@hana-mcp/command";
