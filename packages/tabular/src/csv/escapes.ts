/** Text that already has apostrophes before such a start gets one more, so that the escape can be undone. */
const FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

export const escapeFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string => (text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text);

/** The first field of a row in which every value is NULL. Without it, that would be an empty row, which is skipped. */
export const NULL_ROW = "\\N";
