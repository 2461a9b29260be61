import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf } from "@hana-mcp/command";
import type { Hana } from "@hana-mcp/runtime";
import { type Authenticator, METADATA_PATH } from "./auth/authenticator.ts";
import { connectionOf } from "./database-headers.ts";
import type { HttpFlags } from "./flags.ts";
import { readMessages } from "./messages.ts";
import type { Metrics } from "./metrics.ts";
import { RateLimit } from "./rate-limit.ts";
import { Refusal, sendJson, sendRefusal } from "./replies.ts";
import type { Site } from "./site.ts";
import { SseStreams } from "./transports/sse.ts";
import { Streamable } from "./transports/streamable.ts";
import type { ServerFactory, Visit } from "./transports/visit.ts";

interface Parts {
  flags: HttpFlags;
  hana: Hana;
  site: Site;
  authenticator: Authenticator;
  metrics: Metrics;
  createServer: ServerFactory;
}

interface Route {
  method: "GET" | "POST";
  /** Probes and scrapers come by any address, so their routes take any Host. */
  anyHost?: boolean;
  answer(request: IncomingMessage, response: ServerResponse): unknown;
}

/** Takes each request through the checks to its route. */
export class Router {
  readonly streams: SseStreams;
  /** New calls are refused. Cancels and answers to the server's questions still pass. */
  draining = false;
  readonly #parts: Parts;
  readonly #rateLimit: RateLimit;
  readonly #routes = new Map<string, Route>();

  constructor(parts: Parts) {
    const { flags, hana, site, authenticator, metrics, createServer } = (this.#parts = parts);
    this.#rateLimit = new RateLimit(flags["rate-limit"] ?? 6000);
    this.streams = new SseStreams(createServer, flags["max-streams"] ?? 2000);
    const streamable = new Streamable(createServer);
    const add = (method: Route["method"], path: string, answer: Route["answer"], anyHost = false): unknown =>
      this.#routes.set(path, { method, answer, anyHost });
    const addMetadata = (path: string, resource: string): unknown =>
      add("GET", path, (request, response) => sendJson(response, 200, authenticator.metadata(request, resource)));

    const health: Route["answer"] = (_, response) =>
      this.draining ? sendJson(response, 503, { status: "draining" }) : sendJson(response, 200, { status: "ok" });
    const scrape: Route["answer"] = (_, response) =>
      response
        .writeHead(200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" })
        .end(metrics.text({ ...hana.load(), streams: this.streams.count }));
    add("GET", "/healthz", health, true);
    add("GET", "/metrics", scrape, true);
    addMetadata(METADATA_PATH, flags.transport === "sse" ? "/sse" : "/mcp");
    if (flags.transport !== "sse") {
      addMetadata(`${METADATA_PATH}/mcp`, "/mcp");
      add("POST", "/mcp", async (request, response) => streamable.post(await this.#visit(request, response, "/mcp")));
    }
    if (flags.transport !== "http") {
      addMetadata(`${METADATA_PATH}/sse`, "/sse");
      add("GET", "/sse", async (request, response) => {
        const visit = await this.#visit(request, response, "/sse");
        this.#refuseIfDraining();
        await this.streams.open(visit, new URL(`${site.baseOf(request)}/messages`).pathname);
      });
      add("POST", "/messages", async (request, response) => {
        const sessionId = new URLSearchParams(request.url!.split("?")[1]).get("sessionId");
        await this.streams.post(await this.#visit(request, response, "/sse"), sessionId);
      });
    }
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { hana, site, metrics } = this.#parts;
    const path = request.url!.replace(/\/?(\?.*)?$/, "");
    const route = this.#routes.get(path);
    const [started, { method }, named] = [Date.now(), request, route ? path : "other"];
    response.once("close", () => {
      const status = response.headersSent ? response.statusCode : 499;
      metrics.request(named, status);
      hana.log("info", "Request", { method, route: named, status, durationMs: Date.now() - started });
    });
    try {
      if (!route) throw new Refusal(404, `No such route. There are ${[...this.#routes.keys()].join(", ")}.`);
      if (!route.anyHost) site.admit(request, response);
      if (method === route.method || (method === "HEAD" && route.anyHost))
        return void (await route.answer(request, response));
      if (method !== "OPTIONS") throw new Refusal(405, `${path} takes ${route.method}.`, { allow: route.method });
      const headers = request.headers["access-control-request-headers"] ?? "";
      response.writeHead(204, {
        "access-control-allow-methods": route.method,
        "access-control-allow-headers": headers,
      });
      response.end();
    } catch (error) {
      const cause = error instanceof Refusal ? error.cause : error;
      if (cause) hana.log("error", "A request failed", { route: named, cause: messageOf(cause) });
      if (response.headersSent) response.destroy();
      else
        sendRefusal(
          response,
          error instanceof Refusal ? error : new Refusal(500, "The server failed. Its log says why."),
        );
    }
  }

  #refuseIfDraining(): void {
    if (this.draining) throw new Refusal(503, "The server is stopping.", { "retry-after": "1", connection: "close" });
  }

  async #visit(request: IncomingMessage, response: ServerResponse, resource: string): Promise<Visit> {
    const principal = await this.#parts.authenticator.identify(request, resource);
    const read: Visit["read"] = async () => {
      const posted = await readMessages(request, this.#parts.flags["max-body"] ?? 4 * 1024 * 1024);
      if (posted.requests.length > 0) this.#refuseIfDraining();
      const calls = posted.requests.filter(({ method }) => method !== "initialize").length;
      this.#rateLimit.spend(principal.id ? `id ${principal.id}` : `at ${request.socket.remoteAddress}`, calls);
      return posted;
    };
    return { request, response, principal, connection: connectionOf(request), read };
  }
}
