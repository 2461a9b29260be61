export interface Token {
  /** `unclosed` is a quote or comment that never ends. */
  kind: "word" | "quoted" | "string" | "number" | "symbol" | "unclosed";
  /** A word in upper case, or a quoted name or string without its quotes. */
  value: string;
  start: number;
  end: number;
  /** How many parentheses are open around it. A parenthesis stands outside its own pair. */
  depth: number;
}

const BLANK = /\s+|--[^\r\n]*/y;
const WORD = /[\p{L}_#$][\p{L}\p{M}\p{N}_#$]*/uy;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Only a doubled quote escapes: HANA has no backslash escapes and no dollar quoting. */
function quoteEnd(text: string, quote: string, at: number): number {
  let end = text.indexOf(quote, at + 1);
  while (end >= 0 && text[end + 1] === quote) end = text.indexOf(quote, end + 2);
  return end + 1;
}

/** Splits text by HANA's rules. Blanks and comments are dropped. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  let depth = 0;
  const take = (kind: Token["kind"], value: string, end: number): void => {
    tokens.push({ kind, value, start, end, depth });
    start = end;
  };
  while (start < text.length) {
    const first = text[start]!;
    let end = matchEnd(BLANK, text, start);
    if (end) start = end;
    else if (text.startsWith("/*", start)) {
      end = text.indexOf("*/", start + 2);
      if (end < 0) take("unclosed", "comment", text.length);
      else start = end + 2;
    } else if (first === "'" || first === '"') {
      end = quoteEnd(text, first, start);
      if (!end) take("unclosed", "quote", text.length);
      else
        take(first === "'" ? "string" : "quoted", text.slice(start + 1, end - 1).replaceAll(first + first, first), end);
    } else if ((end = matchEnd(WORD, text, start))) take("word", text.slice(start, end).toUpperCase(), end);
    else if ((end = matchEnd(NUMBER, text, start))) take("number", text.slice(start, end), end);
    else {
      if (first === ")") depth--;
      take("symbol", first, start + 1);
      if (first === "(") depth++;
    }
  }
  return tokens;
}

/** Whether the token is one of these unquoted words or symbols. */
export function is(token: Token | undefined, ...values: string[]): boolean {
  return token !== undefined && (token.kind === "word" || token.kind === "symbol") && values.includes(token.value);
}

export function isName(token: Token | undefined): token is Token {
  return token?.kind === "word" || token?.kind === "quoted";
}

export interface ObjectName {
  schema?: string;
  name: string;
  start: number;
  end: number;
}

/** The `name` or `schema.name` that starts at this token. */
export function objectNameAt(tokens: readonly Token[], at: number): ObjectName | undefined {
  const [first, dot, second] = tokens.slice(at, at + 3);
  if (!isName(first)) return undefined;
  return is(dot, ".") && isName(second)
    ? { schema: first.value, name: second.value, start: first.start, end: second.end }
    : { name: first.value, start: first.start, end: first.end };
}

/** The statement with `?` for each literal and without its comments, for where no table values may appear. */
export function maskLiterals(text: string): string {
  const tokens = tokenize(text);
  const pieces = tokens.map(({ kind, start, end }, at) => {
    const gap = text.slice(tokens[at - 1]?.end ?? start, start);
    return (gap.trim() ? " " : gap) + (["string", "number", "unclosed"].includes(kind) ? "?" : text.slice(start, end));
  });
  return pieces.join("");
}
