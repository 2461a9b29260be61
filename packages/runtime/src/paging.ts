import { type Command, type Context, nodeCrypto, parameterError } from "@hana-mcp/command";
import type { Parsed } from "./arguments.ts";

export interface Caps {
  rows: number;
  bytes: number;
  /** What cells are cut to when the rows do not fit whole. */
  cell: number;
}

const DEFAULT: Caps = { rows: 100, bytes: 16_000, cell: 1000 };
const LIFTED: Caps = { rows: 10_000, bytes: 2_000_000, cell: 1_000_000 };

export function capsOf(command: Command, { limit }: Parsed): Caps {
  if (limit === undefined) return { ...DEFAULT, bytes: command.resultBytes ?? DEFAULT.bytes };
  // Elsewhere a small `limit` bounds the command's own work, and must not cut its other lists.
  const least = "cursor" in command.input().shape ? 1 : DEFAULT.rows;
  return { ...LIFTED, rows: Math.min(Math.max(limit, least), LIFTED.rows) };
}

/** Ties a cursor to its call, so that it needs no state and cannot continue another. */
function fingerprint(command: Command, { args }: Parsed): string {
  const { limit: _limit, cursor: _cursor, timeout: _timeout, ...rest } = args;
  return nodeCrypto()
    .createHash("sha256")
    .update(JSON.stringify([command.name, rest]))
    .digest("base64url")
    .slice(0, 8);
}

export function cursorAt(offset: number, command: Command, parsed: Parsed): string {
  return `${offset}.${fingerprint(command, parsed)}`;
}

function offsetOf(command: Command, parsed: Parsed): number {
  const { cursor } = parsed.args;
  if (typeof cursor !== "string" || cursor === "") return 0;
  const offset = Number.parseInt(cursor, 10);
  if (offset >= 0 && offset < 2 ** 31 && cursor === cursorAt(offset, command, parsed)) return offset;
  throw parameterError("The cursor belongs to another call. Repeat the arguments of the call that gave it.", {
    next: [{ why: "Start from the first row.", args: { cursor: undefined } }],
  });
}

export function pageOf(command: Command, parsed: Parsed, { rows, bytes, cell }: Caps): Context["page"] {
  // More is read than will fit, because cutting long cells makes room for more rows.
  return {
    offset: offsetOf(command, parsed),
    rows,
    bytes,
    cell: Math.max(cell, bytes / 2),
    characters: Math.max(bytes, 200_000),
  };
}
