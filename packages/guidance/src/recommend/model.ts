import type { Command } from "@hana-mcp/command";
import { Postings, type StoredPostings, wordsOf } from "@hana-mcp/search-index";
import { featuresOf, isWordFeature, unitsOf } from "./features.ts";

/** What ranking reads of a command, or of anything else that people ask for. */
export type Described = Pick<Command, "name" | "summary" | "aliases" | "tags" | "intents" | "useCases"> &
  Partial<Pick<Command, "examples" | "notes" | "effect">>;

export interface StoredModel {
  /** Tells whether it was made from the items at hand. */
  source: string;
  /** For each phrase, the item that it belongs to. */
  owners: number[];
  /** Place 0 holds each feature's rarity. Then come the items, then their phrases. */
  postings: StoredPostings;
}

/** How much a word counts, by where it stands. */
const FIELD = { name: 3, alias: 0.5, intent: 0.6, tag: 1, summary: 1.5, useCase: 0.7, example: 0.5, note: 0.15 };
/** The count at which a word says half of what it can. */
const HALF_SATURATED = 0.7;
/** What the texts of a usual command weigh together. One with more gains less from each. */
const USUAL_SIZE = 25;
/** What weighs less in a phrase changes no ranking, and would only take memory. */
const LEAST_IN_PHRASE = 0.12;

/** The tools that lead to commands are no answer to a task, unless they say how people ask for them. */
export const recommendable = (commands: readonly Command[]): Command[] =>
  commands
    .filter(({ category, intents }) => category !== "guidance" || intents)
    .sort((a, b) => (a.name < b.name ? -1 : 1));

export const sourceOf = (items: readonly Described[]): string =>
  items.map(({ name, summary, intents = [] }) => `${name} ${summary.length} ${intents.length}`).join();

/** A phrase is a text that a request could resemble as a whole. */
function textsOf(item: Described): { text: string; share: number; isPhrase: boolean }[] {
  const each = (texts: readonly string[] | undefined, share: number, isPhrase = false) =>
    (texts ?? []).map((text) => ({ text, share, isPhrase }));
  const spaced = (name: string): string => wordsOf(name).join(" ");
  return [
    ...each([spaced(item.name)], FIELD.name, true),
    ...each(item.aliases?.filter(({ length }) => length > 4).map(spaced), FIELD.alias),
    ...each(item.intents, FIELD.intent, true),
    ...each(item.tags, FIELD.tag),
    ...each([item.summary], FIELD.summary, true),
    ...each(item.useCases, FIELD.useCase, true),
    ...each(
      item.examples?.map(({ title }) => title),
      FIELD.example,
    ),
    ...each(item.notes, FIELD.note),
  ];
}

type Weights = Map<string, number>;

const mapped = (weights: Weights, change: (weight: number, feature: string) => number): Weights =>
  new Map([...weights].map(([feature, weight]) => [feature, change(weight, feature)]));

/** `rarityElsewhere` is for a few items that join a larger model, which knows better how rare a feature is. */
export function buildModel(
  items: readonly Described[],
  rarityElsewhere?: (feature: string) => number | undefined,
): StoredModel {
  const [owners, phrases]: [number[], Weights[]] = [[], []];
  const [most, total]: [Weights, Weights] = [new Map(), new Map()];
  const counts = items.map((item, at) => {
    const own: Weights = new Map();
    const texts = textsOf(item);
    const size = (texts.reduce((sum, { share }) => sum + share, 0) / USUAL_SIZE) ** 0.3;
    for (const { text, share, isPhrase } of texts) {
      const features = featuresOf(unitsOf(text));
      for (const [feature, weight] of features)
        own.set(feature, (own.get(feature) ?? 0) + (share * (isWordFeature(feature) ? weight : 1)) / size);
      if (isPhrase) owners[phrases.push(features) - 1] = at;
    }
    for (const [feature, count] of own) {
      most.set(feature, Math.max(count, most.get(feature) ?? 0));
      total.set(feature, count + (total.get(feature) ?? 0));
    }
    return own;
  });
  const rarities = mapped(total, (sum, feature) => {
    // A word that one item uses all the time, and others in passing, still points to that one.
    const users = sum / most.get(feature)!;
    // A word that was used once may be there by chance.
    const trust = sum / (sum + 0.25);
    const rarity = (trust * Math.log(1 + items.length / users)) / Math.log(1 + items.length);
    return rarityElsewhere?.(feature) ?? rarity;
  });
  const saturated = (own: Weights): Weights =>
    mapped(own, (count, feature) => (count / (count + HALF_SATURATED)) * (count / most.get(feature)!) ** 0.15);
  const unitLength = (phrase: Weights): Weights => {
    const vector = mapped(phrase, (weight, feature) => weight * rarities.get(feature)!);
    const length = Math.hypot(...vector.values());
    return new Map([...mapped(vector, (weight) => weight / length)].filter(([, weight]) => weight >= LEAST_IN_PHRASE));
  };
  const postings = Postings.build([rarities, ...counts.map(saturated), ...phrases.map(unitLength)]);
  return { source: sourceOf(items), owners, postings: postings.toJSON() };
}
