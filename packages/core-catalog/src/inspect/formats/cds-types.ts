import type { ColumnType } from "@hana-mcp/command";

/** HANA's types as CAP's portable ones. */
const PORTABLE: Record<string, string> = {
  TINYINT: "UInt8",
  SMALLINT: "Int16",
  INTEGER: "Integer",
  BIGINT: "Int64",
  DECIMAL: "Decimal",
  SMALLDECIMAL: "Decimal",
  REAL: "Double",
  DOUBLE: "Double",
  BOOLEAN: "Boolean",
  DATE: "Date",
  TIME: "Time",
  SECONDDATE: "DateTime",
  TIMESTAMP: "Timestamp",
  CLOB: "LargeString",
  NCLOB: "LargeString",
  TEXT: "LargeString",
  BINTEXT: "LargeString",
  BINARY: "Binary",
  VARBINARY: "Binary",
  BLOB: "LargeBinary",
  REAL_VECTOR: "Vector",
  HALF_VECTOR: "Vector",
  ST_POINT: "LargeBinary",
  ST_GEOMETRY: "LargeBinary",
};

const HANA_ONLY = [
  "TINYINT",
  "SMALLINT",
  "SMALLDECIMAL",
  "REAL",
  "CHAR",
  "NCHAR",
  "VARCHAR",
  "CLOB",
  "BINARY",
  "ST_POINT",
  "ST_GEOMETRY",
];

/** The portable type's name, without its size. What is not listed is a kind of text. */
export const portableType = ({ name }: ColumnType): string => PORTABLE[name] ?? "String";

export function cdsType(type: ColumnType, useHanaTypes: boolean): string {
  const name = useHanaTypes && HANA_ONLY.includes(type.name) ? `hana.${type.name}` : portableType(type);
  const size = [type.length, type.scale].filter((number) => number !== undefined);
  return size.length && name !== "LargeBinary" ? `${name}(${size.join(", ")})` : name;
}
