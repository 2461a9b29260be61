import { SqlError } from "../errors.ts";
import type { Tokens } from "./tokens.ts";

/** How the engine stores each type. */
const STORAGE = {
  TINYINT: "UTINYINT",
  SMALLINT: "SMALLINT",
  INTEGER: "INTEGER",
  BIGINT: "BIGINT",
  // The engine has no floating decimal. This holds 26 digits before the point and 12 after it.
  DECIMAL: "DECIMAL(38,12)",
  REAL: "FLOAT",
  DOUBLE: "DOUBLE",
  BOOLEAN: "BOOLEAN",
  VARCHAR: "VARCHAR",
  NVARCHAR: "VARCHAR",
  CLOB: "VARCHAR",
  NCLOB: "VARCHAR",
  VARBINARY: "BLOB",
  BLOB: "BLOB",
  DATE: "DATE",
  TIME: "TIME",
  SECONDDATE: "TIMESTAMP",
  // No timestamp of the engine has both seven fractional digits and the year 9999. Text of one fixed form sorts right.
  TIMESTAMP: "VARCHAR",
  // The engine's own timestamp, which date functions take and give. It is never a column's type.
  INSTANT: "TIMESTAMP",
  // NULL, or a parameter whose type is still open.
  NULL: "VARCHAR",
} as const;

export type TypeName = keyof typeof STORAGE;

/** A DECIMAL without `scale` is floating. */
export interface Type {
  name: TypeName;
  length?: number;
  scale?: number;
}

export const TYPES = Object.fromEntries(Object.keys(STORAGE).map((name) => [name, { name }])) as Record<TypeName, Type>;

/** From narrow to wide. */
const NUMBERS: TypeName[] = ["TINYINT", "SMALLINT", "INTEGER", "BIGINT", "DECIMAL", "REAL", "DOUBLE"];
const MOMENTS: TypeName[] = ["DATE", "SECONDDATE", "INSTANT", "TIMESTAMP"];
const INTEGER_DIGITS: Partial<Record<TypeName, number>> = { TINYINT: 3, SMALLINT: 5, INTEGER: 10, BIGINT: 19 };

export const isNumber = ({ name }: Type): boolean => NUMBERS.includes(name);
export const isInteger = ({ name }: Type): boolean => name in INTEGER_DIGITS;
export const isFloat = ({ name }: Type): boolean => name === "REAL" || name === "DOUBLE";
export const isMoment = ({ name }: Type): boolean => MOMENTS.includes(name);
export const isText = ({ name }: Type): boolean => name.endsWith("CHAR") || name.endsWith("CLOB");
export const isBinary = ({ name }: Type): boolean => name === "VARBINARY" || name === "BLOB";
export const isLob = ({ name }: Type): boolean => name.endsWith("LOB");

export function storageOf({ name, length, scale }: Type): string {
  return name === "DECIMAL" && scale !== undefined ? `DECIMAL(${length},${scale})` : STORAGE[name];
}

export function decimal(length: number, scale: number): Type {
  return { name: "DECIMAL", length: Math.min(length, 38), scale };
}

/** The digits before and after the point of an exact number, unless it is floating. */
export function digitsOf({ name, length, scale }: Type): [whole: number, fraction: number] | undefined {
  if (name in INTEGER_DIGITS) return [INTEGER_DIGITS[name]!, 0];
  return scale === undefined ? undefined : [length! - scale, scale];
}

function commonNumber(a: Type, b: Type): Type {
  const wider = NUMBERS.indexOf(a.name) >= NUMBERS.indexOf(b.name) ? a : b;
  if (isFloat(wider)) return a.name === b.name ? wider : TYPES.DOUBLE;
  if (wider.name !== "DECIMAL") return wider;
  const [first, second] = [digitsOf(a), digitsOf(b)];
  if (!first || !second) return TYPES.DECIMAL;
  const scale = Math.max(first[1], second[1]);
  return decimal(Math.max(first[0], second[0]) + scale, scale);
}

/** The type in which two values meet, in a comparison, a CASE or a UNION. */
export function commonType(a: Type, b: Type): Type {
  if (a.name === "NULL" || b.name === "NULL") return a.name === "NULL" ? b : a;
  if (isNumber(a) && isNumber(b)) return commonNumber(a, b);
  if (isMoment(a) && isMoment(b)) return MOMENTS.indexOf(a.name) >= MOMENTS.indexOf(b.name) ? a : b;
  if ((isText(a) && isText(b)) || (isBinary(a) && isBinary(b))) {
    if (isLob(a) || isLob(b)) return isLob(a) ? a : b;
    return { name: isText(a) ? "NVARCHAR" : "VARBINARY", length: Math.max(a.length ?? 5000, b.length ?? 5000) };
  }
  if (isText(a) || isText(b)) {
    const other = isText(a) ? b : a;
    return isNumber(other) && !isFloat(other) ? TYPES.DECIMAL : other;
  }
  if (a.name === b.name) return a;
  throw new SqlError(266, `${a.name} type is incompatible with ${b.name} type`);
}

const SYNONYMS: Record<string, TypeName> = {
  INT: "INTEGER",
  DEC: "DECIMAL",
  SMALLDECIMAL: "DECIMAL",
  FLOAT: "DOUBLE",
  CHAR: "VARCHAR",
  NCHAR: "NVARCHAR",
  BINARY: "VARBINARY",
  DAYDATE: "DATE",
  LONGDATE: "TIMESTAMP",
};

export function readType(tokens: Tokens): Type {
  const token = tokens.peek();
  const word = tokens.take("word");
  const name = SYNONYMS[word] ?? (word as TypeName);
  if (!Object.hasOwn(STORAGE, name) || name === "INSTANT" || name === "NULL")
    throw new SqlError(264, word, token.start);
  if (word === "DOUBLE") tokens.accept("PRECISION");
  const sized = /CHAR|BINARY/.test(name);
  const [length, scale = 0] =
    (sized || name === "DECIMAL") && tokens.sees("(") ? tokens.parenthesizedList(() => Number(tokens.integer())) : [];
  if (sized && (length ?? 1) > 5000) throw new SqlError(267, "specified length too long for its datatype", token.start);
  if (sized) return { name, length: length ?? 1 };
  if (length === undefined) return TYPES[name];
  if (length < 1 || length > 38 || scale > length)
    throw new SqlError(318, "decimal precision specifier is out of range", token.start);
  return decimal(length, scale);
}
