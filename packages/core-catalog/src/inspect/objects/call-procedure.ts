import { classify, defineCommand, is, notAllowed, param, spellings, sql, tokenize } from "@hana-mcp/command";
import * as z from "zod";
import { argument, bindingOf, matchArguments } from "./procedure-arguments.ts";
import { describeRoutine, type Routine } from "./routines.ts";

function needsAdmin(schema: string | undefined, name: string): boolean {
  // Either spelling may be the one that exists.
  return [0, 1].some(
    (at) => classify(`CALL ${sql.id(schema && spellings(schema)[at], spellings(name)[at]).text}()`).kind === "admin",
  );
}

/** Judges the body as if it were sent as a block. What the procedures that it calls do is not seen. */
function canDestroy({ DEFINITION, READ_ONLY }: Routine): boolean {
  const source = String(DEFINITION ?? "");
  const begin = READ_ONLY === "TRUE" ? undefined : tokenize(source).find((token) => is(token, "BEGIN"));
  return begin !== undefined && classify(`DO ${source.slice(begin.start)}`).loss !== undefined;
}

export const callProcedure = defineCommand({
  name: "callProcedure",
  aliases: ["cp", "callprocedure", "callProc", "callproc", "callSP", "callsp"],
  category: "developer-tools",
  summary: "Call a stored procedure, and return its outputs and every result set.",
  notes: [
    "Procedures of SYS, _SYS_* and HDI's #DI schemas need `--allow-admin`; all others need `--allow-write`, even those that only read.",
    "A procedure whose own source drops, truncates, changes rows without a filter or runs dynamic SQL has to be confirmed.",
    "A result set that is cut cannot be continued, since that would run the procedure again. Set `limit` beforehand.",
  ],
  tags: ["procedure", "sqlscript", "execute"],
  intents: [
    "call a stored procedure",
    "execute a procedure with parameters",
    "run the procedure and show its output",
    "test my SQLScript procedure",
    "get the OUT parameters of a call",
    "invoke a stored proc",
    "pass a table to a procedure",
    "the procedure returns several result sets",
    "kick off the refresh routine",
    "run an hdbprocedure after deployment",
    "try a procedure with sample inputs",
    "Prozedur aufrufen",
    "Stored Procedure mit Parametern ausführen",
    "call CALC_PRICE with these parameters",
    "execute the stored procedure P_LOAD and show its output",
    "run CLOSE_PERIOD for company 1000",
    "execute RECALC_STOCK with plant = 20",
    "CALL BILLING.POST_ALL(2024, ?)",
    "kick off the stored proc and show what it returns",
    "try the procedure with these input values",
    "invoke the cleanup routine now",
    "start the SQLScript procedure and give me its output table",
    "Prozedur mit Parametern ausführen",
    "run LOAD_RATES for the year 2025",
    "run UPDATE_BALANCES with today's date",
  ],
  useCases: ["Try a procedure that you have just deployed.", "Run a load or a refresh by hand."],
  related: ["inspectProcedure", "procedures", "runSql"],
  effect: "admin",
  effectOf: ({ schema, procedure }) => (needsAdmin(schema, procedure) ? "admin" : "write-db"),
  rowData: ({ dryRun }) => !dryRun,
  long: true,
  input: () =>
    z.object({
      procedure: param.name("Procedure"),
      schema: param.schema(),
      parameters: z
        .union([z.record(z.string(), argument()), z.array(argument())])
        .default({})
        .describe(
          "Inputs by name, or in order. A table input takes a list of rows, or the name of a table in the procedure's schema",
        ),
      limit: z.int().min(1).optional().describe("Most rows of each result set: default 100, up to 10000"),
      dryRun: param.dryRun(),
      timeout: param.timeout(3600),
    }),
  parameterAliases: { sp: "procedure", inputs: "parameters", values: "parameters" },
  examples: [
    {
      title: "Outputs and result sets",
      args: { schema: "REPORTING", procedure: "CUSTOMER_SUMMARY", parameters: { CUSTOMER: 42 } },
      expect: "REVENUE among the outputs, the table BY_STATUS and a second result set.",
      tips: ["An input that has a default may be left out."],
    },
    {
      title: "See the call first",
      args: { schema: "REPORTING", procedure: "REFRESH_REVENUE", parameters: { SINCE: "2026-01-01" }, dryRun: true },
      expect: "The CALL statement. Nothing runs.",
    },
  ],
  async run(args, { db, page }) {
    const routine = await describeRoutine(db, "PROCEDURE", args.schema, args.procedure);
    const names = { schema: routine.schema, procedure: routine.name };
    // The flags were checked against the typed names, and the current schema may be one of HANA's own.
    if (needsAdmin(routine.schema, routine.name) && !needsAdmin(args.schema, args.procedure))
      throw notAllowed(`${routine.schema}.${routine.name} is a system procedure, so the call has to name its schema.`, {
        next: [{ why: "Name the schema.", args: names }],
      });
    const given = matchArguments(routine, args.parameters);
    const passed = routine.parameters.filter((parameter) => parameter.mode === "OUT" || given.has(parameter));
    const bindings = await Promise.all(
      passed.map((parameter) => bindingOf(db, routine, parameter, given.get(parameter) ?? null)),
    );
    const call = sql`CALL ${sql.id(routine.schema, routine.name)}(${sql.join(passed.map(({ name }, at) => sql`${sql.id(name)} => ${bindings[at]!.text}`))})`;
    const destroys = canDestroy(routine);
    if (args.dryRun)
      return {
        dryRun: true,
        ...names,
        statement: call.text,
        readOnly: routine.READ_ONLY === "TRUE",
        needsConfirmation: destroys,
      };
    if (destroys)
      await db.confirm({ what: `run ${routine.schema}.${routine.name}, whose source can delete or overwrite data` });
    const { outputs = {}, resultSets } = await db.write(async (session) => {
      for (const binding of bindings) await binding.prepare?.(session);
      return session.execute(call, { ...page, rows: args.limit ? Math.min(args.limit, page.rows) : page.rows });
    });
    // Output tables come first, in the order of their parameters.
    const tables = routine.parameters.filter(({ mode, columns }) => mode === "OUT" && columns);
    return { ...names, outputs, resultSets: resultSets.map((table, at) => ({ name: tables[at]?.name, ...table })) };
  },
});
