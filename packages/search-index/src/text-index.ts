import { Postings, type StoredPostings } from "./postings.ts";
import { partsOf, stem, termOf, tokensOf } from "./words.ts";

export interface Entry {
  id: string;
  title: string;
  /** Plain text. Its first line that is no heading counts as its summary. */
  text: string;
  /** Exact names besides those in the title. */
  names?: readonly string[];
  /** Words that count more than those of the text, and are not shown. */
  keywords?: string;
}

/** An index as JSON can hold it. */
export interface StoredIndex {
  entries: Entry[];
  postings: StoredPostings;
}

const FIELD_WEIGHT = { title: 6, summary: 3, keywords: 1.5, heading: 1 };
/** BM25's constants. The usual length is fixed, so that the scores of separate indexes compare. */
const [K1, B, USUAL_WORDS] = [2.5, 0.7, 300];
/** A long page covers many subjects, so its words are thinned less than BM25 would. */
const LENGTH_POWER = 0.75;

/** No word of a title weighs less. */
export const LEAST_TITLE_WEIGHT = FIELD_WEIGHT.title / (FIELD_WEIGHT.title + K1);

export const summaryOf = (text: string): string => /^(?!#).+/m.exec(text)?.[0].slice(0, 400) ?? "";

/** Each term's weight in one entry, between 0 and 1. */
function weigh({ title, names = [], text, keywords = "" }: Entry, termsOf: (token: string) => string[]) {
  const counts = new Map<string, number>();
  const add = (tokens: string[], weight: number): void => {
    for (const token of tokens) for (const term of termsOf(token)) counts.set(term, (counts.get(term) ?? 0) + weight);
  };
  const body = tokensOf(text);
  add(body, 1 / (1 - B + B * (body.length / USUAL_WORDS) ** LENGTH_POWER));
  // However often the body repeats a word, a page that is about it comes first.
  for (const [term, count] of counts) counts.set(term, (4 * count) / (count + 3));
  add([...new Set(tokensOf([title, ...names].join(" ")))], FIELD_WEIGHT.title);
  add([...new Set(tokensOf(summaryOf(text)))], FIELD_WEIGHT.summary);
  add([...new Set(tokensOf(keywords))], FIELD_WEIGHT.keywords);
  add([...new Set(tokensOf(text.match(/^##.+/gm)?.join(" ") ?? ""))], FIELD_WEIGHT.heading);
  return [...counts].map(([term, count]) => [term, count / (count + K1)] as const);
}

/** Entries, and the words that lead to them. */
export class TextIndex {
  readonly entries: readonly Entry[];
  readonly postings: Postings;

  private constructor(entries: readonly Entry[], postings: Postings) {
    this.entries = entries;
    this.postings = postings;
  }

  static build(entries: readonly Entry[]): TextIndex {
    const known = new Map<string, string[]>();
    const termsOf = (token: string): string[] => {
      if (!known.has(token)) known.set(token, [...new Set([termOf(token), ...partsOf(token).map(stem)])]);
      return known.get(token)!;
    };
    return new TextIndex(entries, Postings.build(entries.map((entry) => weigh(entry, termsOf))));
  }

  /** Nothing if another version wrote it. */
  static from({ entries, postings }: StoredIndex): TextIndex | undefined {
    const loaded = Postings.from(postings);
    return loaded && new TextIndex(entries, loaded);
  }

  toJSON(): StoredIndex {
    return { entries: [...this.entries], postings: this.postings.toJSON() };
  }
}
