import { type Database, sql, tableOf } from "@hana-mcp/command";
import type { Check, Verdict } from "../shared/checks.ts";
import { byGrantee, chainsFrom, groupedBy, heldThrough, namedAmong, readGrants, readRoleGrants } from "./grants.ts";
import { type Principal, sqlNameOf } from "./principals.ts";
import { RISKY_PRIVILEGES, risksOf } from "./risks.ts";
import { verdictOn } from "./scan-checks.ts";

/** Users that HANA brings along, which hold everything by design. */
const BUILT_IN = /^(SYS|SYSTEM|DBADMIN|SAPDBCTRL|XSSQLCC_AUTO_USER_.*|_SYS.*|_SAP_.*)$/;

/** Walks from the risky grants up to their holders, so the grants of all other users are never read. */
async function overPrivileged(db: Database): Promise<Verdict> {
  const [{ grants }, nested] = await Promise.all([
    readGrants(
      db,
      sql`OBJECT_TYPE = 'SYSTEMPRIVILEGE' AND PRIVILEGE IN (${sql.join(RISKY_PRIVILEGES)}) AND GRANTEE <> 'PUBLIC'`,
    ),
    readRoleGrants(db, sql`GRANTEE_TYPE = 'ROLE'`),
  ]);
  const byRole = groupedBy(nested, ({ role }) => sqlNameOf(role));
  const holders = new Map<string, Principal>(grants.map(({ grantee }) => [sqlNameOf(grantee), grantee]));
  for (const key of holders.keys())
    for (const { grantee } of byRole.get(key) ?? []) holders.set(sqlNameOf(grantee), grantee);
  const roles = [...holders.values()].filter(({ type, name }) => type === "ROLE" && name !== "PUBLIC");
  const members = roles.length
    ? await readRoleGrants(db, sql`GRANTEE_TYPE = 'USER' AND ${namedAmong(sql`ROLE_NAME`, roles)}`)
    : [];
  for (const { grantee } of members) holders.set(sqlNameOf(grantee), grantee);

  const roleGrants = byGrantee([...nested, ...members]);
  const findings = [...holders.values()]
    .filter(({ type, name }) => type === "USER" && !BUILT_IN.test(name))
    .flatMap((user) =>
      risksOf(heldThrough(chainsFrom(user, roleGrants), grants))
        .filter(({ severity }) => severity === "critical")
        .map((risk) => ({ user: user.name, ...risk })),
    );
  const user = findings[0]?.user;
  const next = { why: `See what ${user} may do, and how to revoke it.`, command: "privilegeAnalysis", args: { user } };
  const evidence = tableOf(findings, ["user", "privilege", "through", "reason"]);
  return verdictOn(
    evidence,
    "Critical privileges and combinations held by users that are not built in",
    next,
    "critical",
  );
}

async function givenToEveryone(db: Database): Promise<Verdict> {
  const nested = await readRoleGrants(db, sql`GRANTEE_TYPE = 'ROLE'`);
  const chains = chainsFrom({ type: "ROLE", schema: null, name: "PUBLIC" }, byGrantee(nested));
  const holders = [...chains.values()].map((chain) => chain.at(-1)!);
  const { grants } = await readGrants(
    db,
    sql`${namedAmong(sql`GRANTEE`, holders)} AND (OBJECT_TYPE = 'SYSTEMPRIVILEGE'
      OR (OBJECT_TYPE IN ('SCHEMA', 'TABLE') AND SCHEMA_NAME <> 'SYS' AND LEFT(SCHEMA_NAME, 4) <> '_SYS'))`,
  );
  const held = heldThrough(chains, grants);
  const next = {
    why: "See all that PUBLIC allows.",
    command: "grantChains",
    args: { role: "PUBLIC", format: "table" },
  };
  const status = risksOf(held).some(({ severity }) => severity === "critical") ? "critical" : "warning";
  const evidence = tableOf(held, ["privilege", "schema", "object", "grantor"]);
  return verdictOn(evidence, "System, schema and table privileges that every user has through PUBLIC", next, status);
}

export function privilegeChecks(db: Database): Check[] {
  return [
    { name: "over-privileged users", run: () => overPrivileged(db) },
    { name: "grants to PUBLIC", run: () => givenToEveryone(db) },
  ];
}
