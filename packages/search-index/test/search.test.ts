import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  lookAlikes,
  plainText,
  Signposts,
  search,
  sectionsOf,
  stem,
  TextIndex,
  Thesaurus,
  titleOf,
} from "../src/index.ts";

const indexOf = (pages) => TextIndex.build(Object.entries(pages).map(([title, text]) => ({ id: title, title, text })));
const found = (index, query, options) => search([index], query, options).map(({ entry }) => entry.id);

test("an exact name ranks first, then the phrase, then all words, then some", () => {
  const index = indexOf({
    Some: "Delta delta delta delta.",
    All: "A merge moves the delta. Merge often, and watch the delta.",
    Phrase: `${"Much else is said here. ".repeat(200)}Then comes a delta merge.`,
    "Delta merge": "Nothing more.",
    None: "Unrelated.",
  });
  expect(found(index, "delta merge")).toEqual(["Delta merge", "Phrase", "All", "Some"]);
});

test("the start of a title beats its end", () => {
  const index = indexOf({ "Planning the backup": "Text.", "Backup of a tenant": "Text." });
  expect(found(index, "backup")).toEqual(["Backup of a tenant", "Planning the backup"]);
});

const reference = indexOf({
  "M_TABLES System View": "Provides runtime figures of tables.\nRECORD_COUNT",
  "TABLES System View": "Provides the tables.",
  "CREATE SEQUENCE Statement (DDL)": "Creates a sequence.",
  "Synonyms (.hdbsynonym)": "A design-time file.",
  Überblick: "Die Größe der Straße.",
});

test("a signpost leads to its page if the query has a word of each group, in any order or by its meaning", () => {
  const options = {
    signposts: new Signposts("create sequence: next + number\nm_tables: count + row"),
    thesaurus: Thesaurus.build("number: id"),
  };
  expect(found(reference, "which id comes next", options)).toEqual(["CREATE SEQUENCE Statement (DDL)"]);
  expect(found(reference, "which number", options)).toEqual([]);
});

test.each([
  ["cretae sequence", "CREATE SEQUENCE Statement (DDL)"],
  ["m_tables", "M_TABLES System View"],
  ["SYS.TABLES", "TABLES System View"],
  ["M_TABELS", "M_TABLES System View"],
  ["record count", "M_TABLES System View"],
  ["craete sequnce", "CREATE SEQUENCE Statement (DDL)"],
  ["CREATE SEQUENCE S START WITH 1", "CREATE SEQUENCE Statement (DDL)"],
  ["hdbsyn", "Synonyms (.hdbsynonym)"],
  ["groesse", "Überblick"],
])("%s finds %s", (query, title) => {
  expect(found(reference, query)[0]).toBe(title);
});

test("a thesaurus leads to the text's own words, from phrases and from compounds", () => {
  const thesaurus = Thesaurus.build("sequence: number range, nummernkreis*");
  expect(found(reference, "number range")).toEqual([]);
  expect(found(reference, "number range", { thesaurus })).toEqual(["CREATE SEQUENCE Statement (DDL)"]);
  expect(found(reference, "Belegnummernkreise", { thesaurus })).toEqual(["CREATE SEQUENCE Statement (DDL)"]);
});

test("a snippet shows the words, under their heading", () => {
  const text = `# Guide\nAn introduction.\n${"Filler.\n".repeat(100)}## Limits\nA row holds 9 gadgets.`;
  expect(search([indexOf({ Guide: text })], "gadgets")).toMatchObject([
    { snippet: "A row holds 9 gadgets.", heading: "Limits" },
  ]);
});

test("a stored index answers as the built one does, and another format is not read", () => {
  const stored = JSON.parse(JSON.stringify(reference));
  expect(found(TextIndex.from(stored), "tables")).toEqual(found(reference, "tables"));
  expect(TextIndex.from({ ...stored, postings: { ...stored.postings, format: -1 } })).toBeUndefined();
});

test("any text is a query, and any text a page", async () => {
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("constructor", "__proto__", "(["),
  );
  await fc.assert(
    fc.property(text, text, (page, query) => {
      expect(search([indexOf({ Page: page }), reference], query, { limit: 2 }).length).toBeLessThanOrEqual(2);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the forms of a word meet, and other words stay apart", () => {
  for (const forms of ["index indexes indexed", "query queries", "drop dropped dropping", "create creation created"])
    expect(new Set(forms.split(" ").map(stem)).size).toBe(1);
  expect(stem("container")).not.toBe(stem("contains"));
});

test("a name that is far off still has look-alikes", async () => {
  expect(await lookAlikes("helthchk", ["tables", "healthCheck"])).toEqual(["healthCheck"]);
});

test("Markdown is read as a reader sees it", () => {
  const page = "<!-- id -->\n# ADD\\_DAYS \\(Date\\)\n\n<td>**See** [this](a.md) for `<name>`</td>\n";
  expect(plainText(page)).toBe("# ADD_DAYS (Date)\nSee this for <name>");
  expect(titleOf(page)).toBe("ADD_DAYS (Date)");
  expect(titleOf("---\ntitle: Declared\n---\n# Other")).toBe("Declared");
});

test("sections lose nothing, and a comment in code starts none", async () => {
  expect(sectionsOf("# A\n```sh\n# comment\n```\n## B\n").map(({ title }) => title)).toEqual(["A", "B"]);
  const lines = fc.array(fc.oneof(fc.string(), fc.constantFrom("# A", "## B\r", "```", "~~~")));
  await fc.assert(
    fc.property(lines, (each) => {
      const page = each.join("\n");
      expect(sectionsOf(page).reduce((all, { text }) => all + text, "")).toBe(page);
    }),
    { seed: 1 },
  );
});
