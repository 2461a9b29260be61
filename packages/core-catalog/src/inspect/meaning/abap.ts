import { type Database, DatabaseError, type Sql, sql } from "@hana-mcp/command";
import type { ColumnInfo, TableInfo } from "../../shared/describe-tables.ts";

export const DICTIONARY_TABLES = ["DD02T", "DD03L", "DD04T"];
const CLIENT_NAMES = ["MANDT", "RCLNT", "MANDANT", "CLIENT"];

export function clientColumnOf({ columns }: Pick<TableInfo, "columns">): string | undefined {
  return columns.find(({ name, type }) => CLIENT_NAMES.includes(name) && type.length === 3)?.name;
}

/** The active English and German texts of a schema's tables and of their fields. A table's own has no FIELD. */
export function dictionaryTexts(schema: string): Sql {
  const table = (name: string): Sql => sql.id(schema, name);
  return sql`(SELECT TABNAME, CAST(NULL AS NVARCHAR(30)) AS FIELD, CAST(NULL AS NVARCHAR(10)) AS DATATYPE, DDLANGUAGE, DDTEXT
      FROM ${table("DD02T")} WHERE AS4LOCAL = 'A' AND DDLANGUAGE IN ('E', 'D')
    UNION ALL SELECT F.TABNAME, F.FIELDNAME, F.DATATYPE, T.DDLANGUAGE, T.DDTEXT FROM ${table("DD03L")} F
      LEFT JOIN ${table("DD04T")} T ON T.ROLLNAME = F.ROLLNAME AND T.AS4LOCAL = 'A' AND T.DDLANGUAGE IN ('E', 'D') WHERE F.AS4LOCAL = 'A')`;
}

/** The dictionary is absent, hidden from this user, or some other tables with its names. */
export function withoutDictionary(error: unknown): [] {
  if (error instanceof DatabaseError && [258, 259, 260].includes(error.code)) return [];
  throw error;
}

/** ABAP gives each column its type's initial value as the default, which tells the type where no dictionary does. */
function guessedType({ type, default: text }: ColumnInfo): string | undefined {
  if (!type.name.endsWith("CHAR") || !type.length || type.length < 2 || text !== "0".repeat(type.length))
    return undefined;
  return type.length === 8 ? "DATS" : "NUMC";
}

const ADVICE: Record<string, string> = {
  DATS: "dates held as text, YYYYMMDD. 00000000 means no date and makes TO_DATE fail, so compare them as text",
  TIMS: "times held as text, HHMMSS",
  NUMC: "digits held as text with leading zeros, so compare them with padded text",
};

export interface AbapFacts {
  description?: string;
  texts: Map<string, string>;
  notes: string[];
}

/** What a query on an ABAP table has to know. Only such a table costs the round trip to the dictionary. */
export async function abapFacts(db: Database, table: TableInfo): Promise<AbapFacts> {
  const client = clientColumnOf(table);
  if (!client && !table.columns.some(guessedType)) return { texts: new Map(), notes: [] };
  const rows = await db
    .query<{ FIELD: string | null; DATATYPE: string | null; DDTEXT: string | null }>(
      sql`SELECT FIELD, DATATYPE, DDTEXT FROM ${dictionaryTexts(table.schema)} WHERE TABNAME = ${table.name} ORDER BY DDLANGUAGE LIMIT 5000`,
    )
    .catch(withoutDictionary);
  // English sorts after German, and so wins.
  const texts = new Map(rows.flatMap(({ FIELD, DDTEXT }) => (DDTEXT ? [[FIELD ?? "", DDTEXT] as const] : [])));
  const types = new Map(rows.map(({ FIELD, DATATYPE }) => [FIELD, DATATYPE]));
  const notes = Object.entries(ADVICE).flatMap(([type, advice]) => {
    const names = table.columns
      .filter((column) => (types.get(column.name) ?? guessedType(column)) === type)
      .map(({ name }) => name);
    return names.length
      ? `${names.join(", ")}: ${rows.length ? "" : "by their defaults, probably "}${type}, ${advice}.`
      : [];
  });
  if (client)
    notes.unshift(`${client} is the ABAP client. Filter and join on it, or the rows of all clients are mixed.`);
  return { description: texts.get(""), texts, notes };
}
