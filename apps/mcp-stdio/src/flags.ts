import { COMMON_FLAGS, type Flag, type Flags } from "@hana-mcp/mcp";

export const STDIO_FLAGS = {
  ...COMMON_FLAGS,
  transport: { value: "NAME", help: "stdio; hana-mcp-http serves the others" },
} as const satisfies Record<string, Flag>;

export type StdioFlags = Flags<typeof STDIO_FLAGS>;
