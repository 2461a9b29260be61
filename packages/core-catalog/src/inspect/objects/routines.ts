import type { Cell, ColumnType, Database } from "@hana-mcp/command";
import { catalogType, typeText } from "../../shared/describe-tables.ts";
import { type Found, findObject, type ObjectKind, rowsNamed } from "./find-object.ts";

export interface RoutineParameter {
  name: string;
  mode: string;
  /** As DDL writes it, or TABLE. */
  type: string;
  optional: boolean;
  columns?: { name: string; type: ColumnType }[];
}

export type Routine = Found & { parameters: RoutineParameter[] };

interface TypedRow {
  PARAMETER_NAME: string;
  DATA_TYPE_NAME: string;
  LENGTH: number | null;
  SCALE: number | null;
}

export const TYPE_COLUMNS = "PARAMETER_NAME, DATA_TYPE_NAME, LENGTH, SCALE";
export const typeOfRow = (row: Omit<TypedRow, "PARAMETER_NAME">): ColumnType =>
  catalogType(row.DATA_TYPE_NAME, row.LENGTH ?? undefined, row.SCALE ?? undefined);

const COMMON = "DEFINITION, SQL_SECURITY, DEFAULT_SCHEMA_NAME, IS_VALID, CREATE_TIME";

export const ROUTINES: Record<"PROCEDURE" | "FUNCTION", ObjectKind> = {
  PROCEDURE: {
    kind: "procedure",
    view: "PROCEDURES",
    nameColumn: "PROCEDURE_NAME",
    columns: `${COMMON}, READ_ONLY, RESULT_SET_COUNT`,
    listing: { command: "procedures", parameter: "procedure" },
  },
  FUNCTION: {
    kind: "function",
    view: "FUNCTIONS",
    nameColumn: "FUNCTION_NAME",
    columns: `${COMMON}, FUNCTION_USAGE_TYPE`,
    listing: { command: "functions", parameter: "functionName" },
  },
};

/** A procedure or function with its parameters. The three reads run at once. */
export async function describeRoutine(
  db: Database,
  kind: keyof typeof ROUTINES,
  schema: string | undefined,
  typed: string,
): Promise<Routine> {
  const read = <Row>(view: string, columns: string): Promise<Found<Row & TypedRow>[]> =>
    rowsNamed(
      db,
      {
        view: `${kind}_${view}`,
        nameColumn: `${kind}_NAME`,
        columns: `${TYPE_COLUMNS}, ${columns}`,
        orderBy: "POSITION",
      },
      schema,
      typed,
    );
  const [routine, parameters, columns] = await Promise.all([
    findObject(db, ROUTINES[kind], schema, typed),
    read<{ PARAMETER_TYPE: string; HAS_DEFAULT_VALUE: Cell }>("PARAMETERS", "PARAMETER_TYPE, HAS_DEFAULT_VALUE"),
    read<{ COLUMN_NAME: string }>("PARAMETER_COLUMNS", "COLUMN_NAME"),
  ]);
  const own = ({ name }: { name: string }): boolean => name === routine.name;
  const parameterOf = (row: (typeof parameters)[number]): RoutineParameter => {
    const isTable = row.DATA_TYPE_NAME.includes("TABLE");
    const fields = columns.filter((column) => own(column) && column.PARAMETER_NAME === row.PARAMETER_NAME);
    return {
      name: row.PARAMETER_NAME,
      mode: row.PARAMETER_TYPE,
      type: isTable ? "TABLE" : typeText(typeOfRow(row)),
      optional: row.HAS_DEFAULT_VALUE === "TRUE",
      columns: isTable ? fields.map((field) => ({ name: field.COLUMN_NAME, type: typeOfRow(field) })) : undefined,
    };
  };
  return Object.assign(routine, { parameters: parameters.filter(own).map(parameterOf) }) as Routine;
}

export const isRequired = ({ mode, optional }: RoutineParameter): boolean => mode.startsWith("IN") && !optional;

/** The parameters as a caller reads them. */
export function signature({ parameters }: Routine): object[] {
  return parameters.map(({ name, mode, type, optional, columns }) => ({
    name,
    mode,
    type,
    optional: optional || undefined,
    columns: columns?.map((column) => `${column.name} ${typeText(column.type)}`),
  }));
}

export const placeholdersOf = ({ parameters }: Routine): Record<string, string> =>
  Object.fromEntries(parameters.filter(isRequired).map(({ name }) => [name, `<${name}>`]));
