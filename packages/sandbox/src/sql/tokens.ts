import { SqlError } from "../errors.ts";

export interface Token {
  kind: "word" | "quoted" | "string" | "binary" | "number" | "symbol" | "parameter" | "end";
  /** A word in upper case; a quoted name or string without its quotes; a parameter's index. */
  value: string;
  start: number;
  end: number;
}

const RESERVED = new Set(
  (
    "ALL ALTER ARRAY AS AT AUTHORIZATION BEFORE BEGIN BETWEEN BOTH BY CASE CHAR COLLATE CONDITION CONNECT CROSS CUBE " +
    "CURRENT_CONNECTION CURRENT_DATE CURRENT_SCHEMA CURRENT_TIME CURRENT_TIMESTAMP CURRENT_TRANSACTION_ISOLATION_LEVEL " +
    "CURRENT_USER CURRENT_UTCDATE CURRENT_UTCTIME CURRENT_UTCTIMESTAMP CURRVAL CURSOR DECLARE DISTINCT ELSE ELSEIF " +
    "EMPTY END EXCEPT EXCEPTION EXEC FALSE FILTER FOR FROM FULL GROUP GROUPING HAVING IF IN INNER INOUT INTERSECT INTO " +
    "IS JOIN LATERAL LEADING LEFT LIMIT LOOP MINUS NATURAL NCHAR NEXTVAL NO NOT NULL OF ON ORDER OUT OVER PRIOR " +
    "RECURSIVE RETURN RETURNS REVERSE RIGHT ROLLUP ROW ROWID SELECT SESSION_USER SET SQL START SYSUUID TABLE " +
    "TABLESAMPLE TO TOP TRAILING TRUE UNION UNKNOWN UNNEST USING UTCTIMESTAMP VALUES WHEN WHERE WHILE WINDOW WITH WITHIN"
  ).split(" "),
);

const PATTERN =
  /(\s+|--[^\r\n]*|\/\*[^]*?\*\/)|x'([\da-f]*)'|n?'([^']*(?:''[^']*)*)'|"([^"]*(?:""[^"]*)*)"|([\p{L}_#][\p{L}\p{N}_#$]*)|((?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[+-]?\d+)?)|(\.\.|<>|!=|<=|>=|\|\||=>|:=|[^])/giu;

function scan(text: string): Token[] {
  const tokens: Token[] = [];
  let parameters = 0;
  for (const match of text.matchAll(PATTERN)) {
    const [all, blank, binary, string, quoted, word, number] = match;
    const add = (kind: Token["kind"], value: string): unknown =>
      tokens.push({ kind, value, start: match.index, end: match.index + all.length });
    if (blank !== undefined) continue;
    if (binary !== undefined) add("binary", binary);
    else if (string !== undefined) add("string", string.replaceAll("''", "'"));
    else if (quoted !== undefined) add("quoted", quoted.replaceAll('""', '"'));
    else if (word !== undefined) add("word", word.toUpperCase());
    else if (number !== undefined) add("number", number);
    else if (all === "?") add("parameter", String(parameters++));
    else add("symbol", all);
  }
  tokens.push({ kind: "end", value: "", start: text.length, end: text.length });
  return tokens;
}

/** A position in a statement's tokens. A phrase is words and symbols with blanks between them. */
export class Tokens {
  readonly text: string;
  readonly list: Token[];
  at = 0;

  constructor(text: string) {
    this.text = text;
    this.list = scan(text);
  }

  peek(ahead = 0): Token {
    return this.list[Math.min(this.at + ahead, this.list.length - 1)]!;
  }

  next(): Token {
    if (this.peek().kind === "end") throw this.unexpected();
    return this.list[this.at++]!;
  }

  sees(phrase: string, ahead = 0): boolean {
    const first = this.peek(ahead);
    if (!phrase.startsWith(first.value)) return false;
    return phrase.split(" ").every((word, at) => {
      const { kind, value } = this.peek(ahead + at);
      return value === word && (kind === "word" || kind === "symbol");
    });
  }

  /** Takes the first of the phrases that stands here. */
  accept<Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    const phrase = phrases.find((candidate) => this.sees(candidate));
    if (phrase) this.at += phrase.split(" ").length;
    return phrase;
  }

  expect<Phrase extends string>(...phrases: readonly Phrase[]): Phrase {
    const phrase = this.accept(...phrases);
    if (!phrase) throw this.unexpected();
    return phrase;
  }

  /** Takes a token of one kind and returns its value. */
  take(kind: Token["kind"]): string {
    if (this.peek().kind !== kind) throw this.unexpected();
    return this.next().value;
  }

  seesName(ahead = 0): boolean {
    const { kind, value } = this.peek(ahead);
    return kind === "quoted" || (kind === "word" && !RESERVED.has(value));
  }

  name(): string {
    if (!this.seesName() || this.peek().value === "") throw this.unexpected();
    if (this.peek().value.length > 127) throw new SqlError(286, "identifier is too long", this.peek().start);
    return this.next().value;
  }

  integer(): bigint {
    const sign = this.accept("-") ? -1n : 1n;
    if (!/^\d+$/.test(this.peek().value)) throw this.unexpected();
    return sign * BigInt(this.take("number"));
  }

  commas<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(",")) items.push(read());
    return items;
  }

  parenthesized<Result>(read: () => Result): Result {
    this.expect("(");
    const result = read();
    this.expect(")");
    return result;
  }

  parenthesizedList<Item>(read: () => Item): Item[] {
    return this.parenthesized(() => this.commas(read));
  }

  /** Moves past one token, or past a whole pair of parentheses. */
  skip(): void {
    if (!this.accept("(")) return void this.next();
    while (!this.accept(")")) this.skip();
  }

  /** The source from token `from` up to here. */
  sourceFrom(from: number): string {
    return this.text.slice(this.list[from]!.start, this.list[this.at - 1]!.end);
  }

  expectEnd(): void {
    if (this.peek().kind !== "end") throw this.unexpected();
  }

  unexpected(token: Token = this.peek()): SqlError {
    return new SqlError(257, `incorrect syntax near "${this.text.slice(token.start, token.end)}"`, token.start);
  }
}
