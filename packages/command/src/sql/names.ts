import { type Sql, sql } from "./tag.ts";

function unquoted(typed: string): string | undefined {
  return /^"(?:[^"]|"")+"$/.test(typed) ? typed.slice(1, -1).replaceAll('""', '"') : undefined;
}

/** What a typed name can mean, best first: a quoted name is exact; otherwise the name as typed, then in upper case. */
export function spellings(typed: string): [string, string] {
  const exact = unquoted(typed);
  return exact === undefined ? [typed, typed.toUpperCase()] : [exact, exact];
}

/** The item that a typed name means. */
export function pickByName<Item>(
  typed: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  const [exact, upper] = spellings(typed);
  return items.find((item) => nameOf(item) === exact) ?? items.find((item) => nameOf(item) === upper);
}

/** The name for an object that does not exist yet: as SQL would fold it, unless it is quoted or needs quotes. */
export function newName(typed: string): string {
  return unquoted(typed) ?? (/^[\p{L}_][\p{L}\p{N}_#$]*$/u.test(typed) ? typed.toUpperCase() : typed);
}

/** Whether SQL reads the name as it stands, without quotes. */
export function isPlainName(name: string): boolean {
  return /^[A-Z_][A-Z0-9_]*$/.test(name);
}

/** An expression for the schema that a typed name means, which saves a round trip to resolve it. */
export function schemaMeant(typed: string | undefined): Sql {
  if (typed === undefined) return sql`CURRENT_SCHEMA`;
  const [exact, upper] = spellings(typed);
  if (exact === upper) return sql`${exact}`;
  return sql`COALESCE((SELECT SCHEMA_NAME FROM SYS.SCHEMAS WHERE SCHEMA_NAME = ${exact}), ${upper})`;
}

export function isPattern(typed: string): boolean {
  return unquoted(typed) === undefined && /[*%]/.test(typed);
}

/**
 * The condition for a name filter, or nothing if it admits all. `*` and `%` match any text and `_` only itself,
 * because names are full of it. Letter case counts only in a quoted name.
 */
export function nameMatches(column: Sql, typed: string | undefined): Sql | undefined {
  if (typed === undefined || /^[*%]*$/.test(typed)) return undefined;
  const exact = unquoted(typed);
  if (exact !== undefined) return sql`${column} = ${exact}`;
  const pattern = typed.replace(/[_\\]/g, "\\$&").replaceAll("*", "%");
  return sql`UPPER(${column}) LIKE UPPER(${pattern}) ESCAPE '\\'`;
}

/** The condition for a `schema` parameter: the current schema if none is given, else a name or a pattern. */
export function schemaMatches(column: Sql, typed: string | undefined): Sql | undefined {
  return typed !== undefined && isPattern(typed) ? nameMatches(column, typed) : sql`${column} = ${schemaMeant(typed)}`;
}
