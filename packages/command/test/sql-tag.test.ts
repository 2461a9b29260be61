import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cutText, fitToType, newName, pickByName, plainDecimal, sql, tokenize } from "../src/index.ts";

const seeded = { seed: 2, numRuns: 300 };

test("values are bound, and nested statements keep their order", () => {
  const statement = sql`SELECT ${1} FROM ${sql.id("a", undefined, 'b"c')} ${sql.where(sql`X = ${"x"} OR Y`, false, sql`Z IN (${sql.join([2, 3])})`)}`;
  expect(statement).toMatchObject({
    text: 'SELECT ? FROM "a"."b""c" WHERE (X = ? OR Y) AND (Z IN (?, ?))',
    values: [1, "x", 2, 3],
  });
  expect(sql`SELECT '?', 1 -${-2}, ${null}, ${"it's"}`.render()).toBe("SELECT '?', 1 -(-2), NULL, 'it''s'");
});

test("any name and any text is one token with the same value", async () => {
  const isOneToken = (statement, value) =>
    expect(tokenize(statement.text).map((token) => token.value)).toEqual([value]);
  await fc.assert(
    fc.property(fc.string(), (text) => void [isOneToken(sql.id(text), text), isOneToken(sql.literal(text), text)]),
    seeded,
  );
});

test.each([
  "1 = 1) OR (1 = 1",
  "A = 1; DELETE FROM T",
  "A = 'x",
  "A = S.NEXTVAL",
  "A = ?",
  "1 = 1 FOR UPDATE",
  "(A = 1",
  "A = 1 /* x",
])("the fragment %s is refused", (text) => {
  expect(() => sql.fragment(text)).toThrow(expect.objectContaining({ category: "NOT_ALLOWED" }));
});

test("a fragment's comment cannot swallow what follows it", () => {
  expect(sql`WHERE ${sql.fragment("A<>'--' -- note")} LIMIT 1`.text).toBe("WHERE A<>'--' LIMIT 1");
  expect(sql.fragment("A -/**/- 1").text).toBe("A - - 1");
});

test("the exact name wins, then upper case, and a quoted name is only exact", () => {
  const pick = (typed) => pickByName(typed, ["ABC", "abc", "XY"], (name) => name);
  expect(["abc", "Abc", "xy", '"xy"', '"XY"'].map(pick)).toEqual(["abc", "ABC", "XY", undefined, "XY"]);
  expect(["orders", '"orders"', "my.app::Books"].map(newName)).toEqual(["ORDERS", "orders", "my.app::Books"]);
});

test("a plain decimal is the same number", async () => {
  await fc.assert(
    fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      (number) => Number(plainDecimal(number.toExponential())) === number,
    ),
    seeded,
  );
  expect(["+001.500", "-0.0", "1.2e3", ".5", "abc", ""].map(plainDecimal)).toEqual([
    "1.5",
    "0",
    "1200",
    "0.5",
    undefined,
    undefined,
  ]);
});

test("a value is fitted to its type only when nothing is lost", () => {
  expect(fitToType("12.0", { name: "INTEGER" })).toBe(12);
  expect(fitToType("0.50", { name: "DECIMAL", length: 1, scale: 1 })).toBe("0.5");
  expect(fitToType("2024-03-01T00:30:00+01", { name: "SECONDDATE" })).toBe("2024-02-29 23:30:00");
  expect(() => fitToType(256, { name: "TINYINT" })).toThrow("outside the range");
  expect(() => fitToType("abc", { name: "VARBINARY" })).toThrow("not hex");
});

test("cutting twice keeps the full length", () => {
  expect(cutText(cutText("x".repeat(500), 100), 3)).toBe("xxx…[cut; 500 characters in all]");
});
