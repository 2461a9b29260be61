import { columnOf, connectClient, recordsIn, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const hana = await startSandbox(
  [
    `CREATE ROLE SALES."my.app::Viewer"`,
    `CREATE ROLE SALES_QA."my.app::Viewer"`,
    `CREATE ROLE "a""b"`,
    `CREATE USERGROUP ROBOTS SET PARAMETER 'maximum_password_lifetime' = '1000', 'minimal_password_length' = '12'`,
    `CREATE USER "lowerCase" PASSWORD Long1Password SET USERGROUP ROBOTS`,
    `CREATE USER LOWERCASE PASSWORD Other1Password`,
    `ALTER USER LOWERCASE DEACTIVATE USER NOW`,
    `GRANT SELECT ON SALES.ORDERS TO SALES."my.app::Viewer"`,
    `GRANT DROP ON SCHEMA SALES_QA TO SALES_QA."my.app::Viewer"`,
    `GRANT SALES."my.app::Viewer" TO "a""b"`,
    `GRANT "a""b" TO "lowerCase"`,
    `CREATE JWT PROVIDER BARE WITH ISSUER 'https://bare.example.com' CLAIM 'sub' AS EXTERNAL IDENTITY`,
  ],
  { scenario: "troubled", platform: "on-premise" },
);
const admin = await connectClient({ connection: hana.connection });
const reader = await connectClient({ connection: { ...hana.connection, user: "READER" } });
afterAll(async () => {
  await Promise.all([admin, reader].map((client) => client[Symbol.asyncDispose]()));
  await hana.stop();
});

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

test("users and roles are filtered by name and schema", async () => {
  expect(columnOf(await admin.run("users", { user: "lower*" }), "USER_NAME")).toEqual(["LOWERCASE", "lowerCase"]);
  expect(columnOf(await admin.run("roles"), "ROLE_NAME")).toContain("REPORTING");
  expect(columnOf(await admin.run("roles", { schema: "sales" }), "ROLE_NAME")).toEqual(["my.app::Viewer"]);
  expect((await admin.fail("roles", { schema: "SAELS" })).category).toBe("SCHEMA_NOT_FOUND");
});

test("inspectUser tells names apart by case and says what keeps a user out", async () => {
  const exact = await admin.run("inspectUser", { user: "lowerCase" });
  expect(exact).toMatchObject({ user: "lowerCase", obstacles: [], logonMethods: ["PASSWORD"] });
  expect(columnOf(exact.roles, "ROLE_NAME")).toEqual(["PUBLIC", 'a"b']);
  expect((await admin.run("inspectUser", { user: "lowercase" })).obstacles).toEqual([
    "The user is deactivated or locked.",
  ]);
  expect((await admin.run("inspectUser", { user: "analyst" })).parameters).toEqual({ LOCALE: "en_US" });
  expect((await reader.fail("inspectUser", { user: "ANALYST" })).causes[0]).toContain("CATALOG READ");
});

test("grantChains follows nested roles and keeps namesakes of other schemas apart", async () => {
  const { privileges } = await admin.run("grantChains", { user: "lowerCase", format: "table" });
  expect(recordsIn(privileges).map(({ privilege, through }) => [privilege, through])).toEqual([
    ["EXPORT", "lowerCase > PUBLIC"],
    ["SELECT", 'lowerCase > a"b > SALES.my.app::Viewer'],
  ]);
  expect((await admin.fail("grantChains", { role: "my.app::Viewer" })).message).toContain("Several schemas");
  const role = await admin.run("grantChains", { role: "my.app::Viewer", schema: "SALES" });
  expect(role.tree).toEqual(["SALES.my.app::Viewer", "  - SELECT on table SALES.ORDERS"]);
  expect(columnOf(role.grantedTo, "name")).toEqual(['a"b']);
});

test("grantChains says when depth hides roles", async () => {
  const shallow = await admin.run("grantChains", { user: "ANALYST", depth: 1, format: "json" });
  expect(shallow.tree.roles.map(({ name, roles }) => [name, roles])).toEqual([
    ["PUBLIC", []],
    ["REPORTING", []],
  ]);
  expect(shallow.rolesBelowDepth).toBe(2);
  expect(JSON.stringify((await admin.follow(shallow.nextSteps[0])).tree)).toContain("LEGACY_ADMIN");
});

test("privilegeAnalysis names the chain and the statement that ends it", async () => {
  const { status, findings } = await admin.run("privilegeAnalysis", { user: "ANALYST" });
  expect(status).toBe("critical");
  expect(recordsIn(findings)[0]).toMatchObject({
    privilege: "DATA ADMIN",
    through: "ANALYST > REPORTING > SUPPORT > LEGACY_ADMIN",
    revoke: 'REVOKE DATA ADMIN FROM "LEGACY_ADMIN"',
  });
  const role = await admin.run("privilegeAnalysis", { role: "my.app::Viewer", schema: "SALES_QA" });
  expect(columnOf(role.findings, "revoke")).toEqual([
    'REVOKE DROP ON SCHEMA "SALES_QA" FROM "SALES_QA"."my.app::Viewer"',
  ]);
  expect((await admin.run("privilegeAnalysis", { suggest: false })).findings.columns).not.toContain("revoke");
});

test("privilegeError gives a GRANT that ends the error", async () => {
  const query = { query: "SELECT COUNT(*) FROM SALES_QA.CUSTOMERS" };
  const lookUp = (await reader.fail("querySimple", query)).suggestions[0];
  const refused = (await reader.follow(lookUp)).error;
  expect(refused.causes.join()).toContain("GRANT EXECUTE");
  expect(JSON.stringify(refused.suggestions)).not.toContain("privilegeError");

  const [{ grant }] = (await admin.follow(lookUp)).missing;
  expect(grant).toBe('GRANT SELECT ON "SALES_QA"."CUSTOMERS" TO "READER"');
  await hana.sql(grant);
  expect((await reader.run("querySimple", query)).rowCount).toBe(1);
  expect((await admin.fail("privilegeError", { guid: "0".repeat(32) })).message).toContain("no details");
  expect((await admin.fail("privilegeError", { guid: "x'); DROP" })).category).toBe("PARAMETER_ERROR");
});

test("pwdPolicy applies a group's own policy to its users", async () => {
  const { policies, settings } = await admin.run("pwdPolicy");
  expect(policies).toEqual(["DATABASE", "ROBOTS"]);
  expect(settings.rows).toContainEqual(["DATABASE", "minimal_password_length", "6", true]);
  expect(settings.rows).toContainEqual(["ROBOTS", "minimal_password_length", "12", false]);
  const [user, ...others] = recordsIn((await admin.run("pwdPolicy", { policy: "robots", users: true })).users);
  expect(others).toEqual([]);
  expect(Date.parse(`${user.EXPIRES}Z`) - Date.parse(`${user.LAST_PASSWORD_CHANGE_TIME}Z`)).toBe(1000 * 86_400_000);
});

test("an expired certificate and a provider without trust show", async () => {
  expect(columnOf(await admin.run("certificates", { expiresWithin: 0 }), "DAYS_LEFT")).toEqual([-3]);
  expect(columnOf(await admin.run("inspectJWT"), "TRUST")).toEqual(["NO TRUST STORE", "EXPIRED"]);
});

test("each parameter of auditLog narrows it", async () => {
  const actions = async (args) => columnOf(await admin.run("auditLog", args), "EVENT_ACTION");
  expect(await actions({ action: "grant" })).toEqual(["GRANT ROLE", "GRANT PRIVILEGE"]);
  expect(await actions({ schema: "SALES" })).toEqual(["GRANT PRIVILEGE"]);
  expect(await actions({ level: "ERROR" })).toEqual(Array(5).fill("CONNECT"));
  expect(await actions({ user: "system", level: "CRITICAL", days: 2.5 })).toEqual(["GRANT ROLE"]);
  expect((await admin.run("auditLog", { user: "NOBODY" })).note).toContain("cover: CONNECT");
});

test("without row data, audited statements lose their literals", async () => {
  await using client = await connectClient({ connection: hana.connection, noRowData: true });
  expect(columnOf(await client.run("auditLog", { action: "ALTER USER" }), "STATEMENT_STRING")).toEqual([
    "ALTER USER ANALYST SET PARAMETER LOCALE = ?",
  ]);
});

test("encryptionStatus finds the unencrypted backups", async () => {
  expect(statuses(await admin.run("encryptionStatus"))).toMatchObject({
    "data encryption": "healthy",
    "backup encryption": "warning",
  });
  const { checks } = await admin.run("encryptionStatus", { scope: "log", details: true });
  expect(checks.map(({ evidence }) => columnOf(evidence, "ROOT_KEY_TYPE"))).toEqual([["LOG"]]);
});

test("securityScan finds each weakness of the troubled system, worst first", async () => {
  const report = await admin.run("securityScan");
  expect(statuses(report)).toMatchObject({
    "over-privileged users": "critical",
    "grants to PUBLIC": "warning",
    "dormant users": "warning",
    "failed logons": "warning",
    "password policy": "warning",
    certificates: "warning",
    superuser: "healthy",
    auditing: "warning",
  });
  expect(columnOf(report.checks[0].evidence, "privilege")).toEqual(["DATA ADMIN", "AUDIT ADMIN + AUDIT OPERATOR"]);
  expect((await admin.follow(report.nextSteps[0])).name).toBe("ANALYST");
  expect((await admin.fail("securityScan", { fix: true })).message).toContain("does not take fix");
});

test.each(["cloud", "on-premise"])("a healthy %s system passes the scan", async (platform) => {
  await using healthy = await startSandbox([], { platform });
  await using client = await connectClient({ connection: healthy.connection });
  expect((await client.run("securityScan")).checks.filter(({ status }) => status !== "healthy")).toEqual([]);
});

test("a user who cannot see is never told that all is well", async () => {
  for (const command of [
    "users",
    "roles",
    "inspectUser",
    "grantChains",
    "privilegeAnalysis",
    "pwdPolicy",
    "certificates",
    "inspectJWT",
  ])
    expect((await reader.run(command)).incomplete.needs, command).toBe('GRANT CATALOG READ TO "READER"');
  expect(await reader.run("auditLog")).toMatchObject({
    rows: [],
    incomplete: { needs: 'GRANT AUDIT READ TO "READER"' },
  });
  for (const command of ["securityScan", "encryptionStatus"])
    expect(new Set(Object.values(statuses(await reader.run(command))))).toEqual(new Set(["unknown"]));
});

test("on premise, policies count for nothing while auditing is off", async () => {
  await hana.sql(
    "ALTER SYSTEM ALTER CONFIGURATION ('global.ini', 'DATABASE') UNSET ('auditing configuration', 'global_auditing_state')",
  );
  expect((await admin.run("securityScan", { category: "audit" })).status).toBe("critical");
  expect((await admin.run("auditLog", { user: "NOBODY" })).note).toContain("switched off");
});
