import { type Command, type JsonSchema, jsonSchemaOf, type ObjectSchema, param } from "@hana-mcp/command";
import type { HanaOptions } from "./options.ts";

export const EXECUTE = "hana_execute";
export const APPLY = "hana_apply";

/** A tool as plain data, for MCP or for any agent framework. */
export interface Tool {
  name: string;
  description: string;
  inputSchema: ObjectSchema;
  annotations: { readOnlyHint?: boolean; destructiveHint?: boolean };
}

export function hasOwnTool(command: Command, { full }: HanaOptions): boolean {
  return Boolean(command.listed || (full && command.category !== "guidance") || command.toolset !== "hana");
}

/** Each tool repeats it, so most show only its usual keys. All take every key. */
function projectSchema(whole: boolean): JsonSchema {
  const { properties } = jsonSchemaOf(param.project());
  if (whole) return { type: "object", description: "Which database; default: the server's", properties };
  return {
    type: "object",
    description: `Which database; keys as in ${EXECUTE}`,
    properties: { projectPath: properties.projectPath!, destination: properties.destination! },
  };
}

function fullDescription({ name, summary, category, tags, useCases, related, presets }: Command): string {
  const list = (label: string, items: readonly string[] | undefined): string =>
    items?.length ? ` ${label}: ${items.join(", ")}.` : "";
  const pointers = ` Examples: hana_examples {"command":"${name}"}.${presets?.length ? ` Presets: hana_parameter_presets {"command":"${name}"}.` : ""}`;
  return `${summary} Category: ${category}.${list("Tags", tags)}${list("Use cases", useCases)}${list("Related", related)}${pointers}`;
}

const CONFIRM: JsonSchema = { type: "boolean", description: "Go ahead with the loss that an earlier answer named" };

function toolOf(command: Command, { full }: HanaOptions): Tool {
  const input = command.input();
  const schema = jsonSchemaOf(input);
  const own = Object.entries(schema.properties).filter(([key]) => full || !input.shape[key].meta()?.unlisted);
  const properties = Object.fromEntries(own);
  const reads = command.effect === "read";
  if (!reads && command.toolset === "hana") properties.confirm = CONFIRM;
  if (full && command.presets?.length)
    properties.preset = {
      type: "string",
      description: "A named set of arguments",
      enum: command.presets.map(({ name }) => name),
    };
  if (!command.offline || (!command.listed && command.toolset === "hana"))
    properties.__projectContext = projectSchema(false);
  return {
    name: command.toolName,
    description: full && command.category !== "guidance" ? fullDescription(command) : command.summary,
    inputSchema: { ...schema, properties },
    annotations: reads ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: true },
  };
}

function router(name: string, description: string, annotations: Tool["annotations"]): Tool {
  const properties = {
    command: { type: "string", description: "Command name" },
    args: { type: "object", description: "Its arguments; see hana_examples" },
    __projectContext: projectSchema(true),
  };
  return { name, description, inputSchema: { type: "object", properties, required: ["command"] }, annotations };
}

export function listTools(commands: readonly Command[], options: HanaOptions): Tool[] {
  const own = commands.filter((command) => hasOwnTool(command, options)).map((command) => toolOf(command, options));
  if (options.toolsets?.includes("hana") === false) return own;
  return [
    ...own,
    router(EXECUTE, "Run any command that changes nothing: inspect, monitor, profile, compare, audit, or a dryRun.", {
      readOnlyHint: true,
    }),
    router(APPLY, "Run any command, also one that changes data, files or the system. A loss needs args.confirm.", {
      readOnlyHint: false,
      destructiveHint: true,
    }),
  ];
}
