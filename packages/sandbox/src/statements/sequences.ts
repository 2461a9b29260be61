import type { Sequence } from "../catalog/objects.ts";
import type { Tokens } from "../sql/tokens.ts";

type Options = Pick<Sequence, "start" | "increment" | "min" | "max" | "cycle">;

const LARGEST = 4_611_686_018_427_387_903n;

/** Reads the options of a sequence or an identity column. `sql` is the same for the engine. */
export function sequenceOptions(tokens: Tokens): Options & { sql: string } {
  const given = new Map<string, bigint>();
  const valued = ["START WITH", "INCREMENT BY", "MINVALUE", "MAXVALUE", "CACHE"];
  for (
    let option;
    (option = tokens.accept(...valued, "CYCLE", "NO CYCLE", "NO MINVALUE", "NO MAXVALUE", "NO CACHE"));
  ) {
    given.set(option, valued.includes(option) ? tokens.integer() : 1n);
  }
  const increment = given.get("INCREMENT BY") ?? 1n;
  const min = given.get("MINVALUE") ?? (increment > 0n ? 1n : -LARGEST);
  const max = given.get("MAXVALUE") ?? (increment > 0n ? LARGEST : -1n);
  const [start, cycle] = [given.get("START WITH") ?? (increment > 0n ? min : max), given.has("CYCLE")];
  const sql = `INCREMENT BY ${increment} MINVALUE ${min} MAXVALUE ${max} START WITH ${start}${cycle ? " CYCLE" : ""}`;
  return { start, increment, min, max, cycle, sql };
}
