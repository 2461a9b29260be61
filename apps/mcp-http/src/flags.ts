import { COMMON_FLAGS, type Flag, type Flags } from "@hana-mcp/mcp";

export const HTTP_FLAGS = {
  port: { value: "N", help: "default $PORT, or 3000; 0 picks a free one" },
  host: { value: "ADDRESS", help: "default 127.0.0.1; any other needs authentication" },
  transport: { value: "NAME", choices: ["http", "sse"], help: "serve only /mcp, or only /sse" },
  "public-url": { value: "URL", repeats: true, help: "where callers reach this server through a proxy" },
  "allow-origin": { value: "URL", repeats: true, help: "web pages that may call from a browser" },
  "oauth-issuer": { value: "URL", help: "accept this OpenID Connect issuer's JWTs" },
  "oauth-audience": { value: "NAME", repeats: true, help: "the audience they need; default the /mcp address" },
  "rate-limit": { value: "N", help: "calls a minute for each caller; default 6000; 0 is no limit" },
  "max-body": { value: "N", help: "bytes in a request; default 4194304" },
  "max-streams": { value: "N", help: "open SSE streams; default 2000" },
  "max-pools": { value: "N", help: "sets of credentials with open sessions; default 200" },
  drain: { value: "N", help: "seconds that running calls get after SIGTERM; default 6" },
  ...COMMON_FLAGS,
} as const satisfies Record<string, Flag>;

export type HttpFlags = Flags<typeof HTTP_FLAGS>;
