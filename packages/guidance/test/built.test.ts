import { readFileSync } from "node:fs";
import { spawnClient } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { createHana } from "../../runtime/src/index.ts";
import { recommendable, sourceOf } from "../src/recommend/model.ts";

test("the built server has the manual, and searches and recommends", async () => {
  await using client = await spawnClient();
  const readme = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
  expect(readme.startsWith((await client.call("hana_get_doc", { path: "README.md" })).content)).toBe(true);
  expect((await client.call("hana_search", { query: "inspect table" })).results[0].id).toBe("inspectTable");
  expect((await client.call("hana_recommend", { intent: "Zertifikate" })).recommendations[0].command).toBe(
    "certificates",
  );
});

test("the build indexes the default catalog, so that no server has to (see scripts/build-docs-index.ts)", () => {
  const { source } = JSON.parse(readFileSync(new URL("../dist/built-intents.json", import.meta.url), "utf8"));
  expect(source.split(",")).toEqual(sourceOf(recommendable(createHana().catalog.commands)).split(","));
});
