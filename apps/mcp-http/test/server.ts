import { parseFlags } from "@hana-mcp/mcp";
import { clientOver } from "@hana-mcp/testkit";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { HTTP_FLAGS } from "../src/flags.ts";
import { serve } from "../src/serve.ts";

export const toolCall = (name, args = {}) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: args },
});
export const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
export const CANCEL = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };

export const loginHeaders = ({ host, port, user, password }) => ({
  "x-sap-url": `hana://${host}:${port}`,
  "x-sap-auth-type": "basic",
  "x-sap-login": user,
  "x-sap-password": password,
});

export function reach(url) {
  const at = (path) => new URL(path, url);
  return {
    url,
    at,
    client(transport = "http", headers = {}, abilities = {}) {
      const options = { requestInit: { headers } };
      return clientOver(
        transport === "http"
          ? new StreamableHTTPClientTransport(at("/mcp"), options)
          : new SSEClientTransport(at("/sse"), options),
        abilities,
      );
    },
    post: (body, headers = {}, { path = "/mcp", signal = null } = {}) =>
      fetch(at(path), {
        method: "POST",
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
        signal,
      }),
    /** Opens an SSE stream, and gives the path that its messages go to. */
    async stream(headers = {}) {
      const response = await fetch(at("/sse"), { headers });
      const reader = response.body.getReader();
      const first = new TextDecoder().decode((await reader.read()).value);
      return { status: response.status, path: /data: (.*)/.exec(first)?.[1], close: () => reader.cancel() };
    },
    async metric(name) {
      const lines = (await (await fetch(at("/metrics"))).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
    },
  };
}

/** The server in this process, on a free port. It sees only the variables that it is given. */
export async function startServer(args = [], env = {}, options = {}) {
  const server = await serve(parseFlags(HTTP_FLAGS, ["--port", "0", "--drain", "0", ...args], env), env, options);
  const drain = () => server.drain();
  return { ...reach(server.url), drain, [Symbol.asyncDispose]: drain };
}

/** The result or `{error}` in a plain JSON response. */
export const answerIn = async (response) => JSON.parse((await response.json()).result.content[0].text);
