import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  certificateFor,
  columnOf,
  connectClient,
  recordsIn,
  startProxy,
  startSandbox,
  temporaryFolder,
} from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const [cloud, onPremise] = await Promise.all([
  startSandbox([
    "CREATE SCHEMA ODD",
    ...["/BIC/AZSALES00", "my.app::Books", 'a""b', "it's", "lowerCase", "LOWERCASE"].map(
      (name) => `CREATE TABLE ODD."${name}" (ID INTEGER)`,
    ),
  ]),
  startSandbox([], { platform: "on-premise", database: "SYSTEMDB", empty: true }),
]);
afterAll(() => Promise.all([cloud.stop(), onPremise.stop()]));

async function project({ files, hana = cloud, user = "SYSTEM", ...options } = {}) {
  const folder = temporaryFolder(files);
  const client = await connectClient({
    connection: { ...hana.connection, user },
    allowAdmin: true,
    cwd: folder.path,
    ...options,
  });
  return {
    ...client,
    folder: folder.path,
    logins: (name) =>
      JSON.parse(readFileSync(join(folder.path, name), "utf8")).VCAP_SERVICES.hana.map(
        ({ credentials }) => credentials,
      ),
    [Symbol.asyncDispose]: () => client[Symbol.asyncDispose]().then(folder[Symbol.dispose]),
  };
}

const usersLike = async (pattern) =>
  (await cloud.sql("SELECT USER_NAME FROM USERS WHERE USER_NAME LIKE ? ORDER BY 1", [pattern])).flat();

test.each([
  ["hana-client", cloud],
  ["hdb", onPremise],
])("a container lives from its group's creation to its drop, on %s", async (driver, hana) => {
  await using client = await project({ hana, driver });
  await client.run("createGroup", { group: "web" });
  const made = await client.run("createContainer", { container: "my.app", group: "web" });
  const [login] = client.logins("default-env.json");
  expect(login).toMatchObject({ schema: "my.app", user: made.users.runtime, hdi_user: made.users.designTime });
  if (process.platform !== "win32") expect(statSync(made.credentialsFile).mode & 0o777).toBe(0o600);
  for (const secret of [login.password, login.hdi_password]) expect(JSON.stringify(made)).not.toContain(secret);
  expect(JSON.stringify(await client.follow(made.nextSteps[0]))).toContain(made.users.runtime);
  expect((await client.run("containers", { group: "WEB" })).rows.map((row) => row.slice(0, 2))).toEqual([
    ["my.app", "WEB"],
  ]);

  await hana.sql('CREATE TABLE "my.app".T AS (SELECT 1 AS ID FROM DUMMY)');
  await hana.sql('GRANT SELECT ON SCHEMA "my.app" TO READER');
  const more = await client.run("createContainerUsers", { container: "my.app", output: "default-env-2.json" });
  expect((await client.run("querySimple", { query: "SELECT ID FROM T", conn: more.credentialsFile })).rows).toEqual([
    [1],
  ]);

  expect((await client.fail("dropGroup", { group: "WEB", confirm: true })).message).toContain("my.app");
  expect((await client.fail("dropContainer", { container: "my.app", group: "OTHER" })).message).toContain(
    "in the group WEB",
  );
  const asked = await client.fail("dropContainer", { container: "my.app" });
  expect(asked.category).toBe("CONFIRMATION_REQUIRED");
  expect(asked.message).toContain("1 rows in 1 tables, and 4 technical users");
  await client.follow(asked.suggestions[0]);
  expect(await hana.sql("SELECT USER_NAME FROM USERS WHERE USER_NAME LIKE 'MY_APP%' OR USER_NAME = 'READER'")).toEqual([
    ["READER"],
  ]);
  expect((await client.fail("dropGroup", { group: "WEB" })).category).toBe("CONFIRMATION_REQUIRED");
  expect((await client.run("dropGroup", { group: "WEB", confirm: true })).done).toEqual(["drop container group WEB"]);
});

test("a dry run needs no flag, shows no password and changes nothing", async () => {
  await using client = await project({ allowAdmin: false });
  const { statements } = await client.run("createContainer", { container: "DRY", dryRun: true });
  expect(statements[0]).toBe(`CALL "_SYS_DI".CREATE_CONTAINER('DRY', _SYS_DI.T_NO_PARAMETERS, ?, ?, ?)`);
  expect(statements.join("\n").match(/" PASSWORD \S+/g)).toEqual(['" PASSWORD ***', '" PASSWORD ***']);
  const given = await client.run("adminHDI", { user: 'a PASSWORD "', password: 'Se"cret$&123', dryRun: true });
  expect(JSON.stringify(given)).not.toContain("cret");
  expect((await client.fail("createContainer", { container: "DRY" })).category).toBe("NOT_ALLOWED");
  expect([readdirSync(client.folder), await usersLike("DRY%")]).toEqual([[], []]);
});

test("HDI's refusal is an error, and leaves no credential file", async () => {
  await using client = await project();
  const error = await client.fail("createContainer", { container: "PORTAL" });
  expect(error).toMatchObject({ message: expect.stringMatching(/return code -1.*already exists/), done: [] });
  expect(readdirSync(client.folder)).toEqual([]);
});

test("nothing is created unless its passwords can be saved out of reach", async () => {
  await using client = await project({ files: { "default-env.json": "{}", plain: "" } });
  const failure = async (args) => (await client.fail("createContainer", { container: "KEPT", ...args })).message;
  expect(await failure({})).toContain("exists already");
  expect(await failure({ output: "passwords.json" })).toContain("read back");
  await failure({ output: "../default-env.json" });
  await failure({ output: "plain/default-env.json" });
  expect((await client.run("containers", { container: "KEPT" })).rows).toEqual([]);
  expect(readFileSync(join(client.folder, "default-env.json"), "utf8")).toBe("{}");
});

test("a task that fails half-way says how far it came and keeps the passwords of the users it made", async () => {
  await cloud.sql("CREATE ROLE HALF_03");
  await using client = await project();
  const error = await client.fail("massUsers", { user: "half", count: 4, confirm: true });
  expect(error).toMatchObject({
    done: ["create user HALF_01", "create user HALF_02"],
    notDone: ["create user HALF_03", "create user HALF_04"],
  });
  const logins = client.logins("default-env-user-HALF.json");
  expect(new Set(logins.map(({ password }) => password)).size).toBe(4);
  for (const { password } of logins) expect(JSON.stringify(error)).not.toContain(password);
  await using second = await connectClient({ connection: logins[1] });
  expect((await second.run("inspectUser")).user).toBe("HALF_02");
  expect((await client.fail("massUsers", { user: "half", password: "Shared123", confirm: true })).message).toContain(
    "HALF_01, HALF_02",
  );
});

test("a connection that breaks during a task keeps the passwords and leaves the step in doubt", async () => {
  await using proxy = await startProxy(cloud.connection);
  await using client = await project({ hana: { connection: { ...cloud.connection, port: proxy.port } } });
  proxy.cutAfter(({ sql }) => sql?.includes('"CUT_02" PASSWORD'));
  const error = await client.fail("massUsers", { user: "CUT", count: 3, confirm: true });
  expect(error).toMatchObject({ category: "CONNECTION_ERROR", done: ["create user CUT_01"] });
  expect(error.causes.join()).toContain("check whether it took effect");
  for (const { password } of client.logins("default-env-user-CUT.json"))
    expect(JSON.stringify(error)).not.toContain(password);
});

test("administrators get the API of their level and no more", async () => {
  await using client = await project();
  await client.run("adminHDI", { user: "boss", password: cloud.connection.password });
  expect(readdirSync(client.folder)).toEqual([]);
  await using boss = await project({ user: "BOSS" });
  await using reader = await project({ user: "READER" });
  expect(await reader.run("containers")).toMatchObject({ rows: [], warning: expect.stringContaining("only") });

  await boss.run("adminHDIGroup", { user: "reader", group: "team_a" });
  await reader.run("createContainer", { container: "OWN", group: "TEAM_A", save: false });
  expect(columnOf(await reader.run("containers"), "CONTAINER_NAME")).toEqual(["OWN", "PORTAL"]);
  const refused = await reader.fail("createGroup", { group: "MINE" });
  expect([refused.category, refused.suggestions[0].tool]).toEqual(["PRIVILEGE_ERROR", "hana_execute"]);

  // The first failure leaves a temporary table behind, which the next call must not meet.
  for (const user of ["NOBODY", "NO_ONE"])
    expect((await boss.fail("adminHDIGroup", { user, group: "TEAM_A" })).message).toContain(`"${user}" does not exist`);
});

test("on-premise features run there, and HANA Cloud says that it lacks them", async () => {
  await using client = await project({ hana: onPremise });
  expect((await client.run("activateHDI", { tenant: "sbx" })).done).toEqual(["add diserver to SBX"]);
  expect((await client.run("activateHDI", { tenant: "sbx" })).note).toContain("already");
  expect((await client.fail("activateHDI", { tenant: "NOPE" })).category).toBe("PARAMETER_ERROR");
  await client.run("createXSAAdmin", { user: "xsa2" });
  expect((await client.run("inspectUser", { user: "XSA2" })).parameters).toEqual({
    XS_RC_XS_CONTROLLER_ADMIN: "XS_CONTROLLER_ADMIN",
  });

  await using inCloud = await project();
  expect((await inCloud.run("activateHDI", { tenant: "SBX" })).note).toContain("always on");
  expect((await inCloud.fail("createXSAAdmin", { user: "xsa2" })).message).toContain("does not exist on HANA Cloud");
});

const grantedTo = async (grantee) =>
  (
    await cloud.sql("SELECT OBJECT_NAME FROM GRANTED_PRIVILEGES WHERE GRANTEE = ? AND SCHEMA_NAME = 'ODD' ORDER BY 1", [
      grantee,
    ])
  ).flat();

test("massGrant reaches every odd name, and a plain name only its own object", async () => {
  await using client = await project();
  const args = { schema: "odd", privilege: "SELECT" };
  expect((await client.fail("massGrant", { ...args, object: "*", grantee: "REPORTING" })).message).toContain(
    "6 objects",
  );
  expect((await client.run("massGrant", { ...args, object: "*", grantee: "reporting", confirm: true })).granted).toBe(
    6,
  );
  expect(await grantedTo("REPORTING")).toEqual([
    "/BIC/AZSALES00",
    "LOWERCASE",
    'a"b',
    "it's",
    "lowerCase",
    "my.app::Books",
  ]);
  expect(
    (await client.run("massGrant", { ...args, object: "lowerCase", grantee: "READER", wgo: true, preview: true }))
      .statements,
  ).toEqual(['GRANT SELECT ON "ODD"."lowerCase" TO "READER" WITH GRANT OPTION']);
  expect(await grantedTo("READER")).toEqual([]);
});

test("massGrant sends one block, not a statement per object", async () => {
  await cloud.sql("CREATE ROLE BULK");
  await using proxy = await startProxy(cloud.connection);
  await using client = await project({ hana: { connection: { ...cloud.connection, port: proxy.port } } });
  await client.run("massGrant", { schema: "ODD", object: "*", privilege: "DELETE", grantee: "BULK", confirm: true });
  expect(await grantedTo("BULK")).toHaveLength(6);
  expect(proxy.requests.filter(({ sql }) => sql?.includes("GRANT DELETE")).map(({ sql }) => sql.slice(0, 8))).toEqual([
    "DO BEGIN",
  ]);
});

test("massGrant stops at a refused grant, or with log goes on and lists it", async () => {
  for (const statement of [
    `CREATE USER GIVER PASSWORD "${cloud.connection.password}"`,
    "CREATE ROLE TAKER",
    "GRANT CATALOG READ TO GIVER",
    'GRANT INSERT ON ODD."/BIC/AZSALES00" TO GIVER WITH GRANT OPTION',
    'GRANT INSERT ON ODD."lowerCase" TO GIVER WITH GRANT OPTION',
  ])
    await cloud.sql(statement);
  await using client = await project({ user: "GIVER" });
  const args = { schema: "ODD", object: "*", privilege: "INSERT", grantee: "TAKER", confirm: true };
  expect(await client.fail("massGrant", args)).toMatchObject({
    category: "PRIVILEGE_ERROR",
    granted: 1,
    notGranted: 5,
  });
  const { granted, refused } = await client.run("massGrant", { ...args, log: true });
  expect([granted, refused.rows.length]).toEqual([2, 4]);
  expect(await grantedTo("TAKER")).toEqual(["/BIC/AZSALES00", "lowerCase"]);
});

test("createJWT sets up trust that inspectJWT accepts, and refuses a key", async () => {
  await using client = await project();
  const { cert, key } = await certificateFor("login.example.com");
  const args = { name: "login", issuer: "https://login.example.com/o'auth" };
  for (const certificate of [cert + key, "nonsense"]) {
    const error = await client.fail("createJWT", { ...args, certificate });
    expect(error.category).toBe("PARAMETER_ERROR");
    expect(JSON.stringify(error)).not.toContain(key.slice(80, 90));
  }
  await client.run("createJWT", { ...args, certificate: cert.replace(/\r?\n/g, " ") });
  expect(recordsIn(await client.run("inspectJWT")).at(-1)).toMatchObject({
    ISSUER_NAME: args.issuer,
    PSE_NAME: "LOGIN_PSE",
    TRUST: "VALID",
  });
  expect((await client.fail("createJWT", { ...args, name: "AGAIN", certificate: cert })).done).toEqual([]);
});
