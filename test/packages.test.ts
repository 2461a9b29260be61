import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { startSandbox } from "@hana-mcp/testkit";
import { execa } from "execa";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { workspaceAt } from "../scripts/workspace.ts";
import { CHECKOUT, emptyProject, NODES } from "./outside.ts";

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000, maxConcurrency: 3 });

const COUNT = "SELECT COUNT(*) FROM SALES.ORDERS";
const DRIVERS = ["@sap/hana-client", "hdb"];
const CONSUMERS_OWN = ["ai@7.1.21", "@types/json-schema@7.0.15", "@types/node@22", "zod@4"];
const { apps, libraries } = workspaceAt(CHECKOUT);
const [http, stdio] = ["mcp-http", "mcp-stdio"].map((name) => apps.find(({ folder }) => basename(folder) === name));
const outside = realpathSync(mkdtempSync(join(tmpdir(), "hana mcp ")));
const tarballOf = ({ name, version }) => join(outside, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
const named = (packages) => packages.map((each) => [each.name, each]);

const installs = {};
beforeAll(async () => {
  const install = (name, ...args) =>
    (installs[name] = emptyProject(join(outside, name)).install(...args)).catch(() => {});
  // It builds the last commit, which takes longest, so it runs beside all the rest.
  void install("git", `git+${pathToFileURL(CHECKOUT).href}`);
  const pack = ["--recursive", "--filter", "@hana-mcp/*", "pack", "--pack-destination", outside];
  await execa("npm", ["run", "-s", "pnpm", "--", ...pack], { cwd: CHECKOUT });
  void install("libraries", ...libraries.map(tarballOf), ...CONSUMERS_OWN);
  void install("stdio", tarballOf(stdio));
  void install("http", tarballOf(http));
  void install("lean", "--omit=optional", tarballOf(stdio));
});
afterAll(async () => {
  await Promise.allSettled(Object.values(installs));
  await rm(outside, { recursive: true, force: true, maxRetries: 5 });
});

test.each(named([...libraries, ...apps]))("the tarball of %s is sound", async (_, each) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(each)));
  const contents = createPackageFromTarballData(tarball);
  const read = (file) => contents.tryReadFile(`/node_modules/${each.name}/${file}`);

  expect(read("LICENSE")).toContain("Apache License");
  expect(read("README.md")).toContain(`# ${each.name}`);
  expect((await publint({ pack: { tarball: tarball.buffer } })).messages).toEqual([]);
  const { types, problems = [] } = await checkPackage(contents);
  expect(Boolean(types)).toBe(libraries.includes(each));
  // The packages are ES modules only.
  expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual([]);
  if (libraries.includes(each)) return;
  const notices = read("dist/THIRD-PARTY-NOTICES.txt");
  expect(notices).toMatch(/^@modelcontextprotocol\/sdk \S+ \(MIT\)\n\nMIT License/m);
  expect(notices).toContain("This product includes software developed at\nThe Apache Software Foundation");
  expect(notices).not.toContain("@sap/");
});

describe.concurrent("the libraries, in a TypeScript project", () => {
  const pages = [...libraries.map(({ folder }) => join(folder, "README.md")), join(CHECKOUT, "docs/library.md")];
  const examplesOf = (page) => [...readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  const examples = pages.flatMap((page) =>
    examplesOf(page).map((code, at) => [`${basename(join(page, ".."))}-${at + 1}.ts`, code]),
  );
  let project;
  const node = (...args) => project.run(process.execPath, args, { timeout: 120_000 });
  beforeAll(async () => {
    project = await installs.libraries;
    cpSync(join(import.meta.dirname, "consumer"), project.folder, { recursive: true });
    for (const [file, code] of examples) writeFileSync(join(project.folder, file), code);
  });

  test("each has an example, and the examples and the typed calls compile", async () => {
    const { stdout } = await project.run(join(CHECKOUT, "node_modules/.bin/tsc"), [], { reject: false });

    expect(stdout).toBe("");
    expect(pages.filter((page) => examplesOf(page).length === 0)).toEqual([]);
  });

  test.each(examples)("the example %s runs and prints what it says", async (file, code) => {
    const { stdout } = await node(file);

    expect(stdout).not.toBe("");
    for (const [, printed] of code.matchAll(/\/\/ => (.*)/g)) expect(stdout).toContain(printed);
  });

  test.each(named(libraries))("importing %s has no effect and loads no driver", async (name) => {
    const { stdout, stderr } = await node("import-alone.js", name);
    const { exports, loaded, effects } = JSON.parse(stdout);

    expect({ stderr, effects }).toEqual({ stderr: "", effects: [] });
    expect(exports).not.toEqual([]);
    expect(loaded.filter((other) => DRIVERS.includes(other))).toEqual([]);
    expect(loaded.includes("@modelcontextprotocol/sdk")).toBe(name === "@hana-mcp/mcp");
  });

  test("only the libraries that reach a database install a driver", async () => {
    const others = `[name^="@hana-mcp/"]:not([name$="/connection"], [name$="/runtime"], [name$="/mcp"])`;
    const brought = await project.query(`${others} *`);

    expect(brought).toContain("fuse.js");
    expect(brought.filter((name) => DRIVERS.includes(name))).toEqual([]);
  });
});

describe("without optional dependencies", () => {
  beforeAll(async () => {
    const sandbox = await startSandbox();
    const { host, port, user, password } = sandbox.connection;
    writeFileSync(
      join((await installs.lean).folder, ".env"),
      `HANA_HOST=${host}\nHANA_PORT=${port}\nHANA_USER=${user}\nHANA_PASSWORD=${password}`,
    );
    return sandbox.stop;
  });

  test("an app installs fewer than 27 packages", async () => {
    const names = await (await installs.lean).query(":not(:root)");

    expect(names).toEqual(expect.arrayContaining([stdio.name, ...DRIVERS]));
    expect(names.length).toBeLessThan(27);
  });

  test.each([
    ["@duckdb/node-api", ["querySimple", "--query", COUNT, "--demo"]],
    ["@sap/cds-compiler", ["inspectTable", "--schema", "SALES", "--table", "ORDERS", "--output", "edmx"]],
    ["@vscode/ripgrep", ["searchContent", "--pattern", "private", "--toolsets", "workspace"]],
    ["@photostructure/sqlite", ["vectorIndex", "--path", ".", "--toolsets", "workspace"]],
  ])("a feature that lacks %s says what to install", async (missing, call) => {
    const { stdout } = await (await installs.lean).run("hana-mcp", ["run", ...call, "--json"], { reject: false });

    expect(JSON.parse(stdout).error.message).toContain(`npm install ${missing}`);
  });
});

const onEachNode = (names) => names.flatMap((name) => Object.entries(NODES).map((node) => [name, ...node]));

test.each(onEachNode(["stdio", "git"]))("hana-mcp of the %s install works on %s", async (name, node, path) => {
  const project = await installs[name];
  const run = async (...args) =>
    JSON.parse((await project.run("hana-mcp", ["run", ...args, "--json"], { path })).stdout);
  const file = `${node}.parquet`;

  const [counted, found] = await Promise.all([
    run("querySimple", "--query", COUNT, "--demo"),
    run("search", "--query", "least privilege"),
    run("export", "--table", "PRODUCTS", "--output", file, "--demo"),
  ]);

  expect(counted.rows).toEqual([[100_000]]);
  expect(found.results.map(({ id }) => id)).toContain("docs/least-privilege.md");
  expect(readFileSync(join(project.folder, file), "latin1")).toMatch(/^PAR1.+PAR1$/s);
});

test.each(onEachNode(["http", "git"]))("hana-mcp-http of the %s install works on %s", async (name, _, path) => {
  const options = { path, reject: false, killDescendants: true };
  const server = (await installs[name]).run("hana-mcp-http", ["--demo", "--port", "0"], options);
  try {
    const failed = server.then(({ message }) => Promise.reject(new Error(message)));
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
    const params = { name: "hana_query_simple", arguments: { query: COUNT } };

    const reply = await fetch(JSON.parse(line).url, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });

    expect(await reply.text()).toContain("[[100000]]");
  } finally {
    server.kill();
    await server;
  }
});
