import { ADMINISTRATION_PROCEDURES } from "../administration/index.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Session } from "../engine/session.ts";
import { Tokens } from "../sql/tokens.ts";
import type { Column, Value } from "../statements/plan.ts";
import { type Row, textOf } from "../system-views/define.ts";
import { type Callable, type Datum, isTabular, readParameters } from "./signature.ts";
import { resultSetOfRows } from "./values.ts";

export interface SystemCall {
  session: Session;
  /** The schema in which it was called. */
  schema: string;
  /** The scalar inputs by name, as text. */
  scalars: Record<string, Value>;
  /** The rows of each input table. */
  tables: Record<string, Record<string, Value>[]>;
}

/** Each output by name: a scalar's value or a table's rows. One that is left out is NULL or empty. */
export type SystemAnswer = Record<string, Row[string] | Row[]>;

/** A procedure that HANA brings along, written in TypeScript. It checks its own privileges. */
export interface SystemProcedure {
  /** Its schema, or a test for schemas that come and go, such as a container group's. */
  schema: string | ((schema: string, catalog: Catalog) => boolean);
  name: string;
  /** As in CREATE PROCEDURE: `IN GUID NVARCHAR(32), OUT CODE INTEGER, OUT MESSAGES TABLE (TEXT NVARCHAR(200))`. */
  parameters: string;
  /** Result sets that no parameter stands for, in the same form. They follow the output tables. */
  results?: string;
  run(call: SystemCall): SystemAnswer | Promise<SystemAnswer>;
}

const parse = (list = ""): Callable["parameters"] => readParameters(new Tokens(`(${list})`));
const rowsOf = (answer: SystemAnswer[string], columns: Column[]): Value[][] =>
  ((answer ?? []) as Row[]).map((row) => columns.map(({ name }) => textOf(row[name])));

function callable(procedure: SystemProcedure, schema: string): Callable {
  const parameters = parse(procedure.parameters);
  return {
    schema,
    name: procedure.name,
    parameters,
    async run(session, inputs) {
      const call: SystemCall = { session, schema, scalars: {}, tables: {} };
      for (const { name, shape } of parameters.filter(({ direction }) => direction !== "OUT")) {
        if (!isTabular(shape)) call.scalars[name] = inputs.get(name) as Value;
        else
          call.tables[name] = (inputs.get(name) as Value[][]).map((row) =>
            Object.fromEntries(shape.map((column, at) => [column.name, row[at] ?? null])),
          );
      }
      const answer = await procedure.run(call);
      const outputs = parameters.map(({ name, shape }): [string, Datum] => [
        name,
        isTabular(shape) ? rowsOf(answer[name], shape) : textOf(answer[name] as Row[string]),
      ]);
      const resultSets = parse(procedure.results).map(({ name, shape }) =>
        resultSetOfRows(session, rowsOf(answer[name], shape as Column[]), shape as Column[]),
      );
      return { outputs: new Map(outputs), resultSets: await Promise.all(resultSets) };
    },
  };
}

/** The system procedures of one schema, or only the one of that `name`. */
export function systemProcedures(catalog: Catalog, schema: string, name?: string): Callable[] {
  const all: SystemProcedure[] = [...ADMINISTRATION_PROCEDURES];
  return all
    .filter((procedure) => (name ?? procedure.name) === procedure.name)
    .filter((procedure) =>
      typeof procedure.schema === "string" ? procedure.schema === schema : procedure.schema(schema, catalog),
    )
    .map((procedure) => callable(procedure, schema));
}
