import type { Caller, Hana, Tool } from "@hana-mcp/runtime";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";
import { callerOf, type Extra } from "./caller.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { servePrompts } from "./prompts.ts";
import { serveResources } from "./resources.ts";

export interface ServerOptions {
  /** Called for each request that needs it, so that a server can answer its first ones before the runtime has loaded. */
  hana(): Hana | Promise<Hana>;
  /** The tool list, if it is known beforehand. */
  tools?: Tool[];
  name?: string;
  version: string;
  /** Adds what the transport knows about a call. */
  caller?(fromMcp: Caller, extra: Extra): Caller;
}

/** The SDK would build a JSON Schema compiler for each server, only to check elicited answers, which we read ourselves. */
const UNUSED_VALIDATOR: jsonSchemaValidator = {
  getValidator() {
    throw new Error("This server validates nothing by JSON Schema.");
  },
};

/** An MCP server over a runtime. It holds no state of its own, so making one is cheap. */
export function createMcpServer(options: ServerOptions): Server {
  const { name = "hana-mcp", version } = options;
  const server = new Server(
    { name, version },
    {
      capabilities: { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {} },
      instructions: INSTRUCTIONS,
      jsonSchemaValidator: UNUSED_VALIDATOR,
    },
  );
  const caller = (extra: Extra): Caller => options.caller?.(callerOf(server, extra), extra) ?? callerOf(server, extra);

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: options.tools ?? (await options.hana()).tools(),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const { isError, text, attachments } = await (await options.hana()).callTool(
      params.name,
      params.arguments,
      caller(extra),
    );
    return { content: [{ type: "text", text }, ...attachments], ...(isError && { isError }) };
  });
  servePrompts(server, options.hana, caller);
  serveResources(server, options.hana, caller);
  return server;
}
