import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { connectClient } from "@hana-mcp/testkit";
import compiler from "@sap/cds-compiler";
import { describe, expect, test } from "vitest";
import { HOSTILE, ODD, setUp } from "./setup.ts";

const { hana, client } = await setUp(HOSTILE);
const driver = createRequire(new URL("../../../connection/package.json", import.meta.url))("@sap/hana-client");

describe("generateDocs", () => {
  const documentOf = async (args) => (await client.run("generateDocs", args)).document;

  test("covers tables, views, routines, triggers and grants", async () => {
    const document = await documentOf({ schema: "REPORTING" });
    for (const text of [
      "### DAILY_REVENUE",
      "| AT_LEAST | DECIMAL(12,2) |",
      "| SINCE | IN | DATE |",
      "### GROSS",
      "| LOG_TARGET | TARGETS |",
      "- [Tables](#s0)",
    ])
      expect(document).toContain(text);
    expect(await documentOf({ schema: "SALES" })).toMatch(/\| READER \| \(whole schema\) \| SELECT \|/);
  });

  test("each switch has its effect", async () => {
    const document = await documentOf({
      schema: "SALES",
      objects: "tables",
      includeData: true,
      includeGrants: false,
      includeIndexes: false,
      generateTOC: false,
    });
    expect(document).toContain("billing@customer1.example");
    expect(document).not.toMatch(/READER|IDX_ORDERS|\(#s|OPEN_ORDERS/);
    await using guarded = await connectClient({ connection: hana.connection, noRowData: true });
    expect((await guarded.fail("generateDocs", { schema: "SALES", includeData: true })).category).toBe("NOT_ALLOWED");
  });

  test("names and comments stay text", async () => {
    const { output } = await client.run("generateDocs", { schema: ODD.schema, format: "html", output: "odd.html" });
    expect(readFileSync(output, "utf8")).not.toMatch(/<script|<i>/);
    expect(await documentOf({ schema: ODD.schema })).toContain(String.raw`ends \*/ here \| \<script\>`);
  });
});

describe("codeTemplate", () => {
  const args = { schema: ODD.schema, object: ODD.table };

  test.each([
    ["javascript", "mjs"],
    ["typescript", "ts"],
  ])("the %s repository works on the database", async (language, suffix) => {
    const { output, code } = await client.run("codeTemplate", { ...args, language, output: `repository.${suffix}` });
    const module = await import(pathToFileURL(output).href);
    const connection = driver.createConnection();
    connection.connect({ ...hana.connection, encrypt: false });
    const repository = new module[/class (\w+)/.exec(code)[1]](connection);
    const item = { key: 1, aB: "it's", aB_2: "1.50", bicX: true, class_2: null, xY: null };
    expect(module.problemsOf({ aB: "too long" })).toEqual(["key is required", "aB is longer than 5"]);
    expect(await repository.insert(item)).toBe(true);
    expect(await repository.update({ ...item, aB: "new" })).toBe(true);
    expect(await repository.list()).toEqual([{ ...item, aB: "new" }]);
    expect([await repository.remove(item), await repository.find(item)]).toEqual([true, undefined]);
    connection.disconnect();
  });

  test("a view gets only what it can do", async () => {
    const { code } = await client.run("codeTemplate", { schema: "SALES", object: "OPEN_ORDERS", framework: "spring" });
    expect(code).toContain("@GetMapping");
    expect(code).not.toMatch(/INSERT|@PutMapping/);
  });

  test("the CDS service compiles and the migration runs", async () => {
    const { code } = await client.run("codeTemplate", { ...args, framework: "cds", pattern: "service" });
    expect(compiler.compileSources({ "a.cds": code }, { messages: [] }).definitions.CatalogService.kind).toBe(
      "service",
    );
    await hana.sql((await client.run("codeTemplate", { ...args, pattern: "migration" })).code.slice(0, -2));
    expect((await client.run("inspectTable", { table: ODD.table })).primaryKey).toEqual(["key"]);
  });

  test("comments can be left out, and a framework has to fit the language", async () => {
    const dto = async (comments) =>
      (
        await client.run("codeTemplate", {
          schema: "SALES",
          object: "ORDERS",
          pattern: "dto",
          language: "python",
          comments,
        })
      ).code;
    expect(await dto(true)).toContain("customer_id: int  # Who ordered");
    expect(await dto(false)).not.toContain("#");
    expect((await client.fail("codeTemplate", { ...args, framework: "spring", language: "python" })).message).toBe(
      "spring is for java, not python.",
    );
  });
});
