import { type Arguments, type Context, quoteName, spellings } from "@hana-mcp/command";

export interface GuidedStep {
  command: string;
  /** A `<placeholder>` is a whole value or, inside SQL, a name in double quotes. */
  parameters: Arguments;
  purpose: string;
  lookFor: string;
  /** When not to go on to the next step. */
  stopIf?: string;
}

export type Values = Readonly<Record<string, string>>;

export function step(
  command: string,
  parameters: Arguments,
  purpose: string,
  lookFor: string,
  stopIf?: string,
): GuidedStep {
  return { command, parameters, purpose, lookFor, stopIf };
}

const WHOLE_VALUE = /^<(\w+)>$/;
const NAME_IN_SQL = /"<(\w+)>"/g;

/**
 * Puts values in place of placeholders, in one pass, so that no value is read as a placeholder or as SQL.
 * Inside SQL a name keeps its letter case: folding it could reach another table than the other steps do.
 */
export function fill(parameters: Arguments, values: Values): Arguments {
  const valueOf = (name = ""): string | undefined => (Object.hasOwn(values, name) ? values[name] : undefined);
  const quoted = (placeholder: string, name: string): string => {
    const value = valueOf(name);
    return value === undefined ? placeholder : quoteName(spellings(value)[0]);
  };
  const filled = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(filled);
    if (typeof item !== "string") return item;
    return valueOf(WHOLE_VALUE.exec(item)?.[1]) ?? item.replace(NAME_IN_SQL, quoted);
  };
  return Object.fromEntries(Object.entries(parameters).map(([key, item]) => [key, filled(item)]));
}

/** The names of the placeholders, in the order of their first use. */
export function placeholdersIn(steps: readonly Pick<GuidedStep, "parameters">[]): string[] {
  const text = JSON.stringify(steps.map(({ parameters }) => parameters));
  return [...new Set(Array.from(text.matchAll(/<(\w+)>/g), ([, name]) => name!))];
}

/** A step as a call that runs as it stands. One that the server would refuse stays in its place, and says so. */
export function callOf(command: string, args: Arguments, { toCall, allows }: Context) {
  const refused = "This server's flags refuse the call. Making it says which is needed.";
  return { ...toCall({ command, args }), refused: allows({ command, args }) ? undefined : refused };
}
