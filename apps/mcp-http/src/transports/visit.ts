import type { IncomingMessage, ServerResponse } from "node:http";
import type { ServerOptions } from "@hana-mcp/mcp";
import type { Caller, ErrorReport } from "@hana-mcp/runtime";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Principal } from "../auth/principal.ts";
import type { Posted } from "../messages.ts";

/** A request that has been let in. */
export interface Visit {
  request: IncomingMessage;
  response: ServerResponse;
  principal: Principal;
  connection: Caller["connection"];
  /** Reads the body, within the limits. */
  read(): Promise<Posted>;
}

export type ServerFactory = (caller: ServerOptions["caller"], onFailure?: (error: ErrorReport) => void) => Server;
