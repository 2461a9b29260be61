import { stem, wordsOf } from "./words.ts";

/** The name of a page that a query may be after. */
export interface Pointer {
  name: string;
  /** The places of the query's words that lead to it. */
  words: number[];
}

/** Leads from a question to the names of the pages that answer it, in whatever order its words come. */
export class Signposts {
  readonly #lines: { names: string[]; groups: string[] }[];

  /**
   * Each line is `name, name: word word + word word`. It holds for a query that has a word of each group. A name is
   * a page's subject, or the first words of its title.
   */
  constructor(text: string) {
    this.#lines = text.split("\n").flatMap((line) => {
      const [names = "", groups] = line.split(": ");
      const spaced = (group: string): string => ` ${wordsOf(group).map(stem).join(" ")} `;
      return groups ? { names: names.split(", "), groups: groups.split("+").map(spaced) } : [];
    });
  }

  /** For a query in which each word is given as its stem and those of its meanings. */
  pointers(query: readonly (readonly string[])[]): Pointer[] {
    const spaced = query.map((stems) => stems.map((each) => ` ${each} `));
    return this.#lines.flatMap(({ names, groups }) => {
      const places = new Set<number>();
      for (const group of groups) {
        const held = [...spaced.keys()].filter((at) => spaced[at]!.some((each) => group.includes(each)));
        if (!held.length) return [];
        for (const at of held) places.add(at);
      }
      return places.size < groups.length ? [] : names.map((name) => ({ name, words: [...places] }));
    });
  }
}
