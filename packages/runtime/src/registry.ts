import { type Catalog, type Command, notAllowed, parameterError, type Toolset } from "@hana-mcp/command";
import { LEFT_OUT } from "@hana-mcp/core-catalog";
import { nearNames } from "@hana-mcp/search-index";

const fold = (name: string): string =>
  name
    .replace(/^hana_/, "")
    .replace(/[_-]/g, "")
    .toLowerCase();

/** Finds commands. A name beats an alias, and an exact spelling beats one that differs in case or separators. */
export class Registry implements Catalog {
  readonly commands: readonly Command[];
  readonly #off: readonly Command[];
  readonly #tiers: { key: (name: string) => string; index: Map<string, Set<Command>> }[];

  constructor(all: readonly Command[], toolsets: readonly Toolset[]) {
    this.commands = all.filter(({ toolset }) => toolsets.includes(toolset));
    this.#off = all.filter(({ toolset }) => !toolsets.includes(toolset));
    const tier = (
      key: (name: string) => string,
      namesOf: (command: Command) => readonly string[] = (command) => [command.name, command.toolName],
    ) => {
      const index = new Map<string, Set<Command>>();
      for (const command of this.commands)
        for (const name of namesOf(command).map(key)) index.set(name, (index.get(name) ?? new Set()).add(command));
      return { key, index };
    };
    const exact = (name: string): string => name.replace(/^hana_/, "");
    const aliases = (command: Command): readonly string[] => command.aliases ?? [];
    this.#tiers = [tier(exact), tier(exact, aliases), tier(fold), tier(fold, aliases)];
    const twice = [...this.#tiers[0]!.index].find(([, commands]) => commands.size > 1);
    if (twice) throw new Error(`Two commands are named ${twice[0]}.`);
  }

  #matches(name: string): Command[] {
    for (const { key, index } of this.#tiers) {
      const found = index.get(key(name));
      if (found) return [...found];
    }
    return [];
  }

  find(name: string): Command | undefined {
    const [command, other] = this.#matches(name);
    return other ? undefined : command;
  }

  get(name: string): Command {
    const matches = this.#matches(name);
    if (matches.length === 1) return matches[0]!;
    const about = (names: readonly string[]) =>
      names.map((command) => ({ why: `See how to call ${command}.`, command: "examples", args: { command } }));
    const names = matches.map((command) => command.name);
    if (names.length)
      throw parameterError(`${name} is an alias of several commands: ${names.join(", ")}.`, { next: about(names) });
    const off = this.#off.find((command) => fold(command.name) === fold(name) || fold(command.toolName) === fold(name));
    if (off)
      throw notAllowed(
        `${name} belongs to the ${off.toolset} toolset, which is off. Add ${off.toolset} to the server's --toolsets.`,
      );
    const leftOut = LEFT_OUT.find((entry) => entry.names.some((known) => fold(known) === fold(name)));
    if (leftOut)
      throw parameterError(`hana-cli's ${name} is not offered. ${leftOut.reason}`, { next: about(leftOut.use) });
    const spellings = this.commands.flatMap((command) => [
      command.name,
      ...(command.aliases ?? []).filter((alias) => alias.length > 4),
    ]);
    const near = [
      ...new Set(
        nearNames(fold(name.slice(0, 100)), spellings, 6).flatMap((match) => this.find(match.name)?.name ?? []),
      ),
    ].slice(0, 3);
    throw parameterError(
      `There is no command ${name.slice(0, 100)}.${near.length ? ` Nearest: ${near.join(", ")}.` : ""}`,
      {
        next: near.length
          ? about(near)
          : [
              {
                why: "Describe the task, and get the command.",
                command: "recommend",
                args: { intent: name.slice(0, 100) },
              },
              { why: "List every command.", command: "examples" },
            ],
        details: near.length ? { nearest: near } : undefined,
      },
    );
  }
}
