import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import type { RoutineParameter } from "./signature.ts";

/**
 * Reads a call's arguments, by position or as `NAME => value`, in the order written. An input that is left out is
 * read from its default.
 */
export function readArguments<Argument>(
  compiler: Compiler,
  routine: { name: string; parameters: readonly RoutineParameter[] },
  read: (parameter: RoutineParameter) => Argument,
): Map<RoutineParameter, Argument> {
  const { tokens } = compiler;
  const parameters = routine.parameters.filter(({ direction }) => direction !== "RETURN");
  const given = new Map<RoutineParameter, Argument>();
  const mismatch = (detail: string): SqlError =>
    new SqlError(1281, `wrong number or types of parameters in call: ${routine.name}: ${detail}`);
  const readOne = (): void => {
    const name = tokens.sees("=>", 1) ? tokens.name() : undefined;
    if (name) tokens.expect("=>");
    const parameter = name ? parameters.find((candidate) => candidate.name === name) : parameters[given.size];
    if (!parameter || given.has(parameter)) throw mismatch(name ?? "too many arguments");
    given.set(parameter, read(parameter));
  };
  if (tokens.sees("(") && !tokens.accept("( )")) tokens.parenthesizedList(readOne);
  for (const parameter of parameters.filter((candidate) => !given.has(candidate))) {
    if (parameter.default === undefined) throw mismatch(`${parameter.name} is not bound`);
    given.set(
      parameter,
      compiler.within(parameter.default, compiler.schema, compiler.user, () => read(parameter)),
    );
  }
  return given;
}
