import type { Context, Table } from "@hana-mcp/command";
import * as z from "zod";
import { type TableInfo, typeText } from "../../shared/describe-tables.ts";
import type { Converted } from "../formats/convert.ts";
import { abapFacts } from "../meaning/abap.ts";
import { loadGlossary, meaningText } from "../meaning/glossary.ts";

/** The structure, with what the glossary and the ABAP dictionary say about it. */
export async function structureOf(info: TableInfo, context: Context) {
  const [glossary, abap] = await Promise.all([loadGlossary(context), abapFacts(context.db, info)]);
  const entry = glossary.entryOf(info);
  const meanings = info.columns.map(
    ({ name }) => meaningText(entry?.columns.get(name.toUpperCase())) ?? abap.texts.get(name) ?? null,
  );
  const explained = meanings.some(Boolean);
  const columns: Table = {
    columns: ["COLUMN_NAME", "DATA_TYPE", "NULLABLE", "DEFAULT", "COMMENTS", ...(explained ? ["MEANING"] : [])],
    rows: info.columns.map((column, at) => [
      column.name,
      typeText(column.type),
      column.nullable,
      column.generated ? `GENERATED ${column.generated}` : (column.default ?? null),
      column.comment ?? null,
      ...(explained ? [meanings[at]!] : []),
    ]),
  };
  const { kind, type, comment } = info;
  return {
    kind,
    type,
    comment,
    meaning: entry?.description ?? abap.description,
    notes: abap.notes.length ? abap.notes : undefined,
    columns,
  };
}

export const isConverted = (result: object): result is Converted => "format" in result;
export const allColumns = ({ rows }: Table) =>
  rows.length > 100 && { why: `See all ${rows.length} columns.`, args: { limit: rows.length } };
export const allColumnsLimit = () =>
  z
    .int()
    .min(1)
    .optional()
    .meta({ description: "Set it above 100 to see all the columns of a wide table", unlisted: true });
