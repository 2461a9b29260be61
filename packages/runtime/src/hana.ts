import { type Arguments, type Catalog, type Command, CommandError } from "@hana-mcp/command";
import { type BuiltInCommand, builtInCommands } from "./built-in.ts";
import type { CallOf, Named, ResultOf } from "./call-types.ts";
import type { Caller } from "./caller.ts";
import { Invocation } from "./invocation.ts";
import { within } from "./jobs.ts";
import type { Logger } from "./logger.ts";
import type { HanaOptions } from "./options.ts";
import type { Answer, ErrorReport } from "./outcome.ts";
import { type Completion, complete } from "./prompts/complete.ts";
import { getPrompt, listPrompts, type Prompt } from "./prompts/index.ts";
import type { Reader, Resource, ResourceContent, ResourceTemplate } from "./resources/define.ts";
import { listResources, readResource, resourceTemplates } from "./resources/index.ts";
import { createServices } from "./services.ts";
import { listTools, type Tool } from "./tools.ts";

export interface Hana<Commands extends Command = BuiltInCommand> {
  readonly catalog: Catalog;
  readonly log: Logger;
  /** Runs a command to its end and returns its result. Throws a `HanaError`. */
  run<Name extends Commands["name"]>(
    name: Name,
    ...call: CallOf<Named<Commands, Name>>
  ): Promise<ResultOf<Named<Commands, Name>>>;
  tools(): Tool[];
  /** Answers a tool call, and never rejects. A long call answers with a job before the client gives up. */
  callTool(name: string, args?: Arguments, caller?: Caller): Promise<Answer>;
  resources(caller?: Caller): Promise<Resource[]>;
  resourceTemplates(): ResourceTemplate[];
  /** Nothing if no resource has such an address. Throws a `HanaError`. */
  readResource(uri: string, caller?: Caller): Promise<ResourceContent | undefined>;
  prompts(): Prompt[];
  /** A prompt's text, with its arguments filled in. Throws if there is no such prompt, or an argument is wrong. */
  getPrompt(
    name: string,
    args?: Record<string, string>,
    caller?: Caller,
  ): Promise<{ description: string; text: string }>;
  /** The schemas or tables that begin with `start`, for an argument of that name. `others` are the other arguments. */
  complete(argument: string, start: string, others?: Record<string, string>, caller?: Caller): Promise<Completion>;
  /** How many calls are running, and how many sets of credentials have sessions. */
  load(): { calls: number; pools: number };
  /** Stops every running statement in the database and closes all sessions. */
  close(): Promise<void>;
}

export class HanaError extends Error {
  override readonly name: string = "HanaError";
  readonly report: ErrorReport;

  constructor(report: ErrorReport) {
    super(report.message);
    this.report = report;
  }
}

const JOB_AFTER_SECONDS = 45;
const cancelled = (by: string): CommandError =>
  new CommandError({ category: "TIMEOUT", code: 139, message: `The call was cancelled by ${by}.` });

export function createHana<const Own extends readonly Command[] = []>(
  options: HanaOptions<Own> = {},
): Hana<BuiltInCommand | Own[number]> {
  const services = createServices(options, [...builtInCommands, ...(options.commands ?? [])]);
  const running = new Map<Invocation, Promise<Answer>>();
  let tools: Tool[] | undefined;
  // Jobs are read, and prompts are written, through commands of the hana toolset.
  const hasHanaTools = options.toolsets?.includes("hana") ?? true;

  async function callTool(tool: string, args: Arguments = {}, caller: Caller = {}): Promise<Answer> {
    const invocation = new Invocation(services, tool, caller);
    const cancel = (): void => invocation.cancel(cancelled("its caller"));
    if (caller.signal?.aborted) cancel();
    caller.signal?.addEventListener("abort", cancel);
    const answer = invocation.answer(args).finally(() => running.delete(invocation));
    running.set(invocation, answer);
    const { command, started } = invocation;
    const inTime = await (command?.long && hasHanaTools && !caller.patient
      ? within(answer, options.jobAfter ?? JOB_AFTER_SECONDS)
      : answer);
    caller.signal?.removeEventListener("abort", cancel);
    if (inTime) return inTime;
    invocation.detach();
    const job = services.jobs.add({
      command: command!.name,
      owner: caller.id ?? caller.name,
      started,
      answer,
      cancel,
      progress: () => invocation.progress,
    });
    const steps = [
      { why: "Wait for its result.", command: "jobStatus", args: { job } },
      { why: "Stop it.", command: "jobCancel", args: { job } },
    ];
    const value = { job, state: "running", progress: invocation.progress, nextSteps: invocation.steps.suggest(steps) };
    return { isError: false, value, text: JSON.stringify(value), attachments: [] };
  }

  async function run(name: string, args?: unknown, caller?: Caller): Promise<never> {
    const { isError, value } = await callTool(name, args as Arguments, { ...caller, patient: true });
    if (isError) throw new HanaError((value as { error: ErrorReport }).error);
    return value as never;
  }

  const readerFor = (caller: Caller | undefined): Reader => ({
    catalog: services.registry,
    run: (name: string, ...[args]: unknown[]) => run(name, args, caller),
  });

  return {
    catalog: services.registry,
    log: services.log,
    run,
    tools: () => (tools ??= listTools(services.registry.commands, services.options)),
    callTool,
    resources: (caller) => listResources(readerFor(caller)),
    resourceTemplates,
    readResource: (uri, caller) => readResource(uri, readerFor(caller)),
    prompts: () => (hasHanaTools ? listPrompts() : []),
    getPrompt: (name, args = {}, caller) => getPrompt(name, args, readerFor(caller)),
    complete: (argument, start, others = {}, caller) => complete(argument, start, others, readerFor(caller)),
    load: () => ({ calls: running.size, pools: services.connections.poolCount }),
    async close() {
      for (const invocation of running.keys()) invocation.cancel(cancelled("the server's shutdown"));
      await Promise.all(running.values());
      await services.connections.close();
    },
  };
}
