import type * as z from "zod";
import type { Arguments, Step } from "./calls.ts";
import type { Context } from "./context.ts";

export const EFFECTS = ["read", "write-file", "write-db", "admin"] as const;
export type Effect = (typeof EFFECTS)[number];
export type Toolset = "hana" | "workspace" | "shell";

export interface Example<Args = Arguments> {
  title: string;
  args: Args;
  /** What the caller sees. */
  expect: string;
  tips?: readonly string[];
}

export interface Preset<Args = Arguments> {
  name: string;
  /** When to use it. */
  description: string;
  parameters: Partial<Args>;
}

export interface Definition<Name extends string, Input extends z.ZodObject, Result extends object> {
  name: Name;
  aliases?: readonly string[];
  category: string;
  /** One sentence: what it answers or does. */
  summary: string;
  /** What a caller should know beyond the summary, such as limits, or statements that no test has run. */
  notes?: readonly string[];
  tags?: readonly string[];
  /** Ways in which people ask for it. */
  intents?: readonly string[];
  useCases?: readonly string[];
  related?: readonly string[];
  /** The strongest effect that it can have. With `dryRun: true` every command is a read. */
  effect: Effect;
  /** The effect of one call, where that depends on the arguments. */
  effectOf?(args: z.output<Input>): Effect;
  /** Whether a result or an error can hold a table's values. `--no-row-data` refuses such calls. */
  rowData?: boolean | ((args: z.output<Input>) => boolean);
  /** It needs no database. */
  offline?: boolean;
  /** It may run for minutes: its statements get an hour (or its `timeout`), and a slow call becomes a job. */
  long?: boolean;
  /** Its result may be this large by default, in place of 16 kB. At most 40,000, which clients still take. */
  resultBytes?: number;
  /** Default `hana`. */
  toolset?: Toolset;
  /** It has a tool of its own in the default list. */
  listed?: boolean;
  /** Default `hana_` and the name in snake case. */
  toolName?: string;
  /** As a function, the schema is built on first use, which keeps a large catalog quick to load. */
  input: Input | (() => Input);
  /** Other names for parameters: alias to parameter. */
  parameterAliases?: Readonly<Record<string, string>>;
  /** Parameters that people know from elsewhere and that make no sense here, each with the reason. */
  refused?: Readonly<Record<string, string>>;
  examples: readonly Example<NoInfer<z.input<Input>>>[];
  presets?: readonly Preset<NoInfer<z.input<Input>>>[];
  run(args: z.output<Input>, context: Context): Promise<Result> | Result;
  /** Best first. The call path keeps the first three that the server's flags allow. */
  nextSteps?(result: NoInfer<Result>, args: z.output<Input>): readonly (Step | false | undefined)[];
}

export interface Command<Name extends string = string, Args = Arguments, Result extends object = object>
  extends Omit<Definition<Name, z.ZodObject, object>, "input" | "run" | "toolName" | "toolset"> {
  toolName: string;
  toolset: Toolset;
  input(): z.ZodObject;
  run(args: Arguments, context: Context): Promise<Result> | Result;
  /** Never set: it carries the argument type to `hana.run`. */
  readonly argumentType?: Args;
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
    .replace(/([A-Z]+)([A-Z][a-z])/g, "$1_$2")
    .toLowerCase();
}

export function defineCommand<const Name extends string, Input extends z.ZodObject, Result extends object>(
  definition: Definition<Name, Input, Result>,
): Command<Name, z.input<Input>, Result> {
  const { input, name } = definition;
  let schema: Input | undefined;
  return {
    toolName: `hana_${snakeCase(name)}`,
    toolset: "hana",
    ...definition,
    input: () => (schema ??= typeof input === "function" ? input() : input),
  } as unknown as Command<Name, z.input<Input>, Result>;
}

/** The effect of one call with parsed arguments. */
export function effectOfCall(command: Command, args: Arguments): Effect {
  return args.dryRun === true ? "read" : (command.effectOf?.(args) ?? command.effect);
}
