import { correct, stem, unslipped } from "@hana-mcp/search-index";
import { isAboutElsewhere } from "../vocabulary/elsewhere.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { asksForChange, featuresOf, speaksOfDatabases, type Unit, unitsOf } from "./features.ts";
import type { Described, StoredModel } from "./model.ts";
import { Models } from "./models.ts";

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
const NEAREST_PHRASE = 0.8;
/** A word that no item knows is taken to be this rare, which lowers every score. */
const UNKNOWN_RARITY = 0.7;
const UNASKED_CHANGE = 0.8;
const USUAL_INTENTS = 20;

/** What people ask for in many ways, they also ask for often. */
const priorOf = ({ intents = [] }: Described): number => Math.max(0.5, intents.length / USUAL_INTENTS) ** 0.15;

/** Scores items by two measures: how much of a request their words cover, and how near their nearest phrase is. */
export class Ranker<Item extends Described> {
  readonly #items: readonly Item[];
  readonly #models: Models;

  constructor(items: readonly Item[], built?: StoredModel) {
    this.#items = items;
    this.#models = new Models(items, built);
  }

  readonly #respell = (word: string): string => {
    const typed = stem(word);
    const count = (term: string): number => this.#models.count(term) || Number(vocabulary().knows(term));
    if (count(typed) || isAboutElsewhere(word)) return typed;
    const startingWith = (prefix: string): string[] => [
      ...this.#models.startingWith(prefix),
      ...vocabulary().startingWith(prefix),
    ];
    return unslipped(word, (term) => this.#models.count(term)) ?? correct(typed, startingWith, count) ?? typed;
  };

  /** What a unit says for each item, and the most that it could say. */
  #evidence({ features }: Unit): { each: Float32Array; worth: number } {
    const each = new Float32Array(this.#items.length);
    let worth = 0;
    for (const [feature, share] of features) {
      const full = share * (this.#models.rarity(feature) ?? 0);
      worth = Math.max(worth, full);
      this.#models.forEachItemWith(feature, (at, weight) => {
        each[at] = Math.max(full * weight, each[at]!) + FURTHER_FEATURE * Math.min(full * weight, each[at]!);
      });
    }
    return { each, worth };
  }

  /** For each item, the cosine of the request and its nearest phrase. */
  #nearest(units: readonly Unit[]): Float32Array {
    const vector = featuresOf(units);
    for (const [feature, share] of vector)
      vector.set(feature, share * (this.#models.rarity(feature) ?? UNKNOWN_RARITY));
    const length = Math.hypot(...vector.values()) || 1;
    return this.#models.nearest(vector).map((dot) => dot / length);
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
    const scoreOf = (item: Item, at: number): number => {
      const { name, effect } = item;
      const score = (sums[at]! / Math.max(whole, 1) + NEAREST_PHRASE * nearest[at]!) / (1 + NEAREST_PHRASE);
      const isUnaskedChange = (effect === "write-db" || effect === "admin") && !isChangeAsked;
      return score * priorOf(item) * (isUnaskedChange ? UNASKED_CHANGE : 1) + Number(name.toLowerCase() === asName);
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
    // A word that had to be put right may as well be one of another subject.
    const unknown = words.filter(({ text, worth, features }) => !worth || features[0]![0] !== stem(text));
    const isStrange = unknown.length >= words.length / 5 && !speaksOfDatabases(units);
    // A table may well be called MOVIES.
    const sentence = units.reduce(
      (rest, { kind, text }) => (kind === "mention" ? rest.replace(text, " ") : rest),
      request,
    );
    return { matches, isStrange, isElsewhere: isAboutElsewhere(sentence) };
  }
}
