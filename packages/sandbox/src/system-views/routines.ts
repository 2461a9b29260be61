import type { ObjectName, Routine, View } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import { isTabular, type RoutineParameter } from "../routines/signature.ts";
import { systemProcedures } from "../routines/system-procedures.ts";
import type { Type } from "../sql/types.ts";
import { isValid, typeColumns, visible } from "./catalog.ts";
import { ROUTINE_COLUMNS } from "./columns/routines.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

type AnyRoutine = Partial<Routine> & ObjectName & Pick<Routine, "parameters">;

function routinesOf(session: Session, kind: Routine["kind"]): AnyRoutine[] {
  const { catalog } = session.database;
  const builtIn =
    kind === "PROCEDURE" ? [...catalog.schemas.keys()].flatMap((schema) => systemProcedures(catalog, schema)) : [];
  return [...(visible(session, kind) as Routine[]), ...builtIn];
}

const named = (kind: string, { schema, name, id }: ObjectName & { id?: number }): Row => ({
  SCHEMA_NAME: schema,
  [`${kind}_NAME`]: name,
  [`${kind}_OID`]: id,
});
const count = ({ parameters }: AnyRoutine, wanted: string): number =>
  parameters.filter(({ direction }) => direction === wanted).length;
const defaultOf = ({ default: text }: RoutineParameter): Row => ({
  HAS_DEFAULT_VALUE: text !== undefined,
  DEFAULT_VALUE: text?.replace(/^'(.*)'$/s, (_, inner: string) => inner.replaceAll("''", "'")),
});

const routineRows =
  (kind: Routine["kind"], own: (routine: AnyRoutine) => Row) =>
  (session: Session): Row[] =>
    routinesOf(session, kind).map((routine) => ({
      ...named(kind, routine),
      SQL_SECURITY: routine.security ?? "DEFINER",
      DEFAULT_SCHEMA_NAME: routine.home,
      INPUT_PARAMETER_COUNT: count(routine, "IN"),
      IS_ENCRYPTED: false,
      DEFINITION: routine.definition,
      [`${kind}_TYPE`]: routine.definition ? "SQLSCRIPT2" : "BUILTIN",
      IS_VALID: isValid(session, routine),
      IS_DETERMINISTIC: routine.deterministic ?? false,
      OWNER_NAME: session.database.catalog.schema(routine.schema).owner,
      CREATE_TIME: routine.created,
      ...own(routine),
    }));

const parameterRows =
  (kind: Routine["kind"]) =>
  (session: Session): Row[] =>
    routinesOf(session, kind).flatMap((routine) =>
      routine.parameters.map((parameter, at) => ({
        ...named(kind, routine),
        PARAMETER_NAME: parameter.name,
        ...(isTabular(parameter.shape) ? { DATA_TYPE_NAME: "TABLE_TYPE" } : typeColumns(parameter.shape)),
        POSITION: at + 1,
        IS_INPLACE_TYPE: isTabular(parameter.shape),
        PARAMETER_TYPE: parameter.direction,
        IS_NULLABLE: true,
        ...defaultOf(parameter),
      })),
    );

const parameterColumnRows =
  (kind: Routine["kind"]) =>
  (session: Session): Row[] =>
    routinesOf(session, kind).flatMap((routine) =>
      routine.parameters.flatMap(({ name: PARAMETER_NAME, shape }, position) =>
        (isTabular(shape) ? shape : []).map(({ name, type }, at) => {
          const { DATA_TYPE_NAME, LENGTH, SCALE } = typeColumns(type);
          return {
            ...named(kind, routine),
            PARAMETER_NAME,
            PARAMETER_POSITION: position + 1,
            COLUMN_NAME: name,
            POSITION: at + 1,
            DATA_TYPE_NAME,
            LENGTH,
            SCALE,
            IS_NULLABLE: true,
          };
        }),
      ),
    );

const viewParameters =
  (calculation: boolean, row: (view: View, parameter: RoutineParameter, at: number) => Row) =>
  (session: Session): Row[] =>
    visible(session, "VIEW")
      .filter((view) => Boolean(view.calculation) === calculation)
      .flatMap((view) => view.parameters?.map((parameter, at) => row(view, parameter, at)) ?? []);

export const ROUTINES_VIEWS: SystemView[] = defineViews(ROUTINE_COLUMNS, {
  PROCEDURES: routineRows("PROCEDURE", (routine) => ({
    OUTPUT_PARAMETER_COUNT: count(routine, "OUT"),
    INOUT_PARAMETER_COUNT: count(routine, "INOUT"),
    RESULT_SET_COUNT: routine.resultSets ?? 0,
    READ_ONLY: routine.readOnly ?? false,
    IS_HEADER_ONLY: false,
  })),
  PROCEDURE_PARAMETERS: parameterRows("PROCEDURE"),
  PROCEDURE_PARAMETER_COLUMNS: parameterColumnRows("PROCEDURE"),
  FUNCTIONS: routineRows("FUNCTION", ({ parameters }) => ({
    RETURN_VALUE_COUNT: 1,
    FUNCTION_USAGE_TYPE: isTabular(parameters.at(-1)!.shape) ? "TABLE" : "SCALAR",
  })),
  FUNCTION_PARAMETERS: parameterRows("FUNCTION"),
  FUNCTION_PARAMETER_COLUMNS: parameterColumnRows("FUNCTION"),
  TRIGGERS: (session) =>
    visible(session, "TRIGGER").map((trigger) => ({
      ...named("TRIGGER", trigger),
      OWNER_NAME: session.database.catalog.schema(trigger.schema).owner,
      SUBJECT_TABLE_SCHEMA: trigger.table.schema,
      SUBJECT_TABLE_NAME: trigger.table.name,
      TRIGGER_ACTION_TIME: trigger.time,
      TRIGGER_EVENT: trigger.events.join(", "),
      TRIGGERED_ACTION_LEVEL: trigger.level,
      DEFINITION: trigger.definition,
      IS_VALID: isValid(session, trigger),
      IS_ENABLED: true,
      CREATE_TIME: trigger.created,
    })),
  LIBRARIES: (session) =>
    visible(session, "LIBRARY").map((library) => ({
      ...named("LIBRARY", library),
      DEFINITION: library.definition,
      LIBRARY_TYPE: "SQLSCRIPT",
      IS_VALID: true,
      CREATE_TIME: library.created,
    })),
  LIBRARY_MEMBERS: (session) =>
    visible(session, "LIBRARY").flatMap((library) =>
      library.members.map(({ name, type, access, definition }) => ({
        ...named("LIBRARY", library),
        MEMBER_NAME: name,
        MEMBER_TYPE: type,
        ACCESS_MODE: access,
        DEFINITION: definition,
      })),
    ),
  VIEW_PARAMETERS: viewParameters(false, (view, parameter, at) => ({
    ...named("VIEW", view),
    PARAMETER_NAME: parameter.name,
    ...typeColumns(parameter.shape as Type),
    POSITION: at + 1,
    ...defaultOf(parameter),
  })),
  CS_VIEW_PARAMETERS: viewParameters(true, (view, { name, default: text }) => ({
    SCHEMA_NAME: view.schema,
    OBJECT_NAME: view.name,
    PARAMETER_NAME: `$$${name}$$`,
    IS_MANDATORY: text === undefined,
    DEFAULT_VALUE: text ?? "",
    EVALUATED_DEFAULT_VALUE: text ?? "",
    IS_DEFAULT_VALUE_VOLATILE: false,
  })),
});
