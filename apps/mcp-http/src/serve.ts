import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createMcpServer, FlagError, lazyRuntime } from "@hana-mcp/mcp";
import type { ErrorReport, Hana, HanaOptions } from "@hana-mcp/runtime";
import manifest from "../package.json" with { type: "json" };
import { Authenticator } from "./auth/authenticator.ts";
import type { HttpFlags } from "./flags.ts";
import { Metrics } from "./metrics.ts";
import { Router } from "./router.ts";
import { Site } from "./site.ts";
import type { ServerFactory } from "./transports/visit.ts";

export const VERSION: string = manifest.version;

export interface RunningServer {
  url: string;
  /** Takes no more calls, lets running ones finish for a while, then stops the rest in the database. */
  drain(): Promise<void>;
}

const SANDBOX_PROGRAM = new URL(import.meta.url.endsWith(".ts") ? "sandbox.ts" : "sandbox.js", import.meta.url);
/** Longer than the 90 seconds of Cloud Foundry's router, so that it never sends on a socket that is just closing. */
const KEEP_ALIVE_MS = 95_000;
const LAST_ANSWERS_MS = 1000;

function serverFactory(hana: Hana, metrics: Metrics, name: string | undefined): ServerFactory {
  return (caller, onFailure) => {
    const callTool: Hana["callTool"] = async (...call) => {
      const started = performance.now();
      const answer = await hana.callTool(...call);
      const error = answer.isError ? (answer.value as { error: ErrorReport }).error : undefined;
      metrics.call(error?.category ?? "ok", (performance.now() - started) / 1000);
      if (error) onFailure?.(error);
      return answer;
    };
    return createMcpServer({ hana: () => ({ ...hana, callTool }), name, version: VERSION, caller });
  };
}

async function drain(server: Server, router: Router, hana: Hana, seconds: number): Promise<void> {
  hana.log("info", "Draining", hana.load());
  router.draining = true;
  const closed = new Promise((resolve) => server.close(resolve));
  const deadline = Date.now() + seconds * 1000;
  do await sleep(20);
  while (hana.load().calls > 0 && Date.now() < deadline);
  await hana.close();
  // The answers of the calls that were just stopped are still on their way to the transports.
  await sleep(20);
  await router.streams.close();
  server.closeIdleConnections();
  await Promise.race([closed, sleep(LAST_ANSWERS_MS, undefined, { ref: false })]);
  server.closeAllConnections();
}

/** `more` holds the options of the runtime that no flag sets. */
export async function serve(
  flags: HttpFlags,
  variables: NodeJS.ProcessEnv,
  more: HanaOptions = {},
): Promise<RunningServer> {
  const site = new Site(flags, variables);
  const authenticator = new Authenticator(flags, variables, site);
  const zero = (["max-body", "max-streams", "max-pools"] as const).find((name) => flags[name] === 0);
  if (zero) throw new FlagError(`--${zero} takes a number above 0.`);
  // Commands, and the programs that they start, have no use for the token.
  const { HANA_MCP_AUTH_TOKEN: _, ...env } = variables;
  const driverThreads = Number(env.HDB_NODEJS_THREADPOOL_SIZE) || undefined;
  const own = { ...more, version: VERSION, remote: true, env, mostPools: flags["max-pools"], driverThreads };
  const runtime = lazyRuntime(flags, own, SANDBOX_PROGRAM);
  const hana = await runtime.hana();
  const metrics = new Metrics();
  const factory = serverFactory(hana, metrics, flags.name);
  const router = new Router({ flags, hana, site, authenticator, metrics, createServer: factory });

  // Two JWTs with many role collections pass Node's 16 kB of headers.
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: 64 * 1024 };
  const server = createServer(options, (request, response) => void router.handle(request, response));
  try {
    await once(server.listen(site.port, site.host), "listening");
  } catch (error) {
    await runtime.close();
    throw new FlagError(`Cannot listen on ${site.host}, port ${site.port}: ${(error as NodeJS.ErrnoException).code}.`);
  }
  site.port = (server.address() as AddressInfo).port;
  const url = `${site.localUrl}${flags.transport === "sse" ? "/sse" : "/mcp"}`;
  hana.log("info", "Listening", { url });
  let draining: Promise<void> | undefined;
  return { url, drain: () => (draining ??= drain(server, router, hana, flags.drain ?? 6).then(() => runtime.close())) };
}
