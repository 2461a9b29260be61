import { COMMON_FLAGS, type Flag, type Flags } from "@hana-mcp/mcp";

export const STDIO_FLAGS = {
  ...COMMON_FLAGS,
  transport: { value: "NAME", help: "stdio; hana-mcp-http serves the others" },
} as const satisfies Record<string, Flag>;

export type StdioFlags = Flags<typeof STDIO_FLAGS>;

export const INSTALL_FLAGS = {
  install: {
    value: "CLIENT",
    help: "claude-desktop (default), claude-code, vscode, cursor, windsurf, cline, continue, zed",
  },
  global: { help: "write the user's file, where the client also has one for the project" },
  "dry-run": { help: "show the entry, and write nothing" },
} as const satisfies Record<string, Flag>;
