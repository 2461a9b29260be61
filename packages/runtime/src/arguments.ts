import {
  type Arguments,
  type Command,
  type CommandError,
  isRecord,
  jsonSchemaOf,
  type ProjectContext,
  param,
  parameterError,
  type Step,
} from "@hana-mcp/command";
import { nearNames } from "@hana-mcp/search-index";
import * as z from "zod";
import { coerce } from "./coerce.ts";

/** The arguments that every command takes, unless it has its own of that name. The last five are hana-cli's. */
const commonInput = z.object({
  __projectContext: param.project().optional(),
  confirm: z.boolean().optional(),
  interpret: z.boolean().optional(),
  preset: z.string().optional(),
  limit: z.int().min(1).optional(),
  admin: z.boolean().optional(),
  conn: z.string().optional(),
  profile: z.string().optional(),
  quiet: z.boolean().optional(),
  disableVerbose: z.boolean().optional(),
});

const REFUSED: Record<string, string> = { debug: "Start the server with --log-level debug." };

export interface Parsed {
  /** As the caller gave them, under their proper names and without the project context. */
  given: Arguments;
  /** For the command's `run`. */
  args: Arguments;
  project: ProjectContext | undefined;
  confirm: boolean;
  interpret: boolean;
  limit: number | undefined;
}

const seeExamples = ({ name }: Command): Step => ({
  why: `See the parameters of ${name}.`,
  command: "examples",
  args: { command: name },
});

function describeIssue(issue: z.core.$ZodIssue, given: Arguments): string {
  const name = issue.path.join(".");
  const isMissing = issue.path.length === 1 && given[name] === undefined;
  return isMissing
    ? `${name} is required`
    : `${name ? `${name}: ` : ""}${issue.message.replace(/^Invalid (input|option): /, "")}`;
}

function check(schema: z.ZodObject, raw: Arguments, command: Command): Arguments {
  const given = coerce(raw, jsonSchemaOf(schema)) as Arguments;
  let result = schema.safeParse(given);
  // Models send "" for a parameter that they mean to leave out.
  const blank =
    result.error?.issues.filter(
      ({ path }) =>
        path.reduce<unknown>((value, key) => (value as Arguments | undefined)?.[key as string], given) === "",
    ) ?? [];
  for (const { path } of blank)
    delete (path.length === 2 ? (given[path[0] as string] as Arguments) : given)[path.at(-1) as string];
  if (blank.length) result = schema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map((issue) => describeIssue(issue, given));
  throw parameterError(`Wrong arguments for ${command.name}: ${faults.join("; ")}.`, { next: [seeExamples(command)] });
}

function unknownParameter(command: Command, key: string, value: unknown, valid: string[]): CommandError {
  const reason = command.refused?.[command.parameterAliases?.[key] ?? key] ?? command.refused?.[key] ?? REFUSED[key];
  const without: Step = { why: `The same call without ${key}.`, args: { [key]: undefined } };
  if (typeof reason === "string")
    return parameterError(`${command.name} does not take ${key}. ${reason}`, { next: [without] });
  const [near] = nearNames(key.slice(0, 100), [...valid, "__projectContext", "confirm"], 1);
  const renamed = near && { why: `The same call with ${near.name}.`, args: { [key]: undefined, [near.name]: value } };
  return parameterError(
    `${command.name} has no parameter ${key.slice(0, 100)}.${near ? ` Nearest: ${near.name}.` : ""} It takes: ${valid.join(", ") || "none"}.`,
    {
      next: renamed ? [renamed, seeExamples(command)] : [seeExamples(command)],
    },
  );
}

function presetOf(command: Command, name: unknown): Arguments {
  const preset = command.presets?.find((candidate) => candidate.name === name);
  if (preset || name === undefined) return preset?.parameters ?? {};
  throw parameterError(
    `${command.name} has no such preset. Its presets: ${command.presets?.map((each) => each.name).join(", ") || "none"}.`,
  );
}

export function parseArguments(command: Command, raw: Arguments): Parsed {
  const { shape } = command.input();
  const [own, shared]: [Arguments, Arguments] = [{}, {}];
  for (const [typed, value] of Object.entries(raw)) {
    if (value === undefined || value === null) continue;
    const alias = command.parameterAliases?.[typed];
    const key = Object.hasOwn(shape, typed) || typeof alias !== "string" ? typed : alias;
    if (Object.hasOwn(own, key) && own[key] !== value)
      throw parameterError(`${key} is given twice, once under an alias.`);
    if (Object.hasOwn(shape, key)) own[key] = value;
    else if (Object.hasOwn(commonInput.shape, key) && !command.refused?.[key]) shared[key] = value;
    else throw unknownParameter(command, typed, value, Object.keys(shape));
  }
  const common: z.output<typeof commonInput> = Object.keys(shared).length ? check(commonInput, shared, command) : {};
  const chosen = { ...presetOf(command, common.preset), ...own };
  const args = check(command.input(), chosen, command);
  const { __projectContext: _, admin, conn, profile, ...rest } = common;
  const project =
    admin || conn || profile
      ? { admin, connectionFile: conn, profile, ...common.__projectContext }
      : common.__projectContext;
  // Only a limit that the caller chose lifts the caps, not a command's default.
  const limit =
    common.limit ??
    (chosen.limit !== undefined && typeof args.limit === "number" && args.limit > 0 ? args.limit : undefined);
  return {
    given: { ...own, ...rest },
    args,
    project,
    confirm: common.confirm === true,
    interpret: common.interpret === true,
    limit,
  };
}

/** The project context of a call whose other arguments may be wrong. */
export function projectIn(raw: Arguments): ProjectContext | undefined {
  const project = coerce(raw.__projectContext, jsonSchemaOf(commonInput).properties.__projectContext);
  return isRecord(project) ? project : undefined;
}
