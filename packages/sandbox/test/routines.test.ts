import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const hana = await startSandbox();
afterAll(() => hana.stop());
const codeOf = (text) =>
  hana.sql(text).then(
    () => undefined,
    (error) => error.code,
  );

test("a block has variables, loops, branches and table variables", async () => {
  const rows = await hana.sql(`DO BEGIN
    DECLARE TOTAL INTEGER = 0;
    DECLARE I INTEGER;
    FOR I IN 1..10 DO
      IF MOD(:I, 2) = 0 THEN CONTINUE; ELSEIF :I > 7 THEN BREAK; ELSE TOTAL = :TOTAL + :I; END IF;
    END FOR;
    WHILE :TOTAL < 20 DO TOTAL = :TOTAL * 2; END WHILE;
    FEW = SELECT ID FROM SALES.PRODUCTS WHERE ID <= 3;
    SELECT :TOTAL, COUNT(*) FROM :FEW;
  END`);
  expect(rows).toEqual([[32, 3]]);
});

test("a procedure calls another, and takes its outputs", async () => {
  const [[revenue, orders]] = await hana.sql("SELECT SUM(TOTAL), COUNT(*) FROM SALES.ORDERS WHERE CUSTOMER_ID = 7");
  await hana.sql("CREATE TABLE SEEN (REVENUE DECIMAL(15,2), ORDERS INTEGER)");
  await hana.sql(`DO BEGIN
    DECLARE R DECIMAL(15,2);
    CALL REPORTING.CUSTOMER_SUMMARY(7, R, T);
    INSERT INTO SEEN SELECT :R, SUM(ORDERS) FROM :T;
  END`);
  expect(await hana.sql("SELECT * FROM SEEN")).toEqual([[revenue, orders]]);
});

test("functions and views take arguments, with defaults", async () => {
  expect(
    await hana.sql("SELECT REPORTING.GROSS(ID * 100), REPORTING.GROSS(100, 0.07) FROM SALES.PRODUCTS WHERE ID = 2"),
  ).toEqual([["238.00", "107.00"]]);
  const count = async (from) => (await hana.sql(`SELECT COUNT(*) FROM ${from}`))[0][0];
  expect(await count("REPORTING.LARGE_ORDERS(AT_LEAST => 1500)")).toBe(
    await count("SALES.OPEN_ORDERS WHERE TOTAL >= 1500"),
  );
  expect(await count(`REPORTING.CV_REVENUE (PLACEHOLDER."$$IP_COUNTRY$$" => 'JP')`)).toBe(
    await count("SALES.CUSTOMER_REVENUE WHERE COUNTRY = 'JP'"),
  );
});

test("a trigger sees the old and the new row", async () => {
  await hana.sql("UPDATE REPORTING.TARGETS SET AMOUNT = 1");
  expect(await hana.sql("SELECT * FROM REPORTING.TARGET_CHANGES")).toEqual([["DE", "15000000.00", "1.00"]]);
});

test.each([
  ["CALL NO_SUCH()", 328],
  ["CALL REPORTING.CUSTOMER_SUMMARY(1)", 1281],
  ["SELECT * FROM REPORTING.CV_REVENUE", 2048],
  ["CREATE PROCEDURE P AS BEGIN SELECT * FROM NO_SUCH; END", 259],
  ["CREATE PROCEDURE P READS SQL DATA AS BEGIN DELETE FROM SALES.ORDERS; END", 7],
  ["DO BEGIN SELECT :X FROM DUMMY; END", 1287],
  ["DO BEGIN DECLARE X INTEGER; SELECT ID INTO X FROM SALES.PRODUCTS WHERE ID < 0; END", 1299],
  ["DO BEGIN DECLARE X INTEGER; SELECT ID INTO X FROM SALES.PRODUCTS; END", 1300],
])("%s fails with %i", async (text, code) => expect(await codeOf(text)).toBe(code));
