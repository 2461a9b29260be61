import { type Database, is, isName, quoteName, Sql, sql, tokenize } from "@hana-mcp/command";
import type { TableInfo } from "../../shared/describe-tables.ts";
import { columnList, namesOf } from "./columns.ts";

/** The text of a schema's plain SQL views, by name. One made from its text alone would lack a view's protections. */
export async function viewDefinitions(db: Database, schema: Sql): Promise<Map<string, string>> {
  const { rows } = await db.table(sql`SELECT VIEW_NAME, DEFINITION FROM SYS.VIEWS
    WHERE SCHEMA_NAME = ${schema} AND VIEW_TYPE = 'ROW' AND HAS_PARAMETERS = 'FALSE' AND DEFINITION IS NOT NULL
    AND HAS_STRUCTURED_PRIVILEGE_CHECK = 'FALSE' AND HAS_MASKED_COLUMNS = 'FALSE' AND HAS_ANONYMIZATION = 'FALSE'`);
  return new Map(rows as [string, string][]);
}

export interface Move {
  from: string;
  to: string;
  /** The tables and views of `from`, which a definition may name without their schema. */
  objects: ReadonlySet<string>;
}

/** A definition that reads the objects of another schema in place of its own. */
export function retarget(definition: string, { from, to, objects }: Move): string {
  const tokens = tokenize(definition);
  const inFrom: boolean[] = [];
  const shadowed = tokens
    .filter((_, at) => is(tokens[at + 1], "AS") && is(tokens[at + 2], "("))
    .map(({ value }) => value);
  const pieces = tokens.map((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const [gap, text] = [
      definition.slice(before?.end ?? token.start, token.start),
      definition.slice(token.start, token.end),
    ];
    if (is(before, "("))
      inFrom[token.depth] = Boolean(inFrom[token.depth - 1]) && is(tokens[at - 2], "FROM", "JOIN", ",", "(");
    if (is(token, "FROM", "SELECT", "WHERE", "GROUP", "ORDER")) inFrom[token.depth] = is(token, "FROM");
    if (!isName(token) || is(before, ".")) return gap + text;
    const startsTable = inFrom[token.depth] && is(before, "FROM", "JOIN", ",", "(");
    // Elsewhere `SALES.ID` is a column of a table or alias that has the schema's name.
    const namesSchema = startsTable || is(tokens[at + 3], ".", "(");
    if (is(after, ".")) return gap + (token.value === from && namesSchema ? quoteName(to) : text);
    const isOwn = startsTable && objects.has(token.value) && !shadowed.includes(token.value);
    return gap + (isOwn ? `${quoteName(to)}.${text}` : text);
  });
  return pieces.join("");
}

/** Equal for definitions that differ only in blanks, comments, letter case and needless quotes. */
export const fingerprintOf = (definition: string): string =>
  JSON.stringify(tokenize(definition).map(({ kind, value }) => (kind === "string" ? [value] : value)));

/** Each view after those whose names occur in it. */
export function inCreationOrder(views: readonly TableInfo[], definitions: ReadonlyMap<string, string>): TableInfo[] {
  const waiting = new Map(views.map((view) => [view.name, view]));
  const ordered: TableInfo[] = [];
  const visit = (name: string): void => {
    const view = waiting.get(name);
    if (!view) return;
    waiting.delete(name);
    const tokens = tokenize(definitions.get(name) ?? "");
    for (const [at, token] of tokens.entries()) if (isName(token) && !is(tokens[at - 1], "AS")) visit(token.value);
    ordered.push(view);
  };
  for (const { name } of views) visit(name);
  return ordered;
}

export function createView(view: TableInfo, definition: string, move: Move, replace = false): Sql {
  const comment = view.comment ? sql` COMMENT ${sql.literal(view.comment)}` : sql.empty;
  const verb = sql.raw(replace ? "CREATE OR REPLACE VIEW" : "CREATE VIEW");
  return sql`${verb} ${sql.id(move.to, view.name)}${comment} (${columnList(namesOf(view.columns))}) AS ${new Sql(retarget(definition, move))}`;
}

/** The objects of its own schema that a definition reads. */
export function namesIn(definition: string, move: Move): string[] {
  const mark = "\0";
  const tokens = tokenize(retarget(definition, { ...move, to: mark }));
  return tokens.filter((_, at) => tokens[at - 2]?.value === mark).map(({ value }) => value);
}
