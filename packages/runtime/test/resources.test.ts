import { connectClient } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { createHana } from "../src/index.ts";

const client = await connectClient();
afterAll(() => client[Symbol.asyncDispose]());
const read = async (uri) => (await client.mcp.readResource({ uri })).contents[0].text;

test("the categories are a resource, with no database", async () => {
  const { resources } = await client.mcp.listResources();
  expect(resources.map(({ uri }) => uri)).toContain("hana://docs/categories");
  const { categories } = JSON.parse(await read("hana://docs/categories"));
  expect(categories.find(({ name }) => name === "schema-tools").commands).toContain("tables");
});

test("an unknown address has the protocol's code for it", async () => {
  await expect(read("hana://nothing")).rejects.toMatchObject({ code: -32002 });
});

test("a resource is read under its caller's grants", async () => {
  const grants = { read: false, write: false, admin: false };
  await expect(createHana().readResource("hana://docs/categories", { grants })).rejects.toMatchObject({
    report: { category: "NOT_ALLOWED" },
  });
});
