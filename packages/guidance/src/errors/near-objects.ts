import { type Database, schemaMeant, spellings, sql } from "@hana-mcp/command";
import { nearNames } from "@hana-mcp/search-index";

export interface Candidate {
  schema?: string;
  name: string;
  distance: number;
}

const MOST_NAMES = 5000;

export async function nearSchemas(db: Database, typed: string): Promise<Candidate[]> {
  const { rows } = await db.table(sql`SELECT SCHEMA_NAME FROM SYS.SCHEMAS LIMIT ${MOST_NAMES}`);
  return nearNames(spellings(typed)[0], rows.flat().map(String));
}

/** Near spellings in the schema, the same name in other schemas, and a schema and a name typed as one. */
export async function nearTables(db: Database, schema: string | undefined, typed: string): Promise<Candidate[]> {
  const upper = spellings(typed)[0].toUpperCase();
  const whole = upper.replaceAll('"', "");
  // A schema can hold 100,000 tables, so the database keeps only the names that share a start or an end.
  const rows = await db.query<{ SCHEMA_NAME: string; OBJECT_NAME: string; RANKING: number }>(sql`
    SELECT SCHEMA_NAME, OBJECT_NAME, CASE WHEN SCHEMA_NAME = ${schemaMeant(schema)} THEN 0 ELSE 1 END AS RANKING
    FROM SYS.OBJECTS
    WHERE OBJECT_TYPE IN ('TABLE', 'VIEW', 'SYNONYM') AND (
      UPPER(OBJECT_NAME) = ${upper} OR UPPER(SCHEMA_NAME || '.' || OBJECT_NAME) = ${whole}
      OR (SCHEMA_NAME = ${schemaMeant(schema)} AND (LOCATE(UPPER(OBJECT_NAME), ${upper}) > 0
        OR (LENGTH(OBJECT_NAME) BETWEEN ${upper.length - 3} AND ${upper.length + 3}
          AND (UPPER(LEFT(OBJECT_NAME, 1)) = ${upper.slice(0, 1)} OR UPPER(RIGHT(OBJECT_NAME, 2)) = ${upper.slice(-2)})))))
    ORDER BY RANKING DESC, ABS(LENGTH(OBJECT_NAME) - ${upper.length}), SCHEMA_NAME LIMIT ${MOST_NAMES}`);
  const candidateOf = (row: (typeof rows)[number], distance: number): Candidate => ({
    schema: row.SCHEMA_NAME,
    name: row.OBJECT_NAME,
    distance,
  });
  const joined = rows.filter((row) => `${row.SCHEMA_NAME}.${row.OBJECT_NAME}`.toUpperCase() === whole);
  if (joined.length) return joined.map((row) => candidateOf(row, 0));
  const here = rows.filter((row) => row.RANKING === 0);
  const near = nearNames(
    upper,
    here.map((row) => row.OBJECT_NAME),
  ).map((match) => ({ ...match, schema: here[0]!.SCHEMA_NAME }));
  // In another schema, the very same name is a little less likely than another letter case here.
  const elsewhere = rows
    .filter((row) => row.RANKING === 1)
    .map((row) => candidateOf(row, schema === undefined ? 0.5 : 1.5));
  return [...near, ...elsewhere].sort((a, b) => a.distance - b.distance).slice(0, 3);
}

/** The columns of the named tables and views, with the table that has each. */
export async function columnsOf(
  db: Database,
  tables: readonly { schema?: string; name: string }[],
): Promise<{ schema: string; table: string; name: string }[]> {
  if (tables.length === 0) return [];
  const select = (kind: string) => {
    const table = sql.raw(`${kind}_NAME`);
    const matches = tables.map(
      ({ schema, name }) =>
        sql`${table} = ${name} AND SCHEMA_NAME IN (${schema === undefined ? sql`CURRENT_SCHEMA, 'SYS'` : schema})`,
    );
    return sql`SELECT SCHEMA_NAME AS "schema", ${table} AS "table", COLUMN_NAME AS "name", POSITION FROM SYS.${sql.raw(kind)}_COLUMNS WHERE (${sql.join(matches, ") OR (")})`;
  };
  return db.query(sql`${select("TABLE")} UNION ALL ${select("VIEW")} ORDER BY 1, 2, 4`);
}
