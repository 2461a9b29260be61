import type { CatalogObject } from "../catalog/objects.ts";
import type { User } from "../catalog/security.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { Compiler } from "../sql/compiler.ts";
import type { Query } from "../sql/scope.ts";
import { Tokens } from "../sql/tokens.ts";
import type { ResultSet, Value } from "../statements/plan.ts";
import { type Datum, isTabular, type RoutineParameter, type Shape } from "./signature.ts";
import { boundTo, textRows } from "./values.ts";

export interface Variable {
  shape: Shape;
  datum: Datum;
}

/** What a statement tells the blocks around it. */
export type Jump = "RETURN" | "BREAK" | "CONTINUE" | undefined;
export type Step = () => Promise<Jump | void>;

export interface Surroundings {
  session: Session;
  /** Whose privileges count, and where unqualified names resolve. */
  user: User;
  schema: string;
  readOnly: boolean;
}

/** A piece of SQL in a script: as it compiled when it was read, and the function that compiles it for a run. */
export interface Piece<Result> {
  checked: Result;
  compile(): [Compiler, Result];
}

/** One run of a SQLScript body: its tokens and its variables. */
export class Script {
  readonly tokens: Tokens;
  readonly around: Surroundings;
  readonly variables = new Map<string, Variable>();
  readonly uses = new Set<CatalogObject>();
  readonly resultSets: ResultSet[] = [];
  /** How many of its queries are result sets. */
  queries = 0;

  constructor(
    body: string,
    around: Surroundings,
    parameters: readonly RoutineParameter[],
    inputs?: Map<string, Datum>,
  ) {
    this.tokens = new Tokens(body);
    this.around = around;
    for (const { name, shape } of parameters) this.declare(name, shape, inputs?.get(name));
  }

  declare(name: string, shape: Shape, datum: Datum = isTabular(shape) ? [] : null): Variable {
    return this.variables.set(name, { shape, datum }).get(name)!;
  }

  variable(name: string): Variable {
    const variable = this.variables.get(name);
    if (!variable) throw new SqlError(1287, `identifier must be declared: ${name}`);
    return variable;
  }

  compilerOf(text: string): Compiler {
    const { session, user, schema } = this.around;
    const variables = new Map([...this.variables].map(([name, { shape, datum }]) => [name, boundTo(shape, datum)]));
    return Object.assign(new Compiler(session, text), { user, schema, variables });
  }

  /** Compiles `text` now, to check it, and again at each run, with the values that the variables have then. */
  pieceOf<Result>(text: string, read: (compiler: Compiler) => Result): Piece<Result> & { length: number } {
    const compile = (): [Compiler, Result] => {
      const compiler = this.compilerOf(text);
      return [compiler, read(compiler)];
    };
    const [compiler, checked] = compile();
    for (const object of compiler.uses) this.uses.add(object);
    return { checked, compile, length: compiler.tokens.at };
  }

  /** Reads the piece of SQL that stands here. */
  piece<Result>(read: (compiler: Compiler) => Result): Piece<Result> {
    const piece = this.pieceOf(this.tokens.text.slice(this.tokens.peek().start), read);
    this.tokens.at += piece.length;
    return piece;
  }
}

/** A query's rows as text, in the types of `columns` or else its own. */
export function rowsOfPiece(
  piece: Piece<Query>,
  columns: readonly Pick<Query["columns"][0], "type">[] = piece.checked.columns,
): Promise<Value[][]> {
  return textRows(
    ...piece.compile(),
    columns.map(({ type }) => type),
  );
}
