import type { Command } from "@hana-mcp/command";
import { correct, stem, Thesaurus, wordsOf } from "@hana-mcp/search-index";
import { ELSEWHERE } from "../vocabulary/elsewhere.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { type Unit, unitsOf } from "./features.ts";

/** What ranking reads of a command, or of anything else that people ask for. */
export type Described = Pick<Command, "name" | "summary" | "aliases" | "tags" | "intents" | "useCases"> &
  Partial<Pick<Command, "examples" | "notes">>;

export interface Match<Item> {
  item: Item;
  /** From 0 to about 1: how much of the request it answers to. */
  score: number;
  /** The words of the request that speak for it, strongest first. */
  words: string[];
}

export const P = {
  name: 3,
  alias: 0.5,
  intent: 1,
  tag: 1,
  summary: 1.5,
  useCase: 0.7,
  example: 0.5,
  note: 0.15,
  k: 1.2,
  second: 0.4,
  phrase: 0.5,
  unknown: 0.6,
  power: 1,
  rel: 0.2,
  named: 0.1,
};

function textsOf(item: Described): [text: string, weight: number, isPhrase: boolean][] {
  const each = (texts: readonly string[] = [], weight: number, isPhrase = false) =>
    texts.map((text): [string, number, boolean] => [text, weight, isPhrase]);
  const spaced = (name: string): string => wordsOf(name).join(" ");
  return [
    ...each([spaced(item.name)], P.name, true),
    ...each(item.aliases?.filter(({ length }) => length > 4).map(spaced), P.alias),
    ...each(item.intents, P.intent, true),
    ...each(item.tags, P.tag),
    ...each([item.summary], P.summary, true),
    ...each(item.useCases, P.useCase, true),
    ...each(
      item.examples?.map(({ title }) => title),
      P.example,
    ),
    ...each(item.notes, P.note),
  ];
}

function merged(units: readonly Unit[]): Map<string, number> {
  const features = new Map<string, number>();
  for (const unit of units)
    for (const [feature, weight] of unit.features) features.set(feature, Math.max(weight, features.get(feature) ?? 0));
  return features;
}

interface Feature {
  rarity: number;
  /** Pairs of a place and a weight. */
  items: number[];
  phrases: number[];
}

export class Ranker<Item extends Described> {
  readonly #items: readonly Item[];
  readonly #features = new Map<string, Feature>();
  readonly #owners: number[] = [];
  readonly #lengths: Float32Array;
  readonly #elsewhere = new Thesaurus(ELSEWHERE);
  readonly #spellings: string[];

  constructor(items: readonly Item[]) {
    this.#items = items;
    const featureOf = (name: string): Feature => {
      if (!this.#features.has(name)) this.#features.set(name, { rarity: 0, items: [], phrases: [] });
      return this.#features.get(name)!;
    };
    for (const [at, item] of items.entries()) {
      const counts = new Map<string, number>();
      for (const [text, share, isPhrase] of textsOf(item)) {
        const phrase = isPhrase ? this.#owners.push(at) - 1 : undefined;
        for (const [name, weight] of merged(unitsOf(text))) {
          counts.set(
            name,
            (counts.get(name) ?? 0) + share * Math.min(1, name.includes(" ") || /[+#-]/.test(name) ? 1 : weight),
          );
          if (phrase !== undefined) featureOf(name).phrases.push(phrase, weight);
        }
      }
      for (const [name, count] of counts) featureOf(name).items.push(at, count);
    }
    this.#lengths = new Float32Array(this.#owners.length);
    for (const feature of this.#features.values()) {
      let [spread, most] = [0, 0];
      for (let at = 1; at < feature.items.length; at += 2) most = Math.max(most, feature.items[at]!);
      for (let at = 1; at < feature.items.length; at += 2) {
        const count = feature.items[at]!;
        spread += count / most;
        feature.items[at] = (count / (count + P.k)) * (count / most) ** P.rel;
      }
      feature.rarity = Math.log(1 + items.length / spread) ** P.power;
      for (let at = 0; at < feature.phrases.length; at += 2)
        this.#lengths[feature.phrases[at]!]! += (feature.phrases[at + 1]! * feature.rarity) ** 2;
    }
    this.#spellings = [...new Set([...this.#features.keys(), ...vocabulary().words])].filter((name) =>
      /^[a-z]+$/.test(name),
    );
  }

  readonly #respell = (typed: string): string => {
    const thesaurus = vocabulary();
    if (
      this.#features.has(typed) ||
      thesaurus.words.has(typed) ||
      this.#elsewhere.words.has(typed) ||
      thesaurus.inCompound(typed).length
    )
      return typed;
    return correct(typed, this.#spellings, (word) => this.#features.get(word)?.phrases.length ?? 0) ?? typed;
  };

  rank(request: string, most: number): { matches: Match<Item>[]; isElsewhere: boolean } {
    const units = unitsOf(request, this.#respell);
    const { length } = this.#items;
    const top = Math.log(1 + length) ** P.power;
    let total = 0;
    const sums = new Float32Array(length);
    const shares = units.map(({ features, kind }) => {
      const [best, all] = [new Float32Array(length), new Float32Array(length)];
      let worth = 0;
      for (const [name, weight] of features) {
        const feature = this.#features.get(name);
        if (!feature) continue;
        worth = Math.max(worth, weight * feature.rarity);
        for (let at = 0; at < feature.items.length; at += 2) {
          const [item, value] = [feature.items[at]!, feature.items[at + 1]! * weight * feature.rarity];
          best[item] = Math.max(best[item]!, value);
          all[item]! += value;
        }
      }
      if (kind === "word") total += worth || P.unknown * top;
      if (kind === "mention") total += worth / 2;
      for (let at = 0; at < length; at++) sums[at]! += best[at]! += P.second * (all[at]! - best[at]!);
      return best;
    });
    const dots = new Float32Array(this.#owners.length);
    let norm = 0;
    for (const [name, weight] of merged(units)) {
      const feature = this.#features.get(name);
      norm += (weight * (feature?.rarity ?? P.unknown * top)) ** 2;
      for (let at = 0; feature && at < feature.phrases.length; at += 2)
        dots[feature.phrases[at]!]! += weight * feature.phrases[at + 1]! * feature.rarity ** 2;
    }
    const nearest = new Float32Array(length);
    for (const [phrase, owner] of this.#owners.entries())
      if (dots[phrase])
        nearest[owner] = Math.max(nearest[owner]!, dots[phrase] / Math.sqrt(norm * this.#lengths[phrase]!));
    const matches = this.#items
      .map((item, at) => ({ item, at, score: (sums[at]! / (total || top) + P.phrase * nearest[at]!) / (1 + P.phrase) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ item, at, score }) => {
        const strongest = units
          .map(({ text }, unit) => ({ text, share: shares[unit]![at]! }))
          .filter(({ text, share }) => text && share > sums[at]! / 10);
        return {
          item,
          score,
          words: [...new Set(strongest.sort((a, b) => b.share - a.share).map(({ text }) => text))],
        };
      });
    const isElsewhere = this.#elsewhere.meanings(wordsOf(request).map(stem)).some(({ length }) => length);
    return { matches, isElsewhere };
  }
}
