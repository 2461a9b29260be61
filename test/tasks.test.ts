import { readFileSync } from "node:fs";
import { columnOf, connectClient, recordsIn, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

// Whole tasks, done as an agent does them that has never seen the server: each call is one that an earlier answer
// offered. The agent adds only SQL, placeholders' values and the user's consent.

const SUPPLIERS = `Lieferanten Umsatz 2025;;;
Nr;Name;Umsatz;Datum
1;Müller GmbH;1.234,56;31.01.2025
2;Schmidt & Söhne;k.A.;15.02.2025
3;Weiß AG;987,10;31.02.2025
4;"Koch; Partner";12.000,00;01.03.2025
`;

let sandbox, project, client;
beforeAll(async () => {
  sandbox = await startSandbox([], { scenario: "troubled" });
  project = temporaryFolder({
    "default-env.json": { VCAP_SERVICES: { hana: [{ tags: ["hana"], credentials: sandbox.connection }] } },
    "umsatz.csv": SUPPLIERS,
  });
  client = await connectClient({ cwd: project.path, allowAdmin: true });
});
afterAll(async () => {
  await client[Symbol.asyncDispose]();
  await sandbox.stop();
  project[Symbol.dispose]();
});

const recommend = (intent) => client.call("hana_recommend", { intent });

/** The recommendation of a command, which has to be among the three that are shown. */
function among({ recommendations }, command) {
  expect(recommendations.map((each) => each.command)).toContain(command);
  return recommendations.find((each) => each.command === command);
}

const ask = async (intent, command) => client.follow(among(await recommend(intent), command));

/** The next step or suggestion whose reason matches. */
function offered(answer, why) {
  const steps = answer.error?.suggestions ?? answer.nextSteps ?? [];
  const step = steps.find((each) => why.test(each.why));
  if (!step) throw new Error(`No step says ${why} in ${JSON.stringify(answer).slice(-1500)}`);
  return step;
}

/** Takes one offered step after another. */
async function go(answer, ...whys) {
  for (const why of whys) answer = await client.follow(offered(answer, why));
  return answer;
}

const withArgs = ({ tool, arguments: given }, args) =>
  client.call(tool, given.args ? { ...given, args: { ...given.args, ...args } } : { ...given, ...args });
const query = (text) => client.call("hana_query_simple", { query: text });
const scalar = async (text) => (await sandbox.sql(text))[0][0];

test("the five customers with the most revenue, in an unknown schema", async () => {
  const { matches } = await ask("Which five customers brought the most revenue in 2025?", "findData");
  const { schema, table, columns } = matches.find((match) => match.columns.length > 1);
  const amount = columns.find(({ meaning }) => /revenue/i.test(meaning)).name;
  const orders = await client.call("hana_inspect_table", { schema, table });
  const date = recordsIn(orders.columns).find(({ DATA_TYPE }) => DATA_TYPE === "DATE").COLUMN_NAME;
  const [{ columns: keys, parent }] = orders.foreignKeys;
  const top = await query(`SELECT TOP 5 P.${parent.columns[0]}, SUM(O.${amount}) AS AMOUNT FROM ${schema}.${table} O
    JOIN ${parent.schema}.${parent.name} P ON P.${parent.columns[0]} = O.${keys[0]}
    WHERE YEAR(O.${date}) = 2025 GROUP BY P.${parent.columns[0]} ORDER BY 2 DESC`);
  expect(top.rows).toHaveLength(5);
  expect(top.rows).toEqual(
    await sandbox.sql(`SELECT TOP 5 CUSTOMER_ID, SUM(TOTAL) FROM SALES.ORDERS WHERE YEAR(ORDER_DATE) = 2025
      AND CUSTOMER_ID IN (SELECT ID FROM SALES.CUSTOMERS) GROUP BY CUSTOMER_ID ORDER BY 2 DESC`),
  );
});

test("a messy spreadsheet becomes a typed table", async () => {
  const refused = await ask("Load umsatz.csv into a new table REPORTING.UMSATZ", "import");
  expect(refused.error).toMatchObject({ line: 5, value: "31.02.2025" });
  const loaded = await go(refused, /k\.A\. as NULL/, /good rows/);
  expect(await sandbox.sql("SELECT * FROM REPORTING.UMSATZ ORDER BY 1")).toEqual([
    [1, "Müller GmbH", "1234.56", "2025-01-31"],
    [2, "Schmidt & Söhne", null, "2025-02-15"],
    [4, "Koch; Partner", "12000.00", "2025-03-01"],
  ]);
  expect(readFileSync(loaded.rejectsFile, "utf8")).toContain("Weiß AG");
});

test("numbers that were loaded as text are named, and can be loaded again as numbers", async () => {
  project.write("prices.csv", "ID,PRICE\n1,2.50\n2,n/a\n");
  const loaded = await ask("Load prices.csv into a new table REPORTING.PRICES", "import");
  expect(loaded.keptAsText).toEqual([{ column: "PRICE", because: ["n/a"] }]);
  await go(loaded, /drop the new table/, /Go ahead/);
  expect((await go(loaded, /as NULL/)).keptAsText).toBeUndefined();
  expect(await scalar("SELECT SUM(PRICE) FROM REPORTING.PRICES")).toBe("2.50");
});

test("why the system was slow last night", async () => {
  const found = await ask("The system was slow last night. Why?", "diagnose");
  expect(found.period).toBe("since 24h");
  expect(found.causes[0].check).toBe("memory");
  const step = offered(found, /most memory then/);
  expect(step.arguments.args.since).toBe("24h");
  expect(recordsIn(await client.follow(step))[0]).toMatchObject({
    USER_NAME: "BATCH",
    STATEMENT: expect.stringContaining("SALES.ORDERS O, SALES.ORDER_ITEMS I"),
  });
});

test("the session that blocks the orders is found and ended", async () => {
  const chain = await ask("Orders hang. Who blocks whom? End it.", "blocking");
  expect(recordsIn(chain.roots)).toMatchObject([{ USER_NAME: "BATCH", BLOCKS: 3 }]);
  const after = await go(chain, /ending session/, /Do it/, /Go ahead/, /still waits/);
  expect(after.waits.rows).toEqual([]);
  expect(await scalar("SELECT COUNT(*) FROM SYS.M_BLOCKED_TRANSACTIONS")).toBe(0);
});

test("the migration script changes the schema that differs, not the one it is measured against", async () => {
  const compared = await ask("How does SALES_QA differ from SALES? Give me a migration script.", "compareSchema");
  expect(compared.direction).toContain("changes the target, SALES_QA,");
  const script = readFileSync((await go(compared, /Save/)).output, "utf8");
  expect(script).toMatch(/LOSES DATA.*\nDROP TABLE "SALES_QA"."PROMOTIONS"/);
  expect(script).not.toMatch(/(ALTER|DROP) \w+ "SALES"\./);
  expect(await go(compared, /other way/)).toMatchObject({ sourceSchema: "SALES_QA", targetSchema: "SALES" });
});

test("the most over-privileged user, and the roles behind that", async () => {
  const intent = "Audit the most over-privileged user: what may they do, and through which roles?";
  const audit = await go(await ask(intent, "privilegeAnalysis"), /hold too much/, /may do/);
  expect(audit.systemPrivileges).toContain("ROLE ADMIN");
  expect(columnOf(audit.findings, "through")[0]).toBe("ANALYST > REPORTING > SUPPORT > LEGACY_ADMIN");
});

test("duplicates, bad addresses and orphans in the customer data", async () => {
  const found = await recommend("Is the customer data clean? (duplicates, bad e-mail addresses, orphaned orders)");
  const { matches } = await go(found, /Find the table/);
  const { schema, table } = matches.find((match) => match.table === "CUSTOMERS");
  expect((await withArgs(among(found, "duplicateDetection"), { schema, table })).duplicateRows).toBe(5);
  const validated = await withArgs(among(found, "dataValidator"), { schema, table });
  expect(validated.invalidRows).toBe(await scalar("SELECT COUNT(*) FROM SALES.CUSTOMERS WHERE EMAIL NOT LIKE '%@%'"));
  expect((await go(validated, /foreign keys/, /ORDERS, which refers/)).orphanRows).toBe(25);
  expect((await go(await client.run("referentialCheck"), /Check SALES,/)).orphanRows).toBe(25);
});

test("a quarter's open orders in Excel", async () => {
  const found = await recommend("Export last quarter's open orders to Excel");
  const { matches } = await go(found, /Find the table/);
  const { schema, table } = matches.find((match) => match.table === "ORDERS");
  const where = "STATUS = 'OPEN' AND ORDER_DATE BETWEEN '2025-10-01' AND '2025-12-31'";
  const { output } = await withArgs(among(found, "export"), { schema, table, where });
  expect(output).toMatch(/ORDERS\.xlsx$/);
  await client.run("import", { filename: output, schema: "REPORTING", table: "FROM_EXCEL", createTable: true });
  const totals = (from) => sandbox.sql(`SELECT COUNT(*), SUM(ID), MAX(ORDER_DATE) FROM ${from}`);
  expect(await scalar("SELECT COUNT(*) FROM REPORTING.FROM_EXCEL")).toBeGreaterThan(0);
  expect(await totals("REPORTING.FROM_EXCEL")).toEqual(await totals(`SALES.ORDERS WHERE ${where}`));
});

test("a reader's missing privilege is found and granted", async () => {
  const __projectContext = { ...sandbox.connection, user: "READER" };
  const read = () =>
    client.call("hana_query_simple", { query: "SELECT COUNT(*) FROM SALES_QA.ORDERS", __projectContext });
  const lookUp = offered(await read(), /privilege that is missing/);
  expect((await client.follow(lookUp)).error.causes).toContain(
    "A suggested call leaves the password out: add it again.",
  );
  const refused = await client.call(lookUp.tool, { ...lookUp.arguments, __projectContext });
  await go(refused, /default connection/, /Preview the grant/, /Run it/);
  expect((await read()).rows).toEqual([[1000]]);
});

test("a table is saved, changed by mistake and restored", async () => {
  const products = () => sandbox.sql("SELECT * FROM SALES.PRODUCTS ORDER BY ID");
  const before = await products();
  const saved = await ask("Back up table SALES.PRODUCTS", "backup");
  const mistake = { sql: "UPDATE SALES.PRODUCTS SET PRICE = ? WHERE ID < ?", parameters: [0, 50], dryRun: true };
  const preview = await client.run("runSql", mistake);
  expect(preview.wouldAffect).toBe(49);
  expect(await products()).toEqual(before);
  expect((await go(preview, /Run it/)).rowsAffected).toBe(49);
  expect(await products()).not.toEqual(before);
  await go(saved, /restoring/, /Restore it/, /Go ahead/);
  expect(await products()).toEqual(before);
});

test("a calculation view that lacks its input parameter leads to a query that works", async () => {
  const failed = await query("SELECT * FROM REPORTING.CV_REVENUE");
  expect(failed.error.causes[0]).toContain(`(PLACEHOLDER."$$IP_COUNTRY$$" => 'value')`);
  const view = await go(failed, /input parameters of CV_REVENUE/);
  expect((await query(view.query.replace(/<[^>]+>/, "JP"))).rowCount).toBeGreaterThan(0);
});

test("the CDS of a table", async () => {
  const { definition } = await ask("generate CDS for SALES.ORDERS", "inspectTable");
  expect(definition).toMatch(/entity ORDERS \{\s+key ID : Integer;/);
});
