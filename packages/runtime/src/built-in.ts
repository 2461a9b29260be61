import { coreCommands } from "@hana-mcp/core-catalog";
import { guidanceCommands } from "@hana-mcp/guidance";
import { workspaceCommands } from "@hana-mcp/workspace";

export type BuiltInCommand = (typeof coreCommands | typeof guidanceCommands | typeof workspaceCommands)[number];

export const builtInCommands: readonly BuiltInCommand[] = [...coreCommands, ...guidanceCommands, ...workspaceCommands];
