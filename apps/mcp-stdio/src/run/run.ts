import { type Command, CommandError, type Toolset } from "@hana-mcp/command";
import { FlagError, parseFlags } from "@hana-mcp/mcp";
import { createHana, type ErrorReport } from "@hana-mcp/runtime";
import { STDIO_FLAGS } from "../flags.ts";
import { start } from "../start.ts";
import { renderError, renderResult } from "./render.ts";
import { splitArguments } from "./split-arguments.ts";
import { clearProgress, terminalCaller } from "./terminal.ts";

const ALL_TOOLSETS: Toolset[] = ["hana", "workspace", "shell"];

/** A name that is not found is reported by the call itself. */
function definitionOf(name: string): Command | undefined {
  try {
    return createHana({ toolsets: ALL_TOOLSETS }).catalog.get(name);
  } catch (error) {
    if (error instanceof CommandError) return undefined;
    throw error;
  }
}

/** Runs one command for a person, and returns its answer. `render` may show a result in a way of its own. */
export async function run(
  [name, ...words]: string[],
  render?: (result: object) => string | undefined,
): Promise<object> {
  if (!name || name.startsWith("-"))
    throw new FlagError(
      "Usage: hana-mcp run <command> [--param value] [--json] [flags]. `hana-mcp run examples` lists the commands.",
    );
  const { args, flags: flagWords, json } = splitArguments(words, definitionOf(name));
  const flags = parseFlags(STDIO_FLAGS, flagWords, process.env);
  const runtime = start(flags.help ? { toolsets: ALL_TOOLSETS } : flags);
  const hana = await runtime.hana();
  const caller = terminalCaller(args.confirm !== undefined);
  const { isError, value, text, attachments } = await (flags.help
    ? hana.callTool("examples", { command: name })
    : hana.callTool(name, args, { ...caller, patient: true }));
  clearProgress();
  const drawings = attachments.flatMap((attachment) => (attachment.type === "text" ? attachment.text : []));
  if (json) process.stdout.write(`${text}\n`);
  else if (isError) process.stderr.write(`${renderError((value as { error: ErrorReport }).error)}\n`);
  else process.stdout.write(`${[render?.(value) ?? renderResult(value), ...drawings].join("\n\n")}\n`);
  process.exitCode = isError ? 1 : 0;
  await runtime.close();
  return value;
}
