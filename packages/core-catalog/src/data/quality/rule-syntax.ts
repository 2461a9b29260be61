import { parameterError } from "@hana-mcp/command";

export const RULE_NAMES = [
  "required",
  "unique",
  "numeric",
  "email",
  "date",
  "length",
  "range",
  "in",
  "pattern",
] as const;

export interface Rule {
  /** As the caller typed it. */
  column: string;
  name: (typeof RULE_NAMES)[number];
  /** What follows the name and its colon. */
  argument: string;
}

export const RULE_SYNTAX =
  "COLUMN:rule,rule;COLUMN:rule with the rules required, unique, numeric, email, date, length:MIN:MAX, range:MIN:MAX, in:A|B and pattern:REGEX";

const COLUMN = String.raw`("(?:[^"]|"")+"|[^:;\n]+):`;
const KNOWN = String.raw`\s*(?:${RULE_NAMES.join("|")})\s*(?:[:,;\n]|$)`;

function fault(problem: string): never {
  throw parameterError(`The rules cannot be read: ${problem}. Write ${RULE_SYNTAX}.`);
}

/** Reads rules such as `EMAIL:required,email;AGE:range:0:120`. A line break does what a semicolon does. */
export function parseRules(text: string): Rule[] {
  const rules: Rule[] = [];
  let rest = text.replaceAll("\r", "").replace(/^[;\s]+|[;\s]+$/g, "");
  const take = (pattern: RegExp): string[] | undefined => {
    const match = pattern.exec(rest) ?? undefined;
    rest = rest.slice(match?.[0].length);
    return match;
  };
  while (rest) {
    const column =
      take(new RegExp(`^${COLUMN}`))?.[1]?.trim() ?? fault(`"${rest.slice(0, 40)}" names no column and rule`);
    do {
      const typed = take(/^ *([^:,;\n]*):?/)![1]!.trim();
      const name =
        RULE_NAMES.find((known) => known === typed.toLowerCase()) ?? fault(`there is no rule "${typed.slice(0, 40)}"`);
      // A pattern may hold the separators, so it ends only where another rule starts.
      const end = name === "pattern" ? `,${KNOWN}|;\\s*${COLUMN}\\s*[a-z]+|\\n|$` : "[,;\\n]|$";
      rules.push({
        column,
        name,
        argument: take(new RegExp(`^.*?(?=${end})`, "i"))?.[0]?.trim() ?? fault("a line break is odd"),
      });
    } while (take(/^,/));
    take(/^[;\s]+/);
  }
  return rules;
}
