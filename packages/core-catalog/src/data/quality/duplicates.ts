import { type Cell, type Context, type Database, parameterError, type Sql, sql, type Table } from "@hana-mcp/command";
import type { ColumnInfo } from "../../shared/describe-tables.ts";
import { joinedText, kindOf, namesOf } from "../common/columns.ts";
import { anyOf } from "../common/measure.ts";
import { nearestEarlier } from "./similar-texts.ts";

export interface Search {
  source: Sql;
  filter?: Sql;
  columns: ColumnInfo[];
  /** The columns that name a row in the report. */
  identifiers: string[];
  /** Whether letter case, blanks and punctuation count. */
  strict: boolean;
  most: number;
}

export interface Duplicates {
  duplicateGroups: number;
  /** The rows beyond the first of each group. */
  duplicateRows: number;
  groups: Table;
}

export const MOST_FUZZY_VALUES = 200_000;
const MOST_FUZZY_CHARACTERS = 20_000_000;

function comparedValue(column: ColumnInfo, strict: boolean): Sql {
  const id = sql.id(column.name);
  return strict || kindOf(column) !== "text"
    ? id
    : sql`NULLIF(UPPER(REPLACE_REGEXPR('[[:space:][:punct:]]+' IN ${id} WITH '')), '')`;
}

/** Rows that hold nothing in any compared column are not copies of each other. */
export const hasValue = ({ columns, strict }: Search): Sql =>
  anyOf(columns.map((column) => sql`${comparedValue(column, strict)} IS NOT NULL`));

const keyColumnsOf = ({ identifiers }: Search): string[] => (identifiers.length ? ["FIRST_KEY", "LAST_KEY"] : []);

/** One row per set of equal values: the values, how many rows hold them, and the keys of two of those. */
function groupedRows(search: Search, extra: Sql = sql.empty): Sql {
  const { source, filter, columns, identifiers, strict } = search;
  const ids = identifiers.map((name) => sql.id(name));
  const key = ids.length === 1 ? ids[0]! : joinedText(ids);
  const shown = columns.map((column) =>
    strict || kindOf(column) !== "text" ? sql.id(column.name) : sql`MIN(${sql.id(column.name)})`,
  );
  const list = [...shown, sql`COUNT(*)`, ...(ids.length ? [sql`MIN(${key})`, sql`MAX(${key})`] : [])];
  return sql`SELECT ${sql.join(list)}${extra} FROM ${source} ${sql.where(filter, hasValue(search))}
    GROUP BY ${sql.join(columns.map((column) => comparedValue(column, strict)))}`;
}

export async function equalRows(db: Database, search: Search): Promise<Duplicates> {
  const { columns, most } = search;
  const order = [`${columns.length + 1} DESC`, ...columns.map((_, at) => at + 1)].join(", ");
  const { rows } = await db.table(sql`${groupedRows(search, sql`, COUNT(*) OVER (), SUM(COUNT(*)) OVER ()`)}
    HAVING COUNT(*) > 1 ORDER BY ${sql.raw(order)} LIMIT ${sql.literal(most)}`);
  const [duplicateGroups = 0, rowsInGroups = 0] = rows[0]?.slice(-2).map(Number) ?? [];
  return {
    duplicateGroups,
    duplicateRows: rowsInGroups - duplicateGroups,
    groups: {
      columns: [...namesOf(columns), "COUNT", ...keyColumnsOf(search)],
      rows: rows.map((row) => row.slice(0, -2)),
      truncated: duplicateGroups > rows.length,
    },
  };
}

const plainText = (values: readonly Cell[]): string =>
  values
    .join(" ")
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, " ")
    .trim();

/** HANA has no edit distance, so it sends each distinct value once and they are compared here. */
export async function similarRows({ db, signal }: Context, search: Search, threshold: number): Promise<Duplicates> {
  const width = search.columns.length;
  const order = sql.raw(search.columns.map((_, at) => at + 1).join(", "));
  const { rows, truncated } = await db.table(
    sql`${groupedRows(search)} ORDER BY ${order} LIMIT ${sql.literal(MOST_FUZZY_VALUES + 1)}`,
    { rows: MOST_FUZZY_VALUES, characters: MOST_FUZZY_CHARACTERS },
  );
  if (truncated)
    throw parameterError(
      `A fuzzy search compares up to ${MOST_FUZZY_VALUES} distinct values or ${MOST_FUZZY_CHARACTERS} characters, and these rows have more. Narrow them with where.`,
      {
        next: [
          {
            why: "Ignore case, blanks and punctuation only, at any size.",
            args: { mode: "partial", threshold: undefined },
          },
        ],
      },
    );
  const matches = await nearestEarlier(
    rows.map((row) => plainText(row.slice(0, width))),
    threshold,
    signal,
  );
  // The matches come in the order in which they were found, so that the other text's group is known by then.
  const groupOf = new Map<number, number[]>();
  for (const [at, { to }] of matches) {
    const group = groupOf.get(to) ?? [to];
    group.push(at);
    groupOf.set(to, group).set(at, group);
  }
  const repeated = [...rows.keys()].filter((at) => !groupOf.has(at) && Number(rows[at]![width]) > 1);
  const weakestLink = (group: number[]): number =>
    group.reduce((least, at) => Math.min(least, matches.get(at)?.similarity ?? 1), 1);
  const groups = [...new Set(groupOf.values()), ...repeated.map((at) => [at])]
    .map((members) => ({ members, similarity: weakestLink(members) }))
    .sort((a, b) => b.similarity - a.similarity);
  const listed = groups.flatMap(({ members, similarity }, number) =>
    members.map((at) => [number + 1, Math.floor(similarity * 1000 + 1e-6) / 1000, ...rows[at]!]),
  );
  return {
    duplicateGroups: groups.length,
    duplicateRows: listed.reduce((sum, row) => sum + Number(row[width + 2]), 0) - groups.length,
    groups: {
      columns: ["GROUP", "SIMILARITY", ...namesOf(search.columns), "COUNT", ...keyColumnsOf(search)],
      rows: listed.slice(0, search.most),
      truncated: listed.length > search.most,
    },
  };
}
