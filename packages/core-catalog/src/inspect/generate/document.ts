import type { Cell, Table } from "@hana-mcp/command";
import { xmlText } from "../graphs/diagrams.ts";

/** A document as parts, each of which is plain text. */
export type Block =
  { heading: string; level: 1 | 2 | 3 } | { text: string } | { table: Table; caption?: string } | { code: string };

const cellText = (cell: Cell): string => (cell === null ? "" : String(cell));
/** An underscore inside a word is no emphasis, and names are full of them. */
const markdownText = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]<>|&~#!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=]|(?<=^\d+)[.)]/gu, "\\$&");

interface Markup {
  heading(text: string, level: number, id: string): string;
  text(text: string): string;
  table(table: Table): string;
  code(text: string): string;
  contents(entries: { text: string; id: string; level: number }[]): string;
  page(title: string, body: string): string;
}

const markdownRow = (cells: Cell[]): string => `| ${cells.map((cell) => markdownText(cellText(cell))).join(" | ")} |`;
const htmlRow = (cells: Cell[], tag: string): string =>
  `<tr>${cells.map((cell) => `<${tag}>${xmlText(cellText(cell))}</${tag}>`).join("")}</tr>`;
const STYLE =
  "body{font-family:sans-serif;margin:2em}table{border-collapse:collapse;margin:1em 0}td,th{border:1px solid #bbb;padding:.2em .6em;text-align:left}pre{white-space:pre-wrap}";

const MARKUPS: Record<"markdown" | "html", Markup> = {
  markdown: {
    heading: (text, level, id) => `${"#".repeat(level)} ${markdownText(text)}${id && ` <a id="${id}"></a>`}`,
    text: markdownText,
    table: ({ columns, rows }) =>
      [markdownRow(columns), `|${" --- |".repeat(columns.length)}`, ...rows.map(markdownRow)].join("\n"),
    code(text) {
      const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return `${fence}sql\n${text}\n${fence}`;
    },
    contents: (entries) =>
      entries.map(({ text, id, level }) => `${"  ".repeat(level - 2)}- [${markdownText(text)}](#${id})`).join("\n"),
    page: (_, body) => `${body}\n`,
  },
  html: {
    heading: (text, level, id) => `<h${level}${id && ` id="${id}"`}>${xmlText(text)}</h${level}>`,
    text: (text) => `<p>${xmlText(text)}</p>`,
    table: ({ columns, rows }) =>
      ["<table>", htmlRow(columns, "th"), ...rows.map((row) => htmlRow(row, "td")), "</table>"].join("\n"),
    code: (text) => `<pre>${text.split(/\r?\n/).map(xmlText).join("\n")}</pre>`,
    contents: (entries) =>
      `<ul>\n${entries.map(({ text, id, level }) => `<li style="margin-left:${level - 2}em"><a href="#${id}">${xmlText(text)}</a></li>`).join("\n")}\n</ul>`,
    page: (title, body) =>
      `<!doctype html>\n<html>\n<head><meta charset="utf-8"><title>${xmlText(title)}</title><style>${STYLE}</style></head>\n<body>\n${body}\n</body>\n</html>\n`,
  },
};

export function renderDocument(
  title: string,
  blocks: readonly Block[],
  format: keyof typeof MARKUPS,
  withContents: boolean,
): string {
  const markup = MARKUPS[format];
  const idOf = (at: number): string => (withContents ? `s${at}` : "");
  const entries = blocks.flatMap((block, at) =>
    "heading" in block ? { text: block.heading, level: block.level, id: idOf(at) } : [],
  );
  const parts = blocks.flatMap((block, at) => {
    if ("heading" in block) return markup.heading(block.heading, block.level, idOf(at));
    if ("code" in block) return markup.code(block.code);
    if ("text" in block) return markup.text(block.text);
    return block.table.rows.length
      ? [...(block.caption ? [markup.text(block.caption)] : []), markup.table(block.table)]
      : [];
  });
  return markup.page(
    title,
    [
      markup.heading(title, 1, ""),
      ...(withContents && entries.length ? [markup.contents(entries)] : []),
      ...parts,
    ].join("\n\n"),
  );
}
