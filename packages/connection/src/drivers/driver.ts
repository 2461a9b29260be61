import type { Outcome, Parameter, ReadLimits, Sql, TypedTable } from "@hana-mcp/command";
import type { ConnectionConfig } from "../config.ts";

export type DriverName = "hana-client" | "hdb";

export const CONNECT_TIMEOUT_MS = 10_000;
export const APPLICATION = "hana-mcp";

/** The codes of `@sap/hana-client`, which errors of `hdb` are given too. */
export const CONNECT_FAILED = -10_709;
export const CONNECTION_LOST = -10_807;
export const LOST_CODES: readonly number[] = [CONNECT_FAILED, CONNECTION_LOST, -10_108, -10_821, -20_006];

/** One login. It runs one thing at a time, and fails with a `DatabaseError`. */
export interface DriverSession {
  /** Whether running this text again would need no PREPARE. */
  hasPrepared(text: string): boolean;
  /** Runs a statement that has no parameters and no result, in one round trip. */
  command(text: string): Promise<void>;
  run(statement: Sql, limits: ReadLimits): Promise<Outcome>;
  stream?(statement: Sql): AsyncIterable<TypedTable>;
  batch(text: string, rows: readonly (readonly Parameter[])[]): Promise<number>;
  /** Finishes what was left until after the answer, such as closing a cursor. Absent when nothing was. */
  tidy(): Promise<void> | undefined;
  setAutoCommit(on: boolean): void;
  /** Travels with the next statement. */
  setVariable(name: string, value: string): void;
  commit(): Promise<void>;
  rollback(): Promise<void>;
  /** Asks the database to stop the running statement, and starts no other. */
  cancel(): Promise<void>;
  /** Closes the socket at once. The database rolls back. */
  destroy(): Promise<void>;
}

export type Driver = (config: ConnectionConfig) => Promise<DriverSession>;

export async function loadDriver(name: DriverName): Promise<Driver> {
  return (await (name === "hdb" ? import("./hdb.ts") : import("./hana-client.ts"))).connect;
}

export function sessionVariableOptions({ sessionVariables }: ConnectionConfig): Record<string, string> {
  const variables = Object.entries({ APPLICATION, ...sessionVariables });
  return Object.fromEntries(variables.map(([name, value]) => [`sessionVariable:${name}`, value]));
}
