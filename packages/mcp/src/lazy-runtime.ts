import type { Hana, HanaOptions } from "@hana-mcp/runtime";
import { type COMMON_FLAGS, type Flags, hanaOptionsOf } from "./flags.ts";
import { keepHeapSmall } from "./small-heap.ts";

export interface LazyRuntime {
  hana(): Promise<Hana>;
  close(): Promise<void>;
}

async function loadRuntime(options: HanaOptions): Promise<Hana> {
  // Left to grow, V8's young generation adds 7 MB to a server at rest and 100 MB to an export, and gains no speed.
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
  return (await import("@hana-mcp/runtime")).createHana(options as HanaOptions<[]>);
}

/**
 * The runtime that a server's flags describe. It loads on first use, which keeps the server's start quick.
 * Under `--demo`, `sandboxProgram` is started at once and is the default database.
 */
export function lazyRuntime(flags: Flags<typeof COMMON_FLAGS>, own: HanaOptions, sandboxProgram: URL): LazyRuntime {
  const options = { ...hanaOptionsOf(flags), onLongWork: keepHeapSmall, ...own };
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
