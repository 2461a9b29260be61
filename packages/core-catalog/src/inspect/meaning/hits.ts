import { type Database, type Sql, schemaMatches, sql } from "@hana-mcp/command";
import { DICTIONARY_TABLES, dictionaryTexts, withoutDictionary } from "./abap.ts";
import { type Glossary, meaningText } from "./glossary.ts";

/** A table, or one of its columns, whose name or description may hold a word that is looked for. */
export interface Hit {
  schema: string;
  table: string;
  column: string | null;
  text: string | null;
  rowCount: number | null;
  source: "catalog" | "dictionary" | "glossary";
}

const MOST_HITS = 1000;
const MOST_DICTIONARIES = 3;
const WITH_ROW_COUNT = sql`LEFT JOIN SYS.M_TABLES M ON M.SCHEMA_NAME = H.S AND M.TABLE_NAME = H.T`;

/**
 * Searches `texts`, a subquery of schema S, table T, column C and text X. A common word is in thousands of tables, so
 * the database ranks them: by the words that a table has anywhere, then those in its own name or text, then its rows.
 */
async function ranked(db: Database, texts: Sql, words: readonly string[], source: Hit["source"]): Promise<Hit[]> {
  const has = words.map((word) => sql`LOWER(COALESCE(C, T) || ' ' || COALESCE(X, '')) LIKE ${`%${word}%`}`);
  const scores = has.map(
    (found) =>
      sql`MAX(CASE WHEN ${found} THEN CASE WHEN C IS NULL THEN 11 ELSE 10 END ELSE 0 END) OVER (PARTITION BY S, T)`,
  );
  const rows = await db.query<Omit<Hit, "source">>(sql`
    SELECT S AS "schema", T AS "table", C AS "column", X AS "text", M.RECORD_COUNT AS "rowCount"
    FROM (SELECT S, T, C, X, ${sql.join(scores, " + ")} AS SCORE FROM ${texts} WHERE ${sql.join(has, " OR ")}) H ${WITH_ROW_COUNT}
    ORDER BY SCORE DESC, M.RECORD_COUNT DESC, S, T, C LIMIT ${sql.literal(MOST_HITS)}`);
  return rows.map((row) => ({ ...row, source }));
}

/** A search of all schemas leaves out HANA's own schemas, whose thousands of columns would drown the rest. */
function inSchemas(schema: string | undefined): Sql {
  const own =
    schema !== undefined &&
    /^[*%]+$/.test(schema) &&
    sql`SCHEMA_NAME <> 'SYS' AND LEFT(SCHEMA_NAME, 5) <> '_SYS_' OR SCHEMA_NAME = '_SYS_BIC'`;
  return sql`(${own || (schemaMatches(sql`SCHEMA_NAME`, schema) ?? sql`1 = 1`)})`;
}

export function catalogHits(db: Database, schema: string | undefined, words: readonly string[]): Promise<Hit[]> {
  const selects = ["TABLE", "VIEW"].flatMap((kind) =>
    [
      ["CAST(NULL AS NVARCHAR(256))", `${kind}S`],
      ["COLUMN_NAME", `${kind}_COLUMNS`],
    ].map(
      ([column, view]) =>
        sql`${sql.raw(`SELECT SCHEMA_NAME AS S, ${kind}_NAME AS T, ${column} AS C, COMMENTS AS X FROM SYS.${view}`)} WHERE ${inSchemas(schema)}`,
    ),
  );
  return ranked(db, sql`(${sql.join(selects, " UNION ALL ")})`, words, "catalog");
}

export async function dictionaryHits(
  db: Database,
  schema: string | undefined,
  words: readonly string[],
): Promise<Hit[]> {
  const { rows } =
    await db.table(sql`SELECT SCHEMA_NAME FROM SYS.OBJECTS WHERE ${inSchemas(schema)} AND OBJECT_NAME IN (${sql.join(DICTIONARY_TABLES)})
    GROUP BY SCHEMA_NAME HAVING COUNT(DISTINCT OBJECT_NAME) = ${DICTIONARY_TABLES.length} ORDER BY 1 LIMIT ${MOST_DICTIONARIES}`);
  const searches = rows.map(([name]) => {
    // The dictionary also describes structures, which are no tables.
    const texts = sql`(SELECT O.SCHEMA_NAME AS S, D.TABNAME AS T, D.FIELD AS C, D.DDTEXT AS X FROM ${dictionaryTexts(String(name))} D
      JOIN SYS.OBJECTS O ON O.SCHEMA_NAME = ${name!} AND O.OBJECT_NAME = D.TABNAME AND O.OBJECT_TYPE IN ('TABLE', 'VIEW'))`;
    return ranked(db, texts, words, "dictionary").catch(withoutDictionary);
  });
  return (await Promise.all(searches)).flat();
}

export async function glossaryHits(
  db: Database,
  schema: string | undefined,
  words: readonly string[],
  glossary: Glossary,
): Promise<Hit[]> {
  const textsOf = ({ description, columns }: Glossary["entries"][number]): Pick<Hit, "column" | "text">[] =>
    [
      { column: null, text: description ?? null },
      ...[...columns].map(([column, meaning]) => ({ column, text: meaningText(meaning) ?? null })),
    ].filter(({ text }) => words.some((word) => text?.toLowerCase().includes(word)));
  // A table's name may hold dots too, so any tail of a key can be it.
  const names = glossary.entries
    .filter((entry) => textsOf(entry).length > 0)
    .slice(0, MOST_HITS)
    .flatMap(({ key }) => key.split(".").map((_, at, steps) => steps.slice(at).join(".")));
  if (names.length === 0) return [];
  const tables = await db.query<Pick<Hit, "schema" | "table" | "rowCount">>(sql`
    SELECT S AS "schema", T AS "table", M.RECORD_COUNT AS "rowCount" FROM (SELECT SCHEMA_NAME AS S, OBJECT_NAME AS T FROM SYS.OBJECTS
      WHERE ${inSchemas(schema)} AND OBJECT_TYPE IN ('TABLE', 'VIEW', 'SYNONYM') AND UPPER(OBJECT_NAME) IN (${sql.join(names)})) H ${WITH_ROW_COUNT} LIMIT ${sql.literal(MOST_HITS)}`);
  return tables.flatMap((found) => {
    const entry = glossary.entryOf({ schema: found.schema, name: found.table });
    return (entry ? textsOf(entry) : []).map((text): Hit => ({ ...found, ...text, source: "glossary" }));
  });
}
