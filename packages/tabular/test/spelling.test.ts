import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readDate, readNumber, readSerial } from "../src/index.ts";

test.each([
  ["en-US", "."],
  ["en-IN", "."],
  ["de-CH", "."],
  ["de-DE", ","],
  ["fr-FR", ","],
  ["sv-SE", ","],
])("numbers as %s writes them are read exactly", async (locale, separator) => {
  const { format } = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
  await fc.assert(
    fc.property(fc.integer(), (cents) => readNumber(format(cents / 100), separator) === (cents / 100).toFixed(2)),
    { seed: 4 },
  );
});

test.each(["1,23", "12,3456", "1.2.3", "0,123", "12%", "1 2", "-", "--1", "e5"])(
  "%s is no number with a point",
  (text) => {
    expect(readNumber(text, ".")).toBeUndefined();
  },
);

test.each([
  ["1/31/2026 12:05 AM", "2026-01-31T00:05:00"],
  ["1/31/2026, 2:30:09 PM", "2026-01-31T14:30:09"],
  ["20260131143000", "2026-01-31T14:30:00"],
  ["3. März 2026", "2026-03-03"],
  ["2026/1/31", "2026-01-31"],
  ["2026-01-31T14:30:00+02:00", "2026-01-31T14:30:00+02:00"],
  ["31/1/2026", undefined],
  ["1/31/26", undefined],
  ["1/31/2026 13:00 PM", undefined],
])("with the month first, %s is %s", (text, iso) => {
  expect(readDate(text, { order: "MDY" })).toBe(iso);
});

test("a day number keeps its time of day", () => {
  expect(readSerial("46053.5")).toBe("2026-01-31T12:00:00");
});
