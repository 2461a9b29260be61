import type {
  DuckDBBlobValue,
  DuckDBDateValue,
  DuckDBDecimalValue,
  DuckDBTimeValue,
  DuckDBValue,
} from "@duckdb/node-api";
import type { Type } from "../sql/types.ts";
import { type ByteWriter, NULL_LENGTH, toCesu } from "./bytes.ts";
import { type Civil, civilOfEpochDay, dayNumber, dayNumberOfEpochDay } from "./calendar.ts";
import { Code, codeOf } from "./metadata.ts";

export type Lob = string | Uint8Array;
export type ValueWriter = (out: ByteWriter, value: DuckDBValue) => void;

/** This much of a LOB travels in its row. */
const LOB_IN_ROW = 1024;
const TICKS_A_SECOND = 10_000_000n;

/** Text offsets count UTF-16 units, binary ones bytes. */
export function lobPiece(lob: Lob, from: number, length: number): { flags: number; bytes: Uint8Array } {
  const piece = lob.slice(from, from + length);
  return { flags: from + length >= lob.length ? 6 : 2, bytes: typeof piece === "string" ? toCesu(piece) : piece };
}

interface Moment {
  date: Civil;
  second: number;
  ticks: number;
}

/** A TIMESTAMP is kept as text and a SECONDDATE as the engine's own timestamp. */
function momentOf(value: DuckDBValue): Moment {
  if (typeof value === "string") {
    const field = (from: number, to: number): number => Number(value.slice(from, to));
    const second = field(11, 13) * 3600 + field(14, 16) * 60 + field(17, 19);
    return { date: [field(0, 4), field(5, 7), field(8, 10)], second, ticks: field(20, 27) };
  }
  const seconds = Number((value as DuckDBTimeValue).micros / 1_000_000n);
  const days = Math.floor(seconds / 86_400);
  return { date: civilOfEpochDay(days), second: seconds - days * 86_400, ticks: 0 };
}

const secondsOf = ({ date, second }: Moment): number => (dayNumber(date) - 1) * 86_400 + second;
const oldDate = (out: ByteWriter, [year, month, day]: Civil): ByteWriter =>
  out
    .int(year + 0x8000, 2)
    .byte(month - 1)
    .byte(day);
const oldTime = (out: ByteWriter, { second, ticks }: Moment): ByteWriter =>
  out
    .byte(Math.floor(second / 3600) + 0x80)
    .byte(Math.floor(second / 60) % 60)
    .int((second % 60) * 1000 + Math.floor(ticks / 10_000), 2);

function floatingDecimal(out: ByteWriter, { value, scale }: DuckDBDecimalValue): void {
  let digits = value < 0n ? -value : value;
  let exponent = -scale;
  for (; digits >= 10n ** 34n || (exponent < 0 && digits % 10n === 0n); digits /= 10n) exponent++;
  out.wide(digits | (BigInt(exponent + 6176) << 113n) | (value < 0n ? 1n << 127n : 0n), 16);
}

const absent = (out: ByteWriter): unknown => out.byte(0);
const integer = (size: number): Form => [absent, (out, value) => out.byte(1).int(Number(value), size)];
const fixed = (size: number): Form => [
  absent,
  (out, value) => out.byte(1).wide((value as DuckDBDecimalValue).value, size),
];
const float = (size: 4 | 8): Form => [(out) => out.fill(size, 0xff), (out, value) => out.float(value as number, size)];
const text: Form = [(out) => out.byte(NULL_LENGTH), (out, value) => out.sizedText(value as string)];

type Form = [writeNull: (out: ByteWriter) => unknown, write: ValueWriter];

const FORMS: Record<number, Form> = {
  [Code.TINYINT]: integer(1),
  [Code.SMALLINT]: integer(2),
  [Code.INTEGER]: integer(4),
  [Code.BIGINT]: [absent, (out, value) => out.byte(1).wide(value as bigint)],
  [Code.REAL]: float(4),
  [Code.DOUBLE]: float(8),
  [Code.FIXED8]: fixed(8),
  [Code.FIXED12]: fixed(12),
  [Code.FIXED16]: fixed(16),
  [Code.DECIMAL]: [(out) => out.fill(15).byte(0x77), (out, value) => floatingDecimal(out, value as DuckDBDecimalValue)],
  [Code.BOOLEAN]: [(out) => out.byte(1), (out, value) => out.byte(value ? 2 : 0)],
  [Code.VARCHAR]: text,
  [Code.NVARCHAR]: text,
  [Code.VARBINARY]: [text[0], (out, value) => out.sized((value as DuckDBBlobValue).bytes)],
  [Code.DAYDATE]: [
    (out) => out.int(3_652_062, 4),
    (out, value) => out.int(dayNumberOfEpochDay((value as DuckDBDateValue).days), 4),
  ],
  [Code.SECONDTIME]: [(out) => out.int(86_402, 4), (out, value) => out.int(momentOf(value).second + 1, 4)],
  [Code.SECONDDATE]: [(out) => out.wide(315_538_070_401n), (out, value) => out.wide(secondsOf(momentOf(value)) + 1)],
  [Code.LONGDATE]: [
    (out) => out.wide(3_155_380_704_000_000_001n),
    (out, value) => {
      const moment = momentOf(value);
      out.wide(BigInt(secondsOf(moment)) * TICKS_A_SECOND + BigInt(moment.ticks + 1));
    },
  ],
  [Code.DATE]: [(out) => out.fill(4), (out, value) => oldDate(out, civilOfEpochDay((value as DuckDBDateValue).days))],
  [Code.TIME]: [(out) => out.fill(4), (out, value) => oldTime(out, momentOf(value))],
  [Code.TIMESTAMP]: [
    (out) => out.fill(8),
    (out, value) => oldTime(oldDate(out, momentOf(value).date), momentOf(value)),
  ],
};

function lobForm(code: number, keep: (lob: Lob) => number): Form {
  const kind = code === Code.BLOB ? 1 : code === Code.CLOB ? 2 : 3;
  return [
    (out) => out.byte(kind).byte(1),
    (out, value) => {
      const lob = typeof value === "string" ? value : (value as DuckDBBlobValue).bytes;
      const { flags, bytes } = lobPiece(lob, 0, LOB_IN_ROW);
      const size = typeof lob === "string" ? toCesu(lob).length : lob.length;
      out.byte(kind).byte(flags).fill(2).wide(lob.length).wide(size).wide(keep(lob)).int(bytes.length, 4).bytes(bytes);
    },
  ];
}

/** `keep` stores a LOB for later reads and returns its locator. */
export function valueWriter(type: Type, level: number, keep: (lob: Lob) => number): ValueWriter {
  const code = codeOf(type, level);
  const [writeNull, write] = FORMS[code] ?? lobForm(code, keep);
  return (out, value) => void (value === null ? writeNull(out) : write(out, value));
}
