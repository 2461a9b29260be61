import {
  type Cell,
  type Database,
  parameterError,
  pickByName,
  type Sql,
  schemaMeant,
  spellings,
  sql,
} from "@hana-mcp/command";
import { assertSchemaExists } from "../../shared/schemas.ts";

/** Where the catalog keeps one kind of object. All but `listing` is our own SQL. */
export interface ObjectKind {
  kind: string;
  view: string;
  nameColumn: string;
  columns: string;
  /** The command that lists such objects, and its parameter for their name. */
  listing: { command: string; parameter: string };
}

export interface ObjectName {
  schema: string;
  name: string;
}

export type Found<Row = Record<string, Cell>> = Row & ObjectName;

/** For maps and sets of objects. No name holds a NUL. */
export const keyOf = ({ schema, name }: ObjectName): string => `${schema}\0${name}`;

/** The rows of a catalog view for every object that typed names can mean. Such reads can run beside `findObject`. */
export function rowsNamed<Row = Record<string, Cell>>(
  db: Database,
  {
    view,
    nameColumn,
    columns,
    orderBy = "1",
  }: Pick<ObjectKind, "view" | "nameColumn" | "columns"> & { orderBy?: string },
  schema: string | undefined,
  typed: string,
): Promise<Found<Row>[]> {
  const name = sql.raw(nameColumn);
  return db.query(sql`SELECT SCHEMA_NAME AS "schema", ${name} AS "name", ${sql.raw(columns)} FROM SYS.${sql.raw(view)}
    WHERE SCHEMA_NAME = ${schemaMeant(schema)} AND ${name} IN (${sql.join(spellings(typed))}) ORDER BY ${sql.raw(orderBy)}`);
}

export async function objectNotFound(
  db: Database,
  { kind, listing }: Pick<ObjectKind, "kind" | "listing">,
  schema: string | undefined,
  typed: string,
): Promise<Error> {
  await assertSchemaExists(db, schema);
  return parameterError(`No ${kind} ${typed} is visible in ${schema ? `schema ${schema}` : "the current schema"}.`, {
    causes: [
      "A name created in double quotes keeps its exact case.",
      "The catalog hides objects on which this user has no privilege.",
    ],
    next: [
      { why: "List those that are there.", command: listing.command, args: { schema } },
      {
        why: "Look for the name in every schema.",
        command: listing.command,
        args: { schema: "*", [listing.parameter]: `*${spellings(typed)[0]}*` },
      },
    ],
  });
}

/** The object that typed names mean, in one round trip. */
export async function findObject<Row = Record<string, Cell>>(
  db: Database,
  kind: ObjectKind,
  schema: string | undefined,
  typed: string,
): Promise<Found<Row>> {
  const found = pickByName(typed, await rowsNamed<Row>(db, kind, schema, typed), ({ name }) => name);
  if (!found) throw await objectNotFound(db, kind, schema, typed);
  return found;
}

/** A catalog name in the form that, typed, means exactly it. */
export const exactly = (name: string): string => sql.id(name).text;

export const ANY_OBJECT: ObjectKind = {
  kind: "object",
  view: "OBJECTS",
  nameColumn: "OBJECT_NAME",
  columns: 'OBJECT_TYPE AS "type"',
  listing: { command: "objects", parameter: "object" },
};

/** The condition that a schema column and a name column hold one of `objects`. */
export function among(schemaColumn: string, nameColumn: string, objects: readonly ObjectName[]): Sql {
  const perSchema = [...new Set(objects.map(({ schema }) => schema))].map((schema) => {
    const names = objects.filter((object) => object.schema === schema).map(({ name }) => name);
    return sql`(${sql.raw(schemaColumn)} = ${schema} AND ${sql.raw(nameColumn)} IN (${sql.join(names)}))`;
  });
  return perSchema.length ? sql`(${sql.join(perSchema, " OR ")})` : sql`1 = 0`;
}
