import type { Command, Launch, LogLevel, Toolset } from "@hana-mcp/command";
import type { DriverName } from "@hana-mcp/connection";

type Credentials = Record<string, unknown>;

/** Most of these are a server's flags, in camel case. */
export interface HanaOptions<Own extends readonly Command[] = readonly Command[]> {
  /** The default database, with the keys of a service key. Left out: variables, then connection files. */
  connection?: Credentials | (() => Promise<{ credentials: Credentials; source: string }>);
  /** The destination that is the default database. */
  destination?: string;
  destinations?: string;
  allowWrite?: boolean;
  allowAdmin?: boolean;
  allowProduction?: boolean;
  writeTo?: readonly string[];
  noRowData?: boolean;
  /** For both lists, an empty one allows nothing. */
  allowPaths?: readonly string[];
  allowHosts?: readonly string[];
  /** Patterns, as in .gitignore, of further files that are never handed to a caller. */
  exclude?: readonly string[];
  toolsets?: readonly Toolset[];
  docs?: readonly string[];
  semantics?: string;
  embeddingUrl?: string;
  embeddingModel?: string;
  driver?: DriverName;
  /** List one tool per command. */
  full?: boolean;
  /** Seconds that a statement may run. Default 45. */
  timeout?: number;
  /** Seconds after which a long call answers with a job. Default 45. */
  jobAfter?: number;
  /** Seconds after which an idle session is closed. Default 300. */
  idleTimeout?: number;
  mostPools?: number;
  /** The size of the thread pool of `@sap/hana-client`, if the process has changed it. */
  driverThreads?: number;
  logLevel?: LogLevel;
  auditLog?: string;
  /** Callers are on other machines: no folder and no host is open to them unless it is listed. */
  remote?: boolean;
  /** Your own commands. They take the same path as the built-in ones. */
  commands?: Own;
  /** What `version` reports. */
  version?: string;
  /** What `mcpServerInstall` writes into a client's configuration. */
  launch?: Launch;
  cwd?: string;
  home?: string;
  env?: Readonly<Record<string, string | undefined>>;
}
