import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { connectClient, sharedPath, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";

const TRICKY = 'Ab#1$HOME"x${y}9\\n';
const one = await startSandbox(
  [
    "CREATE SCHEMA SALES",
    `CREATE USER TRICKY PASSWORD "${TRICKY.replaceAll('"', '""')}"`,
    'CREATE USER HASHED PASSWORD "Ab#12345"',
  ],
  { empty: true, database: "ONE" },
);
const two = await startSandbox([], { empty: true, database: "TWO" });
const client = await connectClient({ connection: two.connection });
afterAll(() => Promise.all([client[Symbol.asyncDispose](), one.stop(), two.stop()]));

const { host, port, user, password } = one.connection;
const vcap = (credentials, more = {}) => ({
  VCAP_SERVICES: { hana: [{ name: "db", tags: ["hana"], credentials }] },
  ...more,
});
const reach = async (project, through = client) => {
  const answer = await through.call("hana_status", { __projectContext: project });
  return answer.error ?? answer.database;
};
const variables = `HANA_HOST=${host}\nHANA_PORT=${port}\n`;

test("two projects at the same moment reach two databases, and an edit takes effect on the next call", async () => {
  using first = temporaryFolder({ "default-env.json": vcap(one.connection) });
  using second = temporaryFolder({ "default-env.json": vcap(two.connection) });
  const calls = Array.from({ length: 20 }, (_, at) => reach({ projectPath: at % 2 ? second.path : first.path }));
  expect(await Promise.all(calls)).toEqual(calls.map((_, at) => (at % 2 ? "TWO" : "ONE")));
  first.write("default-env.json", vcap(two.connection));
  expect(await reach({ projectPath: first.path })).toBe("TWO");
});

test.each([
  ["plain lower-case lines", { ".env": `host=${host}\nport=${port}\nuser=${user}\npassword=${password}\nPORT=4004` }],
  [
    "hana-cli's variables",
    { ".env": `HANA_CLI_HOST=${host}\nHANA_CLI_PORT=${port}\nHANA_CLI_USER=${user}\nHANA_CLI_PASSWORD=${password}` },
  ],
  ["a single-quoted password", { ".env": `${variables}HANA_USER=TRICKY\nHANA_PASSWORD='${TRICKY}' # note` }],
  [
    "a double-quoted password",
    { ".env": `${variables}HANA_USER=TRICKY\nHANA_PASSWORD="${TRICKY.replaceAll('"', '\\"')}"` },
  ],
  ["an unquoted password with #", { ".env": `${variables}HANA_USER = HASHED\nHANA_PASSWORD=Ab#12345 # note\n` }],
  [
    "unquoted JSON with #",
    {
      ".env": `VCAP_SERVICES=${JSON.stringify(vcap({ host, port, user: "HASHED", password: "Ab#12345" }).VCAP_SERVICES)}`,
    },
  ],
  [
    "a byte order mark and CRLF",
    { ".env": `\uFEFF${variables}HANA_USER=${user}\nHANA_PASSWORD=${password}\n`.replaceAll("\n", "\r\n") },
  ],
  [
    "UTF-16, as PowerShell writes it",
    { "default-env.json": Buffer.from(`\uFEFF${JSON.stringify(vcap(one.connection))}`, "utf16le") },
  ],
  [
    "comments and a trailing comma",
    { "default-env.json": `// dev\n${JSON.stringify(vcap(one.connection)).replace(/}$/, ",}")}` },
  ],
  [
    "files that describe no HANA before one that does",
    {
      ".cdsrc-private.json": { requires: { db: { kind: "sqlite", credentials: { url: "db.sqlite" } } } },
      "default-env.json": { PORT: 1 },
      "db/default-env.json": vcap(one.connection),
    },
  ],
  [
    ".cdsrc-private.json before default-env.json",
    {
      ".cdsrc-private.json": { requires: { db: { kind: "hana", credentials: one.connection } } },
      "default-env.json": vcap(two.connection),
    },
  ],
  [
    "a profile",
    {
      ".cdsrc-private.json": {
        requires: {
          "[hybrid]": { db: { credentials: two.connection } },
          "[qa]": { db: { credentials: one.connection } },
        },
      },
    },
    { profile: "qa" },
  ],
  [
    "the admin file",
    { "default-env-admin.json": vcap(one.connection), "default-env.json": vcap(two.connection) },
    { admin: true },
  ],
  [
    "a key as cf 8 prints it",
    {
      "key.txt": `Getting key k for service instance db as me...\n\n${JSON.stringify({ credentials: one.connection })}`,
    },
    { connectionFile: "key.txt" },
  ],
  [
    "a key with only a JDBC address",
    { "k.json": { url: `jdbc:sap://${host}:${port}?encrypt=false`, user, password } },
    { connectionFile: "k.json" },
  ],
])("a project is read from %s", async (_, files, more = {}) => {
  using project = temporaryFolder(files);
  expect(await reach({ projectPath: project.path, ...more })).toBe("ONE");
});

test.each([
  [
    "a broken file",
    {
      "default-env.json": `{\n"password": "${password}" "x"}`,
      ".env": `${variables}HANA_USER=${user}\nHANA_PASSWORD=${password}`,
    },
    /default-env.json is not valid JSON.*line 2, column 26/,
  ],
  ["a missing password", { "default-env.json": vcap({ host, port, user }) }, /has no password/],
  [
    "a wrong TARGET_CONTAINER",
    { "default-env.json": vcap(one.connection, { TARGET_CONTAINER: "other" }) },
    /names other, but its HANA services are: db/,
  ],
  [
    "a Kubernetes binding",
    { ".cdsrc-private.json": { requires: { db: { binding: { type: "k8s", instance: "db" } } } } },
    /type k8s/,
  ],
  [
    "only the admin file",
    { "default-env-admin.json": vcap(one.connection) },
    /Looked for .cdsrc-private.json, default-env.json, .env/,
  ],
])("%s is the answer, and no other database is tried", async (_, files, message) => {
  using project = temporaryFolder(files);
  const error = await reach({ projectPath: project.path });
  expect(error).toMatchObject({ category: "CONNECTION_ERROR", message: expect.stringMatching(message) });
  expect(JSON.stringify(error)).not.toContain(password);
});

test("the search stops at a repository's root, at --allow-path and before the home folder", async () => {
  using top = temporaryFolder({
    "default-env.json": vcap(one.connection),
    "repo/.git/HEAD": "",
    "repo/srv/a": "",
    "plain/srv/a": "",
  });
  const plain = { projectPath: join(top.path, "plain/srv") };
  expect(await reach(plain)).toBe("ONE");
  expect(await reach({ projectPath: join(top.path, "repo/srv") })).toMatchObject({ category: "CONNECTION_ERROR" });
  await using atHome = await connectClient({ home: top.path });
  expect(await reach(plain, atHome)).toMatchObject({ category: "CONNECTION_ERROR" });
  await using confined = await connectClient({ allowPaths: [join(top.path, "plain")] });
  symlinkSync(join(top.path, "default-env.json"), join(top.path, "plain/default-env.json"));
  expect(await reach(plain, confined)).toMatchObject({ category: "CONNECTION_ERROR" });
  expect(await reach({ projectPath: top.path }, confined)).toMatchObject({ category: "NOT_ALLOWED" });
  expect(await reach({ ...plain, connectionFile: "../../default-env.json" }, confined)).toMatchObject({
    category: "NOT_ALLOWED",
  });
});

test("a host comes before a destination, which comes before a project, and a host borrows nothing", async () => {
  using folder = temporaryFolder({
    "default-env.json": vcap(two.connection),
    "named/dev.json": one.connection,
    "named/qa.json": two.connection,
  });
  await using named = await connectClient({ connection: one.connection, destinations: join(folder.path, "named") });
  expect(await reach({ ...one.connection, destination: "qa" }, named)).toBe("ONE");
  expect(await reach({ destination: "dev", projectPath: folder.path }, named)).toBe("ONE");
  expect(await reach({ destination: "../default-env" }, named)).toMatchObject({
    message: expect.stringContaining("Destinations: dev, qa"),
  });
  expect(await reach({ host, port, user }, named)).toMatchObject({
    message: expect.stringContaining("has no password"),
  });
  expect(await reach({ user, password }, named)).toMatchObject({ category: "PARAMETER_ERROR" });
});

test("--allow-host limits the hosts that a caller may name", async () => {
  await using limited = await connectClient({ allowHosts: [`${host}:${port}`] });
  expect(await reach(one.connection, limited)).toBe("ONE");
  expect(await reach(two.connection, limited)).toMatchObject({ category: "NOT_ALLOWED" });
  await using closed = await connectClient({ allowHosts: [] });
  expect(await reach(one.connection, closed)).toMatchObject({ category: "NOT_ALLOWED" });
});

test("the default is the variables, then the working folder, then the home folder, and else an error that says how to add one", async () => {
  using cwd = temporaryFolder({ "default-env.json": vcap(two.connection) });
  using home = temporaryFolder({
    ".hana-cli/default.json": vcap(one.connection),
    "default-env.json": vcap(two.connection),
  });
  const byDefault = async (options) => {
    await using server = await connectClient(options);
    return await reach(undefined, server);
  };
  expect(
    await byDefault({
      cwd: cwd.path,
      env: { HANA_HOST: host, HANA_PORT: String(port), HANA_USER: user, HANA_PASSWORD: password },
    }),
  ).toBe("ONE");
  expect(
    await byDefault({ cwd: cwd.path, env: { VCAP_SERVICES: JSON.stringify(vcap(one.connection).VCAP_SERVICES) } }),
  ).toBe("ONE");
  expect(await byDefault({ cwd: cwd.path, home: home.path })).toBe("TWO");
  expect(await byDefault({ home: home.path })).toBe("ONE");
  expect(await byDefault({})).toMatchObject({
    category: "CONNECTION_ERROR",
    causes: expect.arrayContaining([expect.stringContaining("--demo")]),
  });
});

describe.skipIf(process.platform === "win32")("a cds bind entry", () => {
  const binding = {
    type: "cf",
    apiEndpoint: "https://api.example",
    org: "shop",
    space: "dev",
    instance: "db",
    key: "db-key",
  };
  async function bound(space, key, calls = 1) {
    const script = `#!/bin/sh\necho "$1" >> "$0.log"\nif [ "$1" = target ]; then printf 'API endpoint:   https://api.example\\norg:  shop\\nspace:  ${space}\\n'; else ${key}; fi\n`;
    using project = temporaryFolder({
      ".cdsrc-private.json": { requires: { "[hybrid]": { db: { kind: "hana-cloud", binding } } } },
    });
    chmodSync(project.write("cf", script), 0o755);
    await using server = await connectClient({ env: { PATH: project.path } });
    let answer;
    for (let call = 0; call < calls; call++) answer = await reach({ projectPath: project.path }, server);
    return [answer, readFileSync(join(project.path, "cf.log"), "utf8")];
  }

  test.each([
    ["7", one.connection],
    ["8", { credentials: one.connection }],
  ])("is read once through cf %s", async (_, key) => {
    expect(await bound("dev", `printf 'Getting key db-key...\\n\\n%s' '${JSON.stringify(key)}'`, 2)).toEqual([
      "ONE",
      "target\nservice-key\n",
    ]);
  });

  test("is refused while cf targets another space", async () => {
    expect(await bound("prod", "exit 1")).toEqual([
      expect.objectContaining({ message: expect.stringContaining("space dev, but cf targets prod") }),
      "target\n",
    ]);
  });

  test("explains an expired login", async () => {
    const [error] = await bound("dev", "echo 'Authentication has expired.' >&2; exit 1");
    expect(error.causes[0]).toContain("cf login -a https://api.example -o shop -s dev");
  });
});

const cases = sharedPath("cases/connection-files");
test.skipIf(!cases).each(cases ? readdirSync(cases) : ["none"])("the sample project %s", async (name) => {
  using copy = temporaryFolder();
  const expected = JSON.parse(readFileSync(join(cases, name, "expected.json"), "utf8"));
  await using own = expected.password
    ? await startSandbox(["CREATE SCHEMA SALES"], { empty: true, password: expected.password })
    : undefined;
  const login = (own ?? one).connection;
  for (const entry of readdirSync(join(cases, name), { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  )) {
    const source = join(entry.parentPath, entry.name);
    copy.write(
      source.slice(join(cases, name).length),
      readFileSync(source, "utf8").replace(/__(HOST|PORT|USER|PASSWORD)__/g, (_, key) => login[key.toLowerCase()]),
    );
  }
  const answer = await client.call("hana_status", {
    __projectContext: { projectPath: join(copy.path, expected.project), connectionFile: expected.connectionFile },
  });
  expect(expected.ok ? answer.schema : answer.error.message).toContain(expected.schema ?? expected.mentions);
});
