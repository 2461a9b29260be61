import type { ParquetParsers, SchemaElement, SchemaTree } from "hyparquet";
import { DAY_MS, isoOf } from "../calendar.ts";
import type { Cell, Column } from "../model.ts";

const DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 };

function timestampOf(ticks: bigint, digits: number): string {
  const perSecond = BigInt(10 ** digits);
  const fraction = ((ticks % perSecond) + perSecond) % perSecond;
  const iso = isoOf(Number((ticks - fraction) / perSecond) * 1000);
  return fraction ? `${iso}.${String(fraction).padStart(digits, "0")}` : iso;
}

const hex = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex");
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** The library's own give a `Date`, which ends at milliseconds, and parse JSON, which rounds long numbers. */
export const EXACT_PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (ticks) => timestampOf(ticks, 3),
  timestampFromMicroseconds: (ticks) => timestampOf(ticks, 6),
  timestampFromNanoseconds: (ticks) => timestampOf(ticks, 9),
  dateFromDays: (days) => isoOf(days * DAY_MS).replace("T00:00:00", ""),
  jsonFromBytes: (bytes) => bytes && utf8.decode(bytes),
  geometryFromBytes: (bytes) => bytes,
  geographyFromBytes: (bytes) => bytes,
};

function decimalOf(stored: Uint8Array | bigint | number, scale: number): string {
  const unscaled =
    stored instanceof Uint8Array ? BigInt.asIntN(stored.length * 8, BigInt(`0x0${hex(stored)}`)) : stored;
  const digits = String(unscaled)
    .replace("-", "")
    .padStart(scale + 1, "0");
  return (unscaled < 0 ? "-" : "") + (scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
}

const integerOf = (value: bigint | number): Cell =>
  Number.isSafeInteger(Number(value)) ? Number(value) : String(value);

/** The shortest digits of a four-byte float: 0.1, and not 0.10000000149011612. */
const floatOf = (value: number): number =>
  [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value) ??
  value;

const nestedOf = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    typeof item === "bigint" ? integerOf(item) : item instanceof Uint8Array ? hex(item) : item,
  );

export interface Decoding {
  column: Omit<Column, "name">;
  decode(value: never): Cell;
}

const asItIs = (kind: Column["kind"]): Decoding => ({ column: { kind }, decode: (value) => value });

/** The library reads a decimal as a double, so this hides that type from it and keeps the digits. */
function claimDecimal(element: SchemaElement): Decoding {
  const { precision, scale = 0 } = element.logical_type?.type === "DECIMAL" ? element.logical_type : element;
  element.converted_type = element.logical_type = undefined;
  return { column: { kind: "decimal", precision, scale }, decode: (value) => decimalOf(value, scale) };
}

export function decodingOf({ element, children }: SchemaTree): Decoding {
  const { type, converted_type: converted, logical_type: logical } = element;
  const meaning = converted ?? logical?.type ?? "";
  if (children.length || element.repetition_type === "REPEATED") return { column: { kind: "text" }, decode: nestedOf };
  if (meaning === "DECIMAL") return claimDecimal(element);
  if (meaning.startsWith("TIMESTAMP") || type === "INT96") return asItIs("timestamp");
  if (meaning.startsWith("TIME")) {
    const digits = DIGITS[logical?.type === "TIME" ? logical.unit : converted === "TIME_MILLIS" ? "MILLIS" : "MICROS"];
    return { column: { kind: "time" }, decode: (ticks) => timestampOf(BigInt(ticks), digits).slice(11) };
  }
  if (meaning === "DATE") {
    element.converted_type = "DATE";
    return asItIs("date");
  }
  if (meaning === "ENUM") element.converted_type = "UTF8";
  if (["UTF8", "STRING", "ENUM", "JSON", "UUID"].includes(meaning)) return asItIs("text");
  if (type === "BOOLEAN") return asItIs("boolean");
  if (type === "DOUBLE" || meaning === "FLOAT16") return asItIs("float");
  if (type === "FLOAT") return { column: { kind: "float" }, decode: floatOf };
  if (type === "INT32" || type === "INT64") return { column: { kind: "integer" }, decode: integerOf };
  return { column: { kind: "binary" }, decode: hex };
}
