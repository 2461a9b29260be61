import { stem, wordsOf } from "./words.ts";

/** Shorter words turn up inside others by chance. */
const SHORTEST_PART = 5;

/**
 * Leads from the words that people use to the words of the text. Each line is `heads: phrase, phrase, …`, and says
 * that each phrase means those heads. A phrase that ends in `*` is also found inside a longer word, as German needs.
 */
export class Thesaurus {
  readonly #heads = new Map<string, string[]>();
  readonly #parts: string[] = [];
  readonly #words = new Set<string>();

  constructor(lines: string) {
    for (const line of lines.split("\n")) {
      const [heads = "", phrases] = line.split(":");
      const meant = wordsOf(heads).map(stem);
      for (const phrase of phrases?.split(",") ?? []) {
        const stems = wordsOf(phrase).map(stem);
        const key = stems.join(" ");
        const known = this.#heads.get(key);
        this.#heads.set(key, known ? [...new Set([...known, ...meant])] : meant);
        for (const word of stems) this.#words.add(word);
        if (phrase.endsWith("*")) this.#parts.push(key);
      }
    }
  }

  /** For each stem of a text, what it and the phrases that it is part of mean. */
  meanings(stems: readonly string[]): string[][] {
    const meanings = stems.map((): string[] => []);
    for (let start = 0; start < stems.length; start++) {
      for (
        let end = start + 1, key = stems[start]!;
        end <= Math.min(start + 4, stems.length);
        key += ` ${stems[end++]}`
      ) {
        const heads = this.#heads.get(key);
        for (let at = start; heads && at < end; at++) meanings[at]!.push(...heads);
      }
      if (!meanings[start]!.length) meanings[start] = this.#inCompound(stems[start]!);
    }
    return meanings;
  }

  /** Whether a stem is in one of its phrases, or is a compound of one. */
  knows(word: string): boolean {
    return this.#words.has(word) || this.#inCompound(word).length > 0;
  }

  startingWith(prefix: string): string[] {
    return [...this.#words].filter((word) => word.startsWith(prefix));
  }

  #inCompound(word: string): string[] {
    return this.#parts
      .filter((part) => (part.length < SHORTEST_PART ? word.startsWith(part) : word.includes(part)))
      .flatMap((part) => this.#heads.get(part)!);
  }
}
