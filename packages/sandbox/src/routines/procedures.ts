import type { Routine } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import type { Tokens } from "../sql/tokens.ts";
import { Script, type Surroundings } from "./script.ts";
import { block } from "./script-statements.ts";
import type { Callable } from "./signature.ts";

/** Takes the rest of the statement, which is a body. */
export function readBody(tokens: Tokens): string {
  const from = tokens.at;
  tokens.at = tokens.list.length - (tokens.list.at(-2)?.value === ";" ? 2 : 1);
  const body = tokens.sourceFrom(from);
  tokens.accept(";");
  return body;
}

/** Reads and checks a whole body, and returns the function that runs it. */
export function wholeBlock(script: Script): () => Promise<unknown> {
  const run = block(script);
  script.tokens.expectEnd();
  return run;
}

type Stored = Pick<Routine, "schema" | "name" | "parameters" | "body" | "home" | "security" | "readOnly">;

export function surroundingsOf(routine: Omit<Stored, "parameters" | "body" | "name">, session: Session): Surroundings {
  const user = routine.security === "DEFINER" ? session.database.catalog.ownerOf(routine) : undefined;
  return { session, user: user ?? session.user, schema: routine.home, readOnly: routine.readOnly };
}

export function callableOf(routine: Stored): Callable {
  const { schema, name, parameters, body } = routine;
  return {
    schema,
    name,
    parameters,
    async run(session, inputs) {
      const script = new Script(body, surroundingsOf(routine, session), parameters, inputs);
      try {
        await wholeBlock(script)();
      } catch (error) {
        for (const { cursor } of script.resultSets) cursor.close();
        throw error;
      }
      const outputs = new Map(parameters.map((parameter) => [parameter.name, script.variable(parameter.name).datum]));
      return { outputs, resultSets: script.resultSets };
    },
  };
}
