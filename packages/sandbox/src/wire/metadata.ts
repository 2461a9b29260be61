import type { Type } from "../sql/types.ts";
import type { Column, Parameter } from "../statements/plan.ts";
import { ByteWriter, toCesu } from "./bytes.ts";
import { type Part, PartKind } from "./packets.ts";

export const Code = {
  TINYINT: 1,
  SMALLINT: 2,
  INTEGER: 3,
  BIGINT: 4,
  DECIMAL: 5,
  REAL: 6,
  DOUBLE: 7,
  VARCHAR: 9,
  NVARCHAR: 11,
  VARBINARY: 13,
  DATE: 14,
  TIME: 15,
  TIMESTAMP: 16,
  CLOB: 25,
  NCLOB: 26,
  BLOB: 27,
  BOOLEAN: 28,
  LONGDATE: 61,
  SECONDDATE: 62,
  DAYDATE: 63,
  SECONDTIME: 64,
  FIXED16: 76,
  FIXED8: 81,
  FIXED12: 82,
} as const;

/** The scale that marks a floating decimal. */
const FLOATING = 0x7fff;

/** How a type travels at a data format level: 4 brought exact times, 7 BOOLEAN and 8 the fixed decimals. */
export function codeOf({ name, length = 0, scale }: Type, level: number): number {
  switch (name) {
    case "DECIMAL":
      if (scale === undefined || level < 8) return Code.DECIMAL;
      return length <= 18 ? Code.FIXED8 : length <= 28 ? Code.FIXED12 : Code.FIXED16;
    case "BOOLEAN":
      return level >= 7 ? Code.BOOLEAN : Code.TINYINT;
    case "DATE":
      return level >= 4 ? Code.DAYDATE : Code.DATE;
    case "TIME":
      return level >= 4 ? Code.SECONDTIME : Code.TIME;
    case "SECONDDATE":
      return level >= 4 ? Code.SECONDDATE : Code.TIMESTAMP;
    case "TIMESTAMP":
    case "INSTANT":
      return level >= 4 ? Code.LONGDATE : Code.TIMESTAMP;
    case "NULL":
      return Code.NVARCHAR;
    default:
      return Code[name];
  }
}

const lengthOf = (type: Type): number => Math.min(type.length ?? (type.name === "DECIMAL" ? 34 : 5000), 0x7fff);
const scaleOf = (type: Type): number => type.scale ?? (type.name === "DECIMAL" ? FLOATING : 0);

function addName(names: ByteWriter, name: string): number {
  const [at, bytes] = [names.length, toCesu(name).subarray(0, 255)];
  names.byte(bytes.length).bytes(bytes);
  return at;
}

export function columnsPart(columns: readonly Column[], level: number): Part {
  const [out, names] = [new ByteWriter(), new ByteWriter()];
  for (const { name, type } of columns) {
    const at = addName(names, name);
    out.byte(2).byte(codeOf(type, level)).int(scaleOf(type), 2).int(lengthOf(type), 2).fill(2);
    out.int(-1, 4).int(-1, 4).int(at, 4).int(at, 4);
  }
  return { kind: PartKind.columnMetadata, count: columns.length, data: out.bytes(names.finish()).finish() };
}

export function parametersPart(parameters: readonly Parameter[], level: number): Part {
  const [out, names] = [new ByteWriter(), new ByteWriter()];
  for (const { name, type, direction = "IN" } of parameters) {
    out.byte(2).byte(codeOf(type, level)).byte({ IN: 1, INOUT: 2, OUT: 4 }[direction]).byte(0);
    out
      .int(name === undefined ? -1 : addName(names, name), 4)
      .int(lengthOf(type), 2)
      .int(scaleOf(type), 2)
      .fill(4);
  }
  return { kind: PartKind.parameterMetadata, count: parameters.length, data: out.bytes(names.finish()).finish() };
}
