import { editDistance } from "./near-names.ts";
import { stem } from "./words.ts";

/**
 * The term of a word with two letters swapped, or a double letter typed once. It works on the word as typed, since
 * such a slip may have changed its ending, and with that its stem.
 */
export function unslipped(word: string, frequency: (term: string) => number): string | undefined {
  if (!/^[a-z]{3,30}$/.test(word)) return undefined;
  let best: { term: string; count: number } | undefined;
  for (let at = 1; at < word.length; at++) {
    const doubled = word.slice(0, at + 1) + word.slice(at);
    const swapped = word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1);
    for (const term of (word.length > 3 ? [doubled, swapped] : [doubled]).map(stem)) {
      const count = frequency(term);
      if (count > (best?.count ?? 0)) best = { term, count };
    }
  }
  return best?.term;
}

/** The other term that a mistyped one stands for: the nearest, and of those the commonest. */
export function correct(
  typed: string,
  startingWith: (prefix: string) => readonly string[],
  frequency: (term: string) => number,
): string | undefined {
  if (typed.length < 4 || typed.length > 60 || /^\d+$/.test(typed)) return undefined;
  const tolerance = typed.length < 8 ? 1 : typed.length < 16 ? 2 : 3;
  let best: { term: string; cost: number } | undefined;
  // A slip seldom hits the first letter, and to rely on that spares nearly every comparison.
  for (const term of [...startingWith(typed[0]!), ...startingWith(typed[1]! + typed[0]!)]) {
    if (term === typed || Math.abs(term.length - typed.length) > tolerance) continue;
    if (lacking(typed, term) > tolerance || lacking(term, typed) > tolerance) continue;
    const distance = editDistance(typed, term);
    if (distance > tolerance) continue;
    // In a short word, another letter more often makes another word than a slip.
    const isOtherLetter = term.length === typed.length && lettersOf(term) !== lettersOf(typed);
    if (isOtherLetter && typed.length < 6) continue;
    const cost = distance + Number(isOtherLetter) / 2 + 0.4 / (1 + frequency(term));
    if (!best || cost < best.cost) best = { term, cost };
  }
  return best?.term;
}

/** How many letters of a word the other has nowhere: a quick lower bound of their distance. */
function lacking(word: string, other: string): number {
  let count = 0;
  for (let at = 0; at < word.length; at++) if (!other.includes(word[at]!)) count++;
  return count;
}

const lettersOf = (word: string): string => word.split("").sort().join("");

/** Known phrases that look like a text, however badly it is spelt. For when a search has found nothing. */
export async function lookAlikes(text: string, phrases: readonly string[], most = 5): Promise<string[]> {
  const { default: Fuse } = await import("fuse.js/basic");
  const fuse = new Fuse([...new Set(phrases)], { threshold: 0.45, ignoreLocation: true });
  return fuse.search(text.slice(0, 32), { limit: most }).map(({ item }) => item);
}
