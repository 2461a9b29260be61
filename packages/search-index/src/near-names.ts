export interface NearName {
  name: string;
  /** Edits apart from letter case and separators. A name that merely contains the other counts as 9. */
  distance: number;
}

const CONTAINS = 9;
const fold = (name: string): string => name.toUpperCase().replace(/[\s_-]/g, "");

/** Insertions, deletions, replacements, and swaps of two neighbours, the commonest slip of the fingers. */
export function editDistance(a: string, b: string): number {
  let [older, old]: [number[], number[]] = [[], Array.from({ length: b.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        old[j]! + 1,
        row[j - 1]! + 1,
        old[j - 1]! + Number(a[i - 1] !== b[j - 1]),
        swapped ? older[j - 2]! + 1 : Infinity,
      );
    }
    [older, old] = [old, row];
  }
  return old[b.length]!;
}

/** The names that `typed` may have meant, nearest first. */
export function nearNames(typed: string, names: Iterable<string>, most = 3): NearName[] {
  const wanted = fold(typed);
  const tolerance = Math.min(3, Math.max(1, Math.round(wanted.length / 4)));
  const near: NearName[] = [];
  for (const name of new Set(names)) {
    const folded = fold(name);
    const distance = Math.abs(folded.length - wanted.length) <= tolerance ? editDistance(wanted, folded) : Infinity;
    const overlaps =
      Math.min(wanted.length, folded.length) >= 3 && (folded.includes(wanted) || wanted.includes(folded));
    if (distance <= tolerance || overlaps) near.push({ name, distance: distance <= tolerance ? distance : CONTAINS });
  }
  const gap = ({ name }: NearName): number => Math.abs(name.length - typed.length);
  return near.sort((a, b) => a.distance - b.distance || gap(a) - gap(b)).slice(0, most);
}
