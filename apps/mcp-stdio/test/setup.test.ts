import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clientOver, MAIN, temporaryFolder } from "@hana-mcp/testkit";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, test } from "vitest";

function hanaMcp({ path }, ...args) {
  const env = { HOME: path, USERPROFILE: path, HANA_PASSWORD: "Hidden-1" };
  return spawnSync(process.execPath, [MAIN, ...args], { cwd: path, env, encoding: "utf8" });
}

test("--install writes an entry that starts the server with the same flags, from any folder", async () => {
  using folder = temporaryFolder({ "data/a.csv": "" });
  const { stdout } = hanaMcp(folder, "--install", "--allow-write", "--allow-path", "data");
  const text = readFileSync(/ in (.*claude_desktop_config\.json)/.exec(stdout)[1], "utf8");
  expect(text).not.toContain("Hidden");
  await using client = await clientOver(new StdioClientTransport(JSON.parse(text).mcpServers["hana-mcp"]));
  expect(await client.run("config")).toMatchObject({ allowWrite: true, folders: [join(folder.path, "data")] });
});

test("--install again replaces the flags and keeps the entry's variables; a broken file stays as it is", () => {
  const entry = { command: "old", args: ["--allow-admin"], env: { HANA_HOST: "db" } };
  using folder = temporaryFolder({ ".mcp.json": { mcpServers: { "hana-mcp": entry } }, ".cursor/mcp.json": "{" });
  expect(hanaMcp(folder, "--install", "claude-code", "--demo").status).toBe(0);
  const read = (name) => readFileSync(join(folder.path, name), "utf8");
  expect(JSON.parse(read(".mcp.json")).mcpServers["hana-mcp"]).toMatchObject({
    args: [MAIN, "--demo"],
    env: entry.env,
  });
  expect(hanaMcp(folder, "--install=cursor")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not valid JSON"),
  });
  expect(read(".cursor/mcp.json")).toBe("{");
});

test("doctor exits with 1 at the first step that fails, and with 0 if none does", () => {
  using folder = temporaryFolder({ "app/default-env.json": "{" });
  const failed = hanaMcp(folder, "doctor", "--projectPath", "app");
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringMatching(/^failed +configuration .*not valid JSON/) });
  expect(hanaMcp(folder, "doctor", "--demo")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ok +privileges/m),
  });
});
