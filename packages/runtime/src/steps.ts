import {
  type Arguments,
  type Call,
  type Command,
  effectOfCall,
  type ProjectContext,
  type Step,
  type SuggestedCall,
} from "@hana-mcp/command";
import { parseArguments } from "./arguments.ts";
import type { Grants } from "./caller.ts";
import { refusalOf } from "./policy.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Services } from "./services.ts";
import { APPLY, EXECUTE, hasOwnTool } from "./tools.ts";

type Bare = Omit<Step, "why">;

/** The call that steps follow from. */
export interface Origin {
  command?: Command;
  given: Arguments;
  project?: ProjectContext;
  grants?: Grants;
}

const MOST_STEPS = 3;

/** Turns a command's steps into tool calls that run as they stand. */
export class Steps {
  readonly #services: Services;
  readonly #origin: Origin;

  constructor(services: Services, origin: Origin) {
    this.#services = services;
    this.#origin = origin;
  }

  #resolve(step: Bare): { command: Command | undefined; args: Arguments } {
    if (step.command !== undefined)
      return { command: this.#services.registry.find(step.command), args: step.args ?? {} };
    // A confirmation was for the call as it stood, not for a corrected one.
    return { command: this.#origin.command, args: { ...this.#origin.given, confirm: undefined, ...step.args } };
  }

  /** Nothing if the arguments do not parse, as with a placeholder where a number goes. */
  #parsed(command: Command, args: Arguments): Arguments | undefined {
    try {
      return parseArguments(command, args).args;
    } catch {
      return undefined;
    }
  }

  readonly allows = (step: Bare): boolean => {
    const { command, args } = this.#resolve(step);
    if (!command) return false;
    const { options } = this.#services;
    if (command.effect === "read" && !options.noRowData) return true;
    const parsed = this.#parsed(command, args);
    return (
      refusalOf(
        parsed ? command : { ...command, effectOf: undefined, rowData: Boolean(command.rowData) },
        parsed ?? args,
        options,
        this.#origin.grants,
      ) === undefined
    );
  };

  readonly toCall = (step: Bare): Call => {
    const { command = this.#services.registry.get(step.command ?? ""), args: given } = this.#resolve(step);
    // A step may lead to another database.
    const { __projectContext: project = this.#origin.project, ...own } = given;
    const args = JSON.parse(JSON.stringify(withoutSecrets(own, "<password>"))) as Arguments;
    const context =
      project && !(command.offline && command.listed && command.toolset === "hana")
        ? { __projectContext: withoutSecrets(project) }
        : {};
    if (hasOwnTool(command, this.#services.options))
      return { tool: command.toolName, arguments: { ...args, ...context } };
    const parsed = command.effect === "read" ? undefined : this.#parsed(command, args);
    const effect = parsed ? effectOfCall(command, parsed) : args.dryRun === true ? "read" : command.effect;
    return { tool: effect === "read" ? EXECUTE : APPLY, arguments: { command: command.name, args, ...context } };
  };

  /** The first few that the server's flags allow. */
  suggest(steps: readonly (Step | false | undefined)[]): SuggestedCall[] {
    const allowed = steps.filter((step): step is Step => Boolean(step) && this.allows(step as Step));
    // Several findings can lead to one call.
    const calls = allowed.map(({ command, args }) => JSON.stringify([command, args], (_, value) => value ?? null));
    const distinct = allowed.filter((_, at) => calls.indexOf(calls[at]!) === at);
    return distinct.slice(0, MOST_STEPS).map((step) => ({ why: step.why, ...this.toCall(step) }));
  }
}
