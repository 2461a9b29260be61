import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { MarkdownFolder, search } from "../src/index.ts";

const found = async (folder, query) => search([await folder.index()], query).map(({ entry }) => entry.id);

test("the index follows files that change, come and go", async () => {
  using files = temporaryFolder({ "a.md": "# A\napples", "deep/b.md": "# B\npears", "c.txt": "apples" });
  const folder = new MarkdownFolder(files.path);
  expect(await found(folder, "apples")).toEqual(["a.md"]);
  expect(await folder.index()).toBe(await folder.index());

  files.write("deep/b.md", "# B\napples now");
  files.write("new.md", Buffer.from("\ufeff# New\napples", "utf16le"));
  rmSync(join(files.path, "a.md"));
  expect((await found(folder, "apples")).sort()).toEqual(["deep/b.md", "new.md"]);
});

test("a later run reads the cache, unless it is damaged or of another format", async () => {
  using files = temporaryFolder({ "a.md": "# Apples" });
  using cache = temporaryFolder();
  const title = async () =>
    (await new MarkdownFolder(files.path, { cacheFolder: cache.path }).index()).entries[0].title;
  await title();
  const [name] = readdirSync(cache.path);
  const marked = readFileSync(join(cache.path, name), "utf8").replace('"Apples"', '"From the cache"');

  cache.write(name, marked);
  expect(await title()).toBe("From the cache");
  cache.write(name, marked.replace(/"format":\d+/, '"format":0'));
  expect(await title()).toBe("Apples");
  cache.write(name, marked.slice(0, 50));
  expect(await title()).toBe("Apples");
});

test("a cache that cannot be written does not stop a search", async () => {
  using files = temporaryFolder({ "a.md": "# Apples" });
  const folder = new MarkdownFolder(files.path, { cacheFolder: join(files.path, "a.md", "cache") });
  expect(await found(folder, "apples")).toEqual(["a.md"]);
});

test.skipIf(process.platform === "win32")("no path or link leads out of the folder", async () => {
  using files = temporaryFolder({ "docs/a.md": "# A", "docs/.env": "KEY=apples", "private.md": "apples" });
  symlinkSync(join(files.path, "private.md"), join(files.path, "docs/out.md"));
  symlinkSync(join(files.path, "docs/.env"), join(files.path, "docs/env.md"));
  symlinkSync(files.path, join(files.path, "docs/up"));
  const folder = new MarkdownFolder(join(files.path, "docs"));
  expect(await found(folder, "apples")).toEqual([]);
  for (const id of ["out.md", "env.md", "../private.md", "up/private.md"])
    expect(await folder.read(id)).toBeUndefined();
  expect(await folder.read("a.md")).toBe("# A");
});
