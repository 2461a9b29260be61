import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import compiler from "@sap/cds-compiler";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cdsSource, entitiesOf } from "../../src/inspect/formats/cds-model.ts";
import { HOSTILE, ODD, setUp } from "./setup.ts";

const { hana, client, folder } = await setUp([
  ...HOSTILE,
  "CREATE TABLE SMALL (A TINYINT PRIMARY KEY, B REAL, C CLOB)",
]);
const compile = (source) => compiler.compileSources({ "model.cds": source }, { messages: [], docComment: true });
const converted = async (args, output) => (await client.run("inspectTable", { ...args, output })).definition;
const PRODUCTS = { schema: "SALES", table: "PRODUCTS" };

test("cds keeps types, keys, defaults and comments", async () => {
  const { PRODUCTS: entity } = compile(await converted(PRODUCTS, "cds")).definitions;
  expect(entity).toMatchObject({
    "@cds.persistence.exists": true,
    elements: {
      ID: { key: true, type: "cds.Integer" },
      SKU: { length: 12, notNull: true },
      PRICE: { precision: 10, scale: 2, doc: "List price in euros" },
      ACTIVE: { default: { val: true } },
    },
  });
});

test("each CDS option has its effect", async () => {
  expect(await converted({ table: "SMALL", useHanaTypes: true, useExists: false, useQuoted: true }, "cds")).toBe(
    "entity ![SMALL] {\n  key ![A] : hana.TINYINT;\n  ![B] : hana.REAL;\n  ![C] : hana.CLOB;\n}\n",
  );
  expect(await converted({ schema: "BOOKSHOP", table: "my.app::Books", noColons: true }, "cds")).toContain(
    "entity my.app.Books {",
  );
});

test("any names and comments give a model that compiles with all its columns", async () => {
  const name = fc.oneof(
    fc.string({ minLength: 1, unit: "grapheme-ascii" }),
    fc.constantFrom("String", "Integer", "cds", "hana", "key", "$self", "a.b", "a\nb", "entity", "many"),
  );
  await fc.assert(
    fc.property(
      name,
      fc.uniqueArray(name, { minLength: 1 }),
      fc.string(),
      fc.boolean(),
      (table, names, text, keepPath) => {
        const columns = names.map((each) => ({
          name: each,
          type: { name: "NVARCHAR", length: 50 },
          nullable: true,
          default: text,
          comment: text,
        }));
        const info = {
          schema: "S",
          name: table,
          comment: text,
          columns,
          primaryKey: names.slice(0, 1),
          foreignKeys: [],
        };
        const [entity] = Object.values(compile(cdsSource(entitiesOf([info], { keepPath }), {})).definitions);
        expect(Object.values(entity.elements).map((element) => element.default.val)).toEqual(names.map(() => text));
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test.each([
  PRODUCTS,
  ODD,
  { schema: "SALES", table: "OPEN_ORDERS" },
  { schema: "REPORTING", table: "CV_REVENUE" },
  { schema: "SAPBW", table: "/BIC/AZSALES00" },
])("every model format of $table is well formed", async (args) => {
  const count = (await client.run("inspectTable", args)).columns.rowCount;
  const elementsIn = ({ definitions }) => Object.keys(Object.values(definitions)[0].elements).length;
  expect(elementsIn(compile(await converted(args, "cdl")))).toBe(count);
  expect(parse(await converted(args, "yaml"))).toEqual(JSON.parse(await converted(args, "json")));
  expect(JSON.parse(await converted(args, "edm")).$Version).toBe("4.0");
  expect((await converted(args, "edmx")).match(/<Property /g).length).toBeGreaterThanOrEqual(count);
  for (const format of ["openapi", "swgr"])
    expect(Object.keys(JSON.parse(await converted(args, format)).paths).length).toBeGreaterThan(1);
  expect(await converted(args, "postgres")).toMatch(/^CREATE TABLE/);
  expect((await converted(args, "jsdoc")).match(/@property|\*\//g)).toHaveLength(count + 1);
  expect((await converted(args, "graphql")).match(/^ {2}\w+: /gm)).toHaveLength(count);
  expect((await converted(args, "hdbcds")).match(/^ {2}(key )?"/gm)).toHaveLength(count);
  const sqlite = new DatabaseSync(":memory:");
  sqlite.exec(await converted(args, "sqlite"));
  expect(
    sqlite.prepare("SELECT COUNT(*) AS n FROM sqlite_schema s, pragma_table_info(s.name) WHERE s.type = 'table'").get()
      .n,
  ).toBe(count);
  const { model } = await client.run("cds", args);
  expect(compiler.to.edmx(compile(model), { service: "CatalogService", messages: [] })).toContain("<EntitySet");
});

test("annos holds the comments, and the HDI forms name no schema", async () => {
  expect(await converted(PRODUCTS, "annos")).toMatch(/^ *<Annotations [^]*List price in euros/);
  expect(await converted(PRODUCTS, "hdbmigrationtable")).toMatch(/^== version = 1\nCOLUMN TABLE "PRODUCTS" \(/);
  expect(
    (await client.run("inspectView", { schema: "SALES", view: "OPEN_ORDERS", output: "hdbview" })).definition,
  ).toMatch(/^VIEW "OPEN_ORDERS" /);
  expect((await client.fail("cds", { ...PRODUCTS, port: 4004 })).message).toContain("No server");
});

test("massConvert writes one model with associations, and synonyms for its names", async () => {
  const args = { schema: "SALES", view: "*", folder: "cap", namespace: "shop", synonyms: "old", log: true };
  expect(await client.run("massConvert", args)).toMatchObject({ objects: 7, fileCount: 3 });
  const read = (name) => readFileSync(join(folder.path, "cap", name), "utf8");
  expect(compile(read("export.cds")).definitions["shop.ORDERS"].elements.to_CUSTOMERS.target).toBe("shop.CUSTOMERS");
  expect(JSON.parse(read("old.hdbsynonym")).SHOP_ORDERS).toEqual({ target: { schema: "SALES", object: "ORDERS" } });
  expect((await client.fail("massConvert", args)).message).toMatch(/exists/);
});

test("massConvert's HDI files create the same tables, and a dry run writes none", async () => {
  const args = { schema: "SALES", output: "hdbtable", folder: "hdi" };
  await client.run("massConvert", { ...args, dryRun: true });
  expect(readdirSync(folder.path)).not.toContain("hdi");
  const { files } = await client.run("massConvert", args);
  expect(
    files
      .map((path) => path.split(".").at(-1))
      .sort()
      .join(" "),
  ).toBe("hdbconstraint hdbconstraint hdbconstraint hdbindex hdbtable hdbtable hdbtable hdbtable");
  for (const path of files.filter((each) => each.endsWith("table")))
    await hana.sql(`CREATE ${readFileSync(path, "utf8")}`);
  const columns = async (schema) => (await client.run("inspectTable", { schema, table: "ORDERS" })).columns;
  expect(await columns(undefined)).toEqual(await columns("SALES"));
});

test("massConvert keeps odd names inside its folder, and says when it is cut", async () => {
  await client.run("massConvert", { schema: "SAPBW", output: "hdbtable", folder: "bw" });
  expect(readdirSync(join(folder.path, "bw"))).toEqual(["_BIC_AZSALES00.hdbtable"]);
  expect((await client.run("massConvert", { schema: "SALES", limit: 2, dryRun: true })).notes.join()).toContain(
    "first 2",
  );
});
