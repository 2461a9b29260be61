import type { Word } from "./query.ts";
import { summaryOf } from "./text-index.ts";

const LENGTH = 200;
const LEAD_IN = 40;
const MOST_MATCHES = 300;

function excerpt(text: string, from: number): string {
  const cut = text.slice(from, from + LENGTH);
  const whole = from + LENGTH >= text.length ? cut : `${cut.replace(/\s\S{0,30}$/, "")}…`;
  return whole.replace(/^#+ /gm, "").replaceAll("\n", " ");
}

/** The stretch of a text that holds the rarest of the words. Its summary wins a tie. */
export function snippetOf(text: string, words: readonly Word[]): { snippet: string; heading: string | undefined } {
  const pattern = new RegExp(words.map(({ stems }) => `(${stems.join("\\w{0,3}?")})`).join("|"), "gi");
  const start = Math.max(0, text.indexOf(`\n${summaryOf(text)}`) + 1) * Number(text.startsWith("#"));
  const matches: { at: number; word: number }[] = [];
  pattern.lastIndex = start;
  for (const match of text.matchAll(pattern))
    if (matches.push({ at: match.index, word: match.indexOf(match[0], 1) - 1 }) === MOST_MATCHES) break;

  const worthFrom = (from: number, first: number): number => {
    const held = new Set<number>();
    for (let next = first; matches[next] && matches[next]!.at < from + LENGTH - 20; next++)
      held.add(matches[next]!.word);
    return [...held].reduce((sum, word) => sum + words[word]!.rarity, 0);
  };
  let best = { from: start, worth: 1.5 * worthFrom(start, 0) };
  for (const [first, { at }] of matches.entries()) {
    const worth = worthFrom(at - LEAD_IN, first);
    if (worth <= best.worth) continue;
    const line = text.lastIndexOf("\n", at) + 1;
    best = { from: at - line <= LEAD_IN ? line : Math.min(at, text.indexOf(" ", at - LEAD_IN) + 1 || at), worth };
  }
  const heading = text.lastIndexOf("\n##", best.from);
  return {
    snippet: excerpt(text, best.from),
    heading: heading < 0 ? undefined : /#+ (.*)/.exec(text.slice(heading, heading + 300))?.[1],
  };
}
