import { systemPrivilegesOn } from "../catalog/security.ts";
import type { Database } from "../engine/database.ts";
import { ADMIN, HOST } from "../options.ts";
import type { Row } from "../system-views/define.ts";
import { addContainer, addContainerGroup } from "./hdi-api.ts";
import { DI } from "./hdi-views.ts";
import { administrationOf } from "./state.ts";
import { isSystemDatabase } from "./tenants.ts";

const inDays = (days: number): Date => new Date(Date.now() + days * 86_400_000);

function entry(daysAgo: number, user: string, action: string, more: Row): Row {
  const common = { HOST, CLIENT_IP: "192.0.2.17", AUDIT_POLICY_NAME: "USERS_AND_GRANTS", EVENT_STATUS: "SUCCESSFUL" };
  return {
    ...common,
    TIMESTAMP: inDays(-daysAgo),
    USER_NAME: user,
    EVENT_ACTION: action,
    EVENT_LEVEL: "CRITICAL",
    ...more,
  };
}

function addRole({ catalog }: Database, name: string, grantee: string, privileges: string[], schema?: string): void {
  const { security } = catalog;
  const given = { grantor: ADMIN, grantable: false };
  security.roles.set(name, { name, id: catalog.newId(), creator: ADMIN, created: inDays(-300) });
  security.roleGrants.push({ ...given, grantee, role: name });
  security.grants.push(...privileges.map((privilege) => ({ ...given, grantee: name, privilege, schema })));
}

function addTroubles(database: Database): void {
  const { security } = database.catalog;
  const { certificates, auditPolicies, auditEntries, encrypted } = administrationOf({ database });
  const cloud = database.options.platform === "cloud";
  addRole(database, "SUPPORT", "REPORTING", ["CATALOG READ", "TRACE ADMIN"]);
  addRole(database, "LEGACY_ADMIN", "SUPPORT", [
    "ROLE ADMIN",
    "AUDIT ADMIN",
    "AUDIT OPERATOR",
    cloud ? "INIFILE ADMIN" : "DATA ADMIN",
  ]);
  security.grants.push({ grantee: "PUBLIC", grantor: ADMIN, privilege: "EXPORT", grantable: false });
  const contractor = security.addUser("CONTRACTOR", database.options.password, ADMIN);
  Object.assign(contractor, {
    created: inDays(-500),
    lastLogin: inDays(-400),
    failedLogins: 5,
    passwordNeverExpires: true,
  });
  Object.assign(security.passwordPolicy, { minimal_password_length: "6", last_used_passwords: "0" });
  certificates.get("CORPORATE_IDP_CERTIFICATE")!.validUntil = inDays(-3);
  auditPolicies.get("USERS_AND_GRANTS")!.active = false;
  // HANA Cloud does not let encryption be switched off.
  encrypted.BACKUP = cloud;
  const failedLogin = { AUDIT_POLICY_NAME: "FAILED_LOGINS", EVENT_STATUS: "UNSUCCESSFUL", EVENT_LEVEL: "WARNING" };
  auditEntries.push(
    entry(2, ADMIN, "GRANT ROLE", {
      ROLE_NAME: "LEGACY_ADMIN",
      GRANTEE: "SUPPORT",
      STATEMENT_STRING: "GRANT LEGACY_ADMIN TO SUPPORT",
    }),
    ...[1, 2, 3, 4, 5].map((minutes) => entry(0.5 + minutes / 1440, "CONTRACTOR", "CONNECT", failedLogin)),
  );
}

function addDemo(database: Database): void {
  const { catalog } = database;
  const { certificates, pses, jwtProviders, auditPolicies, auditEntries } = administrationOf({ database });
  const analyst = catalog.security.addUser("ANALYST", database.options.password, ADMIN);
  Object.assign(analyst, { created: inDays(-20), lastLogin: inDays(-1), parameters: { LOCALE: "en_US" } });
  addRole(database, "REPORTING", "ANALYST", ["SELECT"], "SALES");

  for (const group of ["TEAM_A", "TEAM_OLD"]) addContainerGroup(database, group, ADMIN);
  addContainer(database, "PORTAL", "TEAM_A", ADMIN);

  const names = { subject: "CN=idp.example.com", issuer: "CN=Example Root CA" };
  certificates.set("CORPORATE_IDP_CERTIFICATE", {
    id: catalog.newId(),
    ...names,
    validFrom: inDays(-365),
    validUntil: inDays(365),
  });
  jwtProviders.set("CORPORATE_IDP", { issuer: "https://idp.example.com", claim: "sub", owner: ADMIN });
  pses.set("CORPORATE_IDP_PSE", {
    id: catalog.newId(),
    owner: ADMIN,
    purpose: "JWT",
    certificates: ["CORPORATE_IDP_CERTIFICATE"],
    providers: ["CORPORATE_IDP"],
  });

  const actions = ["GRANT ANY", "REVOKE ANY", "CREATE USER", "ALTER USER", "DROP USER", "SYSTEM CONFIGURATION CHANGE"];
  auditPolicies.set("USERS_AND_GRANTS", { status: "ALL EVENTS", level: "CRITICAL", actions, active: true });
  auditPolicies.set("FAILED_LOGINS", {
    status: "UNSUCCESSFUL EVENTS",
    level: "WARNING",
    actions: ["CONNECT"],
    active: true,
  });
  auditEntries.push(
    entry(20, ADMIN, "CREATE USER", { STATEMENT_STRING: "CREATE USER ANALYST PASSWORD XXXXXXXXXXXXX" }),
    entry(4, ADMIN, "ALTER USER", { STATEMENT_STRING: "ALTER USER ANALYST SET PARAMETER LOCALE = 'en_US'" }),
    entry(3, ADMIN, "GRANT PRIVILEGE", {
      SCHEMA_NAME: "SALES",
      PRIVILEGE_NAME: "SELECT",
      GRANTEE: "REPORTING",
      STATEMENT_STRING: "GRANT SELECT ON SCHEMA SALES TO REPORTING",
    }),
  );
}

/** What a new database has, and unless it is to be empty, the users, trust and audit trail of the scenario. */
export function loadAdministration(database: Database): void {
  const { catalog, options } = database;
  const { security } = catalog;
  for (const privilege of systemPrivilegesOn(options.platform))
    security.grants.push({ grantee: ADMIN, grantor: "SYS", privilege, grantable: true });
  addContainerGroup(database, DI, DI);
  if (isSystemDatabase(options)) catalog.addSchema("SYS_DATABASES", "SYS");
  if (!options.empty) addDemo(database);
  if (!options.empty && options.scenario === "troubled") addTroubles(database);
  if (options.platform !== "cloud") return;
  security.groups.set("DEFAULT", { name: "DEFAULT", id: catalog.newId(), creator: "SYS", created: database.started });
  for (const user of security.users.values()) user.group = "DEFAULT";
}
