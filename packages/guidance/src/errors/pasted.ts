import type { Values } from "@hana-mcp/workflows";
import { categoryOf } from "./codes.ts";
import type { ErrorGuide } from "./guides/guide.ts";
import { ERROR_GUIDES, guideTo } from "./guides/index.ts";

/** Where clients put the code. The surest form comes first, since a message holds other numbers too. */
const CODE_FORMS = [
  /^\W*?(-?\d{1,6})\W*$/,
  /JDBC: \[(-?\d{1,6})\]/,
  /(?<!(?:status|exit) )\b(?:sql[ _]?|error[ _]?)?code["']?(?: ?[:=])? ?["']?(-?\d{1,6})\b/i,
  /(?<!\S)\* (-?\d{1,6}):/, // hdbsql
  /\((-?\d{1,6}), ["']/, // Python
  /HDBODBC\w*\][^;\n]{0,80};(-?\d{1,6})\b/,
  /^\s*\[?(-?\d{1,6})\]?:? [a-z(]/i,
  /(?<!HTTP )\b(?:error|fehler|hana):? [[(]?(-?\d{1,6})\b/i,
  /(?<![\w-])(-[12]0\d{3})\b/,
];

/** What a message can tell of the placeholders in a guide's steps. */
const VALUE_FORMS = [
  /\b(?<guid>[\dA-F]{32})\b/i,
  /find table\/view (?<table>\S{1,127}) in schema (?<schema>[^\s:'"]{1,127})/,
  /invalid name of function or procedure: (?<object>[^\s:]{1,127}):/,
];

const MOST_GUIDES = 3;

export interface PastedError {
  code?: number;
  /** As HANA's documentation names the code. */
  name?: string;
  /** Of the code, then of what the message says beside it. */
  guides: ErrorGuide[];
  values: Values;
}

/** Reads a code, a code's name, a client's message, or one of our own errors. */
export async function readPasted(text: string): Promise<PastedError> {
  const names = (await import("./names.ts")).errorNames();
  const words = new Set(text.toUpperCase().match(/\b[A-Z]+(?:_[A-Z\d]+)+|^TIMEOUT$|(?<=")TIMEOUT(?=")/g));
  const digits = CODE_FORMS.map((form) => form.exec(text)?.[1]).find(Boolean);
  const code = digits ? Number(digits) : [...names].find(([, name]) => words.has(name))?.[0];
  const name = code === undefined ? undefined : names.get(code);

  const byCode = ERROR_GUIDES.filter(({ codes }) => code !== undefined && codes?.includes(code));
  // Our own errors name their category. Their causes would match the wording of other guides.
  const byCategory = ERROR_GUIDES.filter(({ category }) => category && words.has(category));
  const byWording = ERROR_GUIDES.filter(({ wording }) => wording?.test(text));
  const guides = byCategory.length ? [byCode[0] ?? byCategory[0]!] : [...new Set([...byCode, ...byWording])];
  if (name && guides.length === 0) guides.push(guideTo(code, categoryOf(code!)));
  const values = Object.assign({}, ...VALUE_FORMS.map((form) => form.exec(text)?.groups)) as Values;
  return { code, name, guides: guides.slice(0, MOST_GUIDES), values };
}
