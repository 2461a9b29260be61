export type DecimalSeparator = "." | ",";

/** `1.234` and `1,234` are a little over one or a little over a thousand, as the file's author meant them. */
export const isOpenNumber = (text: string): boolean => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);

const pattern = (point: string, group: string): RegExp =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:[${group}'’ \\u00a0\\u202f]\\d{3})+|[1-9]\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3})(?:[${point}](\\d*))?(e[+-]?\\d{1,4})?$`,
    "i",
  );

const PATTERNS = { ".": pattern(".", ","), ",": pattern(",", ".") };
const CURRENCY = /^[$€£¥]\s?|\s?[$€£¥]$/;

/** Splits off a sign as people and programs write it: `-5`, `−5`, SAP's `5-`, or an accountant's `(5)`. */
function signed(text: string): [sign: string, rest: string] {
  const negative = /^[-−](.+)$|^(.+)-$|^\((.+)\)$/.exec(text);
  return negative ? ["-", negative[1] ?? negative[2] ?? negative[3]!] : ["", text.replace(/^\+/, "")];
}

/** The number with a point and no grouping, or nothing if the text is no number under that separator. */
export function readNumber(text: string, separator: DecimalSeparator): string | undefined {
  const [sign, rest] = signed(text.trim().replace(CURRENCY, ""));
  const [, whole = "", fraction = "", exponent = ""] = PATTERNS[separator].exec(rest.replace(CURRENCY, "")) ?? [];
  if (whole + fraction === "") return undefined;
  return sign + (whole.replace(/\D/g, "") || "0") + (fraction && `.${fraction}`) + exponent;
}
