import { join } from "node:path";
import { temporaryFolder } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { extensionOf, FORMATS, openTable, writeTable } from "../src/index.ts";

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());

async function rowsIn(path, options) {
  const rows = [];
  for await (const block of (await openTable(path, options)).read()) rows.push(...block.rows);
  return rows;
}

const AWKWARD = [
  "",
  " ",
  '"',
  ",",
  ";",
  "\t",
  "\r",
  "\n",
  "\0",
  "'",
  "=",
  "-",
  "\\N",
  "NULL",
  "_x0041_",
  "<&",
  "\ufeff",
  "😀",
  "007",
  "sep=;",
];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 3 }), fc.string({ unit: "binary" }));

test.each(FORMATS)("any text and NULL come back from %s as they were", async (format) => {
  const path = join(folder.path, `text${extensionOf(format)}`);
  const table = fc
    .integer({ min: 1, max: 3 })
    .chain((width) =>
      fc.array(fc.array(fc.option(text, { freq: 3 }), { minLength: width, maxLength: width }), { minLength: 1 }),
    );
  await fc.assert(
    fc.asyncProperty(table, async (rows) => {
      const columns = rows[0].map((_, at) => ({ name: `C${at}`, kind: "text" }));
      expect(await writeTable(path, () => [{ columns, rows }])).toBe(rows.length);
      expect(await rowsIn(path, { expects: (name) => /^C\d$/.test(name) })).toEqual(rows);
    }),
    { seed: 4, numRuns: 120 },
  );
});

test("a late timestamp that microseconds cannot hold widens its Parquet column", async () => {
  const path = join(folder.path, "late.parquet");
  const rows = [...Array.from({ length: 33_000 }, () => ["2026-01-31T14:30:00"]), ["2026-01-31T14:30:00.1234567"]];
  expect(await writeTable(path, () => [{ columns: [{ name: "AT", kind: "timestamp" }], rows }])).toBe(33_001);
  expect((await rowsIn(path)).slice(-2)).toEqual([["2026-01-31T14:30:00"], ["2026-01-31T14:30:00.123456700"]]);
});
