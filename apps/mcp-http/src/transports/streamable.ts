import { randomUUID } from "node:crypto";
import { type RequestId, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";
import { callerOf } from "../callers.ts";
import { Refusal } from "../replies.ts";
import { Exchange } from "./exchange.ts";
import type { ServerFactory, Visit } from "./visit.ts";

/** Streamable HTTP without sessions: each POST gets a server object of its own. */
export class Streamable {
  readonly #createServer: ServerFactory;
  /** By caller, label and request id. Clients that send no label can share a key. */
  readonly #running = new Map<string, Set<Exchange>>();

  constructor(createServer: ServerFactory) {
    this.#createServer = createServer;
  }

  async post({ request: { headers }, response, principal, connection, read }: Visit): Promise<void> {
    const { accept = "*/*", "mcp-protocol-version": version, "mcp-session-id": label } = headers;
    if (!/application\/json|\*\/\*/.test(accept))
      throw new Refusal(406, "Accept has to hold application/json and text/event-stream.");
    const posted = await read();
    if (posted.requests.some(({ method }) => method === "initialize"))
      response.setHeader("mcp-session-id", randomUUID());
    else if (version && !SUPPORTED_PROTOCOL_VERSIONS.includes(String(version)))
      throw new Refusal(400, `Unsupported protocol version. Supported: ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")}.`);

    const caller = callerOf(principal, connection);
    const keyOf = (id: unknown): string => JSON.stringify([caller.id, label, id]);
    for (const message of posted.messages) {
      if (!("method" in message) || message.method !== "notifications/cancelled") continue;
      const id = message.params?.requestId as RequestId;
      const [exchange, another] = this.#running.get(keyOf(id)) ?? [];
      if (!another) exchange?.cancel(id);
    }
    if (posted.requests.length === 0) return void response.writeHead(202).end();
    if (response.closed) return;

    const exchange = new Exchange(posted, response, accept.includes("text/event-stream"));
    const keys = posted.requests.map(({ id }) => keyOf(id));
    for (const key of keys) this.#running.set(key, (this.#running.get(key) ?? new Set()).add(exchange));
    response.once("close", () => {
      for (const key of keys) {
        const sharing = this.#running.get(key)!;
        sharing.delete(exchange);
        if (sharing.size === 0) this.#running.delete(key);
      }
    });
    const server = this.#createServer(
      // The level that a client has asked for is not remembered, so it is sent no log messages.
      (fromMcp) => ({ ...fromMcp, ...caller, log: undefined }),
      ({ retryAfterSeconds }) => (exchange.retryAfterSeconds = retryAfterSeconds),
    );
    await server.connect(exchange);
  }
}
