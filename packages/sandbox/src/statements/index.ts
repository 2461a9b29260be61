import { ADMINISTRATION_STATEMENTS } from "../administration/index.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { MONITORING_STATEMENTS } from "../monitoring/index.ts";
import { ROUTINES_STATEMENTS } from "../routines/index.ts";
import { Compiler } from "../sql/compiler.ts";
import { seesQuery } from "../sql/query.ts";
import { ALTER_TABLE } from "./alter-table.ts";
import { CREATE_TABLE } from "./create-table.ts";
import { INSERTS } from "./insert.ts";
import { OBJECTS } from "./objects.ts";
import { FunctionCode, type Plan, type Result, type Statements, type Value } from "./plan.ts";
import { PRINCIPALS } from "./principals.ts";
import { select } from "./select.ts";
import { SESSION_CONTROL } from "./session-control.ts";
import { UPDATES } from "./update.ts";

// A routine runs statements and is one, so the table is put together on first use, once every module has loaded.
const allStatements = (): Statements =>
  Object.assign(
    {},
    ROUTINES_STATEMENTS,
    MONITORING_STATEMENTS,
    ADMINISTRATION_STATEMENTS,
    ALTER_TABLE,
    CREATE_TABLE,
    INSERTS,
    OBJECTS,
    PRINCIPALS,
    SESSION_CONTROL,
    UPDATES,
  );
let byPhrase: Statements | undefined;
let longestFirst: string[] | undefined;

/** Compiles the statement at the compiler's position, and stops where it ends. */
export function statement(compiler: Compiler): Plan {
  const { tokens } = compiler;
  byPhrase ??= allStatements();
  longestFirst ??= Object.keys(byPhrase).sort((a, b) => b.length - a.length);
  return seesQuery(tokens) || tokens.sees("(") ? select(compiler) : byPhrase[tokens.expect(...longestFirst)]!(compiler);
}

/** A session's statement. It is compiled again when the catalog or the session has changed. */
export class Prepared {
  readonly text: string;
  readonly #session: Session;
  #compiled: { stamp: string; plan: Plan; compiler: Compiler } | undefined;

  constructor(session: Session, text: string) {
    this.#session = session;
    this.text = text;
  }

  #current(): { plan: Plan; compiler: Compiler } {
    const stamp = `${this.#session.database.catalog.version} ${this.#session.version}`;
    if (this.#compiled?.stamp !== stamp) {
      const compiler = new Compiler(this.#session, this.text);
      const plan = statement(compiler);
      compiler.tokens.expectEnd();
      // In a CALL, a ? also stands for a table that comes back.
      if (plan.functionCode !== FunctionCode.call && compiler.parameters.length > plan.parameters.length)
        throw new SqlError(7, "parameters in this kind of statement");
      this.#compiled = { stamp, plan, compiler };
    }
    return this.#compiled;
  }

  /** The plan as last compiled. */
  get plan(): Plan {
    return (this.#compiled ?? this.#current()).plan;
  }

  async run(rows: Value[][], autocommit: boolean): Promise<Result> {
    const session = this.#session;
    const { plan, compiler } = this.#current();
    if (plan.writes && session.readOnly)
      throw new SqlError(7, "cannot change this transaction's access mode from read-only to update directly");
    await session.database.systemViews.fill(compiler.systemViews, session);
    try {
      return await plan.run(rows);
    } finally {
      if (autocommit) await session.transaction.commit();
    }
  }
}

/** Runs a statement that the sandbox wrote itself. */
export async function execute(session: Session, text: string): Promise<void> {
  const { errors } = await new Prepared(session, text).run([[]], true);
  if (errors?.[0]) throw errors[0];
}
