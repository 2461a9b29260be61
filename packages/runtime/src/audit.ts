import { appendFileSync } from "node:fs";
import { type Arguments, cutText, maskPasswords } from "@hana-mcp/command";
import { withoutSecrets } from "./secrets.ts";

export interface AuditEntry {
  tool: string;
  command?: string;
  caller?: string;
  effect?: string;
  database?: string;
  arguments: Arguments;
  durationMs: number;
  /** `ok`, or the error's category. */
  outcome: string;
  code?: number;
  rowCount?: number;
}

const LONGEST_TEXT = 2000;

/** One JSON line per call. Bound values are data, so only their number is kept. */
export function writeAudit(path: string, entry: AuditEntry, scrub: (text: string) => string): void {
  const brief = (key: string, value: unknown): unknown => {
    if (key === "parameters" && Array.isArray(value)) return value.length;
    if (typeof value === "string" && value.includes("PRIVATE KEY")) return "***";
    return typeof value === "string" ? cutText(scrub(maskPasswords(value)), LONGEST_TEXT) : value;
  };
  const line = JSON.stringify(
    { time: new Date().toISOString(), ...entry, arguments: withoutSecrets(entry.arguments) },
    brief,
  );
  appendFileSync(path, `${line}\n`, { mode: 0o600 });
}
