import type { Database } from "./database.ts";
import type { Condition } from "./scope.ts";
import { blobOf, signsOf } from "./vectors.ts";
import { termsOf } from "./words.ts";

/** A word in more chunks than this says little, and scoring them all is what makes a search slow. */
const COMMON = 5000;
/** Up to this many numbers, every vector is compared in full. */
const EXACT_NUMBERS = 4_000_000;
const CANDIDATES = 400;
const LEAST_RANKED = 50;
/** The usual constant of reciprocal rank fusion. */
const FUSION = 60;

const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

/** `filter` selects the ids of the chunks that may be found. The plus keeps SQLite from looking each one up. */
const among = (column: string, filter: Condition | undefined): string =>
  filter ? `+${column} IN (${filter.sql})` : "1";

function byWords(db: Database, query: string, filter: Condition | undefined, most: number): number[] {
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

function byVector(db: Database, vector: Float32Array, filter: Condition | undefined, most: number): number[] {
  const values = [...(filter?.values ?? [])];
  let candidates = `SELECT id FROM signs WHERE ${among("id", filter)}`;
  const exact = Math.ceil(EXACT_NUMBERS / vector.length);
  if (db.count(`(${filter?.sql ?? "SELECT 1 FROM signs"} LIMIT ${exact})`, ...values) === exact) {
    candidates += ` ORDER BY vec_distance_hamming(vec_bit(bits), vec_bit(?)) LIMIT ${Math.max(CANDIDATES, 2 * most)}`;
    values.push(signsOf(vector));
  }
  const sql = `SELECT id FROM vectors WHERE id IN (${candidates}) ORDER BY vec_distance_cosine(vector, ?) NULLS LAST LIMIT ?`;
  return idsOf(db.all(sql, ...values, blobOf(vector), most));
}

/** A score is 1 for a chunk that leads every ranking. */
function fused(rankings: readonly number[][]): [id: number, score: number][] {
  const scores = new Map<number, number>();
  for (const ranking of rankings)
    for (const [rank, id] of ranking.entries())
      scores.set(id, (scores.get(id) ?? 0) + FUSION / (FUSION + rank) / rankings.length);
  return [...scores].sort((a, b) => b[1] - a[1]);
}

export interface Request {
  query: string;
  vector: Float32Array | undefined;
  filter: Condition | undefined;
  contains?: string;
  limit: number;
}

/** The chunks that answer a request, best first. */
export function rank(db: Database, { query, vector, filter, contains, limit }: Request): [id: number, score: number][] {
  const most = Math.max(LEAST_RANKED, 2 * limit);
  const rankings = (only: Condition | undefined, depth: number): number[][] => [
    byWords(db, query, only, depth),
    ...(vector ? [byVector(db, vector, only, depth)] : []),
  ];
  if (!contains) return fused(rankings(filter, most));
  // Looking for the text in every chunk is slow, and needless if enough of the best ones hold it.
  const holds = (id: number): boolean => db.count("chunks WHERE id = ? AND instr(text, ?)", id, contains) > 0;
  const best = rankings(filter, 4 * most).map((ids) => ids.filter(holds));
  if (best.every((ids) => ids.length >= limit)) return fused(best);
  const holders = idsOf(
    db.all(
      `SELECT id FROM chunks WHERE ${among("id", filter)} AND instr(text, ?)`,
      ...(filter?.values ?? []),
      contains,
    ),
  );
  return fused(rankings({ sql: "SELECT value FROM json_each(?)", values: [JSON.stringify(holders)] }, most));
}
