import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { columnOf, temporaryFolder } from "@hana-mcp/testkit";
import { LoggingMessageNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { chunksOf } from "../src/index-store/extract.ts";
import { optional } from "../src/shared/optional.ts";
import { NOTEBOOK, project } from "./support.ts";

function pdfOf(...pages) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((text, at) => {
      const stream = `BT /F 12 Tf 20 100 Td (${text}) Tj ET`;
      const font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Resources${font}/Contents ${4 + 2 * at} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  return `%PDF-1.4\n${objects.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

const paths = ({ results }) => results.map(({ path }) => path).sort();

test("chunks hold all of a text, and their line numbers are true", async () => {
  const line = fc.constantFrom("", "word", "a b ".repeat(90), "x".repeat(2500), "😀".repeat(700));
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const chunks = chunksOf(lines.join("\n"));
      expect(
        chunks
          .map(({ text }) => text)
          .join("")
          .replace(/\s/g, ""),
      ).toBe(lines.join("").replace(/\s/g, ""));
      for (const { text, place } of chunks)
        expect(`${lines.slice(place.startLine - 1, place.endLine).join("\n")}\n`).toContain(text);
    }),
    { seed: 1 },
  );
});

test("code, PDF, DOCX, notebooks and images are found with their place, and what is broken is named", async () => {
  const { call } = await project({
    "srv/a.js": `${"// filler\n".repeat(300)}function computeDiscount() {}\n`,
    "spec.pdf": pdfOf("Introduction", "Returns are refunded"),
    "plan.docx": zipSync({
      "word/document.xml": strToU8('<w:p><w:t>R&amp;D bud</w:t><w:t xml:space="preserve">get &#xE4;</w:t></w:p>'),
    }),
    "logo_blue.gif": Buffer.from("GIF89a\x02\0\x03\0\0\0\0", "latin1"),
    "n.ipynb": NOTEBOOK,
    "broken.pdf": "%PDF-1.4 no",
    "broken.docx": "no",
    "a.bin": Buffer.from([0]),
  });
  const { indexed, skipped } = await call("vector_index");
  expect([indexed, skipped.map(({ path }) => path)]).toEqual([5, ["a.bin", "broken.docx", "broken.pdf"]]);
  const best = async (query) => (await call("vector_search", { query })).results[0];
  expect(await best("discounts")).toMatchObject({ path: "srv/a.js", language: "JavaScript", endLine: 301 });
  expect(await best("refund")).toMatchObject({ path: "spec.pdf", page: 2 });
  expect(await best("budget")).toMatchObject({ text: "R&D budget ä\n" });
  expect(await best("blue logo")).toMatchObject({ width: 2, height: 3 });
  expect(await best("print")).toMatchObject({ cell: 1 });
  expect(await call("vector_search", { query: '"NEAR( * -' })).toMatchObject({
    ranking: "full-text",
    note: expect.stringContaining("No embeddings"),
    results: [],
  });
  expect((await call("vector_index", { path: "broken.pdf" })).error.message).toContain("cannot be read as PDF");
});

test("the index lasts, and indexing again touches only what changed", async () => {
  const { call, connect, write, at } = await project({ a: "apple", b: "pear", c: "plum", d: "fig" });
  await call("vector_index", { metadata: { team: "x" } });
  write("a", "apple");
  write("b", "melon");
  rmSync(at("c"));
  const later = await connect();
  expect((await later.call("vector_search", { query: "pear" })).results).toMatchObject([{ stale: true }]);
  for (const dryRun of [true, false])
    expect(await later.call("vector_index", { dryRun })).toMatchObject({ indexed: 1, unchanged: 2, removed: 1 });
  expect((await later.call("vector_search", { query: "pear plum melon" })).results).toMatchObject([
    { path: "b", metadata: { team: "x" } },
  ]);
});

test("filters narrow a search, and documents are listed and removed", async () => {
  const { call } = await project({ "db/a.cds": "order Head[*]", "db/b.sql": "order item", "db2/c.cds": "order" });
  await call("vector_index", { path: "db", metadata: { tags: ["x", "y"], year: 2026, "a.b": true } });
  await call("vector_index", { path: "db2" });
  const found = async (filter) => paths(await call("vector_search", { query: "order", ...filter }));
  for (const filter of [{ path: "db" }, { where: { tags: "y", year: [2025, 2026], "a.b": true } }])
    expect(await found(filter)).toEqual(["db/a.cds", "db/b.sql"]);
  for (const filter of [{ contains: "[*]" }, { path: "db", where: { extension: ".CDS" } }])
    expect(await found(filter)).toEqual(["db/a.cds"]);
  expect(await found({ where: { 'no"key': 1 } })).toEqual([]);
  expect((await call("vector_delete")).error.category).toBe("PARAMETER_ERROR");
  expect(await call("vector_delete", { path: ".", ids: [] })).toMatchObject({ removed: 0 });
  expect(await call("vector_delete", { path: ".", dryRun: true })).toMatchObject({ removed: 3 });
  expect(await call("vector_delete", { ids: ["db/a.cds", "none"] })).toMatchObject({ removed: 1, notFound: ["none"] });
  await call("vector_delete", { path: "db" });
  expect(columnOf(await call("vector_list"), "id")).toEqual(["db2/c.cds"]);
});

test("each project has its own index, and one of another format is refused", async () => {
  const { call, home, at } = await project({ "one/a": "apple", "two/b": "pear" });
  const within = (name) => ({ __projectContext: { projectPath: at(name) } });
  await call("vector_index", within("one"));
  expect((await call("vector_search", { query: "apple", ...within("two") })).note).toContain("empty");
  const [file, other] = readdirSync(home, { recursive: true })
    .filter((name) => name.endsWith(".sqlite"))
    .map((name) => join(home, name));
  expect(other).toBeUndefined();
  const db = new (await import("@photostructure/sqlite")).DatabaseSync(file);
  db.exec("PRAGMA user_version = 99");
  db.close();
  expect((await call("vector_list", within("one"))).error.message).toContain("has format 99");
  writeFileSync(file, "x".repeat(5000));
  expect((await call("vector_list", within("one"))).error.message).toContain("is damaged");
  rmSync(file);
  expect(await call("vector_index", within("one"))).toMatchObject({ indexed: 1 });
});

test("indexing sends progress and log messages", async () => {
  const { mcp } = await project({ a: "apple" });
  const [logs, progress] = [[], []];
  mcp.setNotificationHandler(LoggingMessageNotificationSchema, ({ params }) => void logs.push(params.data));
  await mcp.setLoggingLevel("info");
  await mcp.callTool({ name: "vector_index", arguments: {} }, undefined, { onprogress: (step) => progress.push(step) });
  expect([logs, progress[0].total]).toEqual([["Indexing 1 files."], 1]);
});

test("a missing optional dependency is named", async () => {
  const name = "not-installed";
  await expect(optional("Reading", name, () => import(name))).rejects.toThrow("npm install not-installed");
});

test("a repository is indexed with its revision, and the clone is removed, also after a failure", async () => {
  const { call, git, write, at } = await project({
    "docs/a.md": "apple",
    "docs/old/b.md": "apple",
    "c.js": "apple",
    ".env": "apple",
  });
  for (const args of [
    ["init", "-qb", "trunk"],
    ["add", "-f", "."],
    ["commit", "-qm", "One"],
    ["tag", "v1"],
  ])
    git(...args);
  const commit = git("rev-parse", "HEAD");
  write("docs/a.md", "pear");
  git("commit", "-qam", "Two");
  const scratch = temporaryFolder();
  onTestFinished(() => (vi.unstubAllEnvs(), scratch[Symbol.dispose]()));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, scratch.path);

  const tagged = await call("git_ingest", { url: at("."), ref: "v1", include: ["docs"], exclude: ["docs/old/**"] });
  expect(tagged).toMatchObject({ branch: "v1", commit, indexed: 1, date: expect.stringMatching(/^\d{4}-/) });
  expect(await call("git_ingest", { url: "." })).toMatchObject({ branch: "trunk", indexed: 3 });
  expect(await call("git_ingest", { url: "." })).toMatchObject({ indexed: 0, unchanged: 3 });
  expect(await call("git_ingest", { url: ".", ref: commit, dryRun: true })).toMatchObject({ commit });
  expect(paths(await call("vector_search", { query: "apple", where: { commit } }))).toEqual(["docs/a.md"]);
  expect(await call("vector_delete", { ids: [tagged.id] })).toMatchObject({ removed: 1 });
  expect((await call("git_ingest", { url: ".", ref: "none" })).error.message).toContain("remote ref");
  expect(readdirSync(tmpdir())).toEqual([]);
});

test("other transports, options and logins in an address are refused before git runs", async () => {
  const { call } = await project({}, { env: { PATH: "none" } });
  for (const url of ["http://localhost/a", "git://localhost/a", "ext::true", "--help", "ssh://-x/a"])
    expect((await call("git_ingest", { url })).error.category, url).toBe("NOT_ALLOWED");
  expect(JSON.stringify(await call("git_ingest", { url: "https://u:hunter2@localhost/a" }))).toMatch(
    /^(?!.*hunter2).*Leave the login/,
  );
  expect((await call("git_ingest", { url: ".", ref: "--help" })).error.message).toContain("ref has to be");
});
