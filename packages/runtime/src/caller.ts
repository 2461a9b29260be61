import type { LogLevel } from "@hana-mcp/command";

/** What one caller may do. It narrows the server's flags and never widens them. */
export interface Grants {
  read: boolean;
  write: boolean;
  admin: boolean;
  /** The only databases that it may reach. Left out: all. */
  destinations?: readonly string[];
}

/** What a transport knows about one call. All of it is optional. */
export interface Caller {
  /** Reaches the audit log and HANA's APPLICATIONUSER. */
  name?: string;
  /** Whom its jobs belong to, where names are not unique. Left out: its name. */
  id?: string;
  grants?: Grants;
  /** The database that the transport chose: a destination's name, or credentials. */
  connection?: string | Record<string, unknown>;
  signal?: AbortSignal;
  /** It waits as long as a call takes, so a long one does not become a job. */
  patient?: boolean;
  /** Folders that the client has opened. */
  roots?(): Promise<readonly string[]>;
  /** Asks the person, and gives `undefined` if they cannot be asked. */
  ask?(question: string): Promise<boolean | undefined>;
  progress?(done: number, total?: number, message?: string): void;
  log?(level: LogLevel, message: string): void;
}
