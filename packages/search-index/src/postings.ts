/** Postings as JSON can hold them. */
export interface StoredPostings {
  format: number;
  /** Sorted, each followed by a line break. */
  terms: string;
  /** Base64 of 32-bit numbers: how many terms there are, where each starts, where its postings start, the postings. */
  numbers: string;
}

/** Raise it whenever a stored form changes, or the way that words become terms and weights. */
const FORMAT = 4;
const LEVELS = 1024;

const weightOf = (posting: number): number => (posting % LEVELS) / (LEVELS - 1);

/**
 * For each term, the places that hold it, each with a weight from 0 to 1. It is one text and one array of numbers,
 * and loads without an object per term or posting, which keeps a server that holds it small.
 */
export class Postings {
  readonly #terms: string;
  readonly #numbers: Uint32Array;
  readonly #size: number;

  private constructor(terms: string, numbers: Uint32Array) {
    this.#terms = terms;
    this.#numbers = numbers;
    this.#size = numbers[0]!;
  }

  /** From the weighted terms of each place in turn. */
  static build(places: Iterable<Iterable<readonly [term: string, weight: number]>>): Postings {
    const postings = new Map<string, number[]>();
    let place = 0;
    for (const weighted of places) {
      for (const [term, weight] of weighted) {
        if (!postings.has(term)) postings.set(term, []);
        postings.get(term)!.push(place * LEVELS + Math.ceil(Math.min(1, weight) * (LEVELS - 1)));
      }
      place++;
    }
    const terms = [...postings.keys()].sort();
    const lists = terms.map((term) => postings.get(term)!);
    const [termStarts, listStarts] = [[0], [2 * terms.length + 3]];
    for (const { length } of terms) termStarts.push(termStarts.at(-1)! + length + 1);
    for (const { length } of lists) listStarts.push(listStarts.at(-1)! + length);
    const numbers = Uint32Array.from([terms.length, termStarts, listStarts, ...lists].flat());
    return new Postings(terms.map((term) => `${term}\n`).join(""), numbers);
  }

  /** Nothing if another version wrote them. */
  static from({ format, terms, numbers }: StoredPostings): Postings | undefined {
    if (format !== FORMAT) return undefined;
    const words = new Uint32Array(Buffer.byteLength(numbers, "base64") / 4);
    Buffer.from(words.buffer).write(numbers, "base64");
    return new Postings(terms, words);
  }

  toJSON(): StoredPostings {
    return { format: FORMAT, terms: this.#terms, numbers: Buffer.from(this.#numbers.buffer).toString("base64") };
  }

  #term(at: number): string {
    return this.#terms.slice(this.#numbers[at + 1], this.#numbers[at + 2]! - 1);
  }

  /** The first term that is not before this one. */
  #seek(term: string): number {
    let [low, high] = [0, this.#size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#term(middle) < term) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #of(term: string): Uint32Array {
    const at = this.#seek(term);
    const list = this.#size + 2 + at;
    const isThere = at < this.#size && this.#term(at) === term;
    return this.#numbers.subarray(this.#numbers[list], this.#numbers[isThere ? list + 1 : list]);
  }

  startingWith(prefix: string): string[] {
    const [from, to] = [this.#seek(prefix), this.#seek(`${prefix}\uffff`)];
    return from === to ? [] : this.#terms.slice(this.#numbers[from + 1], this.#numbers[to + 1]! - 1).split("\n");
  }

  /** How many places hold a term. */
  count(term: string): number {
    return this.#of(term).length;
  }

  /** A term's weight in the first place that holds it. */
  firstWeight(term: string): number | undefined {
    const first = this.#of(term)[0];
    return first === undefined ? undefined : weightOf(first);
  }

  /** In the order of the places. */
  forEachWith(term: string, visit: (place: number, weight: number) => void): void {
    const postings = this.#of(term);
    for (let at = 0; at < postings.length; at++) visit(Math.floor(postings[at]! / LEVELS), weightOf(postings[at]!));
  }
}
