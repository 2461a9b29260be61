import { Sql } from "@hana-mcp/command";
import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { DRIVERS, open } from "./open.ts";

const hana = await startSandbox(
  [
    `CREATE PROCEDURE MIXED (OUT T TABLE (A INTEGER), IN X INTEGER, OUT Y DECIMAL(20,2), INOUT Z NVARCHAR(20), OUT L NCLOB, OUT N DATE) AS BEGIN
      T = SELECT ELEMENT_NUMBER FROM SERIES_GENERATE_INTEGER(1, 0, :X);
      Y = 123456789012345678.91;
      Z = :Z || '!';
      L = LPAD('x', 3000, 'x');
      SELECT DATE '2024-02-29' AS D FROM DUMMY;
      SELECT 1 AS E FROM DUMMY WHERE 1 = 0;
    END`,
    "CREATE PROCEDURE ECHO (IN X BIGINT, OUT Y BIGINT) AS BEGIN Y = :X; END",
    "CREATE PROCEDURE GROW (INOUT N BIGINT, INOUT D DECIMAL(10,2)) AS BEGIN N = :N + 9007199254740992; D = 5.1; END",
    "CREATE PROCEDURE FAILS AS BEGIN SIGNAL SQL_ERROR_CODE 10001 SET MESSAGE_TEXT = 'no stock'; END",
  ],
  { empty: true },
);
afterAll(() => hana.stop());

describe.each(DRIVERS)("CALL on %s", (driver) => {
  const opened = open(driver, hana.connection);
  afterAll(() => opened.connections.close());
  const call = (text, values = [], limits?) =>
    opened.db.write((session) => session.execute(new Sql(text, values), limits));

  test("gives exact outputs and every result set, empty ones too", async () => {
    const { outputs, resultSets } = await call("CALL MIXED(?, ?, ?, ?, ?, ?)", [2, "hi"]);
    expect(outputs).toEqual({ Y: "123456789012345678.91", Z: "hi!", L: "x".repeat(3000), N: null });
    expect(resultSets.map(({ rows }) => rows)).toEqual([[[1], [2]], [["2024-02-29"]], []]);
  });

  test("a result set that is cut does not hide those after it", async () => {
    const { resultSets } = await call("CALL MIXED(?, ?, ?, ?, ?, ?)", [500, ""], { rows: 40 });
    expect(resultSets.map(({ rows }) => rows.length)).toEqual([40, 1, 0]);
    expect(resultSets[0].truncated).toBe(true);
  });

  test("binds named arguments in the order written", async () => {
    expect((await call("CALL ECHO(Y => ?, X => ?)", ["9007199254740993"])).outputs).toEqual({ Y: "9007199254740993" });
  });

  test("an INOUT comes back exact, or the call is refused before it runs", async () => {
    expect((await call("CALL GROW(?, ?)", [1, 1])).outputs).toEqual({ N: "9007199254740993", D: "5.10" });
    const withNull = call("CALL GROW(?, ?)", [1, null]);
    if (driver === "hdb") expect((await withNull).outputs.D).toBe("5.10");
    else await expect(withNull).rejects.toThrow("INOUT parameter D");
  });

  test("a block without parameters gives its result sets", async () => {
    const { resultSets } = await call("DO BEGIN SELECT 1 FROM DUMMY; SELECT 2 FROM DUMMY; END");
    expect(resultSets.map(({ rows }) => rows)).toEqual([[[1]], [[2]]]);
  });

  test("a signalled error keeps its code", async () => {
    await expect(call("CALL FAILS()")).rejects.toMatchObject({
      code: 10_001,
      message: expect.stringContaining("no stock"),
    });
  });
});
