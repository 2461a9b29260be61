import type { Caller, Hana } from "@hana-mcp/runtime";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CompleteRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import type { Extra } from "./caller.ts";

function asProtocolError(error: Error & { category?: string; report?: object }): never {
  throw error.category || error.report ? new McpError(ErrorCode.InvalidParams, error.message, error.report) : error;
}

export function servePrompts(server: Server, hana: () => Hana | Promise<Hana>, caller: (extra: Extra) => Caller): void {
  server.setRequestHandler(ListPromptsRequestSchema, async () => ({ prompts: (await hana()).prompts() }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, extra) => {
    const { description, text } = await (await hana())
      .getPrompt(params.name, params.arguments, caller(extra))
      .catch(asProtocolError);
    return { description, messages: [{ role: "user", content: { type: "text", text } }] };
  });
  server.setRequestHandler(CompleteRequestSchema, async ({ params: { argument, context } }, extra) => ({
    completion: {
      ...(await (await hana()).complete(argument.name, argument.value, context?.arguments, caller(extra))),
    },
  }));
}
