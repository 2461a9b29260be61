import type { Mention } from "./mentions.ts";

/** A name in a request, with what the words around it say. */
export interface Named {
  text: string;
  /** Set if it was qualified, as in `SALES.ORDERS`. */
  schema?: string;
  /** What it is called, such as "table". */
  noun?: string;
  /** The word before it, past any article and noun. */
  before: string;
  /** It holds many things: "the tables in SALES". */
  isContainer: boolean;
  /** It is to be left out: "all but SALARY". */
  isExcepted: boolean;
  /** With `*`, if the request means all names like it: "starting with TMP". */
  pattern?: string;
}

const NOUNS: Record<string, string> = {
  schema: "schema",
  table: "table|tabelle",
  view: "view|sicht",
  procedure: "procedure|proc|prozedur",
  function: "function|udf|funktion",
  index: "index",
  trigger: "trigger",
  library: "library|bibliothek",
  libraryMem: "member",
  sequence: "sequence|sequenz",
  synonym: "synonym",
  column: "column|field|spalte|feld",
  user: "user|account|benutzers?",
  role: "role|rolle",
  container: "container",
  group: "group|gruppe",
  instance: "instance|instanz",
  tenant: "tenant",
  section: "section",
  command: "command|befehl",
};
const NOUN = `(?:${Object.values(NOUNS).join("|")})s?`;
const NOUN_BEFORE = new RegExp(`\\b(${NOUN})\\s+(?:(?:named|called|matching|like)\\s+)?$`, "i");
const NOUN_AFTER = new RegExp(`^\\s+(${NOUN})\\b(?!\\s+(?:[A-Z_]{2}|of\\b))`);
const WORD_BEFORE = new RegExp(`(\\w+)\\s+(?:(?:the|a|my|our|new|die|das|de[mnr])\\s+)*(?:${NOUN}\\s+)?$`, "i");
/** What follows is the source, though it comes second. */
const MODEL_BEFORE = /\b(?:in (?:step|line|sync) with|up to date with|to match|(?:copy|clone) of)\s+(?:table\s+)?$/i;
/** With these words, "A in B" is a column in a table, and no table in a schema. */
const ABOUT_A_COLUMN =
  /\b(?:type|length|wide|long|null(?:s|able)?|precision|indexed|distinct|unique|mask|anonymi[sz]e)\b/i;
const EXCEPTION =
  /\b(?:except|excluding|without|(?:all|everything) but|but (?:not|keep)|apart from|other than|außer|ausser|ohne)\s+(?:(?:for|the|and|or|columns?|fields?|tables?|spalten?|[A-Z_][\w.*]*),?\s+){0,9}$/;
const MANY_IN =
  /\b(?:tables|views|objects|procedures|tabellen|every \w+|everything)\s+(?:\w+\s+){0,3}(?:in|of|from|im|von)\s+$/i;
/** A name in lower case shows only by its place: "table called orders", "instance dev-1". */
const PLAIN = new RegExp(`\\b${NOUN}\\s+(?:(?:named|called)\\s+([a-z][\\w-]*)|([a-z]+[\\d-][\\w-]*))`, "g");
/** A dot inside quotes or before `::` belongs to the name. */
const QUALIFIED = /^("[^"]+"|[A-Z_][A-Z\d_$#]*(?=\..*::)|[^."]+(?!.*::))\.("[^"]+"|[^"]+)$/;

const CONVENTIONS: [RegExp, string][] = [
  [/^Z?(V|VW|CV)_|_(V|VW|VIEW)$/, "view"],
  [/^Z?(F|FN|FUNC|TF|SF|UDF)_/, "function"],
  [/^Z?(P|PR|PRC|PROC|SP|USP)_|_PROC$/, "procedure"],
  [/^Z?(TRG?|TRIG)_|_(TRG|TRIGGER)$/, "trigger"],
  [/^Z?(IDX|IX|UX)_|_(IDX|IX)\d*$/, "index"],
  [/^Z?SEQ_|_SEQ$/, "sequence"],
  [/^Z?LIB_|_LIB$/, "library"],
  [/_ROLE$/, "role"],
  [/_(ID|NO|NR)$/, "column"],
];

/** What a name is by the way people usually name things. */
export const nounByConvention = (name: string): string | undefined =>
  CONVENTIONS.find(([pattern]) => pattern.test(name.replace(/^.*\./, "")))?.[1];

function patternOf(name: string, left: string, right: string): string | undefined {
  if (/[*%]/.test(name)) return name.replaceAll("%", "*");
  if (name.endsWith("_") || /(?:(?:start|begin)\w* with|prefix\w*)\s+$/i.test(left)) return `${name}*`;
  if (/\b(?:end\w* (?:with|in)|suffix)\s+$/i.test(left)) return `*${name}`;
  const isPart =
    /\b(?:contain(?:s|ing)?|something like)\s+$/i.test(left) || /^\s+in (?:it|(?:its|the|their) names?)\b/i.test(right);
  return isPart ? `*${name}*` : undefined;
}

function inContext(request: string, { text: whole, at, end }: Mention): Named {
  const [left, right] = [request.slice(Math.max(0, at - 80), at), request.slice(end, end + 40)];
  const [, schema, text = whole] = QUALIFIED.exec(whole)?.map((part) => part.replaceAll('"', "")) ?? [];
  const said = (NOUN_BEFORE.exec(left) ?? NOUN_AFTER.exec(right))?.[1];
  const noun = said && Object.keys(NOUNS).find((each) => new RegExp(`^(?:${NOUNS[each]})s?$`, "i").test(said));
  return {
    text,
    schema,
    noun: noun ?? nounByConvention(text),
    before: MODEL_BEFORE.test(left) ? "from" : (WORD_BEFORE.exec(left)?.[1]?.toLowerCase() ?? ""),
    isContainer: MANY_IN.test(left),
    isExcepted: EXCEPTION.test(left),
    pattern: patternOf(text, left, right),
  };
}

function withColumns(names: readonly Named[], request: string): Named[] {
  const owner = names.findIndex(({ before }, at) => at > 0 && /^(in|of)$/.test(before));
  const [columns, table] = [names.slice(0, Math.max(0, owner)), names[owner]];
  const isColumn = ({ noun, schema, pattern }: Named): boolean =>
    noun ? noun === "column" : !schema && !pattern && ABOUT_A_COLUMN.test(request);
  if (!table || table.isContainer || (table.noun ?? "table") !== "table" || !columns.every(isColumn)) return [...names];
  // "The type of X in Y" may be about any object, and so may a question about "tables".
  if (/\b(?:tables|views|objects?)\b/i.test(request)) return [...names];
  return [
    ...columns.map((name) => ({ ...name, noun: "column" })),
    { ...table, noun: "table" },
    ...names.slice(owner + 1),
  ];
}

export function namesIn(request: string, mentions: readonly Mention[]): Named[] {
  const plain = [...request.matchAll(PLAIN)].map((match): Mention => {
    const [text, end] = [match[1] ?? match[2]!, match.index + match[0].length];
    return { kind: "name", text, at: end - text.length, end };
  });
  const isNew = ({ at }: Mention): boolean => !mentions.some((each) => each.at <= at && at < each.end);
  // _DT is the end of a name, and _SYS_BIC a name.
  const isName = ({ kind, text }: Mention): boolean =>
    (kind === "name" || kind === "pattern") && !/^_[A-Z]+$/.test(text);
  const isCompared = ({ at, end }: Mention): boolean =>
    /[=<>]\s?$/.test(request.slice(Math.max(0, at - 2), at)) || /^\s?[=<>]/.test(request.slice(end, end + 2));
  const names = [...mentions.filter((each) => isName(each) && !isCompared(each)), ...plain.filter(isNew)]
    .sort((a, b) => a.at - b.at)
    .map((mention) => inContext(request, mention));
  return withColumns(names, request);
}
