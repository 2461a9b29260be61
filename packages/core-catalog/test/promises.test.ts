import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { coreCommands } from "../src/index.ts";
import { savesReport } from "../src/shared/report.ts";
import { runExamples } from "./run-examples.ts";

// What the product promises of every command, checked on every example.

const [cloud, onPremise] = await Promise.all(
  ["cloud", "on-premise"].map((platform) => startSandbox([], { scenario: "troubled", platform })),
);
afterAll(() => Promise.all([cloud.stop(), onPremise.stop()]));

const ofDatabase = coreCommands.filter(({ offline }) => !offline);
const OUR_FAULTS = ["UNKNOWN_ERROR", "SQL_ERROR", "COLUMN_NOT_FOUND"];
/** Values that stand in the demo's rows, or in the literals of the scenario's statements, and nowhere in its structure. */
const ROW_VALUES = /Birch|Kestrel|München|Osaka|billing[@.]|CUSTOMER42|Drill|Handbook|= 4711/;

test("every command that writes has a dry run", () => {
  expect(
    coreCommands
      .filter(({ effect, input }) => effect !== "read" && !("dryRun" in input().shape))
      .map(({ name }) => name),
  ).toEqual([]);
});

test.each(ofDatabase)("$name shows no table's values under --no-row-data", async ({ name }) => {
  expect(JSON.stringify(await runExamples(name, cloud, { noRowData: true }))).not.toMatch(ROW_VALUES);
});

test.each(ofDatabase)("$name asks only what HANA 2 on premise has, through hdb", async ({ name }) => {
  const errors = (await runExamples(name, onPremise, { driver: "hdb" })).flatMap(({ error }) => error ?? []);
  expect(errors.filter(({ category }) => [...OUR_FAULTS, "TABLE_NOT_FOUND"].includes(category))).toEqual([]);
});

test.each(ofDatabase)("$name answers a user with few privileges, or names what is missing", async ({ name }) => {
  const answers = await runExamples(name, cloud, {
    connection: { ...cloud.connection, user: "READER", schema: "SALES" },
  });
  expect(answers.filter(({ error, status }) => OUR_FAULTS.includes(error?.category) || status === "healthy")).toEqual(
    [],
  );
});

test.each(coreCommands.filter(({ effectOf }) => effectOf === savesReport.effectOf))(
  "a dry run of $name with a file is a read that succeeds",
  async ({ name }) => {
    const dry = (client, { arguments: { args, ...direct } }) => {
      const given = args ?? direct;
      return client.call("hana_execute", {
        command: name,
        args: { output: given.format ? undefined : "report.json", ...given, dryRun: true },
      });
    };
    const [first] = await runExamples(name, cloud, {}, dry);
    expect(first.error).toBeUndefined();
  },
);
