import { Postings, type StoredPostings } from "./postings.ts";
import { stem, wordsOf } from "./words.ts";

/** A thesaurus as JSON can hold it. */
export interface StoredThesaurus {
  /** For each line, the stems that its phrases mean. */
  heads: string[][];
  /** The phrases that are found inside longer words. */
  parts: string[];
  /** The lines of each phrase and, after `WORD`, of each word of a phrase. */
  postings: StoredPostings;
}

const WORD = ".";
const LONGEST_PHRASE = 4;
/** Shorter words turn up inside others by chance, so they count only at the start. */
const SHORTEST_PART = 5;

const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

/** Leads from the words that people use to the words of the text. */
export class Thesaurus {
  readonly #heads: string[][];
  readonly #parts: string[];
  readonly #postings: Postings;

  private constructor(heads: string[][], parts: string[], postings: Postings) {
    this.#heads = heads;
    this.#parts = parts;
    this.#postings = postings;
  }

  /**
   * Each line is `heads: phrase, phrase, …`, and says that each phrase means those heads. A phrase has up to four
   * words. One that ends in `*` is also found inside a longer word, as German needs.
   */
  static build(text: string): Thesaurus {
    const lines = text.split("\n").flatMap((line) => {
      const [heads = "", phrases] = line.split(":");
      return phrases ? { heads: stemsOf(heads), phrases: phrases.split(",") } : [];
    });
    const termsOf = (phrase: string): string[] => [
      stemsOf(phrase).join(" "),
      ...stemsOf(phrase).map((word) => WORD + word),
    ];
    const parts = lines.flatMap(({ phrases }) => phrases.filter((phrase) => phrase.endsWith("*")).flatMap(stemsOf));
    const postings = Postings.build(
      lines.map(({ phrases }) => new Map(phrases.flatMap(termsOf).map((term) => [term, 1]))),
    );
    return new Thesaurus(
      lines.map(({ heads }) => heads),
      parts,
      postings,
    );
  }

  /** Nothing if another version wrote it. */
  static from({ heads, parts, postings }: StoredThesaurus): Thesaurus | undefined {
    const loaded = Postings.from(postings);
    return loaded && new Thesaurus(heads, parts, loaded);
  }

  toJSON(): StoredThesaurus {
    return { heads: this.#heads, parts: this.#parts, postings: this.#postings.toJSON() };
  }

  /** For each stem of a text, what the phrases that it is part of mean, or else what it means alone. */
  meanings(stems: readonly string[]): string[][] {
    const meanings = stems.map((): string[] => []);
    for (const [start, word] of stems.entries()) {
      for (let end = start + 2; end <= Math.min(start + LONGEST_PHRASE, stems.length); end++) {
        const heads = this.#meaningOf(stems.slice(start, end).join(" "));
        for (let at = start; at < end; at++) meanings[at]!.push(...heads);
      }
      if (!meanings[start]!.length) meanings[start] = this.#meaningOf(word);
      if (!meanings[start]!.length) meanings[start] = this.#inCompound(word);
    }
    return meanings;
  }

  /** Whether a stem is in one of its phrases, or is a compound of one. */
  knows(word: string): boolean {
    return this.#postings.count(WORD + word) > 0 || this.#inCompound(word).length > 0;
  }

  startingWith(prefix: string): string[] {
    return this.#postings.startingWith(WORD + prefix).map((term) => term.slice(WORD.length));
  }

  #meaningOf(phrase: string): string[] {
    const heads: string[] = [];
    this.#postings.forEachWith(phrase, (line) => heads.push(...this.#heads[line]!));
    return heads;
  }

  #inCompound(word: string): string[] {
    return this.#parts
      .filter((part) => (part.length < SHORTEST_PART ? word.startsWith(part) : word.includes(part)))
      .flatMap((part) => this.#meaningOf(part));
  }
}
