import type { Hana, HanaOptions } from "@hana-mcp/runtime";
import { type COMMON_FLAGS, type Flags, hanaOptionsOf } from "./flags.ts";
import { keepHeapSmall } from "./small-heap.ts";

export interface LazyRuntime {
  hana(): Promise<Hana>;
  close(): Promise<void>;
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
    hana: () =>
      (loading ??= import("@hana-mcp/runtime").then(({ createHana }) => createHana(options as HanaOptions<[]>))),
    async close() {
      await (await loading)?.close();
      await (await started)?.stop();
    },
  };
}
