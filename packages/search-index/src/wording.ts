import type { Word } from "./query.ts";
import type { Entry } from "./text-index.ts";
import { isStopWord, stem, termOf, wordsOf } from "./words.ts";

const TIER = { sameCase: 5, sameSpelling: 4, name: 3, phrase: 2, allWords: 1, someWords: 0 };
const BONUS = {
  titleCovered: 0.5,
  startsTitle: 0.3,
  phrase: 0.3,
  defined: 1,
  opensQuery: 0.8,
  quoted: 0.15,
  changeLog: -0.3,
};
/** Up to this many words are keywords, all of them meant. More are a question, and its best page may lack some. */
const MOST_KEYWORDS = 3;
/** Between two words of a phrase: the first one's ending, and a gap that ends no sentence. */
const GAP = String.raw`[a-z]{0,4}(?![.;!?] )[^a-z\d\n]{1,3}`;

/** Such a page mentions everything, and explains nothing. */
const CHANGE_LOG = /^(?:what's new|new and changed|release notes|change ?log)\b/i;

/** Reference pages carry their subject in the title: `CREATE TABLE Statement (DDL)`, `Synonyms (.hdbsynonym)`. */
function subjectOf(title: string): string {
  const capitals = /^([A-Z][A-Z\d_]*\b(?:[ .]+[A-Z][A-Z\d_]*\b)*)(?: \w+){0,2}(?: \(.*)?$/.exec(title)?.[1];
  return capitals ?? title.replace(/ \(.*/, "");
}

const stemsOf = (text: string): string => wordsOf(text).map(stem).join(" ");
const keysOf = (names: readonly string[]): string[] => names.flatMap((name) => [stemsOf(name), termOf(name)]);
const namesOf = ({ title, names = [] }: Entry): string[] => [
  title,
  subjectOf(title),
  ...names,
  ...(title.match(/(?<=[( ]\.)\w+/g) ?? []),
];
const startsWith = (words: string, start: string): boolean => `${words} `.startsWith(`${start} `);

/** Whether an entry has this name or, for a name of several words, a title that starts so. */
export function isNamed(entry: Entry, name: string): boolean {
  return name.includes(" ")
    ? startsWith(stemsOf(entry.title), stemsOf(name))
    : keysOf(namesOf(entry)).includes(termOf(name));
}

/** Judges an entry by how a query's words stand in its names, its title and its text. */
export class Wording {
  readonly #typed: string;
  readonly #words: readonly Word[];
  readonly #stems: string;
  readonly #terms: string;
  readonly #meant: Set<string>;
  readonly #phrase: RegExp;

  constructor(query: string, words: readonly Word[]) {
    const stems = words.flatMap((word) => word.stems);
    this.#typed = query;
    this.#words = words;
    this.#stems = stems.join(" ");
    this.#terms = words.map(({ term }) => term).join(" ");
    this.#meant = new Set([...stems, ...words.flatMap(({ others }) => others.flatMap((terms) => [...terms.keys()]))]);
    this.#phrase = new RegExp(`\\b${stems.map((each) => each.replace(/y$/, "")).join(GAP)}`, "i");
  }

  /** A quick test for an entry that has to be judged, however many others use its words more. */
  mayName(entry: Entry): boolean {
    return entry.title.toLowerCase().startsWith(this.#words[0]!.term) || this.#defines(entry);
  }

  #defines({ keywords }: Entry): boolean {
    return this.#words.length === 1 && ` ${keywords} `.includes(` ${this.#typed.toUpperCase()} `);
  }

  /** A higher tier wins outright. Within one, the factor scales the entry's score. */
  judge(entry: Entry, hasAllWords: boolean): { tier: number; factor: number } {
    const words = this.#words;
    const subject = subjectOf(entry.title);
    const names = namesOf(entry);
    const keys = keysOf(names);
    const title = keys[0]!;
    const hasPhrase = hasAllWords && words.length > 1 && this.#phrase.test(`${entry.title}\n${entry.text}`);
    const isAllInTitle = words.every(
      ({ isStop, stems }) =>
        (isStop && words.length <= MOST_KEYWORDS + 1) || stems.every((each) => ` ${title} `.includes(` ${each} `)),
    );

    const tiers: [number, boolean][] = [
      [TIER.sameCase, names.includes(this.#typed)],
      [TIER.sameSpelling, names.some((name) => name.toLowerCase() === this.#typed.toLowerCase())],
      [TIER.name, keys.includes(this.#stems) || keys.includes(this.#terms)],
      [TIER.phrase, hasPhrase || isAllInTitle || this.#defines(entry)],
      [TIER.allWords, hasAllWords && words.length <= MOST_KEYWORDS],
    ];
    const bonuses: [number, number | boolean][] = [
      [BONUS.titleCovered, (this.#cover(subject) + this.#cover(entry.title.replace(/ \(.*/, ""))) / 2],
      [BONUS.startsTitle, startsWith(title, this.#stems)],
      [BONUS.phrase, hasPhrase],
      [BONUS.changeLog, CHANGE_LOG.test(entry.title)],
      [BONUS.defined, this.#defines(entry)],
      // Pasted code starts with its statement's name, and a question may quote a name.
      [
        BONUS.opensQuery,
        keys.some((key) => (key.includes(" ") || words[0]!.isUpperCase) && startsWith(this.#stems, key)),
      ],
      [
        BONUS.quoted,
        words.some(({ isUpperCase, stems, term }) => (isUpperCase || stems.length > 1) && keys.includes(term)),
      ],
    ];
    return {
      tier: tiers.find(([, holds]) => holds)?.[0] ?? TIER.someWords,
      factor: bonuses.reduce((sum, [bonus, share]) => sum + bonus * Number(share), 1),
    };
  }

  /** How much of a title the query means. To mean all of two words says more than to mean all of one. */
  #cover(title: string): number {
    const words = wordsOf(title).filter((word) => word.length > 1 && !isStopWord(word));
    const meant = words.filter((word) => this.#meant.has(stem(word))).length;
    return (meant / (words.length || 1)) ** 2 * Math.sqrt(Math.min(meant, 3));
  }
}
