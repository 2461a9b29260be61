import { expect, test } from "vitest";
import { definitionsIn } from "../src/project/cds.ts";
import { project } from "./support.ts";

test("CDS definitions get their full names, and comments, strings and extensions define nothing", () => {
  const source = `namespace my.shop; // entity Gone {}
    @title: 'entity Quoted' entity Books : cuid { key ID : UUID; service : String; items : Composition of many { n : Integer; }; }
    context old { /* entity No {} */ define view ![Top Ten] as select from Books; }
    service Catalog @(restrict: [{ grant: 'READ' }]) { @readonly entity Titles as projection on Books { ID }; }
    extend service Catalog with { entity More as projection on Books; }
    extend entity Books with { x : Integer; }
    ENTITY Größen {}`;
  expect(definitionsIn(source).map(({ name }) => name.replace("my.shop.", "~"))).toEqual([
    "~Books",
    "~old.Top Ten",
    "~Catalog",
    "~Catalog.Titles",
    "~Catalog.More",
    "~Größen",
  ]);
});

test("a CAP project is described with the connection file that a call would use, and no secret", async () => {
  const { call } = await project({
    "shop/package.json": { dependencies: { "@sap/cds": "^9", own: "git+https://u:hunter2@example.com/x" } },
    "shop/broken/package.json": "{",
    "shop/requirements.txt": "# tools\nhana-ml>=2.20\nflask\n",
    "shop/mta.yaml":
      "ID: shop\nversion: 1.10\nmodules:\n- {name: db, type: hdb, properties: {PASSWORD: hunter2}, requires: [{name: hdi}]}\n",
    "shop/db/schema.cds": "namespace shop;\n\nentity Books {}\n",
    "shop/db/src/.hdiconfig": {},
    "shop/db/src/P.hdbprocedure": "PROCEDURE P",
    "shop/node_modules/x/index.cds": "entity Other {}",
    "shop/default-env.json": {
      VCAP_SERVICES: { hana: [{ credentials: { host: "localhost", port: 1, user: "U", password: "hunter2" } }] },
    },
  });
  const result = await call("project_analyze_tool", { path: "shop" });
  expect(result).toMatchObject({
    frameworks: ["CAP", "MTA", "HDI", "SAP HANA client", "Flask"],
    connection: { source: expect.stringContaining("default-env.json"), port: 1 },
    cap: { entities: [{ name: "shop.Books", file: "db/schema.cds" }] },
    mta: [{ id: "shop", version: "1.10", modules: [{ name: "db", type: "hdb", requires: ["hdi"] }] }],
    hdi: { folders: ["db/src"], artifacts: [{ type: "hdbprocedure", count: 1 }] },
    problems: [expect.stringContaining("broken/package.json")],
  });
  expect(result.languages).toContainEqual({ language: "CDS", files: 1, lines: 3, blankLines: 1 });
  expect(JSON.stringify(result)).not.toContain("hunter2");
  expect((await call("project_analyze_tool")).connection.problem).toBeTypeOf("string");
});
