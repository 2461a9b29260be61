import { parseQuery, type Word } from "./query.ts";
import { snippetOf } from "./snippet.ts";
import type { Entry, TextIndex } from "./text-index.ts";
import type { Thesaurus } from "./thesaurus.ts";
import { isStopWord, stem, termOf, wordsOf } from "./words.ts";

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
/** Up to this many words are keywords, all of them meant. More are a question, and its best page may lack some. */
const MOST_KEYWORDS = 3;
const TIER = { name: 3, phrase: 2, allWords: 1, someWords: 0 };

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
    const score = scores[at]! * Math.sqrt(matched[at]! / words.length);
    if (score) candidates.push({ index, entry, score, hasAllWords: exact[at] === words.length });
  }
  return candidates;
}

/** Reference pages carry their subject in the title: `CREATE TABLE Statement (DDL)`, `Synonyms (.hdbsynonym)`. */
function namesOf({ title, names = [] }: Entry): string[] {
  const subject = /^([A-Z][A-Z\d_]*\b(?:[ .]+[A-Z][A-Z\d_]*\b)*)(?: \w+){0,2}(?: \(.*)?$/.exec(title)?.[1];
  return [title, ...names, ...(subject ? [subject] : []), ...(title.match(/(?<=[( ]\.)\w+/g) ?? [])];
}

const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

/** A query's words, and how they are looked for in titles and texts. */
class Wording {
  readonly #words: readonly Word[];
  readonly #typed: string;
  readonly #stems: string;
  readonly #known: Set<string>;
  readonly #phrase: RegExp;
  readonly #isKeywords: boolean;
  /** The query as a name: whole, and without its qualifier, as in SYS.TABLES. */
  readonly #asName: string[];

  constructor(query: string, words: readonly Word[]) {
    this.#typed = query.trim().toLowerCase();
    const stems = words.flatMap((word) => word.stems);
    this.#words = words;
    this.#stems = stems.join(" ");
    this.#known = new Set([...stems, ...words.flatMap(({ others }) => others.flatMap((terms) => [...terms.keys()]))]);
    this.#phrase = new RegExp(
      `\\b${stems.map((each) => each.replace(/y$/, "")).join("[a-z]{0,4}(?![.;!?] )[^a-z\\d\\n]{1,3}")}`,
      "i",
    );
    this.#isKeywords = words.length <= MOST_KEYWORDS;
    this.#asName = [words, ...(/^\s*"?\w+"?\."?\w+"?\s*$/.test(query) ? [words.slice(1)] : [])].map((some) =>
      some.map(({ term }) => term).join(" "),
    );
  }

  rank({ entry, score, hasAllWords }: Candidate): { tier: number; score: number } {
    const names = namesOf(entry);
    const keys = names.flatMap((name) => [stemsOf(name).join(" "), termOf(name)]);
    const isNamed = keys.some((key) => key === this.#stems || this.#asName.includes(key));
    const isSpeltSo = names.some((name) => name.toLowerCase() === this.#typed);
    const hasPhrase = hasAllWords && this.#words.length > 1 && this.#phrase.test(`${entry.title}\n${entry.text}`);

    const title = wordsOf(entry.title.replace(/ \(.*/, "")).filter((word) => !isStopWord(word));
    const titleShare = title.filter((word) => this.#known.has(stem(word))).length / (title.length || 1);
    const startsTitle = `${keys[0]} `.startsWith(`${this.#stems} `);
    // Pasted code starts with its statement's name, and a question may quote a name.
    const opensQuery = keys.some((key) => key.includes(" ") && `${this.#stems} `.startsWith(`${key} `));
    const isQuoted = this.#words.some(
      (word) => (word.isUpperCase || word.stems.length > 1) && keys.includes(word.term),
    );
    const isDefined =
      this.#words.length === 1 && Boolean(entry.keywords?.split(" ").includes(this.#typed.toUpperCase()));
    const bonus =
      0.4 * titleShare ** 2 +
      0.3 * +startsTitle +
      0.5 * +isDefined +
      0.4 * +opensQuery +
      0.15 * +isQuoted +
      0.3 * +hasPhrase;

    const isAllInTitle = this.#words.every(
      ({ isStop, stems }) => isStop || stems.every((each) => ` ${keys[0]} `.includes(` ${each} `)),
    );
    const wordTier =
      hasPhrase || isAllInTitle ? TIER.phrase : hasAllWords && this.#isKeywords ? TIER.allWords : TIER.someWords;
    return { tier: isNamed ? TIER.name + Number(isSpeltSo) : wordTier, score: score * (1 + bonus) };
  }
}

/** The best entries first: an exact name, then the phrase, then all words, then some. */
export function search(indexes: readonly TextIndex[], query: string, options: SearchOptions = {}): Hit[] {
  const { limit = 10, thesaurus, weight = () => 1 } = options;
  const words = parseQuery(query, indexes, thesaurus);
  const content = [...new Map(words.filter(({ isStop }) => !isStop).map((word) => [word.term, word])).values()];
  const candidates = indexes.flatMap((index) => candidatesIn(index, content));
  for (const candidate of candidates) candidate.score *= weight(candidate.entry, candidate.index);
  const best = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const shortlist = new Set([
    ...best.slice(0, Math.max(limit, SHORTLIST)),
    ...best.filter(({ hasAllWords }) => hasAllWords).slice(0, SHORTLIST),
  ]);
  const wording = new Wording(query, words);
  return [...shortlist]
    .map((candidate) => ({ ...candidate, ...wording.rank(candidate) }))
    .sort((a, b) => b.tier - a.tier || b.score - a.score)
    .slice(0, limit)
    .map(({ index, entry }) => ({ index, entry, ...snippetOf(entry.text, content) }));
}
