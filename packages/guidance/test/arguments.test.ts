import { defineCommand, param } from "@hana-mcp/command";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { argumentsFor } from "../src/recommend/arguments.ts";

const [needed, optional] = [z.string(), z.string().optional()];
const taking = (shape, effect = "read", examples = []) =>
  defineCommand({ name: "some", category: "", summary: "", effect, input: z.object(shape), examples, run: () => ({}) });

const commands = {
  load: taking(
    {
      filename: needed,
      table: needed,
      schema: optional,
      mode: z.enum(["append", "replace"]).optional(),
      dryRun: param.dryRun(),
    },
    "write-db",
  ),
  save: taking(
    { table: needed, schema: optional, output: optional, format: z.enum(["csv", "excel", "json"]).optional() },
    "write-file",
  ),
  list: taking({ schema: optional, table: param.pattern("Table"), limit: z.int().max(100).optional() }),
  copy: taking(
    { sourceTable: needed, targetTable: needed, sourceSchema: optional, targetSchema: optional },
    "write-db",
  ),
  schemas: taking({ sourceSchema: needed, targetSchema: needed }),
  keys: taking({ table: needed, schema: optional, keyColumns: z.array(needed) }),
  grant: taking(
    { grantee: needed, privilege: z.enum(["SELECT", "EXECUTE"]), schema: optional, object: param.pattern("Object") },
    "admin",
    [{ title: "", args: { grantee: "A", privilege: "SELECT", object: "B*" }, expect: "" }],
  ),
  change: taking({ object: needed.describe("Name pattern"), setClause: needed, whereClause: optional }, "write-db"),
  attached: taking({
    trigger: param.pattern("Trigger"),
    target: param.pattern("Table"),
    includeData: z.boolean().optional(),
  }),
  drop: taking({ container: needed }, "admin"),
  join: taking({ from: needed, to: needed, schema: optional }),
  rows: taking({ table: needed, columns: z.array(needed).optional(), keyColumns: z.array(needed).optional() }),
  cancel: taking({ connectionId: z.int(), since: optional }, "admin"),
  past: taking({ since: optional }),
  plan: taking({ sql: needed }),
  log: taking({ user: optional, role: optional, days: z.int().optional(), guid: optional }),
};
const GUID = "0123456789ABCDEF0123456789ABCDEF";

test.each([
  ["load", "load prices.csv into SALES.PRODUCTS", { filename: "prices.csv", schema: "SALES", table: "PRODUCTS" }],
  [
    "load",
    'dry run: "my files/q1 2026.xlsx" into table T1',
    { filename: "my files/q1 2026.xlsx", table: "T1", dryRun: true },
  ],
  ["load", "import C:\\in\\a.csv, and never replace anything", { filename: "C:\\in\\a.csv", table: "<table>" }],
  ["load", "replace my Excel import", { filename: "<filename>", table: "<table>" }],
  [
    "save",
    "save /BIC/AZSALES00 from schema BW to ./out/a.xlsx",
    { table: "/BIC/AZSALES00", schema: "BW", output: "./out/a.xlsx", format: "excel" },
  ],
  ["save", "CAP.my.app::Books as a spreadsheet", { schema: "CAP", table: "my.app::Books", format: "excel" }],
  ["save", "export my.app::Books, not as json", { table: "my.app::Books" }],
  ["save", 'export "Odd"."lower.Case" as CSV', { schema: "Odd", table: "lower.Case", format: "csv" }],
  ["save", "export the table called orders", { table: "orders" }],
  ["list", "first 5 tables in HR starting with EMP", { schema: "HR", table: "EMP*", limit: 5 }],
  ["list", "top 5000 tables like %LOG%", { table: "*LOG*" }],
  ["list", "Tabellen im Schema FIBU", { schema: "FIBU" }],
  ["list", "SHOW ME ALL TABLES", {}],
  [
    "copy",
    "copy PROD.ITEMS to QA.ITEMS_2",
    { sourceSchema: "PROD", sourceTable: "ITEMS", targetSchema: "QA", targetTable: "ITEMS_2" },
  ],
  ["copy", "into NEW_ITEMS put the rows of ITEMS", { sourceTable: "ITEMS", targetTable: "NEW_ITEMS" }],
  ["copy", "fill NEW_ITEMS from ITEMS", { sourceTable: "ITEMS", targetTable: "NEW_ITEMS" }],
  [
    "copy",
    "copy table ITEMS from schema PROD to QA",
    { sourceTable: "ITEMS", sourceSchema: "PROD", targetSchema: "QA", targetTable: "<targetTable>" },
  ],
  ["schemas", "compare DEV with PROD", { sourceSchema: "DEV", targetSchema: "PROD" }],
  ["keys", "repeats in PEOPLE by FIRST and LAST", { table: "PEOPLE", keyColumns: ["FIRST", "LAST"] }],
  ["keys", "repeats of CUSTOMER_ID", { table: "<table>", keyColumns: ["CUSTOMER_ID"] }],
  ["grant", "let ANNA execute things", { grantee: "ANNA", privilege: "EXECUTE", object: "<object>" }],
  [
    "change",
    "set A = 'it''s' in STG_* where B > 1 and C = 2",
    { object: "STG_*", setClause: "A = 'it''s'", whereClause: "B > 1 and C = 2" },
  ],
  [
    "change",
    "set A = 0 in T1 where B = 1 and it is old",
    { object: "T1", setClause: "A = 0", whereClause: "<condition>" },
  ],
  ["change", "set A = 1 + B in T1", { object: "T1", setClause: "<setClause>" }],
  ["attached", "triggers on ITEMS, without the data", { target: "ITEMS", includeData: false }],
  ["attached", "is TRG_A there", { trigger: "TRG_A" }],
  ["drop", "drop the container OLD_DB", { container: "OLD_DB" }],
  ["drop", "drop containers starting with OLD", { container: "<container>" }],
  ["load", "load ./in/q1 prices.csv into T1", { filename: "./in/q1 prices.csv", table: "T1" }],
  ["save", "export ITEMS from SHOP", { table: "ITEMS", schema: "SHOP" }],
  ["keys", "is CODE unique in ITEMS", { table: "ITEMS", keyColumns: ["CODE"] }],
  ["rows", "match ITEMS by SHOP_ID and SKU", { table: "ITEMS", keyColumns: ["SHOP_ID", "SKU"] }],
  ["rows", "export PAY without the column SALARY", { table: "PAY", columns: ["<columns>"] }],
  ["join", "join ITEMS to CLIENTS", { from: "ITEMS", to: "CLIENTS" }],
  ["copy", "keep MIRROR in step with ITEMS", { sourceTable: "ITEMS", targetTable: "MIRROR" }],
  ["copy", "sync MIRROR with ITEMS", { sourceTable: "<sourceTable>", targetTable: "<targetTable>" }],
  ["change", "set A = 0 in TMP_* except TMP_KEEP", { object: "<object>", setClause: "A = 0" }],
  ["cancel", "end session 300123, idle for the last 2 hours", { connectionId: 300123, since: "2h" }],
  ["cancel", "session 300123 waits for 300456, end the blocker", { connectionId: "<connectionId>" }],
  ["plan", "why is `select a, b from T where c = 'x'` slow", { sql: "select a, b from T where c = 'x'" }],
  ["schemas", "how does QA differ from PROD", { sourceSchema: "PROD", targetSchema: "QA" }],
  ["schemas", "clone QA from schema PROD", { sourceSchema: "PROD", targetSchema: "QA" }],
  ["schemas", "how does schema QA differ from schema PROD", { sourceSchema: "PROD", targetSchema: "QA" }],
  ["past", "it was slow last night", { since: "24h" }],
  ["past", "what happened yesterday", { since: "48h" }],
  ["past", "in the last 90 minutes", { since: "90m" }],
  ["past", "it hung 3 hours ago", { since: "4h" }],
  ["past", "in den letzten 2 Wochen", { since: "14d" }],
  ["past", "the query takes 20 minutes", {}],
  ["plan", "select something from the list", { sql: "<sql>" }],
  ["log", "what did BOB do in the last 2 weeks", { user: "BOB", days: 14 }],
  ["log", `APP_ROLE failed with guid '${GUID}'`, { role: "APP_ROLE", guid: GUID }],
])("%s: %s", (name, request, args) => {
  expect(argumentsFor(commands[name], request)).toEqual(args);
});

test("whatever is asked, the arguments pass the schema but for their placeholders", async () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom("A.B", "into", "table", "x.csv", "top 999", '"', "T_*", "constructor"),
  );
  await fc.assert(
    fc.property(fc.array(word), fc.constantFrom(...Object.values(commands)), (words, command) => {
      const args = argumentsFor(command, words.join(" "));
      const faults = command.input().strict().safeParse(args).error?.issues ?? [];
      expect(faults.filter(({ path: [key] }) => args[key] !== `<${String(key)}>`)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
