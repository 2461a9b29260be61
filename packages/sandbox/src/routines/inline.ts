import type { CatalogObject, Routine, View } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { convert, type Expr } from "../sql/convert.ts";
import { value } from "../sql/expressions.ts";
import { viewQuery } from "../sql/from.ts";
import { textValue } from "../sql/primary.ts";
import { query, renamed, seesQuery } from "../sql/query.ts";
import { type Query, Scope } from "../sql/scope.ts";
import { readType, type Type } from "../sql/types.ts";
import { readArguments } from "./arguments.ts";
import { isTabular } from "./signature.ts";
import { boundTo } from "./values.ts";

// Functions and parameterised views are written into the query that uses them.

type Variables = Map<string, Expr | Query>;

const isQuery = (variable: Expr | Query): variable is Query => "columns" in variable;

function withVariables<Result>(compiler: Compiler, variables: Variables, compile: () => Result): Result {
  const outer = compiler.variables;
  compiler.variables = variables;
  try {
    return compile();
  } finally {
    compiler.variables = outer;
  }
}

function readVariable(compiler: Compiler): Expr | Query {
  const { tokens, variables } = compiler;
  let name = tokens.name();
  // A field of a trigger's row.
  if (!variables.has(name) && tokens.accept(".")) name += `.${tokens.name()}`;
  const variable = variables.get(name);
  if (!variable) throw new SqlError(1287, `identifier must be declared: ${name}`);
  return variable;
}

/** A function's body may declare and assign variables, and return a query. */
function readFunctionBody(compiler: Compiler, variables: Variables): Query | undefined {
  const { tokens } = compiler;
  let returned: Query | undefined;
  tokens.expect("BEGIN");
  for (; !returned && !tokens.sees("END"); tokens.expect(";")) {
    if (tokens.accept("RETURN")) {
      returned = query(compiler);
      continue;
    }
    const declares = tokens.accept("DECLARE");
    if (!declares && !tokens.sees("=", 1) && !tokens.sees(":=", 1))
      throw new SqlError(7, "in the sandbox, a function has only declarations, assignments and RETURN");
    const name = tokens.name();
    if (declares) variables.set(name, boundTo(readType(tokens), null));
    if (!tokens.accept("=", ":=", "DEFAULT")) continue;
    const known = variables.get(name);
    if (known && !isQuery(known)) variables.set(name, convert(value(compiler, new Scope()), known.type));
    else if (seesQuery(tokens)) variables.set(name, query(compiler));
    else throw new SqlError(1287, `identifier must be declared: ${name}`);
  }
  tokens.expect("END");
  tokens.expectEnd();
  return returned;
}

/** What a function gives for these arguments. It reads the compiler's tokens, which are the function's body. */
export function functionResult(
  compiler: Compiler,
  { parameters }: Pick<Routine, "parameters">,
  given: Variables,
): Expr | Query {
  const variables: Variables = new Map(
    parameters.map(({ name, shape }) => [name, given.get(name) ?? boundTo(shape, isTabular(shape) ? [] : null)]),
  );
  const returned = withVariables(compiler, variables, () => readFunctionBody(compiler, variables));
  const { name, shape } = parameters.find(({ direction }) => direction === "RETURN")!;
  if (!isTabular(shape)) return variables.get(name)!;
  if (!returned) throw new SqlError(1319, "a table function needs a RETURN statement");
  const { sql, columns } = renamed(
    returned,
    shape.map((column) => column.name),
  );
  const list = shape.map(
    ({ type }, at) => `${convert({ sql: `o${at}`, type: columns[at]!.type }, type).sql} AS o${at}`,
  );
  return { sql: `SELECT ${list.join(", ")} FROM (${sql})`, columns: shape };
}

function scalarArguments(compiler: Compiler, scope: Scope, object: Routine | View): Variables {
  const given = readArguments(compiler, { name: object.name, parameters: object.parameters ?? [] }, ({ shape }) =>
    convert(value(compiler, scope), shape as Type),
  );
  return new Map([...given].map(([{ name }, expr]) => [name, expr]));
}

function callFunction(compiler: Compiler, scope: Scope, routine: Routine): Expr | Query {
  compiler.require("EXECUTE", routine);
  const given = scalarArguments(compiler, scope, routine);
  const user = (routine.security === "DEFINER" && compiler.catalog.ownerOf(routine)) || compiler.user;
  return compiler.within(routine.body, routine.home, user, () => functionResult(compiler, routine, given));
}

/** `(PLACEHOLDER."$$NAME$$" => value, …)`, the arguments of a calculation view. */
function placeholders(compiler: Compiler, { parameters = [] }: View): Variables {
  const { tokens } = compiler;
  const given: Variables = new Map();
  const readOne = (): void => {
    const [, name] = [tokens.expect("PLACEHOLDER ."), tokens.name(), tokens.expect("=>")];
    given.set(name, convert(value(compiler, new Scope()), textValue("").type));
  };
  if (tokens.sees("(")) tokens.parenthesizedList(readOne);
  return new Map(
    parameters.map(({ name, shape, default: text }) => {
      const expr = given.get(`$$${name}$$`) ?? (text !== undefined && textValue(text));
      if (!expr) throw new SqlError(2048, `column store error: required variable $$${name}$$ is not set`);
      return [name, convert(expr as Expr, shape as Type)];
    }),
  );
}

/** Takes the name that stands here, if it is that of a `wanted` object. */
function acceptObject<Wanted extends CatalogObject>(
  compiler: Compiler,
  wanted: (object: CatalogObject) => boolean,
): Wanted | undefined {
  const { tokens } = compiler;
  const qualified = tokens.sees(".", 1);
  if (!tokens.seesName() || (qualified && !compiler.catalog.schemas.has(tokens.peek().value))) return undefined;
  const name = tokens.peek(qualified ? 2 : 0).value;
  const object = compiler.lookUp({
    schema: qualified ? tokens.peek().value : compiler.schema,
    name,
    qualified,
    position: 0,
  });
  if (!object || !wanted(object)) return undefined;
  tokens.at += qualified ? 3 : 1;
  compiler.uses.add(object);
  return object as Wanted;
}

/** Reads a scalar variable or the call of a user's function, if one stands here. */
export function routineValue(compiler: Compiler, scope: Scope): Expr | undefined {
  const { tokens } = compiler;
  const calls = tokens.sees("(", tokens.sees(".", 1) ? 3 : 1);
  const routine = calls && acceptObject<Routine>(compiler, ({ kind }) => kind === "FUNCTION");
  const result = routine ? callFunction(compiler, scope, routine) : tokens.accept(":") && readVariable(compiler);
  if (result && isQuery(result)) throw new SqlError(266, "a table is no scalar value");
  return result;
}

/** Reads a table variable, a table function or a view with parameters, if one stands here. */
export function routineTable(compiler: Compiler): Query | undefined {
  const object = acceptObject<Routine | View>(
    compiler,
    (candidate) =>
      candidate.kind === "FUNCTION" || (candidate.kind === "VIEW" && Boolean(candidate.parameters?.length)),
  );
  if (object?.kind === "VIEW") {
    compiler.require("SELECT", object);
    const given = object.calculation ? placeholders(compiler, object) : scalarArguments(compiler, new Scope(), object);
    return withVariables(compiler, given, () => viewQuery(compiler, object));
  }
  const result = object
    ? callFunction(compiler, new Scope(), object)
    : compiler.tokens.accept(":") && readVariable(compiler);
  if (result && !isQuery(result)) throw new SqlError(266, "a scalar value is no table");
  return result;
}
