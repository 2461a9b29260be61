import type { Caller } from "@hana-mcp/runtime";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { callerOf } from "../callers.ts";
import { COMMENT, keepFlowing, Refusal } from "../replies.ts";
import type { ServerFactory, Visit } from "./visit.ts";

interface Stream extends Pick<Visit, "principal" | "connection"> {
  transport: SSEServerTransport;
}

/** So that one person cannot take them all. */
const MOST_STREAMS_EACH = 100;

/** The older HTTP+SSE transport: a server object for each GET, which only the caller who opened it can post to. */
export class SseStreams {
  readonly #createServer: ServerFactory;
  readonly #most: number;
  readonly #streams = new Map<string, Stream>();

  constructor(createServer: ServerFactory, most: number) {
    this.#createServer = createServer;
    this.#most = most;
  }

  get count(): number {
    return this.#streams.size;
  }

  async open({ response, principal, connection }: Visit, endpoint: string): Promise<void> {
    const later = { "retry-after": "5" };
    if (this.count >= this.#most) throw new Refusal(503, `All ${this.#most} streams are open (--max-streams).`, later);
    const own = principal.id ? [...this.#streams.values()].filter((each) => each.principal.id === principal.id) : [];
    if (own.length >= MOST_STREAMS_EACH)
      throw new Refusal(429, `A caller may have ${MOST_STREAMS_EACH} streams open.`, later);
    if (response.closed) return;
    const transport = new SSEServerTransport(endpoint, response);
    this.#streams.set(transport.sessionId, { transport, principal, connection });
    response.once("close", () => this.#streams.delete(transport.sessionId));
    keepFlowing(response, () => response.write(COMMENT));
    const server = this.#createServer((fromMcp, { authInfo }) => ({ ...fromMcp, ...(authInfo?.extra as Caller) }));
    await server.connect(transport);
  }

  /** Each message runs with the scopes of the token that it came with, and with its own headers or else the GET's. */
  async post({ response, principal, connection, read }: Visit, sessionId: string | null): Promise<void> {
    const stream = this.#streams.get(sessionId ?? "");
    if (!stream || stream.principal.id !== principal.id)
      throw new Refusal(404, "This caller has no such stream on this server. Open a new one.", {}, -32_001);
    const { messages } = await read();
    const authInfo = {
      token: "",
      clientId: "",
      scopes: [],
      extra: callerOf(principal, connection ?? stream.connection),
    };
    for (const message of messages) stream.transport.onmessage?.(message, { authInfo });
    response.writeHead(202).end();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#streams.values()].map(({ transport }) => transport.close()));
  }
}
