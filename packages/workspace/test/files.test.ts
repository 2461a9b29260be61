import { createHash } from "node:crypto";
import { truncateSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "../src/files/match.ts";
import { project } from "./support.ts";

const edit = (oldText, newText) => ({ oldText, newText });

test("files are read by line range with their hash, and one failure spoils nothing", async () => {
  const { call, at } = await project({
    "a.txt": "1\n2\n3\n4",
    "b.bin": Buffer.from([1, 0, 2]),
    "huge.txt": "",
    "empty.txt": "",
  });
  truncateSync(at("huge.txt"), 2 ** 30);
  const { files } = await call("read_files", {
    paths: ["none", "b.bin", "huge.txt", ".", "a.txt"],
    offset: 2,
    limit: 2,
  });
  expect(files.slice(0, 4).map(({ error }) => error.message)).toEqual(
    ["does not exist", "binary", "too large", "is a folder"].map((text) => expect.stringContaining(text)),
  );
  expect(files[4]).toMatchObject({
    content: "2\n3\n",
    startLine: 2,
    endLine: 3,
    totalLines: 4,
    hash: createHash("sha256").update("1\n2\n3\n4").digest("hex"),
  });
  expect((await call("read_files", { paths: ["empty.txt"] })).files[0]).toMatchObject({ content: "", totalLines: 0 });
});

test.each([
  ["many lines", '"quoted" ü line\r\n'.repeat(9000)],
  ["one long line", `${"😀é\t".repeat(30_000)}\nend`],
])("following the next steps reads all of a file with %s", async (_, text) => {
  const { call, follow } = await project({ "a.txt": text });
  let answer = await call("read_files", { paths: ["a.txt"] });
  let content = answer.files[0].content;
  while (answer.nextSteps) {
    expect(Buffer.byteLength(JSON.stringify(answer))).toBeLessThan(40_000);
    answer = await follow(answer.nextSteps[0]);
    content += answer.files[0].content;
  }
  expect(content).toBe(text);
});

test("a large file leaves room for a small one, and files that do not fit are named", async () => {
  const large = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`f${at}`, "x\n".repeat(50_000)]));
  const { call } = await project({ ...large, small: "y" });
  const { files, unread, cut } = await call("read_files", { paths: [...Object.keys(large), "small"] });
  expect([files[0].truncated, files.at(-1).content, unread.at(-1), cut]).toEqual([true, "y", "f19", undefined]);
  expect(files.length + unread.length).toBe(21);
});

test("write_file creates folders, replaces, and previews", async () => {
  const { call, read } = await project();
  expect(await call("write_file", { path: "a/b.txt", content: "" })).toMatchObject({ created: true, bytes: 0 });
  await call("write_file", { path: "a/b.txt", content: "one\n" });
  expect((await call("write_file", { path: "a/b.txt", content: "two\n", dryRun: true })).diff).toContain("-one\n+two");
  expect((await call("write_file", { path: ".", content: "x" })).error.message).toContain("is a folder");
  expect(read("a/b.txt")).toBe("one\n");
});

test("edits apply all or none, and never to an ambiguous match or a changed file", async () => {
  const { call, follow, read, write } = await project({ "a.txt": "aaa\nb\n" });
  const refusal = async (...edits) => (await call("edit_file", { path: "a.txt", edits })).error.message;
  expect(await refusal(edit("b", "c"), edit("zz", ""))).toContain("edit 2 was not found");
  expect(await refusal(edit("aa", ""))).toContain("ambiguous");
  const preview = await call("edit_file", { path: "a.txt", edits: [edit("b", "c")], dryRun: true });
  expect(preview.diff).toBe("--- a.txt\n+++ a.txt\n@@ -1,2 +1,2 @@\n aaa\n-b\n+c\n");
  expect(read("a.txt")).toBe("aaa\nb\n");
  write("a.txt", "b\n");
  expect((await follow(preview.nextSteps[0])).error.message).toContain("has changed");
});

test("parallel edits of one file all arrive", async () => {
  const { call, read } = await project({ "a.txt": "a b c d" });
  await Promise.all(
    ["a", "b", "c", "d"].map((letter) =>
      call("edit_file", { path: "a.txt", edits: [edit(letter, letter.toUpperCase())] }),
    ),
  );
  expect(read("a.txt")).toBe("A B C D");
});

test("an edit changes only the matched bytes: LF matches CRLF, and the new text is literal", async () => {
  const { call, read } = await project({ "a.txt": "\ufeffone\r\ntwo\nthree\r\nfour\n" });
  await call("edit_file", { path: "a.txt", edits: [edit("one\ntwo\nthree", "one\ntwo\n$& $1\nmore")] });
  expect(read("a.txt")).toBe("\ufeffone\r\ntwo\n$& $1\r\nmore\r\nfour\n");
});

test("whatever the line endings, an edit gives the new text and keeps what is around it", async () => {
  const text = (...units) => fc.array(fc.constantFrom(...units)).map((parts) => parts.join(""));
  const mixed = text("a", "😀", "\n", "\r\n");
  const withLf = (value) => value.replaceAll("\r\n", "\n");
  await fc.assert(
    fc.property(mixed, mixed, mixed, text("a", "😁", "$&", "\n", "<", ">"), (before, old, after, added) => {
      const result = applyEdits(`${before}<${old}>${after}`, [edit(`<${withLf(old)}>`, added)]);
      expect(withLf(result)).toBe(withLf(before) + added + withLf(after));
      expect(result.startsWith(before) && result.endsWith(after)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a Windows-1252 file is edited as bytes or refused, and UTF-16 stays UTF-16", async () => {
  const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const { call, read } = await project({
    old: Buffer.from("Gr\xf6\xdfe \x80 1", "latin1"),
    le: wide("ö 1"),
    be: wide("ö 1").swap16(),
  });
  for (const path of ["old", "le", "be"]) await call("edit_file", { path, edits: [edit("1", "2")] });
  expect((await call("edit_file", { path: "old", edits: [edit("2", "ü")] })).error.message).toContain("not UTF-8");
  expect([read("old", null), read("le", null), read("be", null)]).toEqual([
    Buffer.from("Gr\xf6\xdfe \x80 2", "latin1"),
    wide("ö 2"),
    wide("ö 2").swap16(),
  ]);
  expect((await call("read_files", { paths: ["old"] })).files[0].note).toContain("Not valid UTF-8");
  expect((await call("read_files", { paths: ["old"], encoding: "windows-1252" })).files[0].content).toBe("Größe € 2");
});

test("trees, searches and replacements agree on .gitignore", async () => {
  const names = ["a.txt", "gen/b.txt", "gen/gen/d.txt", "db/x.tmp", "db/keep.tmp", "db/src/c.txt"];
  const { call } = await project({
    ".gitignore": "gen/\r\n*.tmp\r\n",
    "db/.gitignore": "!keep.tmp",
    ...Object.fromEntries(names.map((name) => [name, "hit"])),
  });
  const paths = (list) => list.map(({ path }) => path).sort();
  expect((await call("directory_tree", { depth: 1 })).entries).toEqual([".gitignore", "a.txt", "db/"]);
  expect((await call("directory_tree", { path: "db" })).entries).toEqual([
    ".gitignore",
    "keep.tmp",
    "src/",
    "src/c.txt",
  ]);
  expect((await call("directory_tree", { path: "gen" })).entries).toEqual(["b.txt", "gen/", "gen/d.txt"]);
  expect(await call("get_file_info", { path: "gen/b.txt" })).toMatchObject({
    ignored: true,
    size: 3,
    lines: 1,
    binary: false,
  });
  for (const { expected, ...args } of [
    { expected: ["a.txt", "db/keep.tmp", "db/src/c.txt"] },
    { glob: "*.{tmp,md}", expected: ["db/keep.tmp"] },
    { glob: "db/**/*.txt", expected: ["db/src/c.txt"] },
    { glob: "!*.txt", expected: ["db/keep.tmp"] },
    { path: "gen", expected: ["gen/b.txt", "gen/gen/d.txt"] },
  ]) {
    expect(paths((await call("search_content", { pattern: "hit", ...args })).matches)).toEqual(expected);
    expect(
      paths((await call("content_replace", { pattern: "hit", replacement: "", dryRun: true, ...args })).files),
    ).toEqual(expected);
  }
});

test("a cut tree goes on where it stopped", async () => {
  const { call, follow } = await project({ "a/1": "", "a/2": "", b: "" });
  const first = await call("directory_tree", { limit: 3 });
  expect([first.entries, (await follow(first.nextSteps[0])).entries]).toEqual([["a/", "a/1", "b"], ["a/2"]]);
});

test("a search states its cut, takes a dash as text, and explains bad input", async () => {
  const { call } = await project({ "a.txt": "--files\r\n".repeat(5000), "b.bin": Buffer.from("x\0--files") });
  const found = await call("search_content", { pattern: "--files$" });
  expect(found).toMatchObject({ truncated: true, cut: expect.stringContaining("limit") });
  expect(found.matches[0]).toEqual({ path: "a.txt", line: 1, text: "--files" });
  expect((await call("search_content", { pattern: "--files", limit: 9000 })).matches).toHaveLength(5000);
  for (const pattern of ["(", "a\\nb", "(a)\\1"])
    expect((await call("search_content", { pattern })).error?.category).toBe("PARAMETER_ERROR");
  expect((await call("search_content", { pattern: "files", path: "b.bin" })).error.message).toContain("binary");
});

test("a replacement fills groups, keeps line endings and leaves binary files alone", async () => {
  const { call, read } = await project({ a: "x1\r\nx2\r\n", b: "x3.\n", c: Buffer.from("x4\0") });
  const result = await call("content_replace", { pattern: "x(\\d)", replacement: "$1$&$2\n" });
  expect(result).toMatchObject({
    replacements: 3,
    filesChanged: 2,
    files: [{ diff: expect.stringContaining("-x1") }, {}],
  });
  await call("content_replace", { pattern: ".", replacement: "!", literal: true });
  expect([read("a"), read("b"), read("c")]).toEqual(["1$&$2\r\n\r\n2$&$2\r\n\r\n", "3$&$2\n!\n", "x4\0"]);
});

test("a replacement splits no character, and names a file in which it cannot match", async () => {
  const { call, read } = await project({ a: "ö😀-", old: Buffer.from("\xf6x", "latin1") });
  expect((await call("content_replace", { pattern: "ö(.)", replacement: "$1!" })).skipped).toEqual([
    expect.stringContaining("not UTF-8"),
  ]);
  await call("content_replace", { pattern: "\\-", replacement: "" });
  expect(read("a")).toBe("😀!");
});

test("a pattern that backtracks is answered, and nothing is changed", async () => {
  const { call, read } = await project({ a: "aa\n", b: `${"a".repeat(60)}!` });
  expect((await call("search_content", { pattern: "^(a+)+$" })).matches).toHaveLength(1);
  expect((await call("content_replace", { pattern: "^(a+)+$", replacement: "" })).error.message).toContain(
    "backtracks",
  );
  expect(read("a")).toBe("aa\n");
});
