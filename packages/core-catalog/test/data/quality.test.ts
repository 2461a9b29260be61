import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient, startProxy, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { afterAll, describe, expect, test } from "vitest";
import { parseRules } from "../../src/data/quality/rule-syntax.ts";
import { nearestEarlier } from "../../src/data/quality/similar-texts.ts";
import { sourceOf } from "../../src/shared/source.ts";

const hana = await startSandbox([
  `CREATE TABLE SALES."odd/T" (ID INTEGER PRIMARY KEY, "a""b" NVARCHAR(30), BIG INTEGER, DOC NCLOB, "</text>&" BOOLEAN, CALDAY NVARCHAR(10))`,
  `INSERT INTO SALES."odd/T" VALUES (1, 'Müller GmbH', 2147483647, 'text', TRUE, '20240229')`,
  `INSERT INTO SALES."odd/T" VALUES (2, 'Muller GmbH.', 2147483647, NULL, TRUE, '2023-02-29')`,
  `INSERT INTO SALES."odd/T" VALUES (3, 'Mueller GmbH', NULL, 'longer', NULL, '00000000')`,
  `INSERT INTO SALES."odd/T" VALUES (4, ' ', NULL, NULL, FALSE, NULL)`,
  "CREATE TABLE SALES.NOTHING (A INTEGER)",
  "CREATE VIEW SALES.OF_LAND (IN LAND NVARCHAR(2)) AS SELECT ID FROM SALES.CUSTOMERS WHERE COUNTRY = :LAND",
]);
const connection = { ...hana.connection, schema: "SALES" };
const folder = temporaryFolder();
const client = await connectClient({ connection, cwd: folder.path });
const blind = await connectClient({ connection, noRowData: true });
afterAll(() =>
  Promise.all([client, blind, hana].map((each) => each[Symbol.asyncDispose]())).then(folder[Symbol.dispose]),
);

describe("dataProfile", () => {
  test("gives each kind of column the figures that it can have", async () => {
    const { rowCount, sample, columns } = await client.run("dataProfile", { table: "odd/T" });
    expect([rowCount, sample]).toEqual([4, undefined]);
    expect(columns[1]).toMatchObject({ name: 'a"b', nulls: 0, blanks: 1, distinct: 4, maxLength: 12 });
    expect(columns[2]).toMatchObject({
      nullPercent: 50,
      mean: 2147483647,
      topValues: [{ value: "2147483647", count: 2 }],
    });
    expect(columns[3]).toEqual({ name: "DOC", type: "NCLOB", nulls: 2, nullPercent: 50, minLength: 4, maxLength: 6 });
    expect((await client.run("dataProfile", { table: "NOTHING" })).columns[0]).toMatchObject({ nulls: 0, distinct: 0 });
  });

  test("shows the odd format among the patterns", async () => {
    const { columns } = await client.run("dataProfile", {
      table: "customers",
      columns: "email",
      preset: "pattern-analysis",
    });
    expect(columns[0].patterns).toEqual([
      { value: "A@A9.A", count: 1943 },
      { value: "A.A9.A", count: 20 },
    ]);
  });

  test("says when its figures come from a sample, and only then", async () => {
    const sampled = (table, sampleSize) => client.run("dataProfile", { table, sampleSize, columns: "ID" });
    expect((await sampled("ORDERS", 5000)).sample).toMatchObject({ method: "random", tableRows: 100_000 });
    expect(await sampled("OPEN_ORDERS", 50)).toMatchObject({ rowCount: 50, sample: { method: "first rows" } });
    expect((await sampled("OPEN_ORDERS", 90_000)).sample).toBeUndefined();
  });

  test("sends three statements however many columns there are", async () => {
    await using proxy = await startProxy(connection);
    await using counted = await connectClient({ connection: { ...connection, port: proxy.port } });
    await counted.run("dataProfile", { table: "CUSTOMERS", patternAnalysis: true });
    expect(proxy.requests.filter(({ sql }) => sql?.startsWith("SELECT"))).toHaveLength(3);
  });

  test("passes a view's parameters as text", async () => {
    const profiled = async (land) =>
      (await client.run("dataProfile", { table: "OF_LAND", viewParameters: { land } })).rowCount;
    expect([await profiled("JP"), await profiled("')")]).toEqual([285, 0]);
    const modelled = { schema: "REPORTING", table: "CV_REVENUE", viewParameters: { IP_COUNTRY: "JP" } };
    expect((await client.run("dataProfile", modelled)).rowCount).toBeGreaterThan(0);
    const calculation = { schema: "S", name: "p::CV", kind: "VIEW", type: "CALC" };
    expect(sourceOf(calculation, { $$P$$: "it's" }).text).toBe(`"S"."p::CV" (PLACEHOLDER."$$P$$" => 'it''s')`);
  });

  test("draws a column's name as text", async () => {
    const args = { command: "dataProfile", args: { table: "odd/T", chart: true } };
    const { content } = await client.mcp.callTool({ name: "hana_execute", arguments: args });
    expect(Buffer.from(content[1].data, "base64").toString()).toContain("&lt;/text&gt;&amp;");
  });

  test("saves a table as CSV or Markdown", async () => {
    const saved = async (output) =>
      readFileSync((await client.run("dataProfile", { table: "odd/T", output })).output, "utf8");
    expect(await saved("profile.csv")).toContain('\n"a""b",NVARCHAR(30),0,0,1,4,');
    expect(await saved("profile.md")).toContain("| \\</text\\>\\& | BOOLEAN | 1 | 25 |");
  });

  test("saves its report, and replaces none unasked", async () => {
    await client.run("dataProfile", { table: "odd/T", output: "profile.json" });
    expect(JSON.parse(readFileSync(join(folder.path, "profile.json"), "utf8")).rowCount).toBe(4);
    expect((await client.fail("dataProfile", { table: "odd/T", output: "profile.json" })).message).toContain(
      "overwrite",
    );
  });
});

describe("duplicateDetection", () => {
  test("leaves out the key, and names both rows", async () => {
    const found = await client.run("duplicateDetection", { table: "CUSTOMERS" });
    expect(found).toMatchObject({ rowCount: 2000, duplicateGroups: 5, duplicateRows: 5 });
    expect(found.groups.rows.map((row) => row.at(-1) - row.at(-2))).toEqual([1990, 1990, 1990, 1990, 1990]);
  });

  test("does not take missing values for duplicates, and counts past its limit", async () => {
    const found = await client.run("duplicateDetection", { table: "CUSTOMERS", keyColumns: "EMAIL", limit: 2 });
    expect(found).toMatchObject({ duplicateGroups: 10, emptyRows: 37, groups: { rowCount: 2, truncated: true } });
  });

  test("partial ignores punctuation, and fuzzy also spelling", async () => {
    const partial = await client.run("duplicateDetection", {
      table: "CUSTOMERS",
      checkColumns: "NAME",
      mode: "partial",
    });
    expect(partial.duplicateGroups).toBe(10);
    const fuzzy = await client.run("duplicateDetection", { table: "odd/T", checkColumns: ['a"b'], threshold: 0.9 });
    expect(fuzzy).toMatchObject({ mode: "fuzzy", duplicateGroups: 1, duplicateRows: 2 });
  });

  test("names the LOBs that it passed over, and refuses one that is asked for", async () => {
    expect((await client.run("duplicateDetection", { table: "odd/T" })).skippedColumns).toEqual(["DOC"]);
    expect((await client.fail("duplicateDetection", { table: "odd/T", checkColumns: "DOC" })).message).toContain(
      "NCLOB",
    );
  });

  test("the fuzzy search finds what comparing every pair finds", async () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 12 }), {
      maxLength: 25,
      size: "max",
    });
    const property = fc.asyncProperty(texts, fc.constantFrom(0.5, 0.7, 0.8, 0.9, 1), async (all, threshold) => {
      const sorted = all.toSorted((a, b) => a.length - b.length);
      const matches = await nearestEarlier(sorted, threshold, new AbortController().signal);
      for (const [at, text] of sorted.entries()) {
        const best = Math.max(...sorted.slice(0, at).map((other) => 1 - distance(text, other) / (text.length || 1)));
        expect(matches.get(at)?.similarity).toBe(best >= threshold - 1e-9 ? best : undefined);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

describe("referentialCheck", () => {
  test("finds the orphans of a schema, and its next step shows them", async () => {
    const report = await client.run("referentialCheck", { mode: "detailed" });
    expect(report).toMatchObject({
      status: "violated",
      relationsChecked: 3,
      orphanRows: 25,
      missingKeys: { rowCount: 25 },
    });
    expect((await client.follow(report.nextSteps[0])).rowCount).toBe(25);
  });

  test("checks a relation that is only described, and never calls an unchecked table valid", async () => {
    const args = { table: "odd/T", columns: "BIG", parentTable: "PRODUCTS", mode: "repair" };
    const [relation] = (await client.run("referentialCheck", args)).relations;
    expect(relation).toMatchObject({ nullKeys: 2, orphanRows: 2, repair: expect.stringMatching(/^DELETE FROM/) });
    expect((await client.run("referentialCheck", { table: "odd/T" })).status).toBe("unchecked");
  });
});

describe("dataValidator", () => {
  const counts = async (table, rules) =>
    (await client.run("dataValidator", { table, rules })).rules.map((rule) => rule.violations);

  test("counts the violations of every kind of rule", async () => {
    expect(
      await counts("CUSTOMERS", "email:required,email,unique;ID:range:1.5:1999;COUNTRY:pattern:^[A-Z]{2,3}$,length:3:"),
    ).toEqual([37, 20, 20, 2, 0, 2000]);
    expect(await counts("odd/T", 'CALDAY:date,numeric,range:1:;a"b:required;DOC:length::5;ID:in:1|2')).toEqual([
      2, 1, 2, 1, 1, 2,
    ]);
  });

  test("infers rules from names, and lists key and value", async () => {
    const report = await client.run("dataValidator", { table: "CUSTOMERS", stopOnFirstError: true });
    expect(report).toMatchObject({ valid: false, invalidRows: 20, rulesInferred: true });
    expect(report.violations.rows).toEqual([["EMAIL", "email", 97, "billing.customer97.example"]]);
  });

  test.each(["EMAIL:emial", "EMAIL", "ID:range:a:b", "ID:range", "ID:range:1) OR (1=1:", "CREATED_AT:range:soon:"])(
    "refuses %s",
    async (rules) => {
      expect((await client.fail("dataValidator", { table: "CUSTOMERS", rules })).category).toBe("PARAMETER_ERROR");
    },
  );

  test("any text is read as rules or refused as a parameter", async () => {
    const pieces = fc.constantFrom("A", ":", ";", ",", "\n", '"', "pattern", "required", " ", "\u2028");
    const property = fc.asyncProperty(fc.string({ unit: pieces }), async (text) => {
      try {
        return parseRules(text).every(({ name }) => ["pattern", "required"].includes(name));
      } catch (error) {
        return error.category === "PARAMETER_ERROR";
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

test("under --no-row-data the checks give counts and no value", async () => {
  const commands = ["dataProfile", "duplicateDetection", "dataValidator"];
  const answers = await Promise.all(commands.map((command) => blind.run(command, { table: "CUSTOMERS" })));
  expect(JSON.stringify(answers)).not.toMatch(/billing|München|"min"|"mean"/);
  expect([answers[0].columns[2].nulls, answers[1].duplicateGroups, answers[2].invalidRows]).toEqual([37, 5, 20]);
  expect((await blind.fail("dataValidator", { table: "CUSTOMERS", rules: "EMAIL:pattern:^b" })).category).toBe(
    "NOT_ALLOWED",
  );
});
