import { type Cell, plainDecimal } from "@hana-mcp/command";
import type { Kind } from "../common/columns.ts";

type Value = NonNullable<Cell>;

const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

function byNumber(a: Value, b: Value): number {
  if (Number(a) !== Number(b)) return Number(a) - Number(b);
  // Two decimals can be the same double.
  const parts = [a, b].map((value) => (plainDecimal(String(value)) ?? "0").split("."));
  const scale = Math.max(...parts.map(([, fraction = ""]) => fraction.length));
  const [first = 0n, second = 0n] = parts.map(([whole, fraction = ""]) => BigInt(whole + fraction.padEnd(scale, "0")));
  return Number(first - second);
}

const MIDNIGHT = "0000-00-00T00:00:00.000000000";
const inFull = (moment: Value): string => String(moment) + MIDNIGHT.slice(String(moment).length);

/** HANA's ascending order, across types of one kind. It stores text as CESU-8, which sorts as JavaScript's does. */
export function compareCells(a: Cell, b: Cell, kind: Kind): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? -1 : 1;
  if (kind === "number") return byNumber(a, b);
  return kind === "moment" ? byText(inFull(a), inFull(b)) : byText(String(a), String(b));
}
