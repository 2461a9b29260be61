import type { Caller, Hana, HanaError } from "@hana-mcp/runtime";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Extra } from "./caller.ts";

/** The specification's code, which the SDK has no name for. */
const RESOURCE_NOT_FOUND = -32_002;

function asProtocolError(error: unknown): never {
  const { report } = error as Partial<HanaError>;
  if (!report) throw error;
  const code = report.category.endsWith("_NOT_FOUND") ? RESOURCE_NOT_FOUND : ErrorCode.InternalError;
  throw new McpError(code, report.message, report);
}

export function serveResources(
  server: Server,
  hana: () => Hana | Promise<Hana>,
  caller: (extra: Extra) => Caller,
): void {
  server.setRequestHandler(ListResourcesRequestSchema, async (_, extra) => ({
    resources: await (await hana()).resources(caller(extra)),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, async () => ({
    resourceTemplates: (await hana()).resourceTemplates(),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, extra) => {
    const content = await (await hana()).readResource(uri, caller(extra)).catch(asProtocolError);
    if (!content) throw new McpError(RESOURCE_NOT_FOUND, "No resource has this address. See resources/list.");
    return { contents: [content] };
  });
}
