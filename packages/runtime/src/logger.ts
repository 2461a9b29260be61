import type { LogLevel } from "@hana-mcp/command";

const LEVELS: LogLevel[] = ["debug", "info", "warning", "error"];

export type Logger = (level: LogLevel, message: string, fields?: Record<string, unknown>) => void;

/** JSON lines on stderr, because stdout belongs to the protocol. */
export function createLogger(least: LogLevel = "warning"): Logger {
  return (level, message, fields) => {
    if (LEVELS.indexOf(level) >= LEVELS.indexOf(least))
      process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`);
  };
}
