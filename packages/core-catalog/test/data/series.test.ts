import { connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const hana = await startSandbox([
  'CREATE TABLE SALES."read/ings" ("at" TIMESTAMP, V INTEGER, SPIKY DOUBLE)',
  `INSERT INTO SALES."read/ings" SELECT ADD_SECONDS('2026-01-05 00:30:00.5', N * 3600), 2000000000 + N * 10, CASE WHEN N = 7 THEN 99 ELSE 1 END
    FROM (SELECT GENERATED_PERIOD_START AS N FROM SERIES_GENERATE_INTEGER(1, 0, 48)) WHERE N NOT IN (20, 21)`,
]);
const client = await connectClient({ connection: { ...hana.connection, schema: "SALES" } });
afterAll(() => Promise.all([client, hana].map((each) => each[Symbol.asyncDispose]())));

const run = (action, args) => client.run("timeSeriesTools", { action, table: "read/ings", valueColumn: "V", ...args });

test("analyze finds the gap and the trend", async () => {
  expect(await run("analyze")).toMatchObject({
    rowCount: 46,
    interval: "HOUR",
    emptyPeriods: 2,
    trend: { changePerPeriod: 10, rSquared: 1 },
  });
});

test("aggregate sums integers past their range, by weeks that start on Monday", async () => {
  const { periods } = await run("aggregate", { interval: "week" });
  expect(periods.rows.map((row) => row.slice(0, 3))).toEqual([["2026-01-05", 46, 92_000_010_870]]);
});

test("forecast carries the line on, across the gap", async () => {
  expect((await run("forecast", { horizon: 1 })).forecast.rows[0].slice(0, 2)).toEqual([
    "2026-01-07T00:00:00",
    2_000_000_480,
  ]);
  expect(
    (await client.fail("timeSeriesTools", { action: "forecast", table: "read/ings", interval: "DAY" })).message,
  ).toContain("there are 2");
});

test("detect finds the spike and nothing else", async () => {
  expect((await run("detect", { valueColumn: "SPIKY" })).outliers.rows.map((row) => row[1])).toEqual([99]);
  expect((await run("detect")).outlierCount).toBe(0);
});

test("an ABAP date is a time column, and list leads to an analysis", async () => {
  const abap = {
    schema: "SAPBW",
    table: "/BIC/AZSALES00",
    timeColumn: "CALDAY",
    valueColumn: undefined,
    interval: "MONTH",
  };
  expect((await run("aggregate", abap)).periods.rows).toEqual([["2024-01-01", 50]]);
  const { nextSteps } = await client.run("timeSeriesTools");
  expect(await client.follow(nextSteps[0])).toMatchObject({ action: "analyze", table: "CUSTOMERS", rowCount: 2000 });
});

test("columnStats lists the largest column first", async () => {
  const { columns, rows } = await client.run("columnStats", { table: "ORDERS" });
  expect([rows.length, rows[0][2], rows[0][columns.indexOf("DISTINCT_COUNT")]]).toEqual([6, "ID", 100_000]);
});
