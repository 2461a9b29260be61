import { quoteName } from "@hana-mcp/command";
import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { coreCommands } from "../src/index.ts";

const NAMES = ["/BIC/AZSALES00", "my.app::Books", 'a"b', "lowerCase"];
/** The parameters that name a table which has to exist, each with the parameter for its schema. */
const TABLE_PARAMETERS = { table: "schema", object: "schema", sourceTable: "sourceSchema", table1: "schema1" };

const hana = await startSandbox([], { scenario: "troubled" });
afterAll(() => hana.stop());
const demoTables = new Set((await hana.sql("SELECT SCHEMA_NAME || '.' || TABLE_NAME FROM SYS.TABLES")).flat());

/** Each command's first example on a demo table that needs no file and no value of the caller's. */
const cases = coreCommands.flatMap(({ name, examples, effect }) => {
  const usable = examples.filter(({ args }) => !/"<\w|"filename"|File"/.test(JSON.stringify(args)));
  const onTables = usable.flatMap(({ args }) =>
    Object.entries(TABLE_PARAMETERS)
      .map(([table, schema]) => ({
        name,
        effect,
        args,
        table,
        schema,
        source: [args[schema] ?? "SALES", args[table]].join("."),
      }))
      .filter(({ source }) => demoTables.has(source)),
  );
  return onTables.slice(0, 1);
});

test("most commands that take a table are covered", () => {
  expect(cases.length).toBeGreaterThan(20);
});

test.each(cases)("$name works on odd names", async ({ name, args, table, schema, source }) => {
  const oddSchema = `o'dd "${name}".x`;
  await hana.sql(`CREATE SCHEMA ${quoteName(oddSchema)}`);
  const original = source.replace(/^([^.]+)\.(.*)$/, (_, inSchema, named) => `${inSchema}.${quoteName(named)}`);
  await hana.sql(`CREATE SYNONYM ${quoteName(oddSchema)}.CUSTOMERS FOR SALES.CUSTOMERS`);
  for (const odd of NAMES) {
    const copy = `${quoteName(oddSchema)}.${quoteName(odd)}`;
    await hana.sql(`CREATE COLUMN TABLE ${copy} LIKE ${original}`);
    await hana.sql(`INSERT INTO ${copy} SELECT * FROM ${original} LIMIT 200`);
    using folder = temporaryFolder();
    await using client = await connectClient({
      connection: { ...hana.connection, schema: "SALES" },
      allowAdmin: true,
      cwd: folder.path,
    });
    const [targetSchema, targetTable] = [oddSchema, `${odd} "copy"`];
    const target =
      { tableCopy: { targetSchema, targetTable }, dataDiff: { schema2: targetSchema, table2: targetTable } }[name] ??
      (args.targetSchema && { targetSchema, targetTable });
    if (target && name !== "tableCopy")
      await hana.sql(`CREATE COLUMN TABLE ${quoteName(targetSchema)}.${quoteName(targetTable)} LIKE ${original}`);
    const answer = await client.call("hana_apply", {
      command: name,
      args: { ...args, [schema]: oddSchema, [table]: odd, ...target, confirm: true },
    });
    expect(answer.error, odd).toBeUndefined();
  }
});
