import { isStopWord, stem, wordsOf } from "@hana-mcp/search-index";
import { GERMAN_STOP_WORDS } from "../vocabulary/german.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { nounByConvention } from "./names.ts";

type Feature = [name: string, weight: number];
/** Gives a word's stem, put right if it was mistyped. */
type Respell = (typed: string) => string;

/** One word or mention of a text, with all that it may be matched by. */
export interface Unit {
  /** As it was typed. */
  text: string;
  /** A word of the sentence; a name, file or the like that it mentions; or how it is put. */
  kind: "word" | "mention" | "wording";
  features: Feature[];
}

/** What a feature is worth beside a word's own stem. */
const WEIGHT = {
  /** The stem of a word that the vocabulary explains: its meaning says more than its wording. */
  explained: 0.8,
  number: 0.3,
  pair: 0.25,
  /** The first word tells an order from a question, and small words such as "where" tell questions apart. */
  opening: 0.3,
  filler: 0.2,
  shape: 0.6,
  /** A word inside an object's name. */
  part: 0.5,
  /** The same, if HANA gave the name. */
  systemPart: 0.9,
};
const MOST_WORDS = 100;
/** Stands where a mention was, so that the words on its two sides make no pair. */
const GAP = "0";

const germanStopWords = new Set(GERMAN_STOP_WORDS);
const isFiller = (word: string): boolean => isStopWord(word) || germanStopWords.has(word);

/** Each stem, and what it means. The more meanings, the less sure each is. */
function explained(stems: readonly string[]): Feature[][] {
  return vocabulary()
    .meanings(stems)
    .map((heads, at) => {
      const others = [...new Set(heads)].filter((head) => head !== stems[at]);
      const meanings = others.map((head): Feature => [head, others.length ** -0.4]);
      return [[stems[at]!, others.length ? WEIGHT.explained : 1], ...meanings];
    });
}

/** A monitoring view, a setting or an abbreviation. */
const isSystemName = (name: string): boolean => /^(?:SYS\.)?M_|^[a-z]+(?:_[a-z]+)+$|^[A-Z]{2,4}$/.test(name);

const wording = (key: string, weight: number): Unit => ({ text: "", kind: "wording", features: [[`&${key}`, weight]] });

function mentionUnit({ kind, text }: Mention): Unit {
  if (kind === "sql")
    return { text: "SQL", kind: "word", features: [[/^(select|with)/i.test(text) ? "#query" : "#change", 1]] };
  // Of a file, only the format says what to do with it.
  const [telling, share] =
    kind === "file" ? [text.replace(/^.*\./, ""), 1] : [text, isSystemName(text) ? WEIGHT.systemPart : WEIGHT.part];
  const stems = wordsOf(telling).slice(0, 8).map(stem);
  // What the words in a user's name mean is beside the point: a table of TOTALS asks for no sum.
  const parts =
    kind === "file" || isSystemName(text) ? explained(stems).flat() : stems.map((each): Feature => [each, 1]);
  const features: Feature[] = [
    [`#${kind}`, WEIGHT.shape],
    ...parts.map(([part, weight]): Feature => [part, weight * share]),
  ];
  const noun = nounByConvention(text);
  return { text, kind: "mention", features: noun ? [...features, [stem(noun), 1]] : features };
}

function wordUnits(words: readonly string[], respell: Respell): Unit[] {
  const stems = words.map((word) => (isFiller(word) ? stem(word) : respell(word)));
  const features = explained(stems);
  const units: Unit[] = [];
  for (const [at, word] of words.entries()) {
    // "tables" asks for a list, and "table" for one of them.
    const number: Feature = [`${word.endsWith("s") ? "+" : "-"}${stems[at]}`, WEIGHT.number];
    if (at === 0) units.push(wording(`^${(features[0]![1] ?? features[0]![0]!)[0]}`, WEIGHT.opening));
    if (isFiller(word)) units.push(wording(word, WEIGHT.filler));
    else if (word !== GAP) units.push({ text: word, kind: "word", features: [...features[at]!, number] });
    if (at > 0 && !(isFiller(word) && isFiller(words[at - 1]!)))
      units.push(wording(`${stems[at - 1]} ${stems[at]}`, WEIGHT.pair));
  }
  return units;
}

/** A text as features. */
export function unitsOf(text: string, respell: Respell = stem): Unit[] {
  const mentions = mentionsIn(text);
  // A statement's own words are left out: a SELECT from USERS is no question about users.
  const sentence = mentions.reduceRight((rest, { at, end }) => `${rest.slice(0, at)} ${GAP} ${rest.slice(end)}`, text);
  // Nothing is called in "a table called ORDERS".
  const words = wordsOf(sentence.replaceAll(`called  ${GAP} `, `named ${GAP} `));
  return [...mentions.slice(0, MOST_WORDS).map(mentionUnit), ...wordUnits(words.slice(0, MOST_WORDS), respell)];
}

/** A sign at the start marks the other kinds: `#` a mention's shape, `+` and `-` a word's number, `&` the wording. */
export const isWordFeature = (feature: string): boolean => !/^[#+&-]/.test(feature);

export function featuresOf(units: readonly Unit[]): Map<string, number> {
  const features = new Map<string, number>();
  for (const unit of units)
    for (const [feature, weight] of unit.features) features.set(feature, Math.max(weight, features.get(feature) ?? 0));
  return features;
}

const CHANGES = new Set(
  "create drop delete update alter set insert truncate grant revoke import copy sync restore start stop cancel run mask enable reclaim generate acknowledge"
    .split(" ")
    .map(stem),
);

const ASKS_ABOUT = /^\s*(?:who|which|when|why|did|was|were|is|are|list|show|wer|welche\w?|wann|warum)\b[^,.;:]*\??$/i;

/** Whether a text means to change something. "Who created it" does not, nor does "starting with". */
export function asksForChange(text: string, units: readonly Unit[]): boolean {
  if (ASKS_ABOUT.test(text)) return false;
  const means = ({ features }: Unit, test: (name: string) => boolean): boolean => features.some(([name]) => test(name));
  return units.some(
    (unit) =>
      means(unit, (name) => CHANGES.has(name) || name === "#change" || name === "#file") &&
      !means(unit, (name) => name === "pattern"),
  );
}

const DATABASE_WORDS = new Set(
  (
    "hana database sql table view column row schema index key data query statement procedure trigger sequence " +
    "partition object user role privilege password connection session lock memory disk backup trace alert container " +
    "instance system server replication duplicate slow business csv excel error log configuration value"
  )
    .split(" ")
    .map(stem),
);

export function speaksOfDatabases(units: readonly Unit[]): boolean {
  return units.some(({ features }) => features.some(([name]) => name.startsWith("#") || DATABASE_WORDS.has(name)));
}
