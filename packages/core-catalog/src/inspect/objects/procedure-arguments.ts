import {
  type Database,
  type Parameter,
  parameterError,
  pickByName,
  type Session,
  type Sql,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { columnDefinition } from "../../shared/ddl.ts";
import { describeTable, tableId } from "../../shared/describe-tables.ts";
import { isRequired, placeholdersOf, type Routine, type RoutineParameter, signature } from "./routines.ts";

const value = () => z.union([z.string(), z.number(), z.boolean(), z.null()]);
export const argument = () => z.union([value(), z.array(z.record(z.string(), value()))]);
type Argument = z.output<ReturnType<typeof argument>>;

/** One argument of the CALL, and what has to run in its session first. */
export interface Binding {
  text: Sql;
  prepare?(session: Session): Promise<unknown>;
}

export function matchArguments(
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

export async function bindingOf(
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
