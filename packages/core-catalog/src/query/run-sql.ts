import {
  classify,
  type Database,
  DatabaseError,
  defineCommand,
  type Effect,
  type Loss,
  maskPasswords,
  notAllowed,
  param,
  Sql,
  type Statement,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { readPage, statementParameters, statementText } from "./free-sql.ts";
import { countOfMatchingRows } from "./matching-rows.ts";

function effectOf({ kind }: Statement): Effect {
  return kind === "query" || kind === "invalid" ? "read" : kind === "admin" ? "admin" : "write-db";
}

/** Counts from the monitoring view, which needs no scan. */
async function lossOf({ loss, loses }: Statement, db: Database): Promise<Loss | undefined> {
  if (!loss || !loses) return loss ? { what: loss } : undefined;
  const inSchema = loses.schema === undefined ? sql`CURRENT_SCHEMA` : sql`${loses.schema}`;
  const where =
    loses.type === "SCHEMA"
      ? sql`SCHEMA_NAME = ${loses.name}`
      : sql`SCHEMA_NAME = ${inSchema} AND TABLE_NAME = ${loses.name}`;
  const [[tables, rows] = []] = (
    await db.table(sql`SELECT COUNT(*), SUM(RECORD_COUNT) FROM SYS.M_TABLES WHERE ${where}`)
  ).rows;
  if (!tables) return { what: loss };
  return {
    what: `${loss}, which holds ${rows} rows${loses.type === "SCHEMA" ? ` in ${tables} tables` : ""}`,
    details: { rows },
  };
}

/** A user may hold UPDATE without SELECT, so a failed count does not fail the dry run. */
async function rowsTouched(count: Sql | undefined, db: Database): Promise<{ wouldAffect?: number; note?: string }> {
  try {
    return count ? { wouldAffect: Number((await db.table(count)).rows[0]![0]) } : {};
  } catch (error) {
    if (!(error instanceof DatabaseError && error.code > 0)) throw error;
    return { note: `The rows could not be counted: ${error.message}` };
  }
}

export const runSql = defineCommand({
  name: "runSql",
  category: "query",
  summary: "Run one SQL statement of any kind, under the flag that its kind needs.",
  notes: [
    "Each call is its own transaction on its own session, so SET, COMMIT and temporary tables do not reach the next call.",
    "The dry run of a filtered UPDATE or DELETE counts the rows that it would touch, as wouldAffect. Triggers and cascades are not counted.",
    "Statements on users, grants and the system, calls of SYS and HDI procedures, and blocks with dynamic SQL need `--allow-admin`.",
  ],
  tags: ["sql", "change"],
  intents: [
    "insert, update or delete rows",
    "create, alter or drop a table",
    "execute DDL",
    "run a SQL statement that changes data",
    "Tabelle anlegen",
    "UPDATE ITEMS SET PRICE = 1 WHERE ID = 7",
    "run INSERT INTO LOG VALUES (1)",
    "add a column to a table",
    "create an index on a column",
    "create a view",
    "create a new schema",
    "create a database user",
    "delete one row from a table",
    "truncate a table",
    "drop the table OLD_ITEMS",
    "unlock a user or reset its password",
    "revoke a privilege",
    "Spalte hinzufügen",
    "Datensatz ändern",
    "unlock the account MEYER",
    "reset the password of APP_USER",
    "create a user for the new colleague",
    "grant the role AUDITOR to MEYER",
    "revoke SELECT on STOCK from MEYER",
    "give MEYER access to one table",
    "add a column NOTE to STOCK",
    "make the column CITY longer",
    "create a unique index on STOCK (SKU)",
    "drop the table STOCK_OLD",
    "rename this table",
    "create a view over the open orders",
    "make a new schema called SANDBOX",
    "set the status of order 4711 to cancelled",
    "raise the price of article 88 by ten percent",
    "delete the rows older than 2019 from EVENTS",
    "insert one record into COUNTRIES",
    "empty the staging table",
    "change a parameter in global.ini",
    "trigger a delta merge on STOCK",
    "deactivate the user who left the company",
    "restart the sequence at 1000",
    "execute this DDL script",
    "Spalte zur Tabelle hinzufügen",
    "Benutzer entsperren",
  ],
  related: ["querySimple"],
  effect: "admin",
  effectOf: (args) => effectOf(classify(args.sql)),
  rowData: true,
  input: () =>
    z.object({
      sql: statementText("The statement"),
      parameters: statementParameters(),
      dryRun: param.dryRun(),
      ...param.paging(),
      timeout: param.timeout(45),
    }),
  parameterAliases: { query: "sql", statement: "sql" },
  examples: [
    {
      title: "Change one row",
      args: { sql: "UPDATE SALES.ORDERS SET STATUS = ? WHERE ID = ?", parameters: ["PAID", 7] },
      expect: "rowsAffected is 1, and the database is named.",
    },
    {
      title: "See what a drop would lose",
      args: { sql: "DROP TABLE SALES_QA.ORDERS", dryRun: true },
      expect: "The statement's kind and the rows at stake. Nothing changes.",
    },
  ],
  async run({ sql: text, parameters, dryRun }, context) {
    const { db, page } = context;
    const statement = classify(text);
    const { kind } = statement;
    if (kind === "invalid") throw notAllowed(`runSql runs one whole statement. This one ${statement.reason}.`);
    if (kind === "query" && !dryRun) return readPage(statement, parameters, context);
    const loss = await lossOf(statement, db);
    if (dryRun)
      return {
        dryRun,
        kind,
        effect: effectOf(statement),
        statement: maskPasswords(statement.text),
        wouldLose: loss?.what,
        ...(!loss && (await rowsTouched(countOfMatchingRows(statement, parameters), db))),
      };
    if (loss) await db.confirm(loss);
    const { resultSets, ...outcome } = await db.write((session) =>
      session.execute(new Sql(statement.text, parameters), page),
    );
    const note =
      kind === "session" ? "It ran on a session of its own, which has ended. Later calls are not affected." : undefined;
    return { kind, ...outcome, resultSets: resultSets.length ? resultSets : undefined, note };
  },
  // A step would repeat a password that the statement sets.
  nextSteps: (_, { sql: text, dryRun }) => [
    dryRun && maskPasswords(text) === text && { why: "Run it.", args: { dryRun: false } },
  ],
});
