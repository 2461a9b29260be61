import { correct, unslipped } from "./spelling.ts";
import { LEAST_TITLE_WEIGHT, type TextIndex } from "./text-index.ts";
import type { Thesaurus } from "./thesaurus.ts";
import { fold, isStopWord, partsOf, termOf, tokensOf } from "./words.ts";

/** One word of a query. */
export interface Word {
  /** As the index spells it. */
  term: string;
  /** The stems of its parts, if it is an identifier; else its term. */
  stems: string[];
  /** What the thesaurus says that it means. */
  meanings: string[];
  isStop: boolean;
  isUpperCase: boolean;
  rarity: number;
  /** Sets of terms that stand in for it, each term with what a match of it is worth. */
  others: Map<string, number>[];
}

const MOST_WORDS = 32;
const MANY_PAGES = 300;
const WORTH = { parts: 0.5, completion: 0.7, synonym: 0.6 };

export function parseQuery(query: string, indexes: readonly TextIndex[], thesaurus: Thesaurus | undefined): Word[] {
  const size = indexes.reduce((sum, { entries }) => sum + entries.length, 0);
  const count = (term: string): number => indexes.reduce((sum, index) => sum + index.postings.count(term), 0);
  const rarity = (term: string): number => Math.log(1 + (size - count(term) + 0.5) / (count(term) + 0.5));
  const startingWith = (prefix: string): string[] => indexes.flatMap((index) => index.postings.startingWith(prefix));

  /** Of two words that are equally near a slip, people more often look up the one that titles a page. */
  function inTitles(term: string): number {
    let titles = 0;
    for (const { postings } of indexes)
      postings.forEachWith(term, (_, weight) => (titles += weight >= LEAST_TITLE_WEIGHT ? 1 : 0.01));
    return titles;
  }

  function spelt(word: string): string {
    const typed = termOf(word);
    if (count(typed) > 1 || thesaurus?.knows(typed)) return typed;
    // Texts have slips too: a word of one page gives way to a neighbour that is on a great many.
    const meant = unslipped(fold(word), count) ?? correct(typed, startingWith, inTitles);
    return meant && count(meant) > count(typed) * MANY_PAGES ? meant : typed;
  }

  const tokens = tokensOf(query).slice(0, MOST_WORDS);
  const terms = tokens.map((token) => spelt(token));
  const meaningsOfTerms = thesaurus?.meanings(terms);
  const hasContent = tokens.some((token) => !isStopWord(fold(token)));
  return tokens.map((token, at) => {
    const term = terms[at]!;
    const parts = partsOf(token);
    const stems = parts.length > 1 ? parts.map(spelt) : [term];
    const isUpperCase = /^[A-Z][A-Z\d_]+$/.test(token);
    const isStop = hasContent && !isUpperCase && isStopWord(fold(token));
    const most = count(term) ? rarity(term) : Infinity;
    const worth = (others: readonly string[], share: number): Map<string, number> =>
      new Map(others.map((other) => [other, share * Math.min(rarity(other), most)]));
    const completions = count(term) || term.length < 3 ? [] : startingWith(term).slice(0, 20);
    const meanings = [...new Set(meaningsOfTerms?.[at])].filter((head) => head !== term);
    const others = [
      ...(parts.length > 1 ? stems.map((part) => worth([part], WORTH.parts / parts.length)) : []),
      worth(meanings, WORTH.synonym),
      worth(completions, WORTH.completion),
    ];
    return { term, stems, meanings, isStop, isUpperCase, rarity: rarity(term), others };
  });
}
