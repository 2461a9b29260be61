import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineCommand, param } from "@hana-mcp/command";
import { connectClient, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import * as z from "zod";

const touch = defineCommand({
  name: "touch",
  category: "test",
  summary: "Writes a file, even in a dry run.",
  effect: "write-file",
  offline: true,
  input: z.object({ path: z.string(), dryRun: param.dryRun() }),
  examples: [],
  run: async ({ path }, { files }) => ({ path: await files.write(path, "x") }),
});
const folder = temporaryFolder({
  "work/old.txt": "",
  "other/a.txt": "",
  "project/default-env.json": {
    VCAP_SERVICES: { hana: [{ credentials: { host: "localhost", port: 1, user: "u", password: "p" } }] },
  },
});
afterAll(() => folder[Symbol.dispose]());
const at = (path) => join(folder.path, path);

async function outcome(options, args, abilities) {
  await using client = await connectClient({ commands: [touch], cwd: at("work"), ...options }, abilities);
  return (await client.call("hana_touch", args)).error?.category ?? "written";
}

test("without --allow-path, the working folder, the client's roots and a project with a connection are open", async () => {
  const within = (name) => ({ path: "new.txt", __projectContext: { projectPath: at(name) } });
  expect(await outcome({}, { path: "new.txt" })).toBe("written");
  expect(await outcome({}, within("project"))).toBe("written");
  expect(await outcome({}, within("other"))).toBe("NOT_ALLOWED");
  expect(await outcome({}, within("other"), { roots: [at("other")] })).toBe("written");
});

test("the home folder is closed, and so is everything for remote callers or beside --allow-path", async () => {
  for (const options of [{ home: at("work") }, { remote: true }, { allowPaths: [at("other")] }])
    expect(await outcome(options, { path: "closed.txt" }, { roots: options.home ? [] : [at("work")] })).toBe(
      "NOT_ALLOWED",
    );
  expect(existsSync(at("work/closed.txt"))).toBe(false);
});

test("the server's own files and --exclude are out of reach, also in dot folders", async () => {
  const options = { destinations: "conns", auditLog: "audit.jsonl", exclude: ["*.csv"] };
  for (const path of ["conns/prod.json", "audit.jsonl", ".cache/a.csv"])
    expect(await outcome(options, { path })).toBe("NOT_ALLOWED");
});

test("a dry run cannot write, and a file is not replaced unasked", async () => {
  expect(await outcome({}, { path: "dry.txt", dryRun: true })).toBe("NOT_ALLOWED");
  expect(await outcome({}, { path: "old.txt" })).toBe("PARAMETER_ERROR");
});
