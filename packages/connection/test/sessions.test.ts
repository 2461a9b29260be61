import { sql } from "@hana-mcp/command";
import { SLOW_QUERY, startProxy, startSandbox, until } from "@hana-mcp/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { DRIVERS, open } from "./open.ts";

const hana = await startSandbox(["CREATE TABLE COUNTER (N INTEGER)"], { empty: true });
afterAll(() => hana.stop());

const [PREPARE, EXECUTE, CONNECT, COMMIT] = [3, 13, 66, 67];
const whoAmI = sql`SELECT CURRENT_CONNECTION FROM DUMMY`;
const idOf = async (reader) => (await reader.table(whoAmI)).rows[0][0];

describe.each(DRIVERS)("%s", (driver) => {
  test("a timeout stops the statement in the database, and the next call works", async () => {
    await using pools = open(driver, hana.connection, { timeoutSeconds: 0.5 });
    await expect(pools.db.table(sql.raw(SLOW_QUERY))).rejects.toMatchObject({ category: "TIMEOUT" });
    await until(async () => (await hana.slowQueries()) === 0);
    expect(await idOf(pools.db)).toBeGreaterThan(0);
  });

  test("an abort sends a cancel, and rolls the transaction back", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port });
    const writing = pools.db.write(async (session) => {
      await session.execute(sql`INSERT INTO COUNTER VALUES (-1)`);
      await session.table(sql.raw(SLOW_QUERY));
    });
    await until(async () => (await hana.slowQueries()) === 1);
    pools.stop.abort(new Error("Enough."));
    await expect(writing).rejects.toThrow("Enough.");
    await until(async () => (await hana.slowQueries()) === 0);
    expect(proxy.requests.some((request) => request.sql?.includes("CANCEL SESSION"))).toBe(true);
    expect(await hana.sql("SELECT * FROM COUNTER WHERE N = -1")).toEqual([]);
  });

  test("reads and writes never share a session, and only read sessions are read-only", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port });
    expect(await idOf(pools.db)).not.toBe(await pools.db.write(idOf));
    expect(
      proxy.requests
        .filter((request) => request.sql === "SET TRANSACTION READ ONLY")
        .map(({ connection }) => connection),
    ).toEqual([0]);
    await expect(pools.db.table(sql`DELETE FROM COUNTER`)).rejects.toMatchObject({ category: "NOT_ALLOWED" });
    await expect(pools.db.inspect((session) => session.execute(sql`DELETE FROM COUNTER`))).rejects.toMatchObject({
      category: "NOT_ALLOWED",
    });
  });

  test("a session that changed its settings is not used again", async () => {
    await using pools = open(driver, hana.connection);
    await pools.db.write((session) => session.execute(sql`SET SCHEMA SYS`));
    expect(await pools.db.write((session) => session.query(sql`SELECT CURRENT_SCHEMA AS S FROM DUMMY`))).toEqual([
      { S: "SYSTEM" },
    ]);
  });

  test("a read heals a lost connection, on a session that is read-only again", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port });
    const [before] = await Promise.all([idOf(pools.db), idOf(pools.db), pools.db.write(idOf)]);
    proxy.cut();
    proxy.reset();
    expect(await idOf(pools.db)).not.toBe(before);
    expect(proxy.requests.map((request) => request.sql)).toContain("SET TRANSACTION READ ONLY");
    proxy.cut();
    expect(await pools.db.write(idOf)).toBeGreaterThan(0);
  });

  test("a write is never repeated, and a lost commit says that its outcome is open", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port });
    const mark = DRIVERS.indexOf(driver);
    const insert = () => pools.db.write((session) => session.execute(sql`INSERT INTO COUNTER VALUES (${mark})`));
    proxy.cutAfter(({ type }) => type === EXECUTE);
    await expect(insert()).rejects.toMatchObject({
      category: "CONNECTION_ERROR",
      message: expect.stringContaining("Nothing was repeated"),
    });
    proxy.cutAfter(({ type }) => type === COMMIT);
    await expect(insert()).rejects.toThrow("check whether the change is there");
    expect(await hana.sql("SELECT N FROM COUNTER WHERE N = ?", [mark])).toEqual([[mark]]);
  });

  test("a wrong password is tried once, however many calls wait or follow", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port, password: "Wrong12345" });
    const attempts = await Promise.allSettled([
      idOf(pools.db),
      idOf(pools.db),
      pools.db.write(idOf),
      idOf(pools.on({ schema: "SYS" })),
    ]);
    attempts.push(...(await Promise.allSettled([idOf(pools.db)])));
    for (const attempt of attempts)
      expect(attempt.reason).toMatchObject({ category: "AUTHENTICATION_ERROR", code: 10 });
    expect(proxy.requests.filter(({ type }) => type === CONNECT)).toHaveLength(1);
    expect(await idOf(pools.on({ password: hana.connection.password }))).toBeGreaterThan(0);
  });

  test("a pool is bounded, and closes idle sessions", async () => {
    await using pools = open(driver, hana.connection, { idleSeconds: 0.3 });
    const ids = new Set(await Promise.all(Array.from({ length: 100 }, () => idOf(pools.db))));
    expect(ids.size).toBeLessThanOrEqual(12);
    await until(async () => (await hana.sql("SELECT CONNECTION_ID FROM M_CONNECTIONS")).every(([id]) => !ids.has(id)));
    await until(() => pools.connections.poolCount === 0);
  });

  test("a repeated statement is one request, and old statements are dropped", async () => {
    await using proxy = await startProxy(hana.connection);
    await using pools = open(driver, { ...hana.connection, port: proxy.port });
    const query = (n) => pools.db.table(sql`SELECT ${sql.literal(n)} FROM DUMMY WHERE DUMMY = ${"X"}`);
    await query(0);
    proxy.reset();
    await query(0);
    expect(proxy.requests.map(({ type }) => type)).toEqual([EXECUTE]);
    for (let n = 1; n < 400; n++) await query(n);
    expect(proxy.requests.filter(({ type }) => type === PREPARE)).toHaveLength(399);
    expect(proxy.requests.filter(({ type }) => type === 70).length).toBeGreaterThan(0);
  });
});
