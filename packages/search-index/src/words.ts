const TOKEN = /[\p{L}\p{N}]+(?:_+[\p{L}\p{N}]+)*/gu;
const JOINT = /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const SPELT_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

const STOP_WORDS = new Set(
  (
    "a an the this that these those of to in on at by for from with into as and or but if so is are was were be been " +
    "am do does did has have had can could would should will may i me my we us our you your it its they them their " +
    "there here what which how where please s t d ll ve re just some about"
  ).split(" "),
);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

/** Lower case, with umlauts spelt out and other accents dropped, so that every way of typing a word meets. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  const spelt = lower.normalize("NFC").replace(/[äöüß]/g, (letter) => SPELT_OUT[letter]!);
  return spelt.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** Words and identifiers, as they are written. */
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** The folded words of `M_TABLES` or `inspectTable`. */
export const partsOf = (token: string): string[] => (/.[A-Z_]/.test(token) ? token.split(JOINT) : [token]).map(fold);

export const wordsOf = (text: string): string[] => tokensOf(text).flatMap(partsOf);

/**
 * Joins the forms of an English word. It cuts less than Porter's stemmer does, which would make one word of
 * "container" and "contains", or of "general" and "generate".
 */
export function stem(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<![sui])s$/, "");
  const bare = singular.replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$|(?<=.{4}[st])ion$/, "");
  return (bare === singular ? bare : bare.replace(/(?<=..)([bgmnprt])\1$/, "$1")).replace(/(?<=...)e$/, "");
}

/** The term under which a token is found as a whole. */
export const termOf = (token: string): string => stem(fold(token).replaceAll("_", ""));
