import { type Arguments, type Command, jsonSchemaOf } from "@hana-mcp/command";
import { type Flag, FlagError } from "@hana-mcp/mcp";
import { STDIO_FLAGS } from "../flags.ts";

export interface Split {
  args: Arguments;
  /** What is left for the server's flags. */
  flags: string[];
  json: boolean;
}

/** Short ways to write a part of `--__projectContext`. */
const PROJECT_KEYS = ["projectPath", "connectionFile"];
const COMMON_SWITCHES = ["confirm", "interpret", "admin"];

const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Tells a command's parameters from the server's flags. A name that is both is the parameter. */
export function splitArguments(words: readonly string[], command: Command | undefined): Split {
  const properties = command ? jsonSchemaOf(command.input()).properties : {};
  const split: Split = { args: {}, flags: [], json: false };
  const queue = [...words];
  for (let word; (word = queue.shift()) !== undefined; ) {
    const [, written, attached] = /^--([^=]+)(?:=([^]*))?$/.exec(word) ?? [];
    if (!written) throw new FlagError(`Expected --name before "${word}".`);
    const name = command?.parameterAliases?.[camelCase(written)] ?? camelCase(written);
    const type = properties[name]?.type ?? (COMMON_SWITCHES.includes(name) ? "boolean" : undefined);
    const flag = type ? undefined : (STDIO_FLAGS as Record<string, Flag>)[written];
    if (flag) split.flags.push(word, ...(flag.value && attached === undefined ? queue.splice(0, 1) : []));
    else if (!type && name === "json") split.json = true;
    else {
      const next = queue[0];
      // SQL can start with a comment, so only the shape of a flag ends a value.
      const bare =
        next === undefined || (type === "boolean" ? !/^(true|false)$/i.test(next) : /^--[\w-]+(=|$)/.test(next));
      if (bare && attached === undefined && type && type !== "boolean")
        throw new FlagError(`--${written} needs a value.`);
      const value = attached ?? (bare ? true : queue.shift());
      if (!type && PROJECT_KEYS.includes(name))
        split.args.__projectContext = { ...(split.args.__projectContext as object), [name]: value };
      else split.args[name] = type === "array" && name in split.args ? [split.args[name], value].flat() : value;
    }
  }
  return split;
}
