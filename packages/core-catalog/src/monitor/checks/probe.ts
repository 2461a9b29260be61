import { type Context, recordsOf, type Sql, type Table } from "@hana-mcp/command";
import { type Verdict, worstOf } from "../../shared/checks.ts";
import { rate, type ThresholdName } from "../../thresholds.ts";
import type { Period } from "../period.ts";
import { type Row, readTop } from "../reading.ts";

/** What a monitoring check is handed. */
export interface Probe {
  context: Context;
  /** Left out: now. */
  period: Period | undefined;
  /** The most rows of evidence. */
  rows: number;
}

export type Examine = (probe: Probe) => Promise<Verdict>;

/** Runs a query that has the worst row first. */
export async function worstFirst(
  { context, rows }: Probe,
  query: Sql,
): Promise<{ worst: Row | undefined; evidence: Table }> {
  const evidence = await readTop(context, query, rows);
  return { worst: recordsOf(evidence)[0], evidence };
}

/** Rates numbers by their thresholds. Evidence comes only with a finding. */
export function judged(
  metrics: { [Name in ThresholdName]?: unknown },
  message: string,
  found: Pick<Verdict, "evidence" | "next"> = {},
): Verdict {
  const numbers = Object.entries(metrics).map(([name, value]) => [name as ThresholdName, Number(value)] as const);
  const status = worstOf(numbers.map(([name, value]) => rate(name, value)));
  return { status, message, metrics: Object.fromEntries(numbers), ...(status !== "healthy" && found) };
}

export const fine = (message: string): Verdict => ({ status: "healthy", message });

/** For a view that is never empty on a running system. */
export const noRows = (view: string): Verdict => ({ status: "unknown", message: `${view} returned no rows.` });
