import { join } from "node:path";
import type { Settings } from "@hana-mcp/command";

export interface Machine extends Pick<Settings, "home" | "env"> {
  project: string;
  platform?: NodeJS.Platform;
}

interface Client {
  /** The key that holds its servers. */
  key: string;
  user: string;
  project?: string;
  /** Its entries say their transport. */
  typed?: boolean;
}

export const CLIENT_NAMES = [
  "claude-desktop",
  "claude-code",
  "vscode",
  "cursor",
  "windsurf",
  "cline",
  "continue",
  "zed",
] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

/** Where each MCP client keeps its servers. */
export function clientsOn({ home, env, project, platform = process.platform }: Machine): Record<ClientName, Client> {
  const dotConfig = env.XDG_CONFIG_HOME || join(home, ".config");
  const roaming = env.APPDATA || join(home, "AppData", "Roaming");
  const apps =
    platform === "win32" ? roaming : platform === "darwin" ? join(home, "Library", "Application Support") : dotConfig;
  const code = join(apps, "Code", "User");
  const zed =
    platform === "win32"
      ? join(roaming, "Zed")
      : join(platform === "darwin" ? join(home, ".config") : dotConfig, "zed");
  const key = "mcpServers";
  return {
    "claude-desktop": { key, user: join(apps, "Claude", "claude_desktop_config.json") },
    "claude-code": {
      key,
      user: join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"),
      project: join(project, ".mcp.json"),
      typed: true,
    },
    vscode: {
      key: "servers",
      user: join(code, "mcp.json"),
      project: join(project, ".vscode", "mcp.json"),
      typed: true,
    },
    cursor: { key, user: join(home, ".cursor", "mcp.json"), project: join(project, ".cursor", "mcp.json") },
    windsurf: { key, user: join(home, ".codeium", "windsurf", "mcp_config.json") },
    cline: { key, user: join(code, "globalStorage", "saoudrizwan.claude-dev", "settings", "cline_mcp_settings.json") },
    continue: {
      key,
      user: join(home, ".continue", key, "mcp.json"),
      project: join(project, ".continue", key, "mcp.json"),
    },
    zed: { key: "context_servers", user: join(zed, "settings.json"), project: join(project, ".zed", "settings.json") },
  };
}
