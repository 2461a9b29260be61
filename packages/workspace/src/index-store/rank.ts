import type { Database } from "./database.ts";
import type { Condition } from "./scope.ts";
import { blobOf, signsOf } from "./vectors.ts";
import { termsOf } from "./words.ts";

/** A word in more chunks than this says little, and scoring them all is what makes a search slow. */
const COMMON = 5000;
/** Up to this many numbers, every vector is compared in full. */
const EXACT_NUMBERS = 4_000_000;
const CANDIDATES = 400;
/** The usual constant of reciprocal rank fusion. */
const FUSION = 60;

const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

/** `filter` selects the ids of the chunks that may be found. The plus keeps SQLite from looking each one up. */
const among = (column: string, filter: Condition | undefined): string =>
  filter ? `+${column} IN (${filter.sql})` : "1";

export function byWords(db: Database, query: string, filter: Condition | undefined, most: number): number[] {
  const terms = termsOf(query);
  const rare = terms.filter(
    (term) => db.count(`(SELECT 1 FROM words WHERE words MATCH ? LIMIT ${COMMON})`, term) < COMMON,
  );
  // Common words are asked for only while there are too few hits: first all at once, then any.
  const attempts = new Set([
    rare.join(" OR "),
    rare.length < terms.length ? terms.filter((term) => !rare.includes(term)).join(" AND ") : "",
    terms.join(" OR "),
  ]);
  const found = new Set<number>();
  for (const match of attempts) {
    if (!match || found.size >= most) continue;
    const sql = `SELECT rowid AS id FROM words WHERE words MATCH ? AND ${among("rowid", filter)} ORDER BY bm25(words) LIMIT ?`;
    for (const id of idsOf(db.all(sql, match, ...(filter?.values ?? []), most))) found.add(id);
  }
  return [...found];
}

export function byVector(db: Database, vector: Float32Array, filter: Condition | undefined, most: number): number[] {
  const values = [...(filter?.values ?? [])];
  let candidates = `SELECT id FROM signs WHERE ${among("id", filter)}`;
  const exact = Math.ceil(EXACT_NUMBERS / vector.length);
  if (db.count(`(${filter?.sql ?? "SELECT 1 FROM signs"} LIMIT ${exact})`, ...values) === exact) {
    candidates += ` ORDER BY vec_distance_hamming(vec_bit(bits), vec_bit(?)) LIMIT ${Math.max(CANDIDATES, 4 * most)}`;
    values.push(signsOf(vector));
  }
  const sql = `SELECT id FROM vectors WHERE id IN (${candidates}) ORDER BY vec_distance_cosine(vector, ?) NULLS LAST LIMIT ?`;
  return idsOf(db.all(sql, ...values, blobOf(vector), most));
}

/** Best first. A score is 1 for a chunk that leads every ranking. */
export function fused(rankings: readonly number[][]): [id: number, score: number][] {
  const scores = new Map<number, number>();
  for (const ranking of rankings)
    for (const [rank, id] of ranking.entries())
      scores.set(id, (scores.get(id) ?? 0) + FUSION / (FUSION + rank) / rankings.length);
  return [...scores].sort((a, b) => b[1] - a[1]);
}
