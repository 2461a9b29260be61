import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classify, maskLiterals, maskPasswords, quoteName, sql } from "../src/index.ts";

test.each([
  ["with x as (select 1 a from dummy) (select a from x)", "query"],
  ["WITH RECURSIVE R (N) AS (SELECT 1 FROM DUMMY UNION ALL SELECT N + 1 FROM R) SELECT * FROM R", "query"],
  ["SELECT UPDATE, DELETE FROM T FOR SYSTEM_TIME AS OF '2024-01-01';;", "query"],
  ['SELECT "INTO", S.CURRVAL FROM T', "query"],
  ["-- note\rSELECT 1 FROM DUMMY", "query"],
  ["WITH X AS (DELETE FROM T) SELECT 1 FROM DUMMY", "admin"],
  ["WITH X AS (SELECT 1 FROM DUMMY) DELETE FROM T", "admin"],
  ["SELECT * FROM (SELECT * FROM T FOR UPDATE)", "data"],
  ['SELECT S."NEXTVAL" FROM DUMMY', "data"],
  ["SELECT A FROM T GROUP BY GROUPING SETS STRUCTURED RESULT (A)", "data"],
  ["SELECT 1FOR UPDATE", "data"],
  ["SELECT 1 FROM T --x\r'\nFOR UPDATE --'", "invalid"],
  ["SELECT 'open FROM DUMMY", "invalid"],
  ["SELECT 1 FROM DUMMY /* open", "invalid"],
  ["-- nothing", "invalid"],
  ["CREATE TABLE A (N INT); DROP TABLE B", "invalid"],
  ["CREATE OR REPLACE PROCEDURE P() AS BEGIN DELETE FROM T; END;", "schema"],
  ["CREATE PROCEDURE P() AS BEGIN EXEC 'GRANT ROLE ADMIN TO ME'; END", "admin"],
  ["CREATE LOCAL TEMPORARY COLUMN TABLE #T (N INT)", "schema"],
  ["COMMENT ON COLUMN T.C IS 'x'", "schema"],
  ["CREATE USER U PASSWORD Secret123", "admin"],
  ["ALTER SYSTEM CLEAR SQL PLAN CACHE", "admin"],
  ["SET PSE P PURPOSE JWT", "admin"],
  ["SET SCHEMA S", "session"],
  ["CALL APP.P(?)", "procedure"],
  ['CALL "_SYS_DI#G".DROP_CONTAINER(?)', "admin"],
  ["DO BEGIN SELECT 1 FROM DUMMY; END", "procedure"],
  ["DO BEGIN IF 1 = 1 THEN GRANT SELECT ON T TO U; END IF; END", "admin"],
  ["constructor", "admin"],
])("%s is %s", (text, kind) => {
  expect(classify(text).kind).toBe(kind);
});

test.each([
  ["DELETE FROM S.T", "delete every row of S.T"],
  ["DELETE FROM T WHERE 1 = 1", "delete every row of T"],
  ["UPDATE T SET A = (SELECT A FROM U WHERE B = 1)", "overwrite every row of T"],
  ["UPSERT T VALUES (1, 2)", "overwrite every row of T"],
  ["UPSERT T SELECT * FROM U", "overwrite every matching row of T"],
  ["MERGE INTO T USING U ON T.A = U.A WHEN MATCHED THEN DELETE", "overwrite or delete every matching row of T"],
  ['TRUNCATE TABLE "a.b"', "delete every row of a.b"],
  ["DROP SCHEMA S CASCADE", "drop schema S"],
  ["ALTER TABLE T DROP (A)", "drop a part of T"],
  ["DO BEGIN DELETE FROM T; END", "run a block that can delete or overwrite data"],
  ["DELETE FROM T WHERE ID = 1", undefined],
  ["UPSERT T VALUES (1, 2) WITH PRIMARY KEY", undefined],
  ["ALTER TABLE T ADD (A INT)", undefined],
  ["INSERT INTO T SELECT * FROM U", undefined],
])("the loss of %s", (text, loss) => {
  expect(classify(text).loss).toBe(loss);
});

test("nothing inside a string, a quoted name or a comment changes a statement's kind", async () => {
  const pieces = fc.constantFrom(
    "'",
    '"',
    "--",
    "/*",
    "*/",
    ";",
    "\\",
    "\n",
    " FOR UPDATE",
    " INTO ",
    "(",
    ")",
    "$$",
    "é",
  );
  const hostile = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(""));
  const holds = (text) => {
    const query = `SELECT ${sql.literal(text).text} AS ${quoteName(`x${text}`)} /* ${text.replaceAll("*/", "* /")} */ FROM T`;
    return classify(query).kind === "query" && classify(`${query} FOR UPDATE`).kind === "data";
  };
  await fc.assert(fc.property(hostile, holds), { seed: 1, numRuns: 500 });
});

test("deep nesting and long text are classified without overflow", () => {
  expect(classify(`${"(".repeat(50_000)}SELECT 1 FROM DUMMY${")".repeat(50_000)}`).kind).toBe("query");
  expect(classify(`SELECT '${"''".repeat(500_000)}' FROM DUMMY`).kind).toBe("query");
});

test("literals and passwords can be masked", () => {
  expect(maskLiterals(`SELECT "a1" FROM T2 WHERE N = 'it''s' /* Ms Example */ AND M > 4.5 -- 7`)).toBe(
    'SELECT "a1" FROM T2 WHERE N = ? AND M > ?',
  );
  expect(maskPasswords('ALTER USER A PASSWORD "a b""c1" NO FORCE')).toBe("ALTER USER A PASSWORD *** NO FORCE");
  expect(maskPasswords("CREATE USER A PASSWORD OnlyLetters")).toBe("CREATE USER A PASSWORD ***");
  expect(maskPasswords("ALTER USER A DISABLE PASSWORD LIFETIME")).toBe("ALTER USER A DISABLE PASSWORD LIFETIME");
  expect(maskPasswords("CREATE CREDENTIAL FOR X TYPE 'PASSWORD' USING 'user=a;password=b'")).not.toContain(
    "password=b",
  );
});
