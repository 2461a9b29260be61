import { fileURLToPath } from "node:url";
import type { Caller } from "@hana-mcp/runtime";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  ElicitResultSchema,
  ErrorCode,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const PROGRESS_INTERVAL_MS = 100;
const ANSWER_TIMEOUT_MS = 10 * 60_000;
const ROOTS_TIMEOUT_MS = 5000;

async function ask(server: Server, extra: Extra, message: string): Promise<boolean | undefined> {
  if (!server.getClientCapabilities()?.elicitation?.form) return undefined;
  const requestedSchema = {
    type: "object" as const,
    properties: { confirm: { type: "boolean" as const, title: "Go ahead", default: true } },
  };
  try {
    const options = { signal: extra.signal, timeout: ANSWER_TIMEOUT_MS };
    const { action, content } = await extra.sendRequest(
      { method: "elicitation/create", params: { message, requestedSchema } },
      ElicitResultSchema,
      options,
    );
    return action === "accept" && content?.confirm !== false;
  } catch (error) {
    // No answer is no consent. Only a client that turns out not to know the request falls back on `confirm`.
    return (error as { code?: ErrorCode }).code === ErrorCode.MethodNotFound ? undefined : false;
  }
}

async function roots(server: Server): Promise<string[]> {
  if (!server.getClientCapabilities()?.roots) return [];
  const listed = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => ({ roots: [] }));
  return listed.roots.map(({ uri }) => fileURLToPath(uri));
}

/** What MCP offers one call: cancellation, progress, log messages, the client's roots, and asking the person. */
export function callerOf(server: Server, extra: Extra): Caller {
  const progressToken = extra._meta?.progressToken;
  let last = { at: 0, done: -1 };
  return {
    signal: extra.signal,
    roots: () => roots(server),
    ask: (question) => ask(server, extra, question),
    progress(done, total, message) {
      // The protocol wants each figure to be larger than the last.
      if (
        progressToken === undefined ||
        done <= last.done ||
        (done !== total && Date.now() - last.at < PROGRESS_INTERVAL_MS)
      )
        return;
      last = { at: Date.now(), done };
      extra
        .sendNotification({
          method: "notifications/progress",
          params: { progressToken, progress: done, total, message },
        })
        .catch(() => undefined);
    },
    log: (level, data) =>
      void server.sendLoggingMessage({ level, logger: "hana-mcp", data }, extra.sessionId).catch(() => undefined),
  };
}
