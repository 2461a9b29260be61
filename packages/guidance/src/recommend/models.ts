import { Postings } from "@hana-mcp/search-index";
import { buildModel, type Described, type StoredModel, sourceOf } from "./model.ts";

/** A model, with the place of each of its items among those at hand: -1 if it is not there. */
interface Part {
  postings: Postings;
  owners: readonly number[];
  places: readonly number[];
}

function partOf({ source, owners, postings }: StoredModel, placeOf: ReadonlyMap<string, number>): Part | undefined {
  const loaded = Postings.from(postings);
  return loaded && { postings: loaded, owners, places: source.split(",").map((each) => placeOf.get(each) ?? -1) };
}

/** The build's model, and a small one of the items that it lacks, such as a tool set's or a library user's. */
export class Models {
  readonly #parts: Part[] = [];
  readonly #size: number;

  constructor(items: readonly Described[], built?: StoredModel) {
    const placeOf = new Map(items.map((item, at) => [sourceOf([item]), at]));
    const base = built && partOf(built, placeOf);
    const covered = new Set(base?.places);
    const rest = items.filter((_, at) => !covered.has(at));
    this.#size = items.length;
    if (base) this.#parts.push(base);
    if (rest.length)
      this.#parts.push(
        partOf(
          buildModel(rest, (feature) => this.rarity(feature)),
          placeOf,
        )!,
      );
  }

  /** How much a feature is used. */
  count(feature: string): number {
    return this.#parts.reduce((sum, { postings }) => sum + postings.count(feature), 0);
  }

  startingWith(prefix: string): string[] {
    return this.#parts.flatMap(({ postings }) => postings.startingWith(prefix));
  }

  /** From 0 to 1. Nothing if no item has the feature. */
  rarity(feature: string): number | undefined {
    return this.#parts.map(({ postings }) => postings.firstWeight(feature)).find((weight) => weight !== undefined);
  }

  forEachItemWith(feature: string, visit: (item: number, weight: number) => void): void {
    for (const { postings, places } of this.#parts)
      postings.forEachWith(feature, (place, weight) => {
        if (place > 0 && place <= places.length && places[place - 1]! >= 0) visit(places[place - 1]!, weight);
      });
  }

  /** For each item, the largest dot product of a vector and one of its phrases. */
  nearest(vector: ReadonlyMap<string, number>): Float32Array {
    const nearest = new Float32Array(this.#size);
    for (const { postings, owners, places } of this.#parts) {
      const dots = new Float32Array(owners.length);
      for (const [feature, value] of vector)
        postings.forEachWith(feature, (place, weight) => {
          if (place > places.length) dots[place - places.length - 1]! += value * weight;
        });
      for (let phrase = 0; phrase < dots.length; phrase++) {
        const item = places[owners[phrase]!]!;
        if (item >= 0 && dots[phrase]! > nearest[item]!) nearest[item] = dots[phrase]!;
      }
    }
    return nearest;
  }
}
