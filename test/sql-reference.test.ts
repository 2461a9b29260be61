import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { sharedPath } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { ALL_VIEWS } from "../packages/sandbox/src/system-views/all.ts";
import { OUTSIDE_THE_REFERENCE } from "./reference-exceptions.ts";

// Running a statement on the sandbox checks each column against its view, since the sandbox's views are held to the
// reference. These tests read the source, so they also reach the branches that no test runs.

const reference = sharedPath("sap-reference");
const json = (name) => JSON.parse(readFileSync(`${reference}/${name}.json`, "utf8"));

/** The text of a file's strings and templates, without the code, and without SQL's own strings and quoted names. */
function sqlIn(source) {
  const pieces = [];
  const closers = [];
  const TOKEN =
    /\/\/.*|\/\*[^]*?\*\/|(?<=[(=,:] ?)\/(?:\\.|\[(?:\\.|[^\]])*\]|[^/\n\\])+\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[`{}]/g;
  const TEMPLATE = /(?:\\.|\$(?!\{)|[^`\\$])*(`|\$\{)/y;
  for (let match; (match = TOKEN.exec(source)); ) {
    const [token] = match;
    if (/^["']/.test(token)) pieces.push(token.slice(1, -1));
    else if (token === "{") closers.push("block");
    else if (token === "`" || (token === "}" && closers.pop() === "template")) {
      TEMPLATE.lastIndex = TOKEN.lastIndex;
      const [text, end] = TEMPLATE.exec(source);
      pieces.push(text.slice(0, -end.length) + (end === "`" ? "" : "@"));
      if (end !== "`") closers.push("template");
      TOKEN.lastIndex = TEMPLATE.lastIndex;
    }
  }
  return pieces
    .filter((piece) => /\b(SELECT|FROM|WHERE|JOIN|AS|AND|BY|CALL)\b|^[A-Z_.]+(, |\()/.test(piece))
    .join("\n")
    .replace(/'[^'\n]*'|"[^"\n]*"/g, " ");
}

const files = globSync("packages/{command,connection,core-catalog,guidance,runtime,workflows}/src/**/*.ts")
  .filter((file) => !/generate[\\/]/.test(file))
  .map((file) => ({ file, area: file.split(/[\\/]/).slice(0, 4).join(), source: readFileSync(file, "utf8") }))
  .map((entry) => ({ ...entry, text: sqlIn(entry.source.replace(/intents: \[[^]*?\],\n/g, "")) }));
const found = (pattern) =>
  files.flatMap(({ file, area, text }) => [...text.matchAll(pattern)].map((match) => ({ file, area, name: match[1] })));
const report = (hits) => [...new Set(hits.map(({ file, name }) => `${name} in ${file}`))];

describe.skipIf(!reference)("SAP's reference has", () => {
  const views = reference ? json("system-views") : {};
  const pages = reference ? globSync(`${reference}/docs/sql-ref/010-*/**/*.md`) : [];
  const syntax = new Set(
    pages.flatMap(
      (page) =>
        readFileSync(page, "utf8")
          .replaceAll("\\_", "_")
          .match(/\b[A-Z][A-Z\d_]+\b/g) ?? [],
    ),
  );

  test("every system view and procedure that our SQL names", () => {
    const named = files.flatMap(({ file, source }) =>
      [...source.matchAll(/\b((?:SYS|SYS_DATABASES|_SYS_[A-Z]+)\.[A-Z_\d]+)\b(?!\$)/g)].map(([, name]) => ({
        file,
        name,
      })),
    );
    expect(new Set(named.map(({ name }) => name)).size).toBeGreaterThan(80);
    expect(
      report(
        named.filter(
          ({ name }) =>
            name !== "SYS.DUMMY" && !(name.replace(/^SYS\./, "") in views) && !(name in OUTSIDE_THE_REFERENCE),
        ),
      ),
    ).toEqual([]);
  });

  test("every function that our SQL calls", () => {
    const documented = new Set([
      ...json("functions"),
      ...pages.map((page) => basename(page).split("-function-")[0].replaceAll("-", "_").toUpperCase()),
    ]);
    const notFunctions = /^(N?VARCHAR|VARBINARY|DECIMAL|REAL_VECTOR|IN|BERNOULLI|SYSTEM)$/;
    const calls = found(/(?<![\w.@])([A-Z][A-Z\d_]+)\(/g);
    expect(new Set(calls.map(({ name }) => name)).size).toBeGreaterThan(30);
    expect(report(calls.filter(({ name }) => !documented.has(name) && !notFunctions.test(name)))).toEqual([]);
  });

  test("every column that our SQL names, in a view that its category reads", () => {
    const wordsOf = (sources) => sources.flatMap((source) => source.match(/\b[A-Z][A-Z\d_]+\b/g) ?? []);
    const demo = wordsOf(
      globSync("packages/sandbox/src/{demo/*,*/*scenario*}.ts").map((file) => readFileSync(file, "utf8")),
    );
    const excepted = ALL_VIEWS.filter(({ schema, name }) => `${schema}.${name}` in OUTSIDE_THE_REFERENCE).flatMap(
      ({ columns }) => columns.map(({ name }) => name),
    );
    const aliases = found(/\bAS ([A-Z][A-Z\d_]*)/g).map(({ name }) => name);
    const others = new Set([
      ...syntax,
      ...demo,
      ...excepted,
      ...aliases,
      ...wordsOf(Object.keys(OUTSIDE_THE_REFERENCE)),
      "CONFIRMATION_REQUIRED",
    ]);
    const columnsRead = (area) => {
      const near = files
        .filter((other) => other.area === area || other.area.endsWith("shared"))
        .map(({ source }) => source);
      // `SYS.${kind}_COLUMNS` stands for the view of each kind.
      const suffixes = near.flatMap((source) => source.match(/(?<=\}_|")[A-Z_]+/g) ?? []);
      const ofKinds = suffixes.flatMap((suffix) =>
        ["TABLE", "VIEW", "PROCEDURE", "FUNCTION"].map((kind) => `${kind}_${suffix}`),
      );
      return new Set(
        [...new Set([...wordsOf(near), ...ofKinds])].flatMap((word) =>
          word in views ? [word, ...Object.keys(views[word])] : [],
        ),
      );
    };
    const known = new Map([...new Set(files.map(({ area }) => area))].map((area) => [area, columnsRead(area)]));
    const words = found(/(?<![\w@#<])([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)(?![\w@(>])/g);
    expect(words.length).toBeGreaterThan(1000);
    expect(report(words.filter(({ area, name }) => !known.get(area).has(name) && !others.has(name)))).toEqual([]);
  });
});
