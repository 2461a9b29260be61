import { readdirSync, readFileSync } from "node:fs";
import { referencePages } from "@hana-mcp/guidance";
import { expect, test } from "vitest";
import { builtInCommands } from "../src/built-in.ts";

const docs = new URL("../../../docs/", import.meta.url);
const pages = referencePages(builtInCommands);

test("the reference's overview links to a heading for every command", () => {
  for (const { name, category } of builtInCommands) {
    expect(pages["commands.md"]).toContain(`(commands/${category}.md#${name.toLowerCase()})`);
    expect(pages[`commands/${category}.md`]).toContain(`\n## ${name}\n`);
  }
});

test("the committed reference is current (npm run docs)", () => {
  const paths = ["commands.md", ...readdirSync(new URL("commands", docs)).map((name) => `commands/${name}`)];
  expect(Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, docs), "utf8")]))).toEqual(pages);
});
