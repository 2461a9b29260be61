import { setImmediate as breathe } from "node:timers/promises";
import { parameterError } from "@hana-mcp/command";

export interface Match {
  /** The index of the other text. */
  to: number;
  /** One less the edit distance as a share of the longer text. */
  similarity: number;
}

const MOST_STEPS = 50_000_000;
const STEPS_PER_TURN = 20_000;

/** Guards against 0.1 * 10 coming out just under 1. */
const whole = (value: number): number => Math.floor(value + 1e-9);

/** One piece more than a text of this length can need edits, so a similar text holds one of them unchanged. */
function piecesOf(length: number, threshold: number): [start: number, size: number][] {
  const count = whole((length * (1 - threshold)) / threshold) + 1;
  const edge = (at: number): number => Math.floor((at * length) / count);
  return Array.from({ length: count }, (_, at) => [edge(at), edge(at + 1) - edge(at)]);
}

/**
 * For each text, the most similar of those that come before it by length, if any reaches the threshold.
 * It misses none, yet compares only texts that share a piece at about the same place.
 */
export async function nearestEarlier(
  texts: readonly string[],
  threshold: number,
  signal: AbortSignal,
): Promise<Map<number, Match>> {
  const { distance } = await import("fastest-levenshtein");
  const byLength = new Map<number, { start: number; size: number; holders: Map<string, number[]> }[]>();
  const lastComparedWith = new Int32Array(texts.length).fill(-1);
  const matches = new Map<number, Match>();
  let [steps, nextTurn] = [0, STEPS_PER_TURN];

  function compare(at: number, other: number): void {
    steps++;
    if (lastComparedWith[other] === at) return;
    lastComparedWith[other] = at;
    const [edits, { length }] = [distance(texts[at]!, texts[other]!), texts[at]!];
    const similarity = 1 - edits / Math.max(length, 1);
    if (edits <= whole(length * (1 - threshold)) && similarity > (matches.get(at)?.similarity ?? -1))
      matches.set(at, { to: other, similarity });
  }

  function probe(at: number, text: string): void {
    const edits = whole(text.length * (1 - threshold));
    for (let gap = 0; gap <= edits; gap++) {
      for (const { start, size, holders } of byLength.get(text.length - gap) ?? []) {
        const last = Math.min(start + ((edits + gap) >> 1), text.length - size);
        for (let from = Math.max(start - ((edits - gap) >> 1), 0); from <= last; from++, steps++)
          for (const other of holders.get(text.slice(from, from + size)) ?? []) compare(at, other);
      }
    }
  }

  for (const at of [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length)) {
    const text = texts[at]!;
    probe(at, text);
    if (!byLength.has(text.length))
      byLength.set(
        text.length,
        piecesOf(text.length, threshold).map(([start, size]) => ({ start, size, holders: new Map() })),
      );
    for (const { start, size, holders } of byLength.get(text.length)!) {
      const piece = text.slice(start, start + size);
      if (!holders.get(piece)?.push(at)) holders.set(piece, [at]);
    }
    if (steps > MOST_STEPS)
      throw parameterError("Too many values resemble each other to compare them all.", {
        causes: ["Raise the threshold, narrow the rows with where, or use mode partial, which runs inside HANA."],
      });
    if (steps < nextTurn) continue;
    nextTurn = steps + STEPS_PER_TURN;
    await breathe();
    signal.throwIfAborted();
  }
  return matches;
}
