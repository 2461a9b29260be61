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

/** Raise it whenever the stored form, the terms or their weights change. */
const FORMAT = 1;

/** An index as JSON can hold it. */
export interface StoredIndex {
  format: number;
  entries: Entry[];
  /** Separated by spaces. */
  terms: string;
  /** Base64 of 32-bit numbers: where each term's postings start, then the postings. */
  numbers: string;
}

const FIELD_WEIGHT = { title: 6, summary: 3, keywords: 1.5, heading: 1 };
/** BM25's constants. The usual length is fixed, so that the scores of separate indexes compare. */
const [K1, B, USUAL_WORDS] = [2.5, 0.7, 300];
/** A long page covers many subjects, so its words are thinned less than BM25 would. */
const LENGTH_POWER = 0.75;
const LEVELS = 256;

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

/**
 * An inverted index in one array of numbers. It loads without building an object per term or posting, which is what
 * keeps a server that holds it small.
 */
export class TextIndex {
  readonly entries: readonly Entry[];
  /** Sorted. */
  readonly terms: readonly string[];
  readonly #numbers: Uint32Array;

  private constructor(entries: readonly Entry[], terms: readonly string[], numbers: Uint32Array) {
    this.entries = entries;
    this.terms = terms;
    this.#numbers = numbers;
  }

  static build(entries: readonly Entry[]): TextIndex {
    const known = new Map<string, string[]>();
    const termsOf = (token: string): string[] => {
      if (!known.has(token)) known.set(token, [...new Set([termOf(token), ...partsOf(token).map(stem)])]);
      return known.get(token)!;
    };
    const postings = new Map<string, number[]>();
    for (const [at, entry] of entries.entries())
      for (const [term, weight] of weigh(entry, termsOf)) {
        if (!postings.has(term)) postings.set(term, []);
        postings.get(term)!.push(at * LEVELS + Math.ceil(weight * (LEVELS - 1)));
      }
    const terms = [...postings.keys()].sort();
    const lists = terms.map((term) => postings.get(term)!);
    const starts = [terms.length + 1];
    for (const { length } of lists) starts.push(starts.at(-1)! + length);
    return new TextIndex(entries, terms, Uint32Array.from([starts, ...lists].flat()));
  }

  /** Nothing if another version wrote it. */
  static from(stored: StoredIndex): TextIndex | undefined {
    if (stored.format !== FORMAT) return undefined;
    const { buffer } = new Uint8Array(Buffer.from(stored.numbers, "base64"));
    return new TextIndex(stored.entries, stored.terms ? stored.terms.split(" ") : [], new Uint32Array(buffer));
  }

  toJSON(): StoredIndex {
    const numbers = Buffer.from(this.#numbers.buffer).toString("base64");
    return { format: FORMAT, entries: [...this.entries], terms: this.terms.join(" "), numbers };
  }

  /** The place of the first term that is not before this one. */
  #place(term: string): number {
    let [low, high] = [0, this.terms.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.terms[middle]! < term) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #postings(term: string): Uint32Array {
    const at = this.#place(term);
    return this.#numbers.subarray(this.#numbers[at], this.#numbers[this.terms[at] === term ? at + 1 : at]);
  }

  startingWith(prefix: string): readonly string[] {
    return this.terms.slice(this.#place(prefix), this.#place(`${prefix}\uffff`));
  }

  /** How many entries hold a term. */
  count(term: string): number {
    return this.#postings(term).length;
  }

  forEachWith(term: string, visit: (entry: number, weight: number) => void): void {
    for (const posting of this.#postings(term)) visit(Math.floor(posting / LEVELS), (posting % LEVELS) / (LEVELS - 1));
  }
}
