import { type Arguments, isRecord, parameterError } from "@hana-mcp/command";
import { fromJsonText } from "./coerce.ts";
import { APPLY, EXECUTE } from "./tools.ts";

/** The command and the arguments that a tool call stands for. */
export function route(tool: string, given: Arguments): { name: string; raw: Arguments } {
  if (tool !== EXECUTE && tool !== APPLY) return { name: tool, raw: given };
  const { command, args, ...beside } = given;
  if (typeof command !== "string" || !command)
    throw parameterError(`${tool} needs command: the name of a command.`, {
      next: [{ why: "List every command.", command: "examples" }],
    });
  const inner = typeof args === "string" ? fromJsonText(args || "{}") : (args ?? {});
  if (!isRecord(inner)) throw parameterError("args has to be an object of the command's arguments.");
  return { name: command, raw: { ...beside, ...inner } };
}
