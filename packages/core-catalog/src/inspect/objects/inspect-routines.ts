import { defineCommand, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { describeRoutine, isRequired, placeholdersOf, type Routine, signature } from "./routines.ts";
import { SOURCE_BYTES, sourceOutput, withSource } from "./source-code.ts";

const commonDetails = (routine: Routine) => ({
  valid: routine.IS_VALID === "TRUE",
  security: routine.SQL_SECURITY,
  defaultSchema: routine.DEFAULT_SCHEMA_NAME,
  created: routine.CREATE_TIME,
  parameters: signature(routine),
});

export const inspectProcedure = defineCommand({
  name: "inspectProcedure",
  aliases: ["ip", "procedure", "insProc", "inspectprocedure", "inspectsp"],
  category: "object-inspection",
  summary: "Show a stored procedure's parameters, properties and source.",
  tags: ["catalog", "procedure", "sqlscript", "source code"],
  intents: [
    "show the source code of a procedure",
    "what parameters does a procedure take",
    "what does this stored procedure do",
    "signature of a procedure",
    "which outputs does the procedure return",
    "read the SQLScript body",
    "does the procedure change data",
    "does it run as definer or invoker",
    "wrong number or types of parameters in call",
    "see the generated code of an AMDP method",
    "columns of a table parameter",
    "Quelltext der Prozedur anzeigen",
    "welche Parameter hat die Prozedur",
    "what parameters does the procedure CALC_PRICE take",
    "show the source code of SHOP.P_LOAD",
    "my CALL fails on its arguments, what does the procedure expect",
    "what does the procedure CLOSE_PERIOD do",
    "which inputs and outputs does this proc have",
    "let me read the SQLScript behind it",
    "how do I have to call this procedure",
    "explain the logic of the stored procedure",
    "Quellcode der Prozedur anzeigen",
  ],
  useCases: ["Learn how to call a procedure.", "Read what a procedure does before you run it."],
  related: ["callProcedure", "procedures", "dependencies"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () => z.object({ procedure: param.name("Procedure"), schema: param.schema(), output: sourceOutput() }),
  parameterAliases: { sp: "procedure" },
  examples: [
    {
      title: "How to call a procedure",
      args: { schema: "REPORTING", procedure: "CUSTOMER_SUMMARY" },
      expect: "One input, a scalar output, an output table and the source.",
    },
  ],
  async run({ schema, procedure, output }, { db }) {
    const routine = await describeRoutine(db, "PROCEDURE", schema, procedure);
    const details = {
      readOnly: routine.READ_ONLY === "TRUE",
      resultSets: routine.RESULT_SET_COUNT,
      ...commonDetails(routine),
      requiredInputs: placeholdersOf(routine),
    };
    return withSource(output, { schema: routine.schema, procedure: routine.name }, details, routine.DEFINITION);
  },
  nextSteps: ({ schema, procedure, requiredInputs }) => [
    requiredInputs && {
      why: "Call it.",
      command: "callProcedure",
      args: { schema, procedure, parameters: requiredInputs },
    },
    { why: "See what it uses and what uses it.", command: "dependencies", args: { schema, object: procedure } },
  ],
});

function usageOf(routine: Routine): string {
  const required = routine.parameters.filter(isRequired);
  // Arguments go by position, so every input up to the last required one is given.
  const inputs = routine.parameters.slice(0, required.length && routine.parameters.indexOf(required.at(-1)!) + 1);
  const call = `${sql.id(routine.schema, routine.name).text}(${inputs.map(({ name }) => sql.literal(`<${name}>`).text).join(", ")})`;
  return routine.FUNCTION_USAGE_TYPE === "TABLE"
    ? `SELECT * FROM ${call} LIMIT 10`
    : `SELECT ${call} AS RESULT FROM DUMMY`;
}

export const inspectFunction = defineCommand({
  name: "inspectFunction",
  aliases: ["if", "function", "insFunc", "inspectfunction"],
  category: "object-inspection",
  summary: "Show a user-defined function's parameters, result and source, with a query that uses it.",
  tags: ["catalog", "function", "sqlscript", "source code"],
  intents: [
    "show the source code of a function",
    "what arguments does a function take",
    "what does this function return",
    "how do I use this table function in a query",
    "signature of a UDF",
    "which columns does the table function give",
    "how is this value calculated in the function",
    "is it a scalar or a table function",
    "read an hdbfunction as deployed",
    "wrong number of arguments in function invocation",
    "explain a user-defined function",
    "Quelltext der Funktion anzeigen",
    "was gibt die Funktion zurück",
    "show the code of the function F_TAX",
    "return type and arguments of a UDF",
    "what does the function CALC_TAX compute",
    "which arguments does this UDF take and what does it return",
    "let me read the code of the table function",
    "signature of a scalar function",
  ],
  useCases: ["Learn how to use a function in a query.", "Read how a function computes its result."],
  related: ["functions", "inspectProcedure", "dependencies"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () => z.object({ functionName: param.name("Function"), schema: param.schema(), output: sourceOutput() }),
  parameterAliases: { function: "functionName" },
  examples: [
    {
      title: "A table function",
      args: { schema: "REPORTING", functionName: "ORDERS_OF" },
      expect: "Its input, its two columns, its source and a query to fill in.",
    },
  ],
  async run({ schema, functionName, output }, { db }) {
    const routine = await describeRoutine(db, "FUNCTION", schema, functionName);
    const details = { kind: routine.FUNCTION_USAGE_TYPE, ...commonDetails(routine), query: usageOf(routine) };
    return withSource(output, { schema: routine.schema, function: routine.name }, details, routine.DEFINITION);
  },
  nextSteps: ({ schema, function: object, query }) => [
    query !== undefined && { why: "Try it.", command: "querySimple", args: { query } },
    { why: "See what it uses and what uses it.", command: "dependencies", args: { schema, object } },
  ],
});
