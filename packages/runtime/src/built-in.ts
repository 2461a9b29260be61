import { coreCommands } from "@hana-mcp/core-catalog";
import { guidanceCommands } from "@hana-mcp/guidance";
import { interpretResult } from "@hana-mcp/interpret";
import { workspaceCommands } from "@hana-mcp/workspace";

export type BuiltInCommand =
  (typeof coreCommands | typeof guidanceCommands | typeof workspaceCommands)[number] | typeof interpretResult;

export const builtInCommands: readonly BuiltInCommand[] = [
  ...coreCommands,
  ...guidanceCommands,
  interpretResult,
  ...workspaceCommands,
];
