import { coreCommands } from "@hana-mcp/core-catalog";
import { guidanceCommands } from "@hana-mcp/guidance";

export type BuiltInCommand = (typeof coreCommands | typeof guidanceCommands)[number];

export const builtInCommands: readonly BuiltInCommand[] = [...coreCommands, ...guidanceCommands];
