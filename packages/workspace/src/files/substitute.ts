import { createContext, Script } from "node:vm";
import { CommandError, messageOf, parameterError } from "@hana-mcp/command";
import { withEndingsAt } from "./match.ts";
import type { Search } from "./search.ts";

export type Substitution = Pick<Search, "pattern" | "literal" | "ignoreCase"> & { replacement: string };

const MATCHING_MS = 2000;

function expressionOf({ pattern, literal, ignoreCase }: Substitution): RegExp {
  const source = literal ? pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n") : pattern;
  const flags = `gm${ignoreCase ? "i" : ""}`;
  // With the u flag no match splits a character. It refuses everyday escapes such as \-, which are tried without it.
  const choices = /\\[pPu]\{/.test(source) ? [`${flags}u`] : [`${flags}u`, flags];
  let failure: unknown;
  for (const choice of choices) {
    try {
      return new RegExp(source, choice);
    } catch (error) {
      failure = error;
    }
  }
  throw parameterError(`${messageOf(failure).slice(-300)}. literal: true replaces plain text.`);
}

/** Only a reference to a group that the pattern has is filled in. Every other `$` is text. */
function filled(replacement: string, match: RegExpExecArray): string {
  return replacement.replace(/\$(?:([1-9])|<(\w+)>)/g, (reference, number?: string, name?: string) => {
    if (number) return Number(number) < match.length ? (match[Number(number)] ?? "") : reference;
    return match.groups && name! in match.groups ? (match.groups[name!] ?? "") : reference;
  });
}

/** Replaces every match in a text, and gives up on a pattern that backtracks. */
export function substituter(
  substitution: Substitution,
): (path: string, text: string) => { text: string; count: number } {
  const expression = expressionOf(substitution);
  const substitute = (text: string): { text: string; count: number } => {
    let [result, end, count] = ["", 0, 0];
    for (const match of text.matchAll(expression)) {
      // JavaScript also finds a line's start and end between CR and LF.
      if (match[0] === "" && text[match.index - 1] === "\r" && text[match.index] === "\n") continue;
      result +=
        text.slice(end, match.index) + filled(withEndingsAt(text, match.index, substitution.replacement), match);
      end = match.index + match[0].length;
      count++;
    }
    return { text: result + text.slice(end), count };
  };
  // A script's timeout is the one way to stop a regular expression on this thread.
  const [script, scope] = [new Script("work()"), createContext({})];
  return (path, text) => {
    scope.work = () => substitute(text);
    try {
      return script.runInContext(scope, { timeout: MATCHING_MS });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw cause;
      const message = `The pattern took too long on ${path}: it probably backtracks, as nested repeats like (a+)+ do. Nothing was changed.`;
      throw new CommandError({ category: "TIMEOUT", message });
    }
  };
}
