import type { OutgoingHttpHeaders, ServerResponse } from "node:http";

const KEEP_ALIVE_MS = 15_000;
/** What a stream may hold for a client that has stopped reading. */
const MOST_UNREAD_BYTES = 32 * 1024 * 1024;

/** Ends a request with this status, and with its message as a JSON-RPC error. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly code: number;

  constructor(status: number, message: string, headers: OutgoingHttpHeaders = {}, code = -32_000) {
    super(message);
    this.status = status;
    this.headers = headers;
    this.code = code;
  }
}

export function sendJson(
  response: ServerResponse,
  status: number,
  value: unknown,
  headers?: OutgoingHttpHeaders,
): void {
  const text = JSON.stringify(value);
  response
    .writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(text), ...headers })
    .end(text);
}

export function sendRefusal(response: ServerResponse, { status, code, message, headers }: Refusal): void {
  sendJson(response, status, { jsonrpc: "2.0", id: null, error: { code, message } }, headers);
}

/** Keeps proxies from holding back a stream's events, or from closing it while it is quiet. */
export function keepFlowing(response: ServerResponse, whenQuiet: () => void): void {
  response.setHeader("x-accel-buffering", "no");
  const timer = setInterval(() => {
    if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
    else if (!response.writableEnded) whenQuiet();
  }, KEEP_ALIVE_MS);
  response.once("close", () => clearInterval(timer));
}

export const COMMENT = ": keep-alive\n\n";
