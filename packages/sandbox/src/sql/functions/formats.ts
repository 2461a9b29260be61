import { SqlError } from "../../errors.ts";
import { convert, type Expr, textLiteral } from "../convert.ts";
import { TYPES } from "../types.ts";
import { WEEK } from "./dates.ts";
import { constantText } from "./define.ts";

/** Longer fields first. `$1` marks those that the engine's strftime lacks, which can be written but not read. */
const DATE_FIELDS: Record<string, string> = {
  YYYY: "%Y",
  YY: "%y",
  MONTH: "%B",
  MON: "%b",
  MM: "%m",
  DDD: "%j",
  DD: "%d",
  DAY: "%A",
  DY: "%a",
  HH24: "%H",
  HH12: "%I",
  HH: "%I",
  MI: "%M",
  SS: "%S",
  FF3: "%g",
  FF6: "%f",
  FF7: "%f0",
  FF: "%f0",
  AM: "%p",
  PM: "%p",
  WW: `lpad(CAST(${WEEK} AS VARCHAR), 2, '0')`,
  Q: "CAST(quarter($1) AS VARCHAR)",
};

function formatText(format: Expr): string {
  const text = constantText(format);
  if (text === undefined) throw new SqlError(7, "the sandbox needs a format as a literal");
  return text;
}

/** The fields of a format as written, each with the engine's, and the text between them. */
function dateParts(format: Expr): { written: string; field: string; known: boolean }[] {
  const parts = formatText(format).match(new RegExp(`"[^"]*"|${Object.keys(DATE_FIELDS).join("|")}|[^]`, "gi")) ?? [];
  return parts.map((written) => {
    const field = DATE_FIELDS[written.toUpperCase()];
    return { written, field: field ?? written.replaceAll('"', "").replaceAll("%", "%%"), known: field !== undefined };
  });
}

export function parseDate(text: string, format: Expr): Expr {
  const fields = dateParts(format).map(({ field }) => field);
  return { sql: `strptime(${text}, ${textLiteral(fields.join(""))})`, type: TYPES.INSTANT };
}

/** The name of a month or day takes the letter case of its field. */
export function formatDate(date: Expr, format: Expr): string {
  const instant = date.type.name === "TIME" ? `(DATE '2000-01-01' + ${date.sql})` : convert(date, TYPES.INSTANT).sql;
  const pieces = dateParts(format).map(({ written, field, known }) => {
    if (known && field.includes("$1")) return field.replaceAll("$1", () => instant);
    const text = `strftime(${instant}, ${textLiteral(field)})`;
    if (!known || !/^%[ABab]$/.test(field)) return text;
    return written === written.toUpperCase()
      ? `upper(${text})`
      : written === written.toLowerCase()
        ? `lower(${text})`
        : text;
  });
  return `(${pieces.join(" || ") || "''"})`;
}

const padded = (digits: string, least: number): string =>
  `lpad(${digits}, CAST(greatest(length(${digits}), ${least}) AS INTEGER), '0')`;

/** 0 is a digit that is always there, and 9 one that is there if it is needed. */
export function formatNumber(number: Expr, format: Expr): string {
  const match = /^([^09S.]*)(S?)([^09.]*)([09,]*)(\.?)([09]*)(?:E(0+))?([^09]*)$/.exec(formatText(format));
  if (!match) throw new SqlError(7, "the sandbox has no such number format");
  const [, before = "", signed, between = "", whole = "", point, fraction = "", exponentDigits, after = ""] = match;
  const scaled = after.includes("%") ? `(${number.sql} * 100)` : number.sql;
  const exponent = `CAST(floor(log10(CASE WHEN ${scaled} = 0 THEN 1 ELSE abs(${scaled}) END)) AS INTEGER)`;
  const size = exponentDigits ? `abs(${scaled}) / pow(10, ${exponent})` : `abs(${scaled})`;
  const text = `CAST(CAST(${size} AS DECIMAL(38, ${fraction.length})) AS VARCHAR)`;
  const digits = padded(`ltrim(split_part(${text}, '.', 1), '0')`, whole.replace(/^[9,]*|,/g, "").length);
  const optional = /9*$/.exec(fraction)![0].length;
  const pieces = [
    textLiteral(before),
    `CASE WHEN ${scaled} < 0 THEN '-' ELSE '${signed ? "+" : ""}' END`,
    textLiteral(between),
    whole.includes(",")
      ? String.raw`ltrim(reverse(regexp_replace(reverse(${digits}), '(\d{3})', '\1,', 'g')), ',')`
      : digits,
    `'${point}' || regexp_replace(split_part(${text}, '.', 2), '0{0,${optional}}$', '')`,
    exponentDigits &&
      `'E' || CASE WHEN ${exponent} < 0 THEN '-' ELSE '' END || ${padded(`CAST(abs(${exponent}) AS VARCHAR)`, exponentDigits.length)}`,
    textLiteral(after),
  ];
  return `(${pieces.filter(Boolean).join(" || ")})`;
}
