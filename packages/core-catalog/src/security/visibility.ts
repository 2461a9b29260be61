import type { Command, Database } from "@hana-mcp/command";
import { hiddenRows } from "../shared/checks.ts";

export interface Caveat {
  warning?: string;
  needs?: string;
}

/** Says so when HANA may have left rows out of `answer`, so that an empty one never reads as "there is nothing". */
export async function withCaveat<Result extends object>(
  db: Database,
  answer: Promise<Result> | Result,
  privileges?: readonly string[],
): Promise<Result & Caveat> {
  const [result, hidden] = await Promise.all([answer, hiddenRows(db, privileges)]);
  return hidden ? { ...result, warning: hidden.message, needs: hidden.needs } : result;
}

export function sayingWhatIsHidden<Name extends string, Args, Result extends object>(
  command: Command<Name, Args, Result>,
  privileges?: readonly string[],
): Command<Name, Args, Result & Caveat> {
  return { ...command, run: (args, context) => withCaveat(context.db, command.run(args, context), privileges) };
}
