import { parameterError } from "@hana-mcp/command";
import { nearNames, type Section, sectionsOf, wordsOf } from "@hana-mcp/search-index";

/** With its list of sections and JSON's escapes, this much text makes a result of about the usual size. */
const MOST_CHARACTERS = 12_000;
const MOST_LISTED = 100;

export interface Portion {
  content: string;
  /** The rest is set only for a part of a page. */
  section?: string;
  sections?: string[];
  truncated?: boolean;
  /** The section that follows a cut. */
  next?: string;
}

const slugOf = (title: string): string => wordsOf(title.toLowerCase()).join("-") || title;

/** Sections that each fit and have a title of their own: a long or repeated one is numbered. */
function piecesOf(markdown: string): Section[] {
  const pieces: Section[] = [];
  const taken = new Map<string, number>();
  for (const { title: heading, level, text } of sectionsOf(markdown)) {
    const title = heading.slice(0, 120) || "Start";
    for (let from = 0; from < text.length; ) {
      const room = text.slice(from, from + MOST_CHARACTERS);
      const piece = from + room.length === text.length ? room : room.slice(0, room.lastIndexOf("\n") + 1) || room;
      let [count, unique] = [taken.get(slugOf(title)) ?? 1, title];
      while (taken.has(slugOf(unique))) unique = `${title} (${++count})`;
      taken.set(slugOf(unique), 1).set(slugOf(title), count);
      pieces.push({ title: unique, level: from ? Infinity : level, text: piece });
      from += piece.length;
    }
  }
  return pieces;
}

function placeOf(section: string, titles: readonly string[]): number {
  const at = titles.findIndex((title) => slugOf(title) === slugOf(section));
  if (at >= 0) return at;
  throw parameterError(`The page has no section ${section}.`, {
    next: [
      ...nearNames(section, titles, 2).map(({ name }) => ({ why: `Read ${name}.`, args: { section: name } })),
      { why: "Read it from the start.", args: { section: undefined } },
    ],
    details: { sections: titles.slice(0, MOST_LISTED) },
  });
}

/** A short page whole; of a long one, its start. A section comes with as many of its subsections as fit. */
export function portionOf(markdown: string, section?: string): Portion {
  if (section === undefined && markdown.length <= MOST_CHARACTERS) return { content: markdown };
  const pieces = piecesOf(markdown);
  const titles = pieces.map(({ title }) => title);
  const first = section === undefined ? 0 : placeOf(section, titles);
  const belongs = ({ level }: Section): boolean => section === undefined || level > pieces[first]!.level;
  let [content, end] = [pieces[first]!.text, first + 1];
  while (pieces[end] && belongs(pieces[end]!) && content.length + pieces[end]!.text.length <= MOST_CHARACTERS)
    content += pieces[end++]!.text;
  const from = Math.max(0, Math.min(first, titles.length - MOST_LISTED));
  return {
    section: section === undefined ? undefined : titles[first],
    content,
    truncated: end < pieces.length,
    next: titles[end],
    sections: titles.slice(from, from + MOST_LISTED),
  };
}
