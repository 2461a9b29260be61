const FILLERS = new Set(
  (
    "a all an and any are by can column columns data do does each field fields find for from has have hold holds how i in is it me my of on or our per show " +
    "most least many much store stored table tables that the there this to we what where which who with das dem den der die ein eine für im ist mit nach sind spalte stehen steht tabelle und von welche welcher wo"
  ).split(" "),
);
const MOST_WORDS = 8;

/** Drops a plural ending, so that the word is found in either form. */
function stem(word: string): string {
  if (word.length > 5 && /(ies|en)$/.test(word)) return word.replace(/(ies|en)$/, "");
  return word.length > 3 ? word.replace(/(?<=ss|x|ch|sh)es$|(?<![su])s$/, "") : word;
}

/** The words of a question that are worth looking for, in lower case. They hold only letters and digits. */
export function searchWords(query: string): string[] {
  const all = query.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const telling = all.filter((word) => !FILLERS.has(word));
  return [...new Set((telling.length ? telling : all).map(stem))].slice(0, MOST_WORDS);
}

/** 1 if a word of the text starts with `word`, less if `word` is only inside one, as in a compound. */
export function closeness(text: string, word: string): number {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  if (spaced.split(/[^\p{L}\p{N}]+/u).some((part) => part.startsWith(word))) return 1;
  return word.length > 3 && text.toLowerCase().includes(word) ? 0.5 : 0;
}
