import { classify, defineCommand, is, param, parameterError, recordsOf, Sql, sql } from "@hana-mcp/command";
import * as z from "zod";
import { statementParameters, statementText } from "../query/free-sql.ts";
import { resolveSchema } from "../shared/schemas.ts";
import { adviseOn, type Operator } from "./plan-advice.ts";

const EXPLAINABLE_WRITES = ["INSERT", "UPDATE", "DELETE", "UPSERT", "REPLACE", "MERGE"];

export const queryPlan = defineCommand({
  name: "queryPlan",
  aliases: ["explain", "explainPlan"],
  category: "performance-monitoring",
  summary: "Explain a statement without running it: its plan, the operator that costs most, and what to try.",
  notes: [
    "It needs OPTIMIZER ADMIN. Costs and rows are the optimizer's estimates.",
    "The sandbox explains queries only, so explaining a statement that writes has not been run.",
  ],
  tags: ["performance", "sql", "tuning"],
  useCases: ["Tuning one slow statement", "Checking a new query before it runs on large tables"],
  related: ["expensiveStatements", "longRunning", "inspectTable"],
  intents: [
    "explain this query",
    "show the execution plan",
    "why is this SELECT slow",
    "does my query use the index",
    "is this a full table scan",
    "how will HANA run this statement",
    "which join is the expensive one",
    "estimate the cost of a query without running it",
    "help me tune this SQL",
    "does it run in the HEX or the row engine",
    "something like PlanViz",
    "explain as in ST05",
    "Ausführungsplan anzeigen",
    "warum ist diese Abfrage so langsam",
    "why is this slow: SELECT * FROM ITEMS WHERE A = 1",
    "explain SELECT A, B FROM ITEMS",
    "does the query scan the whole table",
    "which engine executes this query",
    "why is this particular query slow",
    "my SELECT takes a minute, where does the time go",
    "does this statement use the index or scan everything",
    "the join is very slow though the tables are small",
    "adding one condition makes the query ten times slower",
    "which engine handles this SQL",
    "is the filter applied before the join",
    "help me tune this statement",
    "estimate the cost before I run it",
  ],
  effect: "read",
  rowData: true,
  input: () =>
    z.object({
      sql: statementText("A query, or an INSERT, UPDATE, DELETE, UPSERT or MERGE"),
      parameters: statementParameters(),
      schema: param.schema(),
    }),
  parameterAliases: { query: "sql", statement: "sql" },
  examples: [
    {
      title: "A join with no equality",
      args: { sql: "SELECT COUNT(*) FROM SALES.ORDERS O JOIN SALES.ORDER_ITEMS I ON I.UNIT_PRICE < O.TOTAL" },
      expect: "The nested loop join as the costliest operator, with what to try.",
      tips: ["The statement is not run."],
    },
    {
      title: "With a parameter",
      args: { sql: "SELECT * FROM ORDERS WHERE STATUS = ?", parameters: ["OPEN"], schema: "SALES" },
      expect: "A scan of ORDERS with its filter.",
    },
  ],
  async run({ sql: typed, parameters, schema }, context) {
    const { kind, text, tokens, reason } = classify(typed);
    if (kind !== "query" && !(kind === "data" && is(tokens[0], ...EXPLAINABLE_WRITES)))
      throw parameterError(
        `HANA explains one query, INSERT, UPDATE, DELETE, UPSERT or MERGE. This statement ${reason}.`,
      );
    const marks = tokens.filter((token) => is(token, "?")).length;
    if (parameters.length > 0 && parameters.length !== marks)
      throw parameterError(`The statement has ${marks} ? marks, and parameters has ${parameters.length} values.`);
    const name = `hana-mcp ${crypto.randomUUID()}`;
    const meant = schema === undefined ? undefined : await resolveSchema(context.db, schema);
    const plan = await context.db.inspect(async (session) => {
      if (meant) await session.execute(sql`SET SCHEMA ${sql.id(meant)}`);
      // EXPLAIN PLAN binds no values, so they are written in.
      await session.execute(
        sql`EXPLAIN PLAN SET STATEMENT_NAME = ${sql.literal(name)} FOR ${new Sql(new Sql(text, parameters).render())}`,
      );
      return session.table(sql`SELECT OPERATOR_ID, PARENT_OPERATOR_ID, OPERATOR_NAME, EXECUTION_ENGINE, SCHEMA_NAME, TABLE_NAME, TABLE_SIZE, OUTPUT_SIZE,
        SUBTREE_COST, TO_NVARCHAR(SUBSTRING(OPERATOR_DETAILS, 1, 1000)) AS DETAILS FROM SYS.EXPLAIN_PLAN_TABLE WHERE STATEMENT_NAME = ${name} ORDER BY OPERATOR_ID`);
    });
    // HANA indents the names by their level.
    const operators = recordsOf<Operator>(plan).map((operator) => ({
      ...operator,
      OPERATOR_NAME: operator.OPERATOR_NAME.trim(),
    }));
    return { ...adviseOn(operators), plan };
  },
  nextSteps: ({ costliest }) =>
    (costliest?.tables ?? []).slice(0, 2).map(({ schema, table }) => ({
      why: `See the keys and indexes of ${table}.`,
      command: "inspectTable",
      args: { schema, table },
    })),
});
