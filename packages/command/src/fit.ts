import type { ColumnType } from "./rows.ts";
import type { Parameter } from "./sql/tag.ts";

/** A value that the driver would round, cut or misread. The message completes "The value …" and never holds it. */
export class MisfitError extends Error {
  override readonly name: string = "MisfitError";
}

type Value = NonNullable<Parameter>;
type Fitter = (value: Value, type: ColumnType) => Value;

function refuse(reason: string): never {
  throw new MisfitError(reason);
}

function textOf(value: Value): string {
  if (typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    refuse("is a number too long to be exact; send it as text");
  }
  return value instanceof Uint8Array ? refuse("is binary") : String(value);
}

/** A decimal number with no exponent, no plus sign and no needless zeros, or nothing if the text is no number. */
export function plainDecimal(text: string): string | undefined {
  const [, sign, whole = "", fraction = "", exponent = "0"] =
    /^([+-]?)(\d*)\.?(\d*)(?:e([+-]?\d{1,4}))?$/i.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  const point = whole.length + Number(exponent);
  const digits = "0".repeat(Math.max(-point, 0)) + (whole + fraction).padEnd(point, "0");
  const before = digits.slice(0, Math.max(point, 0)).replace(/^0+/, "") || "0";
  const after = digits.slice(Math.max(point, 0)).replace(/(?<!0)0+$/, "");
  return (sign === "-" && (after || before !== "0") ? "-" : "") + before + (after && `.${after}`);
}

// An import fits millions of values, so each of these types first looks for its everyday form.
const SHORT_INTEGER = /^-?[1-9]\d{0,14}$/;
const EVERYDAY_DECIMAL = /^(-?([1-9]\d*))(?:\.(\d*[1-9])?0*)?$/;
const EVERYDAY_DATE = /^[1-9]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/;

function integer(least: bigint, most: bigint): Fitter {
  const [from, to] = [Number(least), Number(most)];
  return (value, { name }) => {
    const short = typeof value === "string" && SHORT_INTEGER.test(value) ? Number(value) : value;
    if (typeof short === "number" && Number.isSafeInteger(short) && short >= from && short <= to) return short;
    const text = plainDecimal(typeof value === "boolean" ? String(Number(value)) : textOf(value).trim());
    if (text === undefined || text.includes(".")) refuse("is not a whole number");
    if (BigInt(text) < least || BigInt(text) > most) refuse(`is outside the range of ${name}`);
    return Number.isSafeInteger(Number(text)) ? Number(text) : text;
  };
}

const decimal: Fitter = (value, { length = 34, scale }) => {
  const everyday = typeof value === "string" && value.length <= 40 && EVERYDAY_DECIMAL.exec(value);
  if (everyday && scale !== undefined && everyday[2]!.length <= length - scale && (everyday[3]?.length ?? 0) <= scale)
    return everyday[3] ? `${everyday[1]}.${everyday[3]}` : everyday[1]!;
  const text = plainDecimal(textOf(value).trim()) ?? refuse("is not a number");
  const [whole = "", fraction = ""] = text.replace(/^-?0?/, "").split(".");
  if (scale === undefined) {
    if ((whole + fraction).replace(/^0+|(?<!0)0+$/g, "").length > length) refuse(`has more than ${length} digits`);
  } else if (fraction.length > scale) refuse(`has more than ${scale} digits after the point`);
  else if (whole.length > length - scale) refuse(`has more than ${length - scale} digits before the point`);
  return text;
};

const float: Fitter = (value, { name }) => {
  const number =
    typeof value === "number" ? value : Number(plainDecimal(textOf(value).trim()) ?? refuse("is not a number"));
  return Number.isFinite(name === "REAL" ? Math.fround(number) : number)
    ? number
    : refuse(`is outside the range of ${name}`);
};

const MOMENT = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?\s?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

function daysIn(year: number, month: number): number {
  // Before 1583 HANA's calendar is Julian.
  const leap = year % 4 === 0 && (year < 1583 || year % 100 !== 0 || year % 400 === 0);
  return month === 2 ? (leap ? 29 : 28) : ([0, 31, 0, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month] ?? 0);
}

const moment: Fitter = (value, { name }) => {
  if (name === "DATE" && typeof value === "string" && EVERYDAY_DATE.test(value)) return value;
  const match =
    MOMENT.exec(textOf(value).trim()) ?? refuse("is not a date in the form 2026-01-31 or 2026-01-31T14:30:00");
  const [, year, month, day, hour = "00", minute = "00", second = "00", digits = "", offset] = match;
  const exists = year !== "0000" && day !== "00" && Number(day) <= daysIn(Number(year), Number(month));
  if (!exists || hour > "23" || minute > "59" || second > "59") refuse("is no real date or time");
  let text = `${year}-${month}-${day} ${hour}:${minute}:${second}`;
  // The driver would drop the offset, and not apply it.
  if (offset)
    text = new Date(`${text.replace(" ", "T")}${offset.length === 3 ? `${offset}:00` : offset}`)
      .toISOString()
      .slice(0, 19)
      .replace("T", " ");
  const fraction = digits.replace(/(?<!0)0+$/, "");
  if (name === "DATE")
    return text.endsWith("00:00:00") && !fraction
      ? text.slice(0, 10)
      : refuse("has a time of day, which a DATE cannot hold");
  if (fraction.length > (name === "TIMESTAMP" ? 7 : 0)) refuse(`has more fractional digits than a ${name} can hold`);
  return fraction ? `${text}.${fraction}` : text;
};

const time: Fitter = (value) => {
  const match =
    /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.0*)?)?$/.exec(textOf(value).trim()) ??
    refuse("is not a time in the form 14:30:00");
  return `${match[1]!.padStart(2, "0")}:${match[2]}:${match[3] ?? "00"}`;
};

const binary: Fitter = (value) => {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  const hex = textOf(value);
  return hex.length % 2 === 0 && /^[\da-f]*$/i.test(hex) ? Buffer.from(hex, "hex") : refuse("is not hex");
};

const truth: Fitter = (value) => {
  const text = textOf(value).trim().toLowerCase();
  return (
    text === "true" || text === "1" || (text === "false" || text === "0" ? false : refuse("is neither true nor false"))
  );
};

const FITTERS: Record<string, Fitter> = {
  TINYINT: integer(0n, 255n),
  SMALLINT: integer(-32_768n, 32_767n),
  INTEGER: integer(-(2n ** 31n), 2n ** 31n - 1n),
  BIGINT: integer(-(2n ** 63n), 2n ** 63n - 1n),
  DECIMAL: decimal,
  SMALLDECIMAL: decimal,
  REAL: float,
  DOUBLE: float,
  BOOLEAN: truth,
  DATE: moment,
  SECONDDATE: moment,
  TIMESTAMP: moment,
  TIME: time,
  BINARY: binary,
  VARBINARY: binary,
  BLOB: binary,
  ST_GEOMETRY: binary,
  ST_POINT: binary,
  REAL_VECTOR: binary,
};

/** The value in the form that both drivers bind without loss. Throws a `MisfitError` if there is none. HANA checks lengths. */
export function fitToType(value: Parameter, type: ColumnType): Parameter {
  return value === null ? null : (FITTERS[type.name] ?? textOf)(value, type);
}
