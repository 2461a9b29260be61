import { connectClient, SLOW_QUERY, startSandbox, until } from "@hana-mcp/testkit";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { fitResult } from "../src/fit-result.ts";

const hana = await startSandbox();
afterAll(() => hana.stop());
const bytesOf = (answer) => Buffer.byteLength(JSON.stringify(answer));

describe.each(["hana-client", "hdb"])("on %s", async (driver) => {
  const client = await connectClient({ connection: hana.connection, driver });
  afterAll(() => client[Symbol.asyncDispose]());
  const query = (text, more) => client.call("hana_query_simple", { query: text, ...more });

  test("a result holds 100 rows, also behind comments and WITH, and says how to get the rest", async () => {
    const first = await query("/* c */ WITH O AS (SELECT ID FROM SALES.ORDERS) SELECT ID FROM O ORDER BY ID; -- c");
    expect(first).toMatchObject({ columns: ["ID"], rowCount: 100, truncated: true });
    const second = await client.follow(first.nextSteps[0]);
    expect([second.rows[0], second.warning]).toEqual([[101], undefined]);
    expect(await query("SELECT ID FROM SALES.ORDERS WHERE ID <= 100")).toMatchObject({
      rowCount: 100,
      truncated: false,
    });
  });

  test("ten billion rows cost no more than their first page, and paging without ORDER BY warns", async () => {
    expect(await query("SELECT A.ID FROM SALES.ORDERS A, SALES.ORDERS B")).toMatchObject({
      rowCount: 100,
      warning: expect.stringContaining("ORDER BY"),
    });
  });

  test("limit lifts the caps, up to 10,000 rows and 2 MB", async () => {
    expect(await query("SELECT * FROM SALES.ORDERS", { limit: 50_000 })).toMatchObject({
      rowCount: 10_000,
      truncated: true,
    });
    const wide = await query("SELECT LPAD('é', 1000, 'é') FROM SALES.ORDERS", { limit: 5000 });
    expect([wide.truncated, bytesOf(wide) < 2_010_000, wide.rowCount > 900]).toEqual([true, true, true]);
  });

  test("wide rows stop at 16 kB, and the cursor misses none", async () => {
    const seen = [];
    for (
      let page = await query("SELECT ID, LPAD('x', 900, 'x') FROM SALES.PRODUCTS ORDER BY ID");
      ;
      page = await client.follow(page.nextSteps[0])
    ) {
      expect(bytesOf(page)).toBeLessThan(17_000);
      seen.push(...page.rows.map(([id]) => id));
      if (!page.cursor) break;
    }
    expect(seen).toEqual(Array.from({ length: 200 }, (_, at) => at + 1));
  });

  test("a cut cell is marked, and limit gives it whole", async () => {
    const text = "SELECT TO_NCLOB(LPAD('x', 50000, 'x')) FROM DUMMY";
    expect(await query(text)).toMatchObject({
      rows: [[expect.stringContaining("cut; 50000 characters")]],
      cut: expect.stringContaining("1 cells"),
    });
    expect((await query(text, { limit: 1 })).rows[0][0]).toHaveLength(50_000);
  });

  test("values are exact, and columns of one name are kept", async () => {
    const answer = await query(
      "SELECT TO_BIGINT(?) N, TO_DECIMAL(?, 38, 2) N, TO_TIMESTAMP(?) N, X'00FF' N FROM DUMMY",
      {
        parameters: ["9007199254740993", "123456789012345678901234567890.10", "2024-06-01T12:00:00.0000001+02:00"],
      },
    );
    expect(answer).toMatchObject({
      columns: ["N", "N", "N", "N"],
      rows: [["9007199254740993", "123456789012345678901234567890.10", "2024-06-01T10:00:00.0000001", "00ff"]],
    });
  });

  test("a timeout and the client's cancellation stop the statement in the database", async () => {
    expect((await query(SLOW_QUERY, { timeout: 0.3 })).error.category).toBe("TIMEOUT");
    await until(async () => (await hana.slowQueries()) === 0);
    const stop = new AbortController();
    const call = client.mcp.callTool({ name: "hana_query_simple", arguments: { query: SLOW_QUERY } }, undefined, {
      signal: stop.signal,
    });
    await until(async () => (await hana.slowQueries()) === 1);
    stop.abort();
    await expect(call).rejects.toThrow(/abort/i);
    await until(async () => (await hana.slowQueries()) === 0);
  });
});

test("a cursor needs no state in the server, and fits only its own call", async () => {
  await using first = await connectClient({ connection: hana.connection });
  await using second = await connectClient({ connection: hana.connection });
  const page = await first.call("hana_tables", { schema: "SALES", limit: 3 });
  expect(await second.follow(page.nextSteps[0])).toMatchObject({ rowCount: 1, truncated: false });
  expect((await second.fail("tables", { schema: "SALES_QA", cursor: page.cursor })).category).toBe("PARAMETER_ERROR");
});

test("any result fits its caps, and is either whole or says that it is not", async () => {
  const text = fc.tuple(fc.constantFrom("a", "é", "😀", '"'), fc.nat(3000)).map(([unit, count]) => unit.repeat(count));
  const table = fc
    .array(fc.tuple(text, fc.integer()), { maxLength: 30 })
    .map((rows) => ({ columns: ["A", "B"], rows, rowCount: rows.length, truncated: false }));
  const check = (result) => {
    const { value, text: json } = fitResult(result, { rows: 10, bytes: 4000, cell: 200 });
    expect(Buffer.byteLength(json)).toBeLessThanOrEqual(4000);
    expect(json).not.toMatch(/\\ud83d/);
    if (!value.cut) expect(value).toEqual(result);
  };
  await fc.assert(
    fc.property(
      fc.record({ note: text, list: fc.array(text, { maxLength: 5 }), table }, { noNullPrototype: true }),
      check,
    ),
    { seed: 3, numRuns: 100 },
  );
});
