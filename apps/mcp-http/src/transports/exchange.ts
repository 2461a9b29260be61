import type { ServerResponse } from "node:http";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage, RequestId } from "@modelcontextprotocol/sdk/types.js";
import type { Posted } from "../messages.ts";
import { COMMENT, keepFlowing, sendJson } from "../replies.ts";

const eventOf = (message: JSONRPCMessage): string => `event: message\ndata: ${JSON.stringify(message)}\n\n`;

/**
 * One POST and its response, as an MCP transport. It answers in plain JSON, and turns into an event stream only when
 * there is progress to tell or the call takes long. The SDK's transport has to choose before the call starts.
 */
export class Exchange implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  /** Set to answer with 503. */
  retryAfterSeconds: number | undefined;
  readonly #response: ServerResponse;
  readonly #posted: Posted;
  readonly #mayStream: boolean;
  readonly #unanswered: Set<RequestId>;
  readonly #answers: JSONRPCMessage[] = [];

  constructor(posted: Posted, response: ServerResponse, mayStream: boolean) {
    this.#response = response;
    this.#posted = posted;
    this.#mayStream = mayStream;
    this.#unanswered = new Set(posted.requests.map(({ id }) => id));
  }

  async start(): Promise<void> {
    // On this the server aborts whatever still runs.
    this.#response.once("close", () => this.onclose?.());
    if (this.#mayStream) keepFlowing(this.#response, () => this.#stream(COMMENT));
    for (const request of this.#posted.requests) this.onmessage?.(request);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message) return void (this.#mayStream && this.#stream(eventOf(message)));
    if (!this.#unanswered.delete(message.id!)) return;
    if (this.#response.headersSent) this.#stream(eventOf(message));
    else this.#answers.push(message);
    if (this.#unanswered.size === 0) await this.close();
  }

  /** Stops a request, which is then never answered. */
  cancel(requestId: RequestId): void {
    if (!this.#unanswered.delete(requestId)) return;
    this.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
    if (this.#unanswered.size === 0) void this.close();
  }

  async close(): Promise<void> {
    const [response, [answer]] = [this.#response, this.#answers];
    if (!answer) {
      this.#stream("");
      response.end();
    } else if (this.#posted.isBatch) sendJson(response, 200, this.#answers);
    else if (this.retryAfterSeconds) sendJson(response, 503, answer, { "retry-after": String(this.retryAfterSeconds) });
    else sendJson(response, 200, answer);
  }

  #stream(text: string): void {
    const response = this.#response;
    if (response.writableEnded) return;
    if (!response.headersSent)
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache, no-transform" });
    response.write(this.#answers.splice(0).map(eventOf).join("") + text);
  }
}
