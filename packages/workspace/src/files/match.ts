import { parameterError } from "@hana-mcp/command";
import { countLines } from "../shared/text.ts";

export interface Edit {
  oldText: string;
  newText: string;
}

const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

/** Where a place in `withLf(text)` lies in `text`. */
function placeIn(text: string, place: number): number {
  let shifted = place;
  for (let at = text.indexOf("\r\n"); at >= 0 && at < shifted; at = text.indexOf("\r\n", at + 2)) shifted++;
  return shifted;
}

/** New lines end as the line at `place` does, unless the caller has spelled their endings. */
export function withEndingsAt(text: string, place: number, added: string): string {
  if (!added.includes("\n") || added.includes("\r")) return added;
  const ending = text.indexOf("\n", place);
  return text[(ending < 0 ? text.lastIndexOf("\n") : ending) - 1] === "\r" ? added.replaceAll("\n", "\r\n") : added;
}

function onlyMatch(text: string, wanted: string, label: string): number {
  const places: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0 && places.length < 5; at = text.indexOf(wanted, at + 1)) places.push(at);
  if (places.length === 1) return places[0]!;
  const lines = [...new Set(places.map((at) => countLines(text.slice(0, at + 1))))].join(", ");
  throw parameterError(
    places.length
      ? `${label} is ambiguous: it matches more than once (line ${lines}). Add the text around it. Nothing was changed.`
      : `${label} was not found. It has to match exactly, white space included. Nothing was changed.`,
  );
}

function applyEdit(text: string, { oldText, newText }: Edit, label: string): string {
  const wanted = withLf(oldText);
  const at = onlyMatch(withLf(text), wanted, label);
  if (`${oldText}${newText}`.includes("\r"))
    return text.slice(0, placeIn(text, at)) + newText + text.slice(placeIn(text, at + wanted.length));
  // What both texts share is only there to find the place, and keeps its line endings.
  const most = Math.min(wanted.length, newText.length);
  let [head, tail] = [0, 0];
  while (head < most && wanted[head] === newText[head]) head++;
  while (tail < most - head && wanted.at(-1 - tail) === newText.at(-1 - tail)) tail++;
  const [start, end] = [placeIn(text, at + head), placeIn(text, at + wanted.length - tail)];
  return (
    text.slice(0, start) + withEndingsAt(text, start, newText.slice(head, newText.length - tail)) + text.slice(end)
  );
}

/** Each edit sees the text that those before it have left. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits.reduce((result, edit, at) => applyEdit(result, edit, `The oldText of edit ${at + 1}`), text);
}
