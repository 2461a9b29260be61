import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ORDER =
  "command path-guard tabular search-index sandbox connection core-catalog workflows interpret guidance workspace runtime mcp mcp-stdio mcp-http testkit".split(
    " ",
  );

/** Each import of each source file: the package that makes it, and what it names. */
const imports = globSync("{packages,apps}/*/src/**/*.ts").flatMap((file) => {
  const specifiers = readFileSync(file, "utf8").matchAll(
    /(?:^(?:import|export|\})[^"\n]*from |^import |import\(|\)\(|load\()"((?:@|hdb|\.\.\/\.\.\/\.\.\/)[^"]*)"/gm,
  );
  return [...specifiers].map(([, specifier]) => ({ file, owner: file.split(/[\\/]/)[1], specifier }));
});
const ownersOf = (pattern) =>
  [...new Set(imports.filter(({ specifier }) => pattern.test(specifier)).map(({ owner }) => owner))].sort((a, b) =>
    a.localeCompare(b),
  );

test("a package imports only from those before it", () => {
  expect(imports.filter(({ owner }) => !ORDER.includes(owner))).toEqual([]);
  const ours = imports.filter(({ specifier }) => specifier.startsWith("@hana-mcp/"));
  expect(ours.length).toBeGreaterThan(50);
  expect(ours.filter(({ owner, specifier }) => ORDER.indexOf(specifier.split("/")[1]) >= ORDER.indexOf(owner))).toEqual(
    [],
  );
});

test("only connection loads a driver, and of the libraries only mcp loads the SDK", () => {
  expect(ownersOf(/^(@sap\/hana-client|hdb)/)).toEqual(["connection"]);
  expect(ownersOf(/^@modelcontextprotocol/).filter((owner) => !/^mcp-|testkit/.test(owner))).toEqual(["mcp"]);
  expect(ownersOf(/^@hana-mcp\/connection/).filter((owner) => !/^mcp-|testkit/.test(owner))).toEqual(["runtime"]);
});

test("the sandbox shares no code with the product that it tests", () => {
  expect(imports.filter(({ owner, specifier }) => owner === "sandbox" && specifier.startsWith("@hana-mcp/"))).toEqual(
    [],
  );
  expect(ownersOf(/^@hana-mcp\/sandbox/).filter((owner) => !/^mcp|testkit/.test(owner))).toEqual([]);
});
