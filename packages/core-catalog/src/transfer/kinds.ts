import type { ColumnType } from "@hana-mcp/command";
import type { Column, Kind } from "@hana-mcp/tabular";

const INTEGER_DIGITS: Record<string, number> = { TINYINT: 3, SMALLINT: 5, INTEGER: 10, BIGINT: 19 };

const KINDS: [RegExp, Kind][] = [
  [/^(TINYINT|SMALLINT|INTEGER|BIGINT)$/, "integer"],
  [/DECIMAL$/, "decimal"],
  [/^(REAL|DOUBLE)$/, "float"],
  [/^BOOLEAN$/, "boolean"],
  [/^DATE$/, "date"],
  [/^TIME$/, "time"],
  [/^(TIMESTAMP|SECONDDATE)$/, "timestamp"],
  [/BINARY$|^BLOB$|^ST_|^REAL_VECTOR$/, "binary"],
];

export const kindOf = ({ name }: ColumnType): Kind => KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "text";

export function fileColumn(name: string, type: ColumnType): Column {
  const kind = kindOf(type);
  return { name, kind, precision: kind === "decimal" ? type.length : INTEGER_DIGITS[type.name], scale: type.scale };
}
