import { fromSerial } from "../calendar.ts";

export interface DateStyle {
  order: "DMY" | "MDY";
  /** Years of two digits are meant as Excel reads them: 1930 to 2029. */
  shortYears?: boolean;
}

const MONTHS = [
  "january januar jan",
  "february februar feb",
  "march märz mar mär mrz",
  "april apr",
  "may mai",
  "june juni jun",
  "july juli jul",
  "august aug",
  "september sept sep",
  "october oktober oct okt",
  "november nov",
  "december dezember dec dez",
].map((names) => names.split(" "));

const CLOCK = /^(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:\s?([ap])\.?m\.?)?\s?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const two = (digits: string | number): string => String(digits).padStart(2, "0");

/** `14:30:00` with any fraction and offset, from that, `2:30 PM` or SAP's `143000`. */
export function readTime(text: string): string | undefined {
  const [, hour, minute, second = "00", fraction, half, zone = ""] =
    CLOCK.exec(text) ?? /^(\d\d)(\d\d)(\d\d)(?:\.(\d+))?$/.exec(text) ?? [];
  if (hour === undefined || (half && (Number(hour) > 12 || Number(hour) === 0))) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return `${two(hours)}:${minute}:${second}${fraction ? `.${fraction}` : ""}${zone.replace(/UTC|GMT/i, "Z")}`;
}

function partsOf(text: string, { order }: DateStyle): (string | undefined)[] {
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1);
  const [, first, second, year] = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/.exec(text) ?? [];
  if (year) return order === "DMY" ? [year, second, first] : [year, first, second];
  const named =
    /^(?<day>\d\d?)[-./ ]*(?<month>\p{L}+)[-.,/ ]*(?<year>\d{4}|\d\d)$/u.exec(text) ??
    /^(?<month>\p{L}+)\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/u.exec(text);
  const month = MONTHS.findIndex((names) => names.includes(named?.groups?.month?.toLowerCase() ?? ""));
  return month < 0 ? [] : [named!.groups!.year, String(month + 1), named!.groups!.day];
}

/** The ISO form of a date with or without a time, or nothing if the text is none in that style. */
export function readDate(given: string, style: DateStyle): string | undefined {
  const text = given.trim();
  if (text.length > 64) return undefined;
  const [, date = text, clock] =
    /^(.+?)(?:T|,? +)(\d\d?:.+)$/.exec(text) ?? /^(\d{8})T?(\d{6}(?:\.\d+)?)$/.exec(text) ?? [];
  const [year, month, day] = partsOf(date, style);
  const time = clock === undefined ? "" : readTime(clock);
  if (!year || time === undefined || Number(month) > 12 || Number(day) > 31) return undefined;
  if (year.length === 2 && !style.shortYears) return undefined;
  const century = year.length === 4 ? "" : year < "30" ? "20" : "19";
  return `${century}${year}-${two(month!)}-${two(day!)}${time && `T${time}`}`;
}

/** The date of one of Excel's day numbers from 1927 to 2173, such as `46053`. */
export function readSerial(text: string): string | undefined {
  return /^[1-9]\d{4}(?:[.,]\d+)?$/.test(text) ? fromSerial(Number(text.replace(",", "."))) : undefined;
}
