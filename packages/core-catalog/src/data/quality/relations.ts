import { type Database, parameterError, pickByName, type Sql, schemaMeant, spellings, sql } from "@hana-mcp/command";
import { describeTable, describeTables, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { assertSchemaExists } from "../../shared/schemas.ts";
import { assertComparable, columnList, columnsNamed, joinedText, namesOf } from "../common/columns.ts";
import { allOf, countIf } from "../common/measure.ts";

interface End {
  schema: string;
  name: string;
  columns: string[];
}

export interface Relation {
  /** Left out for a relation that the caller described. */
  name?: string;
  enforced: boolean;
  child: End;
  parent: End;
}

export interface RelationArguments {
  schema?: string;
  table?: string;
  constraints?: string[];
  columns?: string[];
  parentTable?: string;
  parentSchema?: string;
  parentColumns?: string[];
}

const MOST_RELATIONS = 500;

async function describedRelation(db: Database, args: RelationArguments): Promise<Relation> {
  if (!args.table || !args.parentTable || !args.columns?.length)
    throw parameterError("A relation that the catalog does not declare needs table, columns and parentTable.");
  const [child, parent] = await Promise.all([
    describeTable(db, args.schema, args.table),
    describeTable(db, args.parentSchema ?? args.schema, args.parentTable),
  ]);
  const [ours, theirs] = [columnsNamed(child, args.columns)!, columnsNamed(parent, args.parentColumns)];
  assertComparable([...ours, ...(theirs ?? [])], "be a key");
  const parentColumns = theirs ? namesOf(theirs) : parent.primaryKey;
  if (parentColumns.length !== ours.length)
    throw parameterError(`columns names ${ours.length}, so parentColumns has to name as many of ${labelOf(parent)}.`);
  return {
    enforced: false,
    child: { ...child, columns: namesOf(ours) },
    parent: { ...parent, columns: parentColumns },
  };
}

async function tablesWithForeignKeys(db: Database, schema: string | undefined): Promise<TableInfo[]> {
  const inSchema = sql`SCHEMA_NAME = ${schemaMeant(schema)}`;
  const tables = await describeTables(
    db,
    inSchema,
    (name) => sql`${name} IN (SELECT TABLE_NAME FROM SYS.REFERENTIAL_CONSTRAINTS WHERE ${inSchema})`,
  );
  if (tables.length === 0) await assertSchemaExists(db, schema);
  return tables;
}

export async function relationsOf(db: Database, args: RelationArguments): Promise<Relation[]> {
  if (args.parentTable || args.columns || args.parentColumns) return [await describedRelation(db, args)];
  const tables = args.table
    ? [await describeTable(db, args.schema, args.table)]
    : await tablesWithForeignKeys(db, args.schema);
  const declared = tables.flatMap(({ schema, name, foreignKeys }) =>
    foreignKeys.map((key) => ({ ...key, child: { schema, name, columns: key.columns } })),
  );
  const chosen = args.constraints?.map((typed) => {
    const key = pickByName(typed, declared, ({ name }) => name);
    if (!key)
      throw parameterError(`There is no foreign key ${typed}. There are: ${namesOf(declared).join(", ") || "none"}.`);
    return key;
  });
  const relations = chosen?.length ? chosen : declared;
  if (relations.length > MOST_RELATIONS)
    throw parameterError(
      `One call checks up to ${MOST_RELATIONS} foreign keys, and there are ${relations.length}. Name a table.`,
    );
  return relations;
}

/** Where a check found no foreign key: the tables that refer to its table, or else the schemas that declare any. */
export function declaredElsewhere(
  db: Database,
  { schema, table }: RelationArguments,
): Promise<{ schema: string; table?: string }[]> {
  if (table === undefined)
    return db.query(sql`SELECT SCHEMA_NAME AS "schema" FROM SYS.REFERENTIAL_CONSTRAINTS
      WHERE SCHEMA_NAME <> 'SYS' AND LEFT(SCHEMA_NAME, 5) <> '_SYS_' GROUP BY SCHEMA_NAME ORDER BY COUNT(*) DESC, 1 LIMIT 10`);
  return db.query(sql`SELECT DISTINCT SCHEMA_NAME AS "schema", TABLE_NAME AS "table" FROM SYS.REFERENTIAL_CONSTRAINTS
    WHERE REFERENCED_SCHEMA_NAME = ${schemaMeant(schema)} AND REFERENCED_TABLE_NAME IN (${sql.join(spellings(table))})
    ORDER BY 1, 2 LIMIT 10`);
}

/** A key with a NULL in it refers to nothing, so it needs no parent. */
const isSet = ({ child }: Relation, alias: string): Sql =>
  allOf(child.columns.map((name) => sql`${sql.id(alias, name)} IS NOT NULL`));

const matches = ({ child, parent }: Relation, alias: string): Sql =>
  allOf(child.columns.map((name, at) => sql`${sql.id("P", parent.columns[at])} = ${sql.id(alias, name)}`));

/** The FROM and WHERE that reach the orphans, for a SELECT or a DELETE. */
export function orphansOf(relation: Relation): Sql {
  return sql`FROM ${tableId(relation.child)} C WHERE ${isSet(relation, "C")} AND NOT EXISTS (SELECT 1 FROM ${tableId(relation.parent)} P WHERE ${matches(relation, "C")})`;
}

/** The relation's index, the child's rows, those with no key, and the orphans. */
export function countsSelect(relation: Relation, at: number): Sql {
  const { child, parent } = relation;
  const isOrphan = sql`${isSet(relation, "C")} AND ${sql.id("P", parent.columns[0])} IS NULL`;
  return sql`SELECT ${sql.literal(at)} AS R, COUNT(*) AS N, ${countIf(sql`NOT ${isSet(relation, "C")}`)} AS UNSET, ${countIf(isOrphan)} AS ORPHANS
    FROM ${tableId(child)} C
    LEFT JOIN (SELECT DISTINCT ${columnList(parent.columns)} FROM ${tableId(parent)}) P ON ${matches(relation, "C")}`;
}

/** The relation's index, a key that has no parent, and how many rows hold it. */
export function missingKeysSelect(relation: Relation, at: number, most: number): Sql {
  const keys = relation.child.columns.map((name) => sql.id("C", name));
  return sql`SELECT ${sql.literal(at)} AS R, ${joinedText(keys)} AS MISSING, COUNT(*) AS N ${orphansOf(relation)}
    GROUP BY ${sql.join(keys)} ORDER BY 3 DESC, 2 LIMIT ${sql.literal(most)}`;
}
