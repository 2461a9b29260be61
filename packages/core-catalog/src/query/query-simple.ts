import { join } from "node:path";
import { classify, defineCommand, notAllowed, param, parameterError, Sql } from "@hana-mcp/command";
import * as z from "zod";
import { readPage, statementParameters, statementText } from "./free-sql.ts";

const EXTENSIONS = { csv: ".csv", excel: ".xlsx", json: ".json", table: ".csv" };

export const querySimple = defineCommand({
  name: "querySimple",
  aliases: ["qs", "querysimple"],
  category: "query",
  summary: "Run one SELECT in HANA SQL. Only ever reads.",
  notes: ["Given a `filename`, it hands back the `export` call that writes the file."],
  listed: true,
  tags: ["sql", "explore"],
  intents: [
    "run a query",
    "select rows",
    "count rows",
    "answer a question from the data",
    "SQL Abfrage ausführen",
    "SELECT * FROM SHOP.ITEMS",
    "run this: SELECT NAME, CITY FROM PEOPLE WHERE AGE > 30",
    "execute this query and give me the result",
    "how many orders came in last month",
    "sum of sales by region and year",
    "the ten best customers by turnover",
    "average price per product category",
    "count the records of ITEMS where the status is open",
    "get the newest entries of EVENTS",
    "look up customer 4711 in KNA1",
    "which invoices are overdue",
    "list the employees hired this year",
    "join two tables and show the result",
    "fetch the rows that meet a condition",
    "ad hoc SQL",
    "run the SQL from a script",
    "read table contents as in SE16",
    "wie viele Bestellungen gab es im Januar",
    "zeige die neuesten Belege aus BKPF",
    "Umsatz je Kunde auswerten",
    "how many orders came in last week",
    "which customers have not bought anything this year",
    "sum of AMOUNT by country from PAYMENTS",
    "who are our ten best selling products",
    "count the rows of STOCK with status open",
    "look up the invoice with number 90001234",
    "employees hired since March",
    "what is the highest price in ARTICLES",
    "how many of them are still open",
    "give me the rows of STOCK where the quantity is zero",
    "average delivery time per carrier in 2024",
    "list the contracts that end next month",
    "which distinct values does STATUS take in CLAIMS",
    "revenue by quarter compared with the year before",
    "wie viele Aufträge gab es im Mai",
  ],
  related: ["runSql", "inspectTable"],
  effect: "read",
  rowData: true,
  input: () =>
    z.object({
      query: statementText("The query"),
      parameters: statementParameters(),
      ...param.paging(),
      timeout: param.timeout(45),
      filename: z
        .string()
        .min(1)
        .optional()
        .meta({ description: "A file for the rows: the answer is the export call", unlisted: true }),
      folder: z.string().min(1).optional().meta({ description: "The folder of filename", unlisted: true }),
      output: z
        .enum(["table", "json", "excel", "csv"])
        .default("table")
        .meta({ description: "The format of filename", unlisted: true }),
    }),
  parameterAliases: { sql: "query", maxRows: "limit" },
  examples: [
    {
      title: "Count orders by status",
      args: { query: "SELECT STATUS, COUNT(*) AS ORDERS FROM SALES.ORDERS GROUP BY STATUS ORDER BY STATUS" },
      expect: "Four rows, one per status.",
    },
    {
      title: "Bind a value",
      args: { query: "SELECT ID, TOTAL FROM SALES.ORDERS WHERE CUSTOMER_ID = ? ORDER BY ID", parameters: [42] },
      expect: "That customer's orders. TOTAL is a string, so that no digit is lost.",
      tips: ["Send a DECIMAL or a long BIGINT as a string."],
    },
  ],
  run({ query, parameters, filename, folder = ".", output }, context) {
    const statement = classify(query);
    if (statement.kind !== "query") {
      const next =
        statement.kind === "invalid"
          ? []
          : [{ why: "Run it as a change.", command: "runSql", args: { sql: query, parameters } }];
      throw notAllowed(`querySimple runs one query and nothing else. This statement ${statement.reason}.`, {
        causes: ["Changes go through runSql, and need a server started with --allow-write or --allow-admin."],
        next,
      });
    }
    if (filename === undefined && (output === "table" || output === "json"))
      return readPage(statement, parameters, context);
    const name = filename ?? "query";
    const args = {
      query: new Sql(statement.text, parameters).render(),
      output: join(folder, /\.\w+$/.test(name) ? name : name + EXTENSIONS[output]),
      format: output === "table" ? undefined : output,
    };
    throw parameterError("querySimple writes no files. export streams every row of a query to one.", {
      next: [{ why: "Write the file.", command: "export", args }],
    });
  },
});
