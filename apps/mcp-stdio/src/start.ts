import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "@hana-mcp/command";
import { COMMON_FLAGS, type Flag, type LazyRuntime, lazyRuntime } from "@hana-mcp/mcp";
import manifest from "../package.json" with { type: "json" };
import type { StdioFlags } from "./flags.ts";

export const VERSION: string = manifest.version;

const program = (name: string): URL =>
  new URL(`${name}${import.meta.url.endsWith(".ts") ? ".ts" : ".js"}`, import.meta.url);

/** Starts a server with these flags from any folder, and from a client that has neither the user's PATH nor their variables. */
export function launchOf(flags: StdioFlags): Launch {
  const words = Object.entries<Flag>(COMMON_FLAGS).flatMap(([name, { value: kind }]) =>
    [flags[name as keyof StdioFlags] ?? []].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? [`--${name}`] : [];
      const text = kind === "DIR" || kind === "FILE" ? resolve(String(value)) : String(value);
      return text.startsWith("-") ? [`--${name}=${text}`] : [`--${name}`, text];
    }),
  );
  return { command: process.execPath, args: [fileURLToPath(program("main")), ...words] };
}

export function start(flags: StdioFlags): LazyRuntime {
  return lazyRuntime(flags, { version: VERSION, launch: launchOf(flags) }, program("sandbox"));
}
