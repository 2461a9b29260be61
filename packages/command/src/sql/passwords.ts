/** A password, or a credential's text. Patterns, not tokens, because dynamic SQL holds them inside strings. */
const SECRET =
  /(\b(?:PASSWORD|IDENTIFIED\s+BY)\s+(?!(?:LIFETIME|POLICY|CHANGE|FROM|AS|IS|IN|AND|OR|LIKE|NO|WITH|N?VARCHAR)\b)|\bCREDENTIAL\b[^]{0,400}?\bUSING\s+)("(?:[^"]|"")*"?|'(?:[^']|'')*'?|[^\s;,=<>()][^\s;]*)/gi;

/** The statement with stars for each password that it sets. */
export function maskPasswords(text: string): string {
  return text.replace(SECRET, "$1***");
}

export function passwordsIn(text: string): string[] {
  return [...text.matchAll(SECRET)].map(([, , secret]) => secret!.replace(/^["']|["']$/g, ""));
}
