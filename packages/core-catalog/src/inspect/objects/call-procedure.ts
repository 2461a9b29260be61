import {
  classify,
  type Database,
  defineCommand,
  is,
  notAllowed,
  type Parameter,
  param,
  parameterError,
  pickByName,
  type Session,
  type Sql,
  spellings,
  sql,
  tokenize,
} from "@hana-mcp/command";
import * as z from "zod";
import { columnDefinition } from "../../shared/ddl.ts";
import { describeTable, tableId } from "../../shared/describe-tables.ts";
import {
  describeRoutine,
  isRequired,
  placeholdersOf,
  type Routine,
  type RoutineParameter,
  signature,
} from "./routines.ts";

const value = () => z.union([z.string(), z.number(), z.boolean(), z.null()]);
const argument = () => z.union([value(), z.array(z.record(z.string(), value()))]);
type Argument = z.output<ReturnType<typeof argument>>;

/** One argument of the CALL, and what has to run in its session first. */
interface Binding {
  text: Sql;
  prepare?(session: Session): Promise<unknown>;
}

function needsAdmin(schema: string | undefined, name: string): boolean {
  // Either spelling may be the one that exists.
  return [0, 1].some(
    (at) => classify(`CALL ${sql.id(schema && spellings(schema)[at], spellings(name)[at]).text}()`).kind === "admin",
  );
}

function matchArguments(
  routine: Routine,
  given: Record<string, Argument> | Argument[],
): Map<RoutineParameter, Argument> {
  const inputs = routine.parameters.filter(({ mode }) => mode !== "OUT");
  const refuse = (fault: string): never => {
    throw parameterError(`${routine.name} ${fault}.`, {
      details: { parameters: signature(routine) },
      next: [{ why: "Give each required input.", args: { parameters: placeholdersOf(routine) } }],
    });
  };
  const matched = new Map(
    Object.entries(given).map(([key, item]) => {
      const parameter = Array.isArray(given) ? inputs[Number(key)] : pickByName(key, inputs, ({ name }) => name);
      return [
        parameter ?? refuse(Array.isArray(given) ? `takes ${inputs.length} inputs` : `has no input ${key}`),
        item,
      ];
    }),
  );
  if (matched.size < Object.keys(given).length) refuse("was given one input twice");
  const missing = inputs.filter((parameter) => isRequired(parameter) && !matched.has(parameter));
  if (missing.length) refuse(`needs a value for ${missing.map(({ name }) => name).join(", ")}`);
  return matched;
}

/** Rows reach a procedure only as a table, so they go into a temporary one, which ends with the session. */
function rowsBinding(
  { name, columns = [] }: RoutineParameter,
  records: Record<string, Parameter>[],
  at: number,
): Binding {
  if (columns.length === 0)
    throw parameterError(`${name} takes a table of any shape, so give the name of a table or view.`);
  const rows = records.map((record) => {
    const row: Parameter[] = columns.map(() => null);
    for (const [key, cell] of Object.entries(record)) {
      const column = pickByName(key, columns, (candidate) => candidate.name);
      if (!column)
        throw parameterError(`${name} has no column ${key}. It has ${columns.map((each) => each.name).join(", ")}.`);
      row[columns.indexOf(column)] = cell;
    }
    return row;
  });
  const text = sql.id(`#INPUT_${at}`);
  const prepare = async (session: Session): Promise<void> => {
    await session.execute(
      sql`CREATE LOCAL TEMPORARY COLUMN TABLE ${text} (${sql.join(columns.map((column) => columnDefinition({ ...column, nullable: true })))})`,
    );
    if (rows.length)
      await session.batch(sql`INSERT INTO ${text} VALUES (${sql.join(columns.map(() => sql.raw("?")))})`, rows);
  };
  return { text, prepare };
}

async function bindingOf(
  db: Database,
  routine: Routine,
  parameter: RoutineParameter,
  given: Argument,
): Promise<Binding> {
  if (parameter.mode === "OUT") return { text: sql.raw("?") };
  if (parameter.columns && Array.isArray(given))
    return rowsBinding(parameter, given, routine.parameters.indexOf(parameter));
  if (parameter.columns && typeof given === "string")
    return { text: tableId(await describeTable(db, routine.schema, given)) };
  if (parameter.columns || Array.isArray(given))
    throw parameterError(
      `${parameter.name} takes ${parameter.columns ? "a list of rows or the name of a table" : `one ${parameter.type} value`}.`,
    );
  return { text: sql`${given}` };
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
