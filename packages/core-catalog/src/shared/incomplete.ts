import type { Command, Database } from "@hana-mcp/command";
import { hiddenRows } from "./checks.ts";

export interface Incomplete {
  /** Present when HANA has hidden rows from the user. */
  incomplete?: { message: string; needs: string };
}

/** Says so when the views behind `answer` hide rows, so that an empty answer never reads as "nothing is wrong". */
export async function withHiddenRowsNoted<Result extends object>(
  db: Database,
  answer: Promise<Result> | Result,
  privileges?: readonly string[],
): Promise<Result & Incomplete> {
  const [incomplete, result] = await Promise.all([hiddenRows(db, privileges), answer]);
  if (!incomplete) return result;
  const summary = "summary" in result && { summary: `Only as far as this user can see: ${String(result.summary)}` };
  return { incomplete, ...result, ...summary };
}

export function notingHiddenRows<Name extends string, Args, Result extends object>(
  command: Command<Name, Args, Result>,
  privileges?: readonly string[],
): Command<Name, Args, Result & Incomplete> {
  return {
    ...command,
    run: (args, context) => withHiddenRowsNoted(context.db, command.run(args, context), privileges),
  };
}
