import { setTimeout as sleep } from "node:timers/promises";
import { type Cell, recordsOf, type Table } from "@hana-mcp/command";

/** A parsed answer. Tests reach into it freely. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Json = any;

export const recordsIn = (table: Table): Record<string, Json>[] => recordsOf(table);

export function columnOf({ columns, rows }: Table, name: string): Cell[] {
  if (!columns.includes(name)) throw new Error(`No column ${name} among ${columns.join(", ")}.`);
  return rows.map((row) => row[columns.indexOf(name)]!);
}

/** Waits for a condition that has to come about, such as a statement showing as running. */
export async function until(condition: () => unknown, seconds = 30): Promise<void> {
  for (const deadline = Date.now() + seconds * 1000; !(await condition()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Still false after ${seconds} seconds: ${String(condition)}`);
  }
}
