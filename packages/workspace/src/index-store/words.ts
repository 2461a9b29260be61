/** The parts of names in camel case, which the tokenizer would keep as one word. */
function partsOf(text: string): string[] {
  const names = text.match(/[A-Za-z]+/g)?.filter((word) => /[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(word)) ?? [];
  return names.flatMap((name) => name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []);
}

/** Chinese and Japanese have no spaces, so each character is a word, and a query's run of them a phrase. */
const spaced = (text: string): string => text.replace(/[\u3040-\u30ff\u3400-\u9fff]/g, " $& ");

export const searchableOf = (text: string): string => `${spaced(text)} ${partsOf(text).join(" ")}`;

const MOST_TERMS = 32;

/** A query's words, each quoted, so that none is read as an FTS5 operator. */
export function termsOf(query: string): string[] {
  const words = [...(query.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []), ...partsOf(query)];
  return [...new Set(words.map((word) => `"${spaced(word.toLowerCase())}"`))].slice(0, MOST_TERMS);
}
