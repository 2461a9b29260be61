import { connectClient, startDatabase } from "@hana-mcp/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

let database, client;
beforeAll(async () => {
  database = await startDatabase([
    'CREATE TABLE "a b" (ID INTEGER, NOTE NVARCHAR(20))',
    'INSERT INTO "a b" SELECT ELEMENT_NUMBER, NULL FROM SERIES_GENERATE_INTEGER(1, 0, 10)',
  ]);
  client = await connectClient({ connection: database.connection });
});
afterAll(async () => {
  await client[Symbol.asyncDispose]();
  await database.stop();
});

test.each([
  ['DELETE FROM "a b" WHERE ID > 7;', [], 3],
  ['DELETE FROM "a b" AS T WHERE T.ID = ? -- one', [4], 1],
  [`UPDATE "a b" T SET NOTE = ? || ' where ?' WHERE T.ID <= ?`, ["x", 2], 2],
  ['UPDATE "a b" SET ID = (SELECT MAX(ID) FROM "a b" WHERE ID < ?) WHERE ID > ?', [3, 6], 4],
  ['UPDATE TOP 1 "a b" SET NOTE = NULL WHERE ID > 1', [], undefined],
  ['UPDATE T SET NOTE = NULL FROM "a b" T, DUMMY WHERE T.ID > 1', [], undefined],
  ['INSERT INTO "a b" SELECT * FROM "a b" WHERE ID > 1', [], undefined],
])("the dry run of %s", async (sql, parameters, rows) => {
  const { wouldAffect, note } = await client.run("runSql", { sql, parameters, dryRun: true });
  expect([wouldAffect, note]).toEqual([rows, undefined]);
});

test("a count that fails leaves the dry run standing", async () => {
  const { note } = await client.run("runSql", { sql: 'DELETE FROM "a b" WHERE NOPE = 1', dryRun: true });
  expect(note).toMatch(/could not be counted.*NOPE/);
});
