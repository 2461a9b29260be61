export { COMMON_FLAGS, type Flag, FlagError, type Flags, flagHelp, hanaOptionsOf, parseFlags } from "./flags.ts";
export { type LazyRuntime, lazyRuntime } from "./lazy-runtime.ts";
export { createMcpServer, type ServerOptions } from "./server.ts";
