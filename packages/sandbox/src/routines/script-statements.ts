import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { predicate, value } from "../sql/expressions.ts";
import { query, seesQuery } from "../sql/query.ts";
import { Scope } from "../sql/scope.ts";
import { TYPES, type Type } from "../sql/types.ts";
import { statement } from "../statements/index.ts";
import type { Plan, Value } from "../statements/plan.ts";
import { readArguments } from "./arguments.ts";
import { evaluateInputs, readCallable, readInput } from "./call.ts";
import { type Jump, rowsOfPiece, type Script, type Step, type Variable } from "./script.ts";
import { isTabular, readShape } from "./signature.ts";
import { queryOfValue } from "./values.ts";

const MOST_TURNS = 100_000;

function scalar(script: Script, type: Type, read = value): () => Promise<Value> {
  const piece = script.piece((compiler) => queryOfValue(read(compiler, new Scope()), type));
  return async () => (await rowsOfPiece(piece))[0]![0]!;
}

function condition(script: Script): () => Promise<boolean> {
  const evaluate = scalar(script, TYPES.BOOLEAN, predicate);
  return async () => (await evaluate()) === "TRUE";
}

/** Reads what follows the equals sign. A table variable needs no declaration. */
function assignment(script: Script, name: string): Step {
  const known = script.variables.get(name);
  if (known ? !isTabular(known.shape) : !seesQuery(script.tokens)) {
    const variable = script.variable(name);
    const evaluate = scalar(script, variable.shape as Type);
    return async () => void (variable.datum = await evaluate());
  }
  const piece = script.piece((compiler) => query(compiler));
  const variable = known ?? script.declare(name, piece.checked.columns);
  return async () => void (variable.datum = await rowsOfPiece(piece, variable.shape as typeof piece.checked.columns));
}

/** A query with an INTO, if one stands here. */
function selectInto(script: Script): Step | undefined {
  const { tokens } = script;
  const start = tokens.at;
  while (!tokens.sees("INTO") && !tokens.sees(";")) tokens.skip();
  if (tokens.sees(";")) return void (tokens.at = start);
  const head = tokens.sourceFrom(start);
  tokens.expect("INTO");
  const targets = tokens.commas(() => script.variable(tokens.name()));
  const rest = tokens.at;
  while (!tokens.sees(";")) tokens.skip();
  const piece = script.pieceOf(`${head} ${tokens.sourceFrom(rest)}`, (compiler) => {
    const compiled = query(compiler);
    compiler.tokens.expectEnd();
    return compiled;
  });
  return async () => {
    const rows = await rowsOfPiece(
      piece,
      targets.map(({ shape }) => ({ type: shape as Type })),
    );
    if (rows.length === 0) throw new SqlError(1299, "no data found");
    if (rows.length > 1) throw new SqlError(1300, "fetch returns more than requested number of rows");
    for (const [at, target] of targets.entries()) target.datum = rows[0]![at]!;
  };
}

async function runPlan(script: Script, compiler: Compiler, plan: Plan): Promise<void> {
  await compiler.session.database.systemViews.fill(compiler.systemViews, compiler.session);
  const { errors, resultSets = [] } = await plan.run([[]]);
  if (errors?.[0]) throw errors[0];
  script.resultSets.push(...resultSets);
}

function plainSql(script: Script): Step {
  const piece = script.piece(statement);
  if (piece.checked.writes && script.around.readOnly)
    throw new SqlError(7, "a statement that writes, in a READS SQL DATA procedure");
  if (piece.checked.columns) script.queries++;
  return () => runPlan(script, ...piece.compile());
}

function dynamicSql(script: Script): Step {
  const text = scalar(script, TYPES.NCLOB);
  return async () => {
    const compiler = script.compilerOf((await text()) ?? "");
    const plan = statement(compiler);
    compiler.tokens.expectEnd();
    await runPlan(script, compiler, plan);
  };
}

function innerCall(script: Script): Step {
  const targets = new Map<string, Variable>();
  const piece = script.piece((compiler) => {
    const procedure = readCallable(compiler);
    const inputs = readArguments(compiler, procedure, (parameter) => {
      const { name, direction, shape } = parameter;
      if (direction === "IN") return readInput(compiler, parameter);
      compiler.tokens.accept(":");
      const target = compiler.tokens.name();
      targets.set(
        name,
        isTabular(shape) && !script.variables.has(target) ? script.declare(target, shape) : script.variable(target),
      );
      return undefined;
    });
    return { procedure, inputs };
  });
  return async () => {
    const [compiler, { procedure, inputs }] = piece.compile();
    const given = await evaluateInputs(compiler, inputs);
    for (const { name, direction } of procedure.parameters)
      if (direction === "INOUT") given.set(name, targets.get(name)!.datum);
    const { outputs, resultSets } = await procedure.run(compiler.session, given);
    for (const [name, target] of targets) target.datum = outputs.get(name) ?? null;
    script.resultSets.push(...resultSets);
  };
}

function loop(script: Script, ending: string, goesOn: (turn: number) => Promise<boolean>): Step {
  script.tokens.expect("DO");
  const body = statements(script);
  script.tokens.expect(ending);
  return async () => {
    for (let turn = 0; await goesOn(turn); turn++) {
      script.around.session.throwIfStopped();
      if (turn > MOST_TURNS) throw new SqlError(7, `a loop of more than ${MOST_TURNS} turns`);
      const jump = await body();
      if (jump === "RETURN") return jump;
      if (jump === "BREAK") break;
    }
    return undefined;
  };
}

function branches(script: Script): Step {
  const { tokens } = script;
  const [holds, , then] = [condition(script), tokens.expect("THEN"), statements(script)];
  const next = tokens.expect("ELSEIF", "ELSE", "END IF");
  const otherwise = next === "ELSEIF" ? branches(script) : next === "ELSE" ? statements(script) : undefined;
  if (next === "ELSE") tokens.expect("END IF");
  return async () => ((await holds()) ? then() : otherwise?.());
}

const jump = (to: Jump) => (): Step => () => Promise.resolve(to);

const KEYWORDS: Record<string, (script: Script) => Step> = {
  DECLARE(script) {
    const { tokens } = script;
    const name = tokens.name();
    tokens.accept("CONSTANT");
    script.declare(name, readShape(tokens));
    return tokens.accept("=", ":=", "DEFAULT") ? assignment(script, name) : jump(undefined)();
  },
  IF: branches,
  WHILE: (script) => loop(script, "END WHILE", condition(script)),
  FOR(script) {
    const { tokens } = script;
    const name = tokens.name();
    const counter = script.variables.get(name) ?? script.declare(name, TYPES.INTEGER);
    const [, first, , last] = [
      tokens.expect("IN"),
      scalar(script, TYPES.BIGINT),
      tokens.expect(".."),
      scalar(script, TYPES.BIGINT),
    ];
    let [from, to] = [0, 0];
    return loop(script, "END FOR", async (turn) => {
      if (turn === 0) [from, to] = [Number(await first()), Number(await last())];
      if (from + turn > to) return false;
      counter.datum = String(from + turn);
      return true;
    });
  },
  "SIGNAL SQL_ERROR_CODE"(script) {
    const code = Number(script.tokens.integer());
    const message = script.tokens.accept("SET MESSAGE_TEXT =") && scalar(script, TYPES.NVARCHAR);
    return async () => {
      throw new SqlError(code, `user-defined error: ${(await message?.()) ?? ""}`);
    };
  },
  CALL: innerCall,
  EXEC: dynamicSql,
  "EXECUTE IMMEDIATE": dynamicSql,
  RETURN: jump("RETURN"),
  BREAK: jump("BREAK"),
  CONTINUE: jump("CONTINUE"),
};

function oneStatement(script: Script): Step {
  const { tokens } = script;
  if (tokens.sees("BEGIN")) return block(script);
  if (tokens.sees("=", 1) || tokens.sees(":=", 1)) {
    const name = tokens.name();
    tokens.next();
    return assignment(script, name);
  }
  const keyword = tokens.accept(...Object.keys(KEYWORDS));
  if (keyword) return KEYWORDS[keyword]!(script);
  return (seesQuery(tokens) && selectInto(script)) || plainSql(script);
}

function statements(script: Script): Step {
  const steps: Step[] = [];
  while (!["END", "ELSE", "ELSEIF"].some((word) => script.tokens.sees(word))) {
    steps.push(oneStatement(script));
    script.tokens.expect(";");
  }
  return async () => {
    for (const step of steps) {
      const jumped = await step();
      if (jumped) return jumped;
    }
    return undefined;
  };
}

/** Reads and checks `BEGIN … END`, and returns the function that runs it. */
export function block(script: Script): Step {
  script.tokens.expect("BEGIN SEQUENTIAL EXECUTION", "BEGIN");
  const body = statements(script);
  script.tokens.expect("END");
  return body;
}
