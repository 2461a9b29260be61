import * as fc from "fast-check";
import { expect, test } from "vitest";
import { INTERPRETED_COMMANDS, interpret } from "../src/index.ts";

const disks = (...rows) => ({ columns: ["USAGE_TYPE", "USED_PERCENT"], rows });

test("a finding cites its number and threshold, worst first, from an object or its text", () => {
  const result = disks(["DATA", "85.0"], ["LOG", 97], ["TRACE", 84.9]);
  const { status, concerns, metrics, recommendations } = interpret("disks", result);
  expect([status, metrics]).toEqual(["critical", { diskUsedPercent: 97 }]);
  expect(concerns).toEqual([
    "LOG disk: diskUsedPercent is 97, critical at 95.",
    "DATA disk: diskUsedPercent is 85, warning at 85.",
  ]);
  expect(recommendations).toMatchObject([{ priority: "high", nextCommand: "dataVolumes" }]);
  expect(interpret("disks", JSON.stringify(result))).toEqual(interpret("disks", result));
});

test("words decide nothing", () => {
  expect(interpret("disks", disks(["CRITICAL ERROR disk full 100%", 3])).concerns).toEqual([]);
  const check = { name: "memory", status: "healthy", message: "All is well.", metrics: { memoryUsedPercent: 99 } };
  expect(interpret("healthCheck", { status: "healthy", checks: [check] }).status).toBe("critical");
});

test("where less is worse, the lowest is cited", () => {
  const certificates = {
    columns: ["SUBJECT_COMMON_NAME", "DAYS_LEFT"],
    rows: [
      ["a", 400],
      ["b", 12],
    ],
  };
  expect(interpret("certificates", certificates).concerns).toEqual([
    "certificate of b: certificateDaysLeft is 12, warning at 30.",
  ]);
});

test("any other table gets statistics and no verdict", () => {
  const rows = [
    ["0042", "19.90", null],
    ["0042", "0.10", null],
    ["0007", null, null],
  ];
  const { status, summary, metrics, concerns, insights } = interpret("querySimple", {
    columns: ["SKU", "TOTAL", "NOTE"],
    rows,
    truncated: true,
  });
  expect([status, concerns]).toEqual(["unknown", []]);
  expect(summary).toContain("no verdict");
  expect(metrics.columns).toEqual({
    SKU: { nulls: 0, distinct: 2 },
    TOTAL: { nulls: 1, distinct: 2, min: "0.10", max: "19.90", mean: 10, median: 10 },
    NOTE: { nulls: 3, distinct: 0 },
  });
  expect(insights[0]).toContain("cut");
  expect(interpret("tables", [{ A: 1 }, { A: 3 }]).metrics.columns.A.mean).toBe(2);
});

test("a result of another shape, an error and broken text are never called healthy", () => {
  expect(interpret("disks", { columns: ["X"], rows: [[99]] })).toMatchObject({
    status: "unknown",
    summary: expect.stringContaining("lacks the numbers"),
  });
  expect(interpret("healthCheck", { error: { category: "TIMEOUT" } }).status).toBe("unknown");
  expect(() => interpret("disks", '{"columns":[')).toThrow("not JSON");
  expect(() => interpret("disks", "42")).toThrow("has to be");
});

test("no shape of a known field makes it fail", async () => {
  const field = fc.constantFrom(
    "columns",
    "rows",
    "rowCount",
    "checks",
    "services",
    "roots",
    "relations",
    "rules",
    "costliest",
    "lastDataBackup",
    "incomplete",
    "error",
  );
  const results = fc.dictionary(field, fc.jsonValue({ maxDepth: 3 }));
  const answers = (command, result) => typeof interpret(command, result).summary === "string";
  await fc.assert(fc.property(fc.constantFrom("tables", ...INTERPRETED_COMMANDS), results, answers), {
    seed: 1,
    numRuns: 1000,
  });
});
