import { createHash } from "node:crypto";
import type { Grants } from "@hana-mcp/runtime";
import type { JWTPayload } from "jose";

/** Who has made a request. */
export interface Principal {
  /** Left out: one of many who share a token, or need none. */
  id?: string;
  name?: string;
  grants?: Grants;
}

/** What APPLICATIONUSER holds. */
const LONGEST_NAME = 256;

export const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

function grantsOf({ scope, scp }: JWTPayload, prefix: string): Grants {
  const own = [scope, scp]
    .flat()
    .flatMap((text) => (typeof text === "string" ? text.split(" ") : []))
    .filter((name) => name.startsWith(`${prefix}.`) || name.startsWith(`${prefix}:`))
    .map((name) => name.slice(prefix.length + 1));
  // A misspelt destination scope grants no destination. Ignoring it would grant them all.
  const narrowing = own.filter((name) => /^dest/i.test(name));
  const destinations = narrowing.flatMap((name) => /^destination[.:](.+)$/.exec(name)?.[1] ?? []).sort();
  return {
    read: own.includes("read"),
    write: own.includes("write"),
    admin: own.includes("admin"),
    destinations: narrowing.length ? destinations : undefined,
  };
}

/** The holder of a verified token. */
export function principalOf(claims: JWTPayload, token: string, scopePrefix: string): Principal {
  const first = (...names: string[]): string | undefined =>
    names.map((name) => claims[name]).find((value): value is string => typeof value === "string" && value !== "");
  const id = first("sub", "client_id", "cid", "azp") ?? digestOf(token).toString("hex").slice(0, 32);
  const name = first("user_name", "preferred_username", "email") ?? id;
  return { id, name: name.slice(0, LONGEST_NAME), grants: grantsOf(claims, scopePrefix) };
}
