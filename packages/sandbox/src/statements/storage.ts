import type { Table, TableColumn } from "../catalog/objects.ts";
import { textLiteral } from "../sql/convert.ts";
import { isBinary, isLob, isText, storageOf } from "../sql/types.ts";

function refuse(violation: string, code: number, detail: string): string {
  return `CHECK (CASE WHEN ${violation} THEN error(${textLiteral(`hana:${code}:${detail}`)}) ELSE true END)`;
}

function columnChecks({ name, storage, type, nullable, generated }: TableColumn): string[] {
  if (generated) return [];
  const checks = nullable ? [] : [refuse(`${storage} IS NULL`, 287, name)];
  if (type.length === undefined || isLob(type) || !(isText(type) || isBinary(type))) return checks;
  // Counting characters is slow, and needless for text whose bytes fit.
  const tooLong = isText(type)
    ? `strlen(${storage}) > ${type.length} AND hana_length(${storage}) > ${type.length}`
    : `octet_length(${storage}) > ${type.length}`;
  return [...checks, refuse(tooLong, 274, name)];
}

/** The engine's CREATE TABLE. */
export function createStorage(table: Table): string {
  const list = (columns: readonly TableColumn[]): string => columns.map(({ storage }) => storage).join(", ");
  const elements = [
    ...table.columns.map(
      ({ storage, type, generated }) =>
        `${storage} ${storageOf(type)}${generated ? ` GENERATED ALWAYS AS (${generated.sql})` : ""}`,
    ),
    ...table.columns.flatMap(columnChecks),
    ...table.keys.map(({ columns }) => `UNIQUE (${list(columns)})`),
    ...table.indexes
      .filter(({ unique }) => unique)
      .map(({ columns }) => `UNIQUE (${list(columns.map(({ column }) => column))})`),
    ...table.checks.map(({ name, sql }) => refuse(`NOT ${sql}`, 677, `check constraint violated: ${name}`)),
  ];
  return `CREATE TABLE ${table.storage} (${elements.join(", ")})`;
}
