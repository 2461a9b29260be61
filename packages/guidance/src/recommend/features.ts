import { isStopWord, stem, Thesaurus, wordsOf } from "@hana-mcp/search-index";
import { GERMAN_STOP_WORDS } from "../vocabulary/german.ts";
import { vocabulary } from "../vocabulary/index.ts";
import { mentionsIn } from "./mentions.ts";
import { nounByConvention } from "./names.ts";

/** One word or mention of a text, with all that it may be matched by. */
export interface Unit {
  /** As it was typed. */
  text: string;
  /** A word of the sentence; a name, file or the like that it mentions; or two neighbouring words. */
  kind: "word" | "mention" | "pair";
  features: [feature: string, weight: number][];
}

export const W = { meaning: 1, own: 0.8, multi: 0.15, form: 0.3, pair: 0.35, shape: 0.5, part: 0.4 };

const germanStopWords = new Set(GERMAN_STOP_WORDS);
const isFiller = (word: string): boolean => isStopWord(word) || germanStopWords.has(word);

function meaningsOf(stems: readonly string[], thesaurus: Thesaurus): Unit["features"][] {
  return thesaurus.meanings(stems).map((heads, at) => {
    const others = [...new Set(heads)].filter((head) => head !== stems[at]);
    return others.map((head) => [head, W.meaning / others.length ** W.multi]);
  });
}

/** A text as features. `respell` puts a mistyped stem right. */
export function unitsOf(text: string, respell = (typed: string): string => typed, most = Infinity): Unit[] {
  const thesaurus = vocabulary();
  const units: Unit[] = [];
  let sentence = "";
  let from = 0;
  for (const { kind, text: mentioned, at, end } of mentionsIn(text).slice(0, most)) {
    if (kind === "sql") {
      units.push({ text: "SQL", kind: "mention", features: [["#sql", 1]] });
      continue;
    }
    const stems = wordsOf(kind === "file" ? mentioned.replace(/^.*\./, "") : mentioned).map(stem);
    const meanings = meaningsOf(stems, thesaurus).flat();
    const share = kind === "file" ? 1 : W.part;
    const convention = nounByConvention(mentioned);
    const features: Unit["features"] = [
      [`#${kind}`, W.shape],
      ...stems.map((part): [string, number] => [part, share]),
      ...meanings.map(([head, weight]): [string, number] => [head, weight * share]),
    ];
    if (convention) features.push([stem(convention), W.meaning]);
    units.push({ text: mentioned, kind: "mention", features });
    sentence += `${text.slice(from, at)} 0 `;
    from = end;
  }
  const words = wordsOf(sentence + text.slice(from)).slice(0, most);
  const stems = words.map((word) => (isFiller(word) ? stem(word) : respell(stem(word))));
  const meanings = meaningsOf(stems, thesaurus);
  for (const [at, word] of words.entries()) {
    const own: Unit["features"] = [
      [stems[at]!, meanings[at]!.length ? W.own : 1],
      // "tables" asks for a list and "table" for one of them.
      [`${word.endsWith("s") ? "+" : "-"}${stems[at]}`, W.form],
    ];
    if (!isFiller(word) && word !== "0") units.push({ text: word, kind: "word", features: [...own, ...meanings[at]!] });
    if (at > 0 && !(isFiller(word) && isFiller(words[at - 1]!)))
      units.push({ text: "", kind: "pair", features: [[`&${stems[at - 1]} ${stems[at]}`, W.pair]] });
  }
  return units;
}

/** A sign at the start marks the other kinds: `#` a mention's shape, `+` and `-` a word's number, `&` a pair. */
export const isWordFeature = (feature: string): boolean => !/^[#+&-]/.test(feature);

export function featuresOf(units: readonly Unit[]): Map<string, number> {
  const features = new Map<string, number>();
  for (const unit of units)
    for (const [feature, weight] of unit.features) features.set(feature, Math.max(weight, features.get(feature) ?? 0));
  return features;
}
