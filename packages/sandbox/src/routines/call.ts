import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { value } from "../sql/expressions.ts";
import { tableReference } from "../sql/from.ts";
import { type Query, Scope } from "../sql/scope.ts";
import { FunctionCode, type Parameter, type Plan, type Value } from "../statements/plan.ts";
import { skipHints } from "../statements/select.ts";
import { readArguments } from "./arguments.ts";
import { callableOf, readBody } from "./procedures.ts";
import { type Callable, type Datum, isTabular, type RoutineParameter, readShape } from "./signature.ts";
import { systemProcedures } from "./system-procedures.ts";
import { allRows, queryOfRows, queryOfValue, resultSetOfRows, textRows } from "./values.ts";

export function readCallable(compiler: Compiler): Callable {
  const reference = compiler.reference();
  const own = compiler.lookUp(reference);
  if (own?.kind === "PROCEDURE") {
    compiler.require("EXECUTE", own);
    compiler.uses.add(own);
    return callableOf(own);
  }
  // Those of SYS have public synonyms.
  const [system] = systemProcedures(compiler.catalog, reference.qualified ? reference.schema : "SYS", reference.name);
  if (!system) throw new SqlError(328, reference.name, reference.position);
  return system;
}

/** Reads the argument of an input: an expression, or the name of a table. */
export function readInput(compiler: Compiler, { name, shape }: RoutineParameter): Query {
  if (!isTabular(shape)) return queryOfValue(value(compiler, new Scope()), shape);
  if (compiler.tokens.accept("EMPTY")) return queryOfRows([], shape);
  const scope = new Scope();
  const from = tableReference(compiler, scope);
  const { columns } = scope.sources[0]!;
  if (columns.length !== shape.length)
    throw new SqlError(1281, `wrong number or types of parameters in call: the table for ${name} has other columns`);
  return { sql: `SELECT ${columns.map(({ sql }, at) => `${sql} AS o${at}`).join(", ")} FROM ${from}`, columns };
}

export async function evaluateInputs(
  compiler: Compiler,
  inputs: Map<RoutineParameter, Query | undefined>,
  values: Value[] = [],
): Promise<Map<string, Datum>> {
  const data = new Map<string, Datum>();
  for (const [{ name, shape }, query] of inputs) {
    if (!query) continue;
    const rows = await textRows(compiler, query, isTabular(shape) ? shape.map(({ type }) => type) : [shape], values);
    data.set(name, isTabular(shape) ? rows : rows[0]![0]!);
  }
  return data;
}

/** The plan that runs `procedure` for a client, once `inputs` and the `?` marks of its outputs have been read. */
function callPlan(
  compiler: Compiler,
  procedure: Callable,
  inputs: Map<RoutineParameter, Query | undefined>,
  marks: Map<number, RoutineParameter>,
): Plan {
  const { session } = compiler;
  // The ? of an output table is no parameter: the table comes back as a result set.
  const slots = compiler.parameters.flatMap((parameter, index): (Parameter & { index: number })[] => {
    const { name, direction = "IN", shape = parameter.type } = marks.get(index) ?? {};
    if (isTabular(shape)) return [];
    return [
      {
        index,
        name,
        direction: direction as Parameter["direction"],
        type: direction === "OUT" ? shape : parameter.type,
      },
    ];
  });
  const columns = slots.filter(({ direction }) => direction !== "IN").map(({ name = "", type }) => ({ name, type }));
  return {
    functionCode: FunctionCode.call,
    parameters: slots,
    writes: true,
    async run([received = []]) {
      const values: Value[] = [];
      for (const [at, { index }] of slots.filter(({ direction }) => direction !== "OUT").entries())
        values[index] = received[at] ?? null;
      const { outputs, resultSets } = await procedure.run(session, await evaluateInputs(compiler, inputs, values));
      const tables = procedure.parameters.flatMap(({ name, direction, shape }) =>
        direction === "OUT" && isTabular(shape) ? resultSetOfRows(session, outputs.get(name) as Value[][], shape) : [],
      );
      const scalars = [columns.map(({ name }) => outputs.get(name) as Value)];
      const [row = []] = columns.length ? await allRows(await resultSetOfRows(session, scalars, columns)) : [];
      return { outputs: { columns, values: row }, resultSets: [...(await Promise.all(tables)), ...resultSets] };
    },
  };
}

/** Reads one argument of a client's call, and notes which parameter its `?` stands for. */
function readClientArgument(
  compiler: Compiler,
  parameter: RoutineParameter,
  marks: Map<number, RoutineParameter>,
): Query | undefined {
  const { tokens } = compiler;
  const { kind, value: index } = tokens.peek();
  if (kind === "parameter" && (tokens.sees(",", 1) || tokens.sees(")", 1))) marks.set(Number(index), parameter);
  if (parameter.direction !== "OUT") return readInput(compiler, parameter);
  if (!tokens.accept("NULL")) tokens.take("parameter");
  return undefined;
}

export function call(compiler: Compiler): Plan {
  const procedure = readCallable(compiler);
  const marks = new Map<number, RoutineParameter>();
  const inputs = readArguments(compiler, procedure, (parameter) => readClientArgument(compiler, parameter, marks));
  skipHints(compiler);
  return callPlan(compiler, procedure, inputs, marks);
}

/** `DO (IN A INTEGER => ?, …) BEGIN … END`: a procedure that runs once. */
export function anonymousBlock(compiler: Compiler): Plan {
  const { tokens, schema } = compiler;
  const marks = new Map<number, RoutineParameter>();
  const inputs = new Map<RoutineParameter, Query | undefined>();
  const readOne = (): void => {
    const parameter = { direction: tokens.expect("IN", "OUT"), name: tokens.name(), shape: readShape(tokens) };
    tokens.expect("=>");
    inputs.set(parameter, readClientArgument(compiler, parameter, marks));
  };
  if (tokens.sees("(") && !tokens.accept("( )")) tokens.parenthesizedList(readOne);
  const block = { schema, name: "", home: schema, parameters: [...inputs.keys()], body: readBody(tokens) };
  return callPlan(compiler, callableOf({ ...block, security: "INVOKER", readOnly: false }), inputs, marks);
}
