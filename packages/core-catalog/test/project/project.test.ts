import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { columnOf, connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import compiler from "@sap/cds-compiler";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { parseDotEnv } from "../../../connection/src/sources/text-file.ts";
import { clientsOn } from "../../src/project/clients.ts";
import { dotEnvText } from "../../src/project/dot-env.ts";

const hana = await startSandbox([], { empty: true, password: "a#b'c\"d $e\\n`1" });
afterAll(() => hana.stop());
const { host, port, user, password } = hana.connection;
const login = { connection: `${host}:${port}`, user, password };
const services = {
  hana: [
    { name: "db", credentials: hana.connection },
    { name: "other", credentials: { host: "127.0.0.1" } },
  ],
};
const launch = { command: "node", args: ["/opt/hana-mcp/main.js", "--no-row-data"] };

async function project(files = {}, options = {}) {
  const [folder, home] = [temporaryFolder(files), temporaryFolder()];
  const client = await connectClient({ cwd: folder.path, home: home.path, launch, ...options });
  const close = () => client[Symbol.asyncDispose]().then(folder[Symbol.dispose]).then(home[Symbol.dispose]);
  return {
    ...client,
    path: folder.path,
    read: (name) => readFileSync(join(folder.path, name), "utf8"),
    [Symbol.asyncDispose]: close,
  };
}

test("connect saves only a login that works, to an allowed host and under a connection file's name", async () => {
  await using here = await project();
  await using narrow = await project({}, { allowHosts: ["127.0.0.1:1"] });
  expect((await narrow.fail("connect", login)).category).toBe("NOT_ALLOWED");
  expect((await here.fail("connect", { ...login, password: "wrong" })).category).toBe("AUTHENTICATION_ERROR");
  for (const output of ["notes.json", ".git/config", "dev.key.json"]) await here.fail("connect", { ...login, output });
  expect(existsSync(join(here.path, "default-env-admin.json"))).toBe(false);
  await here.run("connect", login);
  expect((await here.run("status", { admin: true })).user).toBe(user);
});

test("a converted file connects, stays read-only and converts back", async () => {
  const settings = { TARGET_CONTAINER: "db", VCAP_SERVICES: services };
  await using here = await project({ "default-env.json": { ...settings, readOnly: true } }, { allowWrite: true });
  const there = await here.run("copy2Env");
  const back = await here.run("copy2DefaultEnv", { output: "default-env-back.json" });
  for (const saved of [there, back]) {
    expect(await here.follow(saved.nextSteps[0])).toMatchObject({ user, allows: { write: false } });
    if (process.platform !== "win32") expect(statSync(saved.file).mode & 0o777).toBe(0o600);
  }
  expect(JSON.parse(here.read("default-env-back.json"))).toMatchObject(settings);
  expect((await here.fail("copy2DefaultEnv")).message).toContain("exists already");
});

test("any credentials survive a .env file", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a #'\"`$\\n\n={}é\u2028".split("")) });
  const property = fc.property(text, text, (secret, plain) => {
    fc.pre(!plain.includes("`"));
    const read = parseDotEnv(dotEnvText({ PLAIN: plain, VCAP_SERVICES: { secret } }));
    expect([read.PLAIN, JSON.parse(read.VCAP_SERVICES)]).toEqual([plain, { secret }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("secret files cannot be read back or leave their folder", async () => {
  const escaping = { VCAP_SERVICES: { hana: [{ name: "..", credentials: { password } }] } };
  await using here = await project({ "default-env.json": { VCAP_SERVICES: services }, "default-env-2.json": escaping });
  expect((await here.fail("copy2Secrets", { secretsFolder: "public" })).message).toContain("end in secrets");
  expect((await here.fail("copy2Secrets", { secretsFolder: ".git" })).message).toContain("end in secrets");
  expect((await here.fail("copy2Secrets", { envJson: "default-env-2.json" })).message).toContain("name of a file");
  expect((await here.run("copy2Secrets", { filter: "DB" })).rowCount).toBe(Object.keys(hana.connection).length);
  expect(here.read("secrets/hana/db/password")).toBe(password);
  expect((await here.fail("massRename", { schema: "secrets/hana/db/password", case: "camel" })).category).toBe(
    "NOT_ALLOWED",
  );
});

test("config shows the flags and changes none", async () => {
  await using here = await project(
    {},
    { allowWrite: true, writeTo: ["dev"], embeddingUrl: "https://me:key@models.example/v1" },
  );
  expect(await here.run("config")).toMatchObject({
    allowWrite: true,
    writeTo: ["dev"],
    folders: [here.path],
    embeddingHost: "models.example",
  });
  expect((await here.fail("config", { edit: true })).message).toContain("no call changes them");
});

test("createModule writes for the platform, and nothing if one file is there", async () => {
  await using here = await project({ "old/src/.hdiconfig": "{}" });
  await here.fail("createModule", { folder: "old" });
  expect(existsSync(join(here.path, "old/package.json"))).toBe(false);
  await here.run("createModule", { hc: false });
  expect(JSON.parse(here.read("db/src/.hdiconfig")).file_suffixes.hdbcds).toEqual({
    plugin_name: "com.sap.hana.di.cds",
  });
});

test("massRename writes projections that compile", async () => {
  await using here = await project({
    "db/schema.cds": `namespace shop; entity ORDERS { key ORDER_ID : Integer; ![FROM] : String; ![/BIC/ZHTMLText] : localized String;
      LINE_ITEMS : Composition of many ITEMS on LINE_ITEMS.PARENT_ID = ORDER_ID; } entity ITEMS { key PARENT_ID : Integer; }`,
    "clash.cds": "entity A { a_b : Integer; aB : Integer; }",
    "nosy.cds": "using from './default-env.json';",
    "default-env.json": { Hidden: 1 },
  });
  const { file } = await here.run("massRename", { schema: "db/schema.cds", case: "camel", prefix: "api" });
  const { definitions } = compiler.compileSync([file], here.path, { messages: [] });
  expect(Object.keys(definitions["api.shop.ORDERS"].elements)).toEqual(
    expect.arrayContaining(["orderId", "from", "bicZhtmlText", "lineItems"]),
  );
  expect((await here.fail("massRename", { schema: "clash.cds", case: "snake" })).message).toContain(
    "both be named a_b",
  );
  expect((await here.fail("massRename", { schema: "nosy.cds", case: "snake" })).category).toBe("NOT_ALLOWED");
});

test("tablesSQLite and tablesPG follow the profile, and the project's driver runs only once confirmed", async () => {
  const db = {
    "[sqlite]": { kind: "sqlite", credentials: { url: "shop.db" } },
    kind: "hana",
    "[pg]": { kind: "postgres" },
  };
  await using here = await project({
    "package.json": { cds: { requires: { db } } },
    ".env": "cds.requires.db.[pg].credentials.host = 127.0.0.1\n",
    "node_modules/pg/index.js": `exports.Client = class { constructor({ host }) { this.host = host; } on() {} connect() {} end() {}
      query({ values }) { return { rows: [[this.host, ...values]] }; } };`,
  });
  const file = new DatabaseSync(join(here.path, "shop.db"));
  file.exec("CREATE TABLE shop_Books (ID); CREATE TABLE shopXBooks (ID)");
  file.close();
  expect(columnOf(await here.run("tablesSQLite", { table: "SHOP_*" }), "TABLE_NAME")).toEqual(["shop_Books"]);
  expect((await here.fail("tablesPG")).category).toBe("CONFIRMATION_REQUIRED");
  expect((await here.run("tablesPG", { table: "a_*", confirm: true })).rows).toEqual([["127.0.0.1", null, "a\\_%"]]);
});

test("mcpServerInstall confirms, adds the server's own flags, and changes no entry", async () => {
  const before =
    '{\r\n\t// mine\r\n\t"servers": {\r\n\t\t"prod": { "command": "x", "env": { "P": "Hidden" } } // stays\r\n\t}\r\n}\r\n';
  await using here = await project({ ".vscode/mcp.json": before, ".mcp.json": '{"a": "Hidden" "b"}' });
  expect((await here.fail("mcpServerInstall", { client: "vscode", name: "prod", confirm: true })).category).toBe(
    "NOT_ALLOWED",
  );
  expect((await here.fail("mcpServerInstall", { confirm: true })).message).toContain("not valid JSON at line 1");
  const asked = await here.fail("mcpServerInstall", { client: "vscode" });
  expect(here.read(".vscode/mcp.json")).toBe(before);
  expect(await here.follow(asked.suggestions[0])).toMatchObject(launch);
  expect(here.read(".vscode/mcp.json")).toMatch(
    /^\{\r\n\t\/\/ mine\r\n[^]*--no-row-data[^]*"Hidden"\s*\}\s*\} \/\/ stays\r\n/,
  );
  const status = await here.run("mcpServerStatus");
  expect(status.rows.filter((row) => row[2] !== "no file").map((row) => `${row[0]} ${row[2]}`)).toEqual([
    "claude-code unreadable",
    "vscode installed",
  ]);
  expect(JSON.stringify(status)).not.toContain("Hidden");
});

test.each([
  ["win32", "roaming"],
  ["darwin", "home/Library/Application Support"],
  ["linux", "home/.config"],
])("Claude Desktop's file is found on %s", (platform, folder) => {
  const clients = clientsOn({ platform, home: "home", project: ".", env: { APPDATA: "roaming" } });
  expect(clients["claude-desktop"].user).toBe(join(folder, "Claude", "claude_desktop_config.json"));
});
