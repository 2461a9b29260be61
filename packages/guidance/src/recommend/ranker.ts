import { correct, Postings } from "@hana-mcp/search-index";
import { isAboutElsewhere } from "../vocabulary/elsewhere.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { featuresOf, type Unit, unitsOf } from "./features.ts";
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
}

export const P = { second: 0.4, phrase: 0.5, unknown: 0.6, mention: 0.5, least: 1, cover: 0.2, write: 0.08 };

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
          each[place - 1] = Math.max(value, before) + P.second * Math.min(value, before);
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
      let rarity = P.unknown;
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
    let whole = 0;
    const sums = new Float32Array(this.#items.length);
    const covered = new Float32Array(this.#items.length);
    let words = 0;
    for (const { kind, each, worth } of evidence) {
      whole += kind === "word" ? worth || P.unknown : kind === "mention" ? worth * P.mention : 0;
      each.forEach((value, at) => (sums[at]! += value));
      if (kind === "word" && worth) {
        words++;
        each.forEach((value, at) => (covered[at]! += Math.min(1, (value / worth) * 3)));
      }
    }
    const nearest = this.#nearest(units);
    const matches = this.#items
      .map((item, at) => ({
        item,
        at,
        score:
          ((sums[at]! / Math.max(whole, P.least) + P.phrase * nearest[at]!) / (1 + P.phrase)) *
          ((covered[at]! + 1) / (words + 1)) ** P.cover *
          (item.effect === "admin" || item.effect === "write-db" ? 1 - P.write : 1),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ item, at, score }) => {
        const telling = evidence.filter(({ text, each }) => text && each[at]! > sums[at]! / 10);
        const words = telling.sort((a, b) => b.each[at]! - a.each[at]!).map(({ text }) => text);
        return { item, score, words: [...new Set(words)] };
      });
    return { matches, isElsewhere: isAboutElsewhere(request) };
  }
}
