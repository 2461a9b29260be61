import { createMcpServer } from "@hana-mcp/mcp";
import type { Tool } from "@hana-mcp/runtime";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { StdioFlags } from "./flags.ts";
import { start, VERSION } from "./start.ts";

/** Written in by the build. */
declare const DEFAULT_TOOLS_JSON: string | undefined;

/** How long calls may still finish after stdin has ended, as when requests are piped in. */
const LAST_CALLS_MS = 1500;

export async function serve(flags: StdioFlags): Promise<void> {
  const runtime = start(flags);
  const isDefaultList = typeof DEFAULT_TOOLS_JSON === "string" && !flags.full && !flags.toolsets;
  const tools = isDefaultList ? (JSON.parse(DEFAULT_TOOLS_JSON) as Tool[]) : undefined;
  let used = false;
  const server = createMcpServer({
    hana: () => ((used = true), runtime.hana()),
    tools,
    name: flags.name,
    version: VERSION,
  });

  let ending = false;
  async function end(patienceMs: number): Promise<void> {
    if (ending) return;
    ending = true;
    const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 10));
    const deadline = Date.now() + patienceMs;
    do await pause();
    while (
      used &&
      (await runtime.hana().then(async (hana) => (await pause(), hana.load().calls))) > 0 &&
      Date.now() < deadline
    );
    await runtime.close();
    process.stdout.write("", () => process.exit());
  }
  process.stdin.once("end", () => void end(LAST_CALLS_MS));
  process.stdout.on("error", () => void end(0));
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.once(signal, () => void end(0));
  await server.connect(new StdioServerTransport());
}
