import { parseQuery, type Word } from "./query.ts";
import type { Pointer, Signposts } from "./signposts.ts";
import { snippetOf } from "./snippet.ts";
import { type Entry, LEAST_TITLE_WEIGHT, type TextIndex } from "./text-index.ts";
import type { Thesaurus } from "./thesaurus.ts";
import { isNamed, Wording } from "./wording.ts";
import { termOf } from "./words.ts";

export interface Hit {
  index: TextIndex;
  entry: Entry;
  snippet: string;
  /** The heading above the snippet. */
  heading: string | undefined;
}

export interface SearchOptions {
  limit?: number;
  thesaurus?: Thesaurus;
  signposts?: Signposts;
  /** Scales an entry's score. 0 leaves it out. */
  weight?(entry: Entry, index: TextIndex): number;
}

interface Candidate {
  index: TextIndex;
  entry: Entry;
  score: number;
  hasAllWords: boolean;
}

/** How many of the best by their words are ranked again by title and phrase. */
const SHORTLIST = 60;
/** A word that an entry lacks costs it little, since a long page has every word. */
const COVERAGE_POWER = 0.2;
/** What an entry gains if the whole query points to it, as a share of the best score. */
const POINTED_GAIN = 1.2;
/** `SYS.TABLES` is looked up as `TABLES`. */
const QUALIFIED = /^"?(?:[A-Z_]+|sys)"?\."?(\w+)"?$/;

function candidatesIn(index: TextIndex, words: readonly Word[]): Candidate[] {
  const { length } = index.entries;
  const [scores, exact, matched] = [new Float32Array(length), new Uint8Array(length), new Uint8Array(length)];
  for (const { term, rarity, others } of words) {
    const indirect = new Float32Array(length);
    for (const terms of others) {
      const best = new Float32Array(length);
      for (const [other, worth] of terms)
        index.postings.forEachWith(other, (at, weight) => (best[at] = Math.max(best[at]!, worth * weight)));
      for (let at = 0; terms.size && at < length; at++) indirect[at]! += best[at]!;
    }
    index.postings.forEachWith(term, (at, weight) => {
      const direct = rarity * weight;
      indirect[at] = Math.max(direct, indirect[at]!) + Math.min(direct, indirect[at]!) / 3;
      exact[at]!++;
    });
    for (let at = 0; at < length; at++) {
      scores[at]! += indirect[at]!;
      if (indirect[at]) matched[at]!++;
    }
  }
  const candidates: Candidate[] = [];
  for (const [at, entry] of index.entries.entries()) {
    const score = scores[at]! * (matched[at]! / words.length) ** COVERAGE_POWER;
    if (score) candidates.push({ index, entry, score, hasAllWords: exact[at] === words.length });
  }
  return candidates;
}

/** The entries that the pointers name, each with the largest share of the query that leads to it. */
function pointedTo(index: TextIndex, pointers: readonly Pointer[], words: readonly Word[]): Map<Entry, number> {
  const shares = new Map<Entry, number>();
  for (const { name, words: places } of pointers) {
    const share = places.length / words.filter(({ isStop }, at) => !isStop || places.includes(at)).length;
    const [rarest] = name
      .split(" ")
      .map(termOf)
      .sort((a, b) => index.postings.count(a) - index.postings.count(b));
    index.postings.forEachWith(rarest!, (at, weight) => {
      const entry = index.entries[at]!;
      if (weight >= LEAST_TITLE_WEIGHT && isNamed(entry, name))
        shares.set(entry, Math.max(share, shares.get(entry) ?? 0));
    });
  }
  return shares;
}

/** Raises the candidates that the pointers name, and adds those that no word has found. */
function follow(
  pointers: readonly Pointer[],
  candidates: Candidate[],
  indexes: readonly TextIndex[],
  words: readonly Word[],
): void {
  const most = candidates.reduce((high, { score }) => Math.max(high, score), 0) || 1;
  for (const index of indexes)
    for (const [entry, share] of pointedTo(index, pointers, words)) {
      const gain = POINTED_GAIN * most * share ** 0.7;
      const found = candidates.find((candidate) => candidate.entry === entry);
      // It has them all by their meaning, and must not fall behind every long page that has them by chance.
      const hasAllWords = share > 0.5 || Boolean(found?.hasAllWords);
      if (found) Object.assign(found, { score: found.score + gain, hasAllWords });
      else candidates.push({ index, entry, score: gain, hasAllWords });
    }
}

/** The best entries first: an exact name, then the phrase, then all words, then some. */
export function search(indexes: readonly TextIndex[], typed: string, options: SearchOptions = {}): Hit[] {
  const { limit = 10, thesaurus, signposts, weight = () => 1 } = options;
  const query = typed.trim().replace(QUALIFIED, "$1");
  const words = parseQuery(query, indexes, thesaurus);
  const content = [...new Map(words.filter(({ isStop }) => !isStop).map((word) => [word.term, word])).values()];
  const candidates = indexes.flatMap((index) => candidatesIn(index, content));
  const pointers =
    signposts?.pointers(
      words.map(({ term, meanings }) => [term, ...meanings, ...(thesaurus?.meanings([term])[0] ?? [])]),
    ) ?? [];
  follow(pointers, candidates, indexes, words);
  for (const candidate of candidates) candidate.score *= weight(candidate.entry, candidate.index);
  const best = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const wording = new Wording(query, words);
  const complete = best.filter(({ hasAllWords }) => hasAllWords);
  const shortlist = new Set([
    ...best.slice(0, Math.max(limit, SHORTLIST)),
    ...complete.slice(0, SHORTLIST),
    ...complete.filter(({ entry }) => wording.mayName(entry)).slice(0, SHORTLIST),
  ]);
  return [...shortlist]
    .map((candidate) => ({ ...candidate, ...wording.judge(candidate.entry, candidate.hasAllWords) }))
    .sort((a, b) => b.tier - a.tier || b.score * b.factor - a.score * a.factor)
    .slice(0, limit)
    .map(({ index, entry }) => ({ index, entry, ...snippetOf(entry.text, content) }));
}
