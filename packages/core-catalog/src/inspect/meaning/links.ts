import { type Database, sql } from "@hana-mcp/command";
import { type ColumnInfo, describeTables, type TableInfo } from "../../shared/describe-tables.ts";
import { clientColumnOf } from "./abap.ts";

export interface End {
  schema: string;
  name: string;
  columns: string[];
}

/** Each row of `child` belongs to at most one of `parent`. Without `foreignKey`, the link is inferred. */
export interface Link {
  child: End;
  parent: End;
  foreignKey?: string;
}

const MOST_KEY_COLUMNS = 50_000;
const MOST_CANDIDATES = 150;
/** Many tables have a key of such a name, so the name alone links nothing. */
const GENERIC_KEY = /^(ID|UUID|GUID|KEY|CODE|NAME|NO|NR|NUMBER|TYPE|DATE)$/i;

export async function foreignKeyLinks(db: Database, schemas: readonly string[]): Promise<Link[]> {
  const list = sql.join([...new Set(schemas)]);
  const { rows } =
    await db.table(sql`SELECT SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME, COLUMN_NAME, REFERENCED_SCHEMA_NAME, REFERENCED_TABLE_NAME, REFERENCED_COLUMN_NAME
    FROM SYS.REFERENTIAL_CONSTRAINTS WHERE SCHEMA_NAME IN (${list}) OR REFERENCED_SCHEMA_NAME IN (${list}) ORDER BY 1, 2, 3, POSITION LIMIT ${sql.literal(MOST_KEY_COLUMNS)}`);
  const links = new Map<string, Link>();
  for (const [
    schema = "",
    name = "",
    foreignKey,
    column = "",
    parentSchema = "",
    parentName = "",
    parentColumn = "",
  ] of rows as string[][]) {
    const id = JSON.stringify([schema, name, foreignKey]);
    const link = links.get(id) ?? {
      child: { schema, name, columns: [] },
      parent: { schema: parentSchema, name: parentName, columns: [] },
      foreignKey,
    };
    link.child.columns.push(column);
    link.parent.columns.push(parentColumn);
    links.set(id, link);
  }
  return [...links.values()];
}

const squeezed = (name: string): string => name.toUpperCase().replaceAll("_", "");

/** What the rows of a table are called: SHOP_CATEGORIES gives SHOPCATEGORIES, SHOPCATEGORY, CATEGORY and so on. */
function nounsOf(table: string): string[] {
  const steps = table.toUpperCase().split(/[_.:/]+/);
  const tails = steps.map((_, at) => steps.slice(at).join("")).filter(Boolean);
  return [
    ...new Set(
      tails.flatMap((tail) => [tail, tail.replace(/S$/, ""), tail.replace(/ES$/, ""), tail.replace(/IES$/, "Y")]),
    ),
  ];
}

/** The names, without underscores, under which other tables would hold a key column of this one. */
function referringNames(table: TableInfo, key: string): string[] {
  return [
    ...nounsOf(table.name).map((noun) => noun + squeezed(key)),
    ...(GENERIC_KEY.test(key) ? [] : [squeezed(key)]),
  ];
}

const ownKey = (table: TableInfo): string[] => table.primaryKey.filter((name) => name !== clientColumnOf(table));
const family = ({ type }: ColumnInfo): string =>
  /INT|DECIMAL/.test(type.name) ? "number" : type.name.endsWith("CHAR") ? "text" : type.name;

/** A link for each table that has columns for the whole primary key of another, by name and kind of type. */
export function inferredLinks(tables: readonly TableInfo[]): Link[] {
  const columnsByName = new Map(
    tables.map((table) => [table, new Map(table.columns.map((column) => [squeezed(column.name), column]))]),
  );
  return tables.flatMap((parent) => {
    const key = ownKey(parent);
    const wanted = key.map((name) => ({
      names: referringNames(parent, name),
      family: family(parent.columns.find((column) => column.name === name)!),
    }));
    return tables.flatMap((child) => {
      const found = wanted.map((each) =>
        each.names
          .map((name) => columnsByName.get(child)!.get(name))
          .find((column) => column && family(column) === each.family),
      );
      if (child === parent || key.length === 0 || found.includes(undefined)) return [];
      return {
        child: { schema: child.schema, name: child.name, columns: found.map((column) => column!.name) },
        parent: { schema: parent.schema, name: parent.name, columns: key },
      };
    });
  });
}

/** The tables most likely to link to the given ones. A schema can hold 100,000, so the database picks them. */
export async function neighboursOf(db: Database, ends: readonly TableInfo[]): Promise<TableInfo[]> {
  const inSchemas = sql`SCHEMA_NAME IN (${sql.join([...new Set(ends.map(({ schema }) => schema))])})`;
  const plain = (column: string) => sql.raw(`REPLACE(UPPER(${column}), '_', '')`);
  const selects = ends.flatMap((end, at) => {
    const referring = ownKey(end).flatMap((key) => referringNames(end, key));
    const columns = end.columns
      .filter(({ name }) => name !== clientColumnOf(end) && !GENERIC_KEY.test(name))
      .map(({ name }) => squeezed(name));
    const nouns = columns.flatMap((name) => /^(.+?)Y?(ID|UUID|KEY|CODE)$/.exec(name)?.[1] ?? []).slice(0, 50);
    const select = (view: string, condition: ReturnType<typeof sql>) =>
      sql`SELECT SCHEMA_NAME, TABLE_NAME, ${sql.literal(at)} AS SIDE FROM SYS.${sql.raw(view)} WHERE ${inSchemas} AND (${condition})`;
    return [
      referring.length ? select("TABLE_COLUMNS", sql`${plain("COLUMN_NAME")} IN (${sql.join(referring)})`) : [],
      columns.length
        ? select("CONSTRAINTS", sql`IS_PRIMARY_KEY = 'TRUE' AND ${plain("COLUMN_NAME")} IN (${sql.join(columns)})`)
        : [],
      nouns.length
        ? select(
            "TABLES",
            sql.join(
              nouns.map((noun) => sql`LOCATE(${plain("TABLE_NAME")}, ${noun}) > 0`),
              " OR ",
            ),
          )
        : [],
    ].flat();
  });
  if (selects.length === 0) return [];
  const { rows } = await db.table(sql`SELECT N.TABLE_NAME FROM (${sql.join(selects, " UNION ALL ")}) N
    LEFT JOIN SYS.M_TABLES M ON M.SCHEMA_NAME = N.SCHEMA_NAME AND M.TABLE_NAME = N.TABLE_NAME
    GROUP BY N.TABLE_NAME ORDER BY COUNT(DISTINCT SIDE) DESC, MAX(M.RECORD_COUNT) DESC, 1 LIMIT ${sql.literal(MOST_CANDIDATES)}`);
  return rows.length ? describeTables(db, inSchemas, (column) => sql`${column} IN (${sql.join(rows.flat())})`) : [];
}
