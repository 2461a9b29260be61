import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { temporaryFolder } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { holdsCredentials, matcherOf, PathGuard, writeAtomically } from "../src/index.ts";

const posix = process.platform !== "win32";
const folder = temporaryFolder({
  "app/a.txt": "a",
  "app/.env": "SECRET=1",
  "app/hana.json": { host: "h", password: "p" },
  "app/deploy": "-----BEGIN OPENSSH PRIVATE KEY-----\n",
  "app/users.json": [{ host: "h", password: "p" }],
  "app-old/b.txt": "b",
});
afterAll(() => folder[Symbol.dispose]());
const root = join(folder.path, "app");
symlinkSync(join(folder.path, "app-old"), join(root, "out"), "junction");
symlinkSync(join(folder.path, "nothing"), join(root, "dangling"));
symlinkSync(join(root, ".env"), join(root, "notes.txt"));
symlinkSync(join(root, "loop"), join(root, "loop"));
symlinkSync(root, join(folder.path, "linked-root"), "junction");
const guard = new PathGuard({ roots: [root], base: root });

function reasonOf(work) {
  try {
    work();
  } catch (error) {
    return error.reason ?? error;
  }
}

test.each([
  "../app-old/b.txt",
  `${root}-old/b.txt`,
  "out/b.txt",
  "out/new/file.txt",
  "dangling",
  "dangling/x",
  "loop",
  "a\0",
])("%j is outside, to read and to write", (path) => {
  expect(reasonOf(() => guard.readable(path))).toBe("outside");
  expect(reasonOf(() => guard.writable(path, { overwrite: true }))).toBe("outside");
});

test("a root that is a link admits its own files under both names", () => {
  const linked = join(folder.path, "linked-root");
  const paths = new PathGuard({ roots: [linked], base: linked });
  expect([paths.readable("a.txt"), paths.readable(join(root, "a.txt"))]).toEqual([
    join(root, "a.txt"),
    join(root, "a.txt"),
  ]);
});

test("whatever is admitted lies under the root", async () => {
  const segment = fc.constantFrom("..", ".", "out", "dangling", "app", "app-old", "linked-root", "new", "..x", "a.txt");
  await fc.assert(
    fc.property(fc.array(segment, { maxLength: 6 }), (segments) => {
      let real = root;
      expect([undefined, "outside"]).toContain(
        reasonOf(() => (real = guard.writable(segments.join("/"), { overwrite: true }))),
      );
      expect(`${real}${sep}`.startsWith(root + sep)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ".ENV",
  ".env.prod",
  ".env-test",
  ".env~",
  "a/default-env-admin.json",
  ".cdsrc-private.json",
  "tls.key.bak",
  ".ssh/config",
  "C:\\u\\.gnupg\\x",
  ".env.",
  ".env::$DATA",
  ".git/config",
])("%s holds credentials", (path) => expect(holdsCredentials(path)).toBe(true));

test("keys are known by their content, and links by their target", () => {
  for (const path of ["hana.json", "deploy", "notes.txt"])
    expect(reasonOf(() => guard.readable(path))).toBe("excluded");
  expect(guard.readable("users.json")).toBe(join(root, "users.json"));
  expect(guard.readable(".env", { credentials: true })).toBe(join(root, ".env"));
  expect(["environment.ts", "keys.csv", ".gitignore", "monkey.json"].filter(holdsCredentials)).toEqual([]);
});

test.runIf(posix)("a pipe and an endless path are refused", () => {
  execFileSync("mkfifo", [join(root, "pipe")]);
  expect(reasonOf(() => guard.readable("pipe"))).toBe("unusable");
  expect(reasonOf(() => guard.readable("a/".repeat(100_000)))).toBe("unusable");
});

test("patterns match as in .gitignore, below the roots only", async () => {
  const matches = await matcherOf(
    ["*.csv", "!public.csv", "hr/pay", "build/", "/top", "app", join(root, "named")],
    [root],
  );
  const excluded = [".hidden/X.CSV", "a/hr/pay/b.txt", "build", "a/build/b", "top/a", "named/a"];
  const others = ["", "a.txt", "public.csv", "a/top", "pay"];
  expect([...excluded, ...others].filter((path) => matches(join(root, path)))).toEqual(excluded);
});

test("a failed write leaves the old file and nothing else", async () => {
  using own = temporaryFolder({ "a.txt": "old" });
  const fail = async (temporary) => {
    writeFileSync(temporary, "half");
    throw new Error("disk full");
  };
  await expect(writeAtomically(join(own.path, "a.txt"), fail, { overwrite: true })).rejects.toThrow("disk full");
  await expect(writeAtomically(own.path, "x", { overwrite: true })).rejects.toThrow("is a folder");
  await expect(writeAtomically(join(own.path, "a.txt/b"), "x")).rejects.toThrow("cannot be created");
  expect(readdirSync(own.path)).toEqual(["a.txt"]);
  expect(readFileSync(join(own.path, "a.txt"), "utf8")).toBe("old");
});

test("of several writers of a new name, one wins", async () => {
  const outcomes = await Promise.allSettled(
    ["1", "2", "3"].map((text) => writeAtomically(join(root, "race.txt"), text)),
  );
  expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

test.runIf(posix && process.getuid() !== 0)("a replaced file keeps its mode, and a read-only one stays", async () => {
  const path = folder.write("app/run.sh", "old");
  chmodSync(path, 0o750);
  await writeAtomically(path, "new", { overwrite: true });
  expect(statSync(path).mode & 0o777).toBe(0o750);
  chmodSync(path, 0o440);
  await expect(writeAtomically(path, "newer", { overwrite: true })).rejects.toThrow("read-only");
});
