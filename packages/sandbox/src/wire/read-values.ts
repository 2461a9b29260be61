import { SqlError } from "../errors.ts";
import type { Parameter, Value } from "../statements/plan.ts";
import { ByteReader, fromCesu } from "./bytes.ts";
import { civilOfDayNumber, dateText, timeText } from "./calendar.ts";
import { Code } from "./metadata.ts";
import type { Part } from "./packets.ts";

/** A LOB parameter, whose bytes may arrive over several requests. */
export interface Upload {
  binary: boolean;
  complete: boolean;
  length: number;
  chunks: Buffer[];
}

export type Received = Value | Upload;

function decimalText(unscaled: bigint, scale: number): string {
  if (scale <= 0) return String(unscaled * 10n ** BigInt(-scale));
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

function floatingDecimal(reader: ByteReader): string {
  const bits = reader.wide(16);
  const digits = BigInt.asUintN(113, bits);
  return decimalText(bits < 0n ? -digits : digits, 6176 - Number(BigInt.asUintN(14, bits >> 113n)));
}

function secondsText(seconds: number): string {
  return `${dateText(civilOfDayNumber(Math.floor(seconds / 86_400) + 1))} ${timeText(seconds % 86_400)}`;
}

function longDate(reader: ByteReader): string {
  const ticks = reader.wide() - 1n;
  return `${secondsText(Number(ticks / 10_000_000n))}.${String(ticks % 10_000_000n).padStart(7, "0")}`;
}

const oldDate = (reader: ByteReader): string => dateText([reader.int(2) & 0x3fff, reader.byte() + 1, reader.byte()]);

function oldTime(reader: ByteReader): string {
  const minutes = (reader.byte() & 0x7f) * 60 + reader.byte();
  const millis = reader.int(2) & 0xffff;
  return `${timeText(minutes * 60 + Math.floor(millis / 1000))}.${String(millis % 1000).padStart(3, "0")}`;
}

type ValueReader = (reader: ByteReader, scale: number) => Received;

const text: ValueReader = (reader) => fromCesu(reader.sized() ?? Buffer.alloc(0));
const binary: ValueReader = (reader) => reader.sized()?.toString("hex") ?? null;
const fixed =
  (size: number): ValueReader =>
  (reader, scale) =>
    decimalText(reader.wide(size), scale);
const lob =
  (isBinary: boolean): ValueReader =>
  (reader) => {
    const header = reader.bytes(9);
    return { binary: isBinary, complete: (header[0]! & 4) !== 0, length: header.readInt32LE(1), chunks: [] };
  };

const READERS: Record<number, ValueReader> = {
  ...Object.fromEntries([8, 9, 10, 11, 29, 30].map((code) => [code, text])),
  ...Object.fromEntries([12, 13, 33].map((code) => [code, binary])),
  [Code.TINYINT]: (reader) => String(reader.byte()),
  [Code.SMALLINT]: (reader) => String(reader.int(2)),
  [Code.INTEGER]: (reader) => String(reader.int(4)),
  [Code.BIGINT]: (reader) => String(reader.wide()),
  [Code.REAL]: (reader) => String(reader.bytes(4).readFloatLE()),
  [Code.DOUBLE]: (reader) => String(reader.bytes(8).readDoubleLE()),
  [Code.DECIMAL]: floatingDecimal,
  [Code.FIXED8]: fixed(8),
  [Code.FIXED12]: fixed(12),
  [Code.FIXED16]: fixed(16),
  [Code.BOOLEAN]: (reader) => ["false", null, "true"][reader.byte()] ?? null,
  [Code.DAYDATE]: (reader) => dateText(civilOfDayNumber(reader.int(4))),
  [Code.SECONDTIME]: (reader) => timeText(reader.int(4) - 1),
  [Code.SECONDDATE]: (reader) => secondsText(Number(reader.wide()) - 1),
  [Code.LONGDATE]: longDate,
  [Code.DATE]: oldDate,
  [Code.TIME]: oldTime,
  [Code.TIMESTAMP]: (reader) => `${oldDate(reader)} ${oldTime(reader)}`,
  [Code.CLOB]: lob(false),
  [Code.NCLOB]: lob(false),
  [Code.BLOB]: lob(true),
};

export function isUpload(value: Received): value is Upload {
  return typeof value === "object" && value !== null;
}

export function readParameterRows(part: Part | undefined, parameters: readonly Parameter[]): Received[][] {
  const inputs = parameters.filter(({ direction }) => direction !== "OUT");
  if (inputs.length === 0) return [[]];
  if (!part) throw new SqlError(340, "not all variables bound");
  const reader = new ByteReader(part.data);
  return Array.from({ length: part.count }, () => {
    const row = inputs.map(({ type }) => {
      const code = reader.byte();
      if (code === 0 || code >= 0x80) return null;
      const read = READERS[code];
      if (!read) throw new SqlError(7, `parameter type ${code}`);
      return read(reader, type.scale ?? 0);
    });
    // A row's LOB bytes follow its other values.
    for (const value of row) if (isUpload(value)) value.chunks.push(reader.bytes(value.length));
    return row;
  });
}

export function valueOf(received: Received): Value {
  if (!isUpload(received)) return received;
  const bytes = Buffer.concat(received.chunks);
  return received.binary ? bytes.toString("hex") : fromCesu(bytes);
}
