export interface Section {
  title: string;
  /** The number of `#` in its heading; 0 for text before the first. */
  level: number;
  text: string;
}

const FRONT_MATTER = /^---\r?\n([\s\S]{0,5000}?)\r?\n---\r?\n/;
const HTML_TAG =
  /<\/?(?:a|b|br|code|dd|div|dl|dt|em|i|img|li|ol|p|pre|span|strong|sub|sup|table|tbody|td|th|thead|tr|ul)(?:\s[^<>]{0,500})?\/?>/g;

/** What a reader sees, a block to a line. Headings keep their `#`. */
export function plainText(markdown: string): string {
  return markdown
    .replace(FRONT_MATTER, "")
    .replace(/<!--[^>]{0,5000}-->|^ *```.*$|^[-|: ]{3,}$/gm, "")
    .replace(HTML_TAG, " ")
    .replace(/!?\[([^[\]]{0,300})\]\((?:\\.|[^\\)\n]){0,1000}\)/g, "$1")
    .replace(/\\([!-/:-@[-`{-~])|`|\*{2,}/g, "$1")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}

/** The page cut before each heading. Joined, the texts are the page again. */
export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [{ title: "", level: 0, text: "" }];
  let fence: string | undefined;
  for (const line of markdown.split(/(?<=\n)/)) {
    const mark = /^ *(`{3,}|~{3,})/.exec(line)?.[1];
    if (mark) fence = fence === undefined ? mark : mark.startsWith(fence) ? undefined : fence;
    const heading = fence === undefined && /^(#{1,6}) +(\S.*)/.exec(line);
    if (heading) sections.push({ title: plainText(heading[2]!), level: heading[1]!.length, text: "" });
    sections.at(-1)!.text += line;
  }
  return sections.filter(({ text }) => text);
}

export function titleOf(markdown: string): string | undefined {
  const declared = /^title: *["']?(.+?)["']?\r?$/m.exec(FRONT_MATTER.exec(markdown)?.[1] ?? "")?.[1];
  const title =
    declared ?? sectionsOf(markdown.slice(0, 10_000).replace(FRONT_MATTER, "")).find(({ level }) => level)?.title;
  return title?.slice(0, 200);
}

/** The keywords that a page's definition lists explain. */
export function definedTerms(markdown: string): string[] {
  return [...markdown.matchAll(/<dt>(?:<b>)?\s*([A-Z][A-Z\d_\\ ]+)/g)].map(([, term]) => plainText(term!));
}
