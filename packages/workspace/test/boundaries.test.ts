import { readdirSync, symlinkSync } from "node:fs";
import { columnOf } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { workspaceCommands } from "../src/index.ts";
import { NOTEBOOK, project } from "./support.ts";

const callsOn = (path) => [
  ["read_files", { paths: [path] }],
  ["write_file", { path, content: "x" }],
  ["write_file", { path, content: "x", dryRun: true }],
  ["edit_file", { path, edits: [{ oldText: "hunter2", newText: "x" }] }],
  ["search_content", { path, pattern: "." }],
  ["content_replace", { path, pattern: ".", replacement: "x" }],
  ["edit_notebook", { path, cell: 0, mode: "delete" }],
  ["vector_search", { path, query: "x" }],
  ["git_ingest", { url: path }],
  ["run_command", { cwd: path, command: "echo" }],
  ...[
    "directory_tree",
    "get_file_info",
    "project_analyze_tool",
    "read_notebook",
    "vector_index",
    "vector_list",
    "vector_delete",
  ].map((tool) => [tool, { path }]),
];

async function expectRefused(client, paths) {
  for (const [tool, args] of paths.flatMap(callsOn))
    expect((await client.call(tool, args)).error?.category, `${tool} ${JSON.stringify(args)}`).toBe("NOT_ALLOWED");
}

async function expectUnseen(client) {
  const answers = [
    await client.call("search_content", { pattern: "hunter2" }),
    await client.call("search_content", { pattern: "hunter2", glob: "*" }),
    await client.call("content_replace", { pattern: "hunter2", replacement: "x" }),
    await client.call("vector_index"),
    await client.call("vector_search", { query: "hunter2" }),
  ];
  expect(answers).toMatchObject([{ matches: [] }, { matches: [] }, { files: [] }, { indexed: 1 }, { results: [] }]);
}

test("no tool leaves a linked root by dots, a link, a dangling link or a similar prefix", async () => {
  const { at, connect, read } = await project({ "app/a.txt": "a", "app-old/b.txt": "hunter2" });
  symlinkSync(at("app"), at("root"), "junction");
  symlinkSync(at("app-old"), at("app/out"), "junction");
  symlinkSync(at("app-old/b.txt"), at("app/b.txt"));
  symlinkSync(at("app-old/new.txt"), at("app/dangling"));
  const client = await connect({ cwd: at("root"), allowPaths: [at("root")] });
  expect((await client.call("read_files", { paths: ["a.txt"] })).files[0].content).toBe("a");
  await expectRefused(client, ["..", "../app-old/b.txt", at("app-old"), "out", "out/new.txt", "b.txt", "dangling"]);
  await expectUnseen(client);
  expect([readdirSync(at("app-old")), read("app-old/b.txt")]).toEqual([["b.txt"], "hunter2"]);
});

test("a worktree or a shared clone does not open a repository outside the allowed folders", async () => {
  const { at, connect, git } = await project({ "a.txt": "hunter2", "app/b.txt": "" });
  for (const command of [
    "init -q",
    "add .",
    "commit -qm One",
    "worktree add -q app/tree",
    "clone -q --shared . app/shared",
  ])
    git(...command.split(" "));
  const { call } = await connect({ cwd: at("app") });
  for (const url of ["tree", "shared"]) expect((await call("git_ingest", { url })).error.category).toBe("NOT_ALLOWED");
  expect((await call("git_ingest", { url: "." })).error.message).toContain("not the top");
});

test("excluded files appear in no read, search, diff, tree or index", async () => {
  const names = [
    ".env",
    "default-env-admin.json",
    ".cdsrc-private.json",
    "tls.key",
    ".ssh/config",
    ".gnupg/x",
    "db.sqlite",
    "a.db-wal",
    "app.log",
    "app.log.1",
    ".hr/pay.csv",
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, "hunter2"])),
    "hana.json": { host: "h", password: "hunter2" },
  };
  const client = await project({ ...files, "my.db/a.txt": "a" }, { exclude: ["*.csv"] });
  await expectRefused(client, Object.keys(files));
  await expectUnseen(client);
  expect((await client.call("directory_tree")).entries).toEqual([".hr/", "my.db/", "my.db/a.txt"]);
});

test("a file that is excluded after it was indexed is no longer found", async () => {
  const { call, connect } = await project({ "pay.csv": "hunter2", "a.txt": "a" });
  await call("vector_index");
  const later = await connect({ exclude: ["*.csv"] });
  expect((await later.call("vector_search", { query: "hunter2" })).results).toEqual([]);
  expect(columnOf(await later.call("vector_list"), "id")).toEqual(["a.txt"]);
});

test("each toolset is a switch of its own, and no argument loosens it", async () => {
  const { connect, call } = await project();
  const [off, files] = [await connect({ toolsets: undefined }), await connect({ toolsets: ["workspace"] })];
  const namesIn = async ({ mcp }) => (await mcp.listTools()).tools.map(({ name }) => name);
  expect((await namesIn(off)).filter((name) => !name.startsWith("hana_"))).toEqual([]);
  expect(await namesIn(files)).toHaveLength(16);
  expect((await off.call("read_files", { paths: ["a"] })).error.category).toBe("NOT_ALLOWED");
  expect((await files.call("run_command", { command: "echo" })).error.message).toContain("shell toolset");
  expect((await files.call("think", { thought: "x", toolsets: ["shell"] })).error.category).toBe("PARAMETER_ERROR");
  for (const [command, args] of [
    ["run_command", { command: "echo" }],
    ["write_file", { path: "a", content: "" }],
  ])
    expect((await call("hana_execute", { command, args })).error.message).toContain("only reads");
});

test("every example runs", async () => {
  const { call, git } = await project({
    "db/schema.cds": "entity Books { title : String(100); }",
    "analysis.ipynb": NOTEBOOK,
  });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(...args);
  for (const { toolName, examples } of workspaceCommands)
    for (const { args, title } of examples) expect((await call(toolName, args)).error, title).toBeUndefined();
});
