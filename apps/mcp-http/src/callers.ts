import type { Caller } from "@hana-mcp/runtime";
import { digestOf, type Principal } from "./auth/principal.ts";

export type RemoteCaller = Pick<Caller, "name" | "grants" | "connection"> & { id: string };

/**
 * A job's result is for those who could have made its call. So a token for fewer destinations is another caller, and
 * those who have no identity of their own are told apart by the database login that they send.
 */
export function callerOf({ id, name, grants }: Principal, connection: Caller["connection"]): RemoteCaller {
  const login = typeof connection === "object" ? digestOf(JSON.stringify(connection)).toString("base64") : connection;
  return { id: JSON.stringify(id === undefined ? { login } : [id, grants?.destinations]), name, grants, connection };
}
