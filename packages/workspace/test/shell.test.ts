import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { until } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { project } from "./support.ts";

function isRunning(pid) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).includes("Z");
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === "win32")("the shell", () => {
  test("gives the exit status and both streams, and waits for no input", async () => {
    const { call, at } = await project({ "db/a": "" });
    expect(await call("run_command", { command: "cat; pwd; echo no >&2; exit 3", cwd: "db" })).toEqual({
      exitCode: 3,
      stdout: `${at("db")}\n`,
      stderr: "no\n",
      truncated: false,
    });
  });

  test("keeps the start and end of long output", async () => {
    const { call } = await project();
    const result = await call("run_command", { command: "seq 300000; seq 300000 >&2" });
    for (const text of [result.stdout, result.stderr]) expect(text).toMatch(/^1\n2\n.*characters left out.*300000\n$/s);
    expect(result.cut).toBeUndefined();
  });

  test("passes none of the server's credentials on", async () => {
    const names = [
      "HANA_PASSWORD",
      "HANA_MCP_EMBEDDING_KEY",
      "VCAP_SERVICES",
      "GITHUB_TOKEN",
      "OPENAI_API_KEY",
      "PGPASSWORD",
      "cds_requires_db_credentials_user",
    ];
    const env = {
      ...Object.fromEntries(names.map((name) => [name, "hunter2"])),
      DB_URL: "x://u:hunter2@h",
      EDITOR: "vi",
    };
    const { stdout } = await (await project({}, { env })).call("run_command", { command: "env" });
    expect(stdout).toContain("EDITOR=vi");
    expect(stdout).not.toContain("hunter2");
  });

  test("a timeout ends the whole tree, also what has left the process group", async () => {
    const { call } = await project();
    const script = `for (const detached of [true, false]) console.log(require("child_process").spawn("sh", ["-c", "trap '' TERM; sleep 60"], { detached }).pid + "")`;
    const { error } = await call("script_tool", { language: "javascript", script, timeout: 2 });
    expect(error.category).toBe("TIMEOUT");
    const pids = error.stdout.trim().split("\n");
    expect(pids).toEqual([expect.stringMatching(/^\d+$/), expect.stringMatching(/^\d+$/)]);
    await until(() => !pids.some(isRunning));
  });

  test("a cancellation ends it, and so does the end of a command that left something behind", async () => {
    const { call, mcp, at, read } = await project();
    const stop = new AbortController();
    const running = mcp.callTool(
      { name: "run_command", arguments: { command: "sleep 60 & echo $! > p; mv p pid; wait" } },
      undefined,
      { signal: stop.signal },
    );
    await until(() => existsSync(at("pid")));
    stop.abort();
    await expect(running).rejects.toThrow();
    const { stdout } = await call("run_command", { command: "sleep 60 & echo $!" });
    await until(() => ![read("pid"), stdout].some(isRunning));
  });

  test("scripts get their arguments as text and import from the project", async () => {
    const { call } = await project({ "lib.cjs": "module.exports = 7" });
    const args = ["$(echo x); 'a'", "--version"];
    expect((await call("script_tool", { language: "sh", script: 'echo "$1|$2"', args })).stdout).toBe(
      `${args.join("|")}\n`,
    );
    expect(
      (
        await call("script_tool", {
          language: "javascript",
          script: 'console.log(require("./lib.cjs") + process.argv[3])',
          args,
        })
      ).stdout,
    ).toBe("7--version\n");
    expect((await call("run_script", { script: "x", interpreter: "no-such-program" })).error.message).toContain(
      "cannot be started",
    );
  });
});
