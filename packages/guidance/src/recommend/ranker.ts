import { correct, Postings } from "@hana-mcp/search-index";
import { isAboutElsewhere } from "../vocabulary/elsewhere.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { asksForChange, featuresOf, speaksOfDatabases, type Unit, unitsOf } from "./features.ts";
import { buildModel, type Described, type StoredModel, sourceOf } from "./model.ts";

export interface Match<Item> {
  item: Item;
  /** From 0 to about 1: how much of the request it answers to. */
  score: number;
  /** The words of the request that speak for it, strongest first. */
  words: string[];
}

export interface Ranking<Item> {
  matches: Match<Item>[];
  /** The request names a subject that nothing here covers. */
  isElsewhere: boolean;
  /** Many of its words are unknown, and none is about databases. */
  isStrange: boolean;
}

/** A word counts in full by its best feature, and by this share for each further one. */
const FURTHER_FEATURE = 0.45;
const NEAREST_PHRASE = 0.4;
/** A word that no item knows is taken to be this rare, which lowers every score. */
const UNKNOWN_RARITY = 0.7;
const UNASKED_CHANGE = 0.8;

/** Scores items by two measures: how much of a request their words cover, and how near their nearest phrase is. */
export class Ranker<Item extends Described> {
  readonly #items: readonly Item[];
  readonly #owners: readonly number[];
  readonly #postings: Postings;

  constructor(items: readonly Item[], built?: StoredModel) {
    const loaded = built?.source === sourceOf(items) && Postings.from(built.postings);
    const { owners, postings } = loaded ? built : buildModel(items);
    this.#items = items;
    this.#owners = owners;
    this.#postings = loaded || Postings.from(postings)!;
  }

  readonly #respell = (typed: string): string => {
    const count = (word: string): number => this.#postings.count(word);
    if (count(typed) || vocabulary().knows(typed) || isAboutElsewhere(typed)) return typed;
    return (
      correct(
        typed,
        (prefix) => [...this.#postings.startingWith(prefix), ...vocabulary().startingWith(prefix)],
        count,
      ) ?? typed
    );
  };

  /** What a unit says for each item, and the most that it could say. */
  #evidence({ features }: Unit): { each: Float32Array; worth: number } {
    const { length } = this.#items;
    const each = new Float32Array(length);
    let [worth, rarity] = [0, 0];
    for (const [feature, share] of features)
      this.#postings.forEachWith(feature, (place, weight) => {
        if (place === 0) worth = Math.max(worth, share * (rarity = weight));
        else if (place <= length) {
          const [value, before] = [share * rarity * weight, each[place - 1]!];
          each[place - 1] = Math.max(value, before) + FURTHER_FEATURE * Math.min(value, before);
        }
      });
    return { each, worth };
  }

  /** For each item, the cosine of the request and its nearest phrase. */
  #nearest(units: readonly Unit[]): Float32Array {
    const { length } = this.#items;
    const dots = new Float32Array(this.#owners.length);
    let squares = 0;
    for (const [feature, share] of featuresOf(units)) {
      let rarity = UNKNOWN_RARITY;
      this.#postings.forEachWith(feature, (place, weight) => {
        if (place === 0) rarity = weight;
        else if (place > length) dots[place - length - 1]! += share * rarity * weight;
      });
      squares += (share * rarity) ** 2;
    }
    const nearest = new Float32Array(length);
    const norm = Math.sqrt(squares) || 1;
    this.#owners.forEach((owner, phrase) => (nearest[owner] = Math.max(nearest[owner]!, dots[phrase]! / norm)));
    return nearest;
  }

  rank(request: string, most: number): Ranking<Item> {
    const units = unitsOf(request, this.#respell);
    const evidence = units.map((unit) => ({ ...unit, ...this.#evidence(unit) }));
    const sums = new Float32Array(this.#items.length);
    let whole = 0;
    for (const { kind, each, worth } of evidence) {
      whole += kind === "word" ? worth || UNKNOWN_RARITY : kind === "mention" ? worth / 2 : 0;
      for (let at = 0; at < sums.length; at++) sums[at]! += each[at]!;
    }
    const nearest = this.#nearest(units);
    const isChangeAsked = asksForChange(request, units);
    const asName = request
      .trim()
      .replace(/^hana_|[\s_-]/g, "")
      .toLowerCase();
    const scoreOf = ({ name, effect }: Item, at: number): number => {
      const score = (sums[at]! / Math.max(whole, 1) + NEAREST_PHRASE * nearest[at]!) / (1 + NEAREST_PHRASE);
      const isUnaskedChange = (effect === "write-db" || effect === "admin") && !isChangeAsked;
      return score * (isUnaskedChange ? UNASKED_CHANGE : 1) + Number(name.toLowerCase() === asName);
    };
    const wordsFor = (at: number): string[] => {
      const telling = evidence.filter(({ text, each }) => text && each[at]! > sums[at]! / 10);
      return [...new Set(telling.sort((a, b) => b.each[at]! - a.each[at]!).map(({ text }) => text))];
    };
    const matches = this.#items
      .map((item, at) => ({ item, at, score: scoreOf(item, at) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ item, at, score }) => ({ item, score, words: wordsFor(at) }));
    const words = evidence.filter(({ kind }) => kind === "word");
    const isStrange = words.filter(({ worth }) => !worth).length >= words.length / 4 && !speaksOfDatabases(units);
    // A table may well be called MOVIES.
    const sentence = units.reduce(
      (rest, { kind, text }) => (kind === "mention" ? rest.replace(text, " ") : rest),
      request,
    );
    return { matches, isStrange, isElsewhere: isAboutElsewhere(sentence) };
  }
}
