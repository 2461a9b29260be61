import type { ObjectName } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import type { Tokens } from "../sql/tokens.ts";
import { readType, type Type } from "../sql/types.ts";
import type { Column, ResultSet, Value } from "../statements/plan.ts";

/** The type of a parameter or variable: a scalar's, or a table's columns. */
export type Shape = Type | Column[];
/** A scalar's value or a table's rows. */
export type Datum = Value | Value[][];

export interface RoutineParameter {
  name: string;
  direction: "IN" | "INOUT" | "OUT" | "RETURN";
  shape: Shape;
  /** As it was written. EMPTY for a table. */
  default?: string;
}

/** What CALL can run. */
export interface Callable extends ObjectName {
  parameters: RoutineParameter[];
  /** `resultSets` are those of the body's own queries. Output tables are among the `outputs`. */
  run(session: Session, inputs: Map<string, Datum>): Promise<{ outputs: Map<string, Datum>; resultSets: ResultSet[] }>;
}

export const isTabular = (shape: Shape): shape is Column[] => Array.isArray(shape);

export function readShape(tokens: Tokens): Shape {
  if (!tokens.accept("TABLE")) return readType(tokens);
  return tokens.parenthesizedList(() => ({ name: tokens.name(), type: readType(tokens) }));
}

export function readParameter(tokens: Tokens): RoutineParameter {
  const direction = tokens.accept("INOUT", "IN", "OUT") ?? "IN";
  const parameter = { direction, name: tokens.name(), shape: readShape(tokens) };
  if (!tokens.accept("DEFAULT")) return parameter;
  const from = tokens.at;
  do tokens.skip();
  while (!tokens.sees(",") && !tokens.sees(")") && tokens.peek().kind !== "end");
  return { ...parameter, default: tokens.sourceFrom(from) };
}

/** A list in parentheses, which may be empty or absent. */
export function readParameters(tokens: Tokens): RoutineParameter[] {
  return !tokens.sees("(") || tokens.accept("( )") ? [] : tokens.parenthesizedList(() => readParameter(tokens));
}
