import { type LazyRuntime, lazyRuntime } from "@hana-mcp/mcp";
import manifest from "../package.json" with { type: "json" };
import type { StdioFlags } from "./flags.ts";

export const VERSION: string = manifest.version;

const SANDBOX_PROGRAM = new URL(import.meta.url.endsWith(".ts") ? "sandbox.ts" : "sandbox.js", import.meta.url);

export function start(flags: StdioFlags): LazyRuntime {
  return lazyRuntime(flags, { version: VERSION }, SANDBOX_PROGRAM);
}
