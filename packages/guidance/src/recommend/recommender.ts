import type { Arguments, Command } from "@hana-mcp/command";
import { readBuilt } from "../built-files.ts";
import { argumentsFor } from "./arguments.ts";
import { type Confidence, judge } from "./confidence.ts";
import { recommendable, type StoredModel } from "./model.ts";
import { Ranker } from "./ranker.ts";

export interface Recommendation {
  command: Command;
  confidence: Confidence;
  /** The words of the request that speak for it. */
  words: string[];
  /** Taken from the request, with a `<placeholder>` for each that is needed and not given. */
  args: Arguments;
}

/** The commands that fit a request, best first. None, if it is out of scope. */
export type Recommender = (request: string, most?: number) => Recommendation[];

export function createRecommender(commands: readonly Command[]): Recommender {
  const ranker = new Ranker(recommendable(commands), readBuilt<StoredModel>("built-intents.json"));
  // Confidence depends on the runner-up, even where that is not shown.
  return (request, most = 3) =>
    judge(ranker.rank(request, most + 1))
      .slice(0, most)
      .map(({ match: { item, words }, confidence }) => ({
        command: item,
        confidence,
        words,
        args: argumentsFor(item, request),
      }));
}
