import type { Ranking } from "./ranker.ts";

export type Confidence = "high" | "medium" | "low";

/** Set so that nine in ten `high` answers are right. The benchmark suite `guidance` shows whether they still are. */
const LEAST = { shown: 0.22, shownIfElsewhere: 0.65, medium: 0.38, high: 0.55, highIfStrange: 0.85, leadOfHigh: 1.3 };
/** A runner-up is shown down to this share of the best score, and can be `medium` from that one. */
const SHARE = { shown: 0.3, medium: 0.8 };

/** The matches worth showing, each with how likely it is to be right. None, if the request is out of scope. */
export function judge<Item>({ matches, isElsewhere, isStrange }: Ranking<Item>) {
  const [best = 0, second = 0] = matches.map(({ score }) => score);
  if (best < (isElsewhere || isStrange ? LEAST.shownIfElsewhere : LEAST.shown)) return [];
  const confidenceOf = (score: number, place: number): Confidence => {
    if (isElsewhere) return "low";
    if (place === 0 && score >= (isStrange ? LEAST.highIfStrange : LEAST.high) && score >= second * LEAST.leadOfHigh)
      return "high";
    return score >= LEAST.medium && score >= best * SHARE.medium ? "medium" : "low";
  };
  return matches
    .filter(({ score }) => score >= best * SHARE.shown)
    .map((match, place) => ({ match, confidence: confidenceOf(match.score, place) }));
}
