import { expect, test, vi } from "vitest";
import { setUp } from "./setup.ts";

vi.mock("@sap/cds-compiler", () => Promise.reject(new Error("Cannot find package")));
const { client } = await setUp();

test("without the CDS compiler, a format says what to install and offers one that works", async () => {
  const { message, suggestions } = await client.fail("inspectTable", {
    schema: "SALES",
    table: "ORDERS",
    output: "edmx",
  });
  expect(message).toContain("npm install @sap/cds-compiler");
  expect((await client.follow(suggestions[0])).definition).toContain("entity ORDERS");
});
