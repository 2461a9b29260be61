import { type Database, type Sql, sql } from "@hana-mcp/command";
import { labelOf } from "../shared/label.ts";
import { type Principal, sqlNameOf } from "./principals.ts";

export interface RoleGrant {
  grantee: Principal;
  role: Principal;
}

export interface Grant {
  grantee: Principal;
  privilege: string;
  objectType: string;
  schema: string | null;
  object: string | null;
  grantable: boolean;
  grantor: string;
}

/** From the holder to the last role, both included. */
export type Chain = Principal[];

const MOST_GRANTS = 50_000;
const GRANTEE = sql`GRANTEE_TYPE AS "type", GRANTEE_SCHEMA_NAME AS "schema", GRANTEE AS "name"`;

export const isSystemPrivilege = ({ objectType }: Grant): boolean => objectType === "SYSTEMPRIVILEGE";
export const chainText = (chain: Chain): string => chain.map(labelOf).join(" > ");

/** It can admit a role's namesakes in other schemas, which the chains then leave out. */
export function namedAmong(column: Sql, principals: readonly Principal[]): Sql {
  return sql`${column} IN (${sql.join([...new Set(principals.map(({ name }) => name))])})`;
}

export async function readRoleGrants(db: Database, condition: Sql): Promise<RoleGrant[]> {
  const rows = await db.query<Principal & { roleSchema: string | null; roleName: string }>(sql`
    SELECT DISTINCT ${GRANTEE}, ROLE_SCHEMA_NAME AS "roleSchema", ROLE_NAME AS "roleName"
    FROM SYS.GRANTED_ROLES WHERE ${condition} ORDER BY "roleName", "name"`);
  return rows.map(({ roleSchema, roleName, ...grantee }) => ({
    grantee,
    role: { type: "ROLE", schema: roleSchema, name: roleName },
  }));
}

/** System privileges come first and schemas next, so that a cut loses only grants on single objects. */
export async function readGrants(db: Database, condition: Sql): Promise<{ grants: Grant[]; cut?: string }> {
  type Row = Principal &
    Pick<Grant, "privilege" | "objectType" | "object" | "grantor"> & { on: string | null; option: string };
  const rows = await db.query<Row>(sql`
    SELECT ${GRANTEE}, PRIVILEGE AS "privilege", OBJECT_TYPE AS "objectType", SCHEMA_NAME AS "on", OBJECT_NAME AS "object",
      IS_GRANTABLE AS "option", GRANTOR AS "grantor"
    FROM SYS.GRANTED_PRIVILEGES WHERE IS_VALID = 'TRUE' AND (${condition})
    ORDER BY CASE OBJECT_TYPE WHEN 'SYSTEMPRIVILEGE' THEN 0 WHEN 'SCHEMA' THEN 1 ELSE 2 END, SCHEMA_NAME, OBJECT_NAME, PRIVILEGE, GRANTEE
    LIMIT ${MOST_GRANTS + 1}`);
  const grants = rows.slice(0, MOST_GRANTS).map(({ type, schema, name, on, option, ...grant }) => ({
    ...grant,
    grantee: { type, schema, name },
    schema: on,
    grantable: option === "TRUE",
  }));
  return { grants, cut: rows.length > MOST_GRANTS ? `Only the first ${MOST_GRANTS} grants were read.` : undefined };
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

export function byGrantee<Item extends { grantee: Principal }>(items: readonly Item[]): Map<string, Item[]> {
  return groupedBy(items, ({ grantee }) => sqlNameOf(grantee));
}

/** The shortest chain from `start` to itself and to each role that it holds, by the role's SQL name. */
export function chainsFrom(start: Principal, roleGrants: Map<string, RoleGrant[]>): Map<string, Chain> {
  const chains = new Map([[sqlNameOf(start), [start]]]);
  for (const [key, chain] of chains)
    for (const { role } of roleGrants.get(key) ?? [])
      if (!chains.has(sqlNameOf(role))) chains.set(sqlNameOf(role), [...chain, role]);
  return chains;
}

export interface Held extends Grant {
  chain: Chain;
}

export function heldThrough(chains: Map<string, Chain>, grants: readonly Grant[]): Held[] {
  return grants.flatMap((grant) => {
    const chain = chains.get(sqlNameOf(grant.grantee));
    return chain ? { ...grant, chain } : [];
  });
}

export interface Authority {
  chains: Map<string, Chain>;
  roleGrants: RoleGrant[];
  held: Held[];
  cut?: string;
}

/**
 * All that a user or role holds, in two round trips however deep its roles nest. Every user has PUBLIC, whose
 * thousands of grants on system views would bury the rest, so its grants in SAP's own schemas are left out.
 */
export async function authorityOf(db: Database, principal: Principal): Promise<Authority> {
  const holdsIt = principal.type === "ROLE" ? sql` OR ROLE_NAME = ${principal.name}` : sql.empty;
  const roleGrants = await readRoleGrants(db, sql`GRANTEE_TYPE = 'ROLE' OR GRANTEE = ${principal.name}${holdsIt}`);
  const chains = chainsFrom(principal, byGrantee(roleGrants));
  const holders = [...chains.values()].map((chain) => chain.at(-1)!);
  const { grants, cut } = await readGrants(
    db,
    sql`${namedAmong(sql`GRANTEE`, holders)} AND (GRANTEE <> 'PUBLIC' OR SCHEMA_NAME IS NULL OR (SCHEMA_NAME <> 'SYS' AND LEFT(SCHEMA_NAME, 4) <> '_SYS'))`,
  );
  return { chains, roleGrants, held: heldThrough(chains, grants), cut };
}

/** What a privilege is on, as a person would write it. */
export function scopeOf({ schema, object }: Grant): string | null {
  return [schema, object].filter(Boolean).join(".") || null;
}
