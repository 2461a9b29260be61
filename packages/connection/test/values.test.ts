import { sql } from "@hana-mcp/command";
import { startDatabase } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { DRIVERS, open } from "./open.ts";

const hana = await startDatabase();
afterAll(() => hana.stop());

const EXACT = {
  TINYINT: [0, 255],
  SMALLINT: [-32768, 32767],
  INTEGER: [-2147483648, 2147483647],
  BIGINT: [9007199254740991, "9007199254740992", "-9007199254740992", "9223372036854775807", "-9223372036854775808"],
  "DECIMAL(10,2)": ["-12.50", "0.00", "0.05", "99999999.99"],
  "DECIMAL(25,5)": ["-12345678901234567890.12345"],
  "DECIMAL(38,10)": ["1234567890123456789012345678.0123456789", "-0.0000000001"],
  "DECIMAL(38,0)": ["99999999999999999999999999999999999999"],
  DECIMAL: ["1.5", "1200", "-0.000001", "0"],
  REAL: [0.1, -1.5e30],
  DOUBLE: [0.1, 1.7976931348623157e308],
  BOOLEAN: [true, false],
  DATE: ["0001-01-01", "1582-10-04", "1582-10-15", "2024-02-29", "9999-12-31"],
  TIME: ["00:00:00", "23:59:59"],
  SECONDDATE: ["1969-12-31T23:59:59", "9999-12-31T23:59:59"],
  TIMESTAMP: ["2024-02-29T12:34:56.1234567", "2024-02-29T00:00:00.0000000", "9999-12-31T23:59:59.9999999"],
  "NVARCHAR(20)": ["", "Grüße 한 😀", "\uFEFFmark", "007", "NULL", "a'b\"c\\d\n", "\uFFFD"],
  "VARBINARY(8)": ["00ff10", ""],
  NCLOB: ["", "aé😀€".repeat(300), "aé😀€".repeat(300_000)],
  BLOB: ["", "00ff".repeat(700_000)],
};

describe.each(DRIVERS)("%s", (driver) => {
  const { db, connections } = open(driver, hana.connection);
  afterAll(() => connections.close());
  let tables = 0;

  async function roundTrip(type, values, limits?) {
    const table = sql.id(`${driver} ${tables++}`);
    await db.write(async (session) => {
      await session.execute(sql`CREATE COLUMN TABLE ${table} (N INTEGER, V ${sql.raw(type)})`);
      for (const [at, value] of values.entries())
        await session.execute(sql`INSERT INTO ${table} VALUES (${at}, ${value})`);
    });
    return (await db.table(sql`SELECT V FROM ${table} ORDER BY N`, limits)).rows.flat();
  }

  test.each(Object.entries(EXACT))("%s comes back as it went in", async (type, values) => {
    expect(await roundTrip(type, [...values, null])).toEqual([...values, null]);
  });

  test("any text comes back as it went in", async () => {
    const texts = await fc.sample(fc.string({ unit: "grapheme", maxLength: 30 }), { seed: 7, numRuns: 60 });
    expect(await roundTrip("NVARCHAR(500)", texts)).toEqual(texts);
  });

  test("a timestamp with an offset is stored in UTC, and one without as written", async () => {
    expect(await roundTrip("TIMESTAMP", ["2024-01-01T01:30:00.5+02:00", "2024-01-01 01:30:00"])).toEqual([
      "2023-12-31T23:30:00.5000000",
      "2024-01-01T01:30:00.0000000",
    ]);
  });

  test.each([
    ["BIGINT", 1.7, "not a whole number"],
    ["BIGINT", 2 ** 53 + 2, "send it as text"],
    ["DECIMAL(10,2)", "1.239", "2 digits after the point"],
    ["DATE", "2024-02-30", "no real date"],
    ["DATE", "2024-02-01T10:00:00", "time of day"],
  ])("%s refuses %s, which the driver would change", async (type, value, reason) => {
    await expect(roundTrip(type, [value])).rejects.toMatchObject({
      category: "DATA_ERROR",
      message: expect.stringContaining(reason),
    });
  });

  test("a long LOB is read only in part, is marked, and is never cut inside a character", async () => {
    expect(await roundTrip("NCLOB", ["ab😀".repeat(100_000), "ok"], { cell: 7 })).toEqual([
      "ab😀ab…[cut; 400000 characters in all]",
      "ok",
    ]);
    expect(await roundTrip("BLOB", ["0a0b".repeat(5000)], { cell: 6 })).toEqual([
      "0a0b0a…[cut; 20000 characters in all]",
    ]);
  });

  test("columns of one name are all kept, and an empty result keeps its columns", async () => {
    expect(await db.table(sql`SELECT 1 AS Z, 2 AS Z, 3 AS "__proto__" FROM DUMMY`)).toMatchObject({
      columns: ["Z", "Z", "__proto__"],
      rows: [[1, 2, 3]],
    });
    expect(await db.table(sql`SELECT 1 AS "2026" FROM DUMMY WHERE 1 = 0`)).toMatchObject({
      columns: ["2026"],
      rows: [],
    });
  });

  test("a batch spans packets, and a failing row undoes all of it", async () => {
    const table = sql.id(`${driver} batch`);
    const insert = (rows) => db.write((session) => session.batch(sql`INSERT INTO ${table} VALUES (?, ?)`, rows));
    await db.write((session) => session.execute(sql`CREATE TABLE ${table} (N INTEGER PRIMARY KEY, V NVARCHAR(500))`));
    expect(await insert(Array.from({ length: 5000 }, (_, at) => [at, "x".repeat(500)]))).toBe(5000);
    await expect(
      insert([
        [-1, "a"],
        [7, "again"],
      ]),
    ).rejects.toMatchObject({ code: 301 });

    const streamed = (await Array.fromAsync(db.stream(sql`SELECT N FROM ${table} ORDER BY N`))).flatMap(({ rows }) =>
      rows.flat(),
    );
    expect(streamed).toEqual([...Array(5000).keys()]);
    expect(await db.table(sql`SELECT N FROM ${table} ORDER BY N`, { skip: 40, rows: 2 })).toMatchObject({
      rows: [[40], [41]],
      truncated: true,
    });
  });
});
