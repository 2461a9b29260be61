import type { Hana, HanaOptions } from "@hana-mcp/runtime";
import { type COMMON_FLAGS, type Flags, hanaOptionsOf } from "./flags.ts";

export interface LazyRuntime {
  hana(): Promise<Hana>;
  close(): Promise<void>;
}

async function loadRuntime(options: HanaOptions): Promise<Hana> {
  // Left to itself, V8 adds 4 MB to a server at rest, and lets a stream of rows grow the heap by some 300 MB.
  // Not at the start: once a flag has changed, Node's own modules load more slowly.
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=50");
  const { createHana } = await import("@hana-mcp/runtime");
  // Until it is flushed, the compile cache stays in memory.
  process.getBuiltinModule("node:module").flushCompileCache?.();
  return createHana(options as HanaOptions<[]>);
}

/**
 * The runtime that a server's flags describe. It loads on first use, which keeps the server's start quick.
 * Under `--demo`, `sandboxProgram` is started at once and is the default database.
 */
export function lazyRuntime(flags: Flags<typeof COMMON_FLAGS>, own: HanaOptions, sandboxProgram: URL): LazyRuntime {
  const options = { ...hanaOptionsOf(flags), ...own };
  const sandbox = flags.demo
    ? import("@hana-mcp/sandbox").then(({ launchSandbox }) => launchSandbox({}, sandboxProgram))
    : undefined;
  // A sandbox that fails to start is reported by the first call that needs it.
  const started = sandbox?.catch(() => undefined);
  if (sandbox)
    options.connection = async () => ({ credentials: { ...(await sandbox).login, schema: "SALES" }, source: "--demo" });
  let loading: Promise<Hana> | undefined;
  return {
    hana: () => (loading ??= loadRuntime(options)),
    async close() {
      await (await loading)?.close();
      await (await started)?.stop();
    },
  };
}
