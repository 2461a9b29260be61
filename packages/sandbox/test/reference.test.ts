import { readFileSync } from "node:fs";
import { sharedPath } from "@hana-mcp/testkit";
import { expect, test } from "vitest";
import { OUTSIDE_THE_REFERENCE } from "../../../test/reference-exceptions.ts";
import { ALL_VIEWS } from "../src/system-views/all.ts";

const path = sharedPath("sap-reference/system-views.json");
const SPELLINGS = {
  NVARHAR: "NVARCHAR",
  NVARFCHAR: "NVARCHAR",
  STRING: "NVARCHAR",
  "": "NVARCHAR",
  INT: "INTEGER",
  FLOAT: "DOUBLE",
  CHAR: "VARCHAR",
  DAYDATE: "DATE",
  LONGDATE: "TIMESTAMP",
};

test.skipIf(!path)("every system view has the columns and types of SAP's reference", () => {
  const reference = JSON.parse(readFileSync(path, "utf8"));
  for (const { schema, name, columns } of ALL_VIEWS) {
    if (`${schema}.${name}` in OUTSIDE_THE_REFERENCE) continue;
    const documented = Object.entries(reference[name] ?? {}).map(([column, type]) => {
      const base = type.replace(/\s*\(.*/, "");
      return `${column} ${SPELLINGS[base] ?? base}`;
    });
    expect(
      columns.map((column) => `${column.name} ${column.type.name}`),
      name,
    ).toEqual(documented);
  }
});
