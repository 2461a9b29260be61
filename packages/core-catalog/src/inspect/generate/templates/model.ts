import { type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type TableInfo, tableId } from "../../../shared/describe-tables.ts";
import { portableType } from "../../formats/cds-types.ts";
import { commentText, plainIdentifier, uniqueNames } from "../../formats/names.ts";

export interface Field {
  column: ColumnInfo;
  /** Its position in a row that the SELECT statements give. */
  at: number;
  /** In camel case and in snake case. */
  name: string;
  snake: string;
  /** CAP's name for its type, which each language maps to its own. */
  kind: string;
  comment?: string;
}

/** A statement, and the fields that its `?` marks take. */
export interface Statement {
  text: string;
  fields: Field[];
}

/** A table as code sees it. */
export interface Model {
  table: TableInfo;
  className: string;
  comment?: string;
  fields: Field[];
  keys: Field[];
  /** A view, or a table without a primary key, has only some of them. */
  statements: { list: Statement } & Partial<Record<"find" | "insert" | "update" | "remove", Statement>>;
}

export type Part = "type" | "mapper" | "queries" | "repository" | "validation" | "test";
export type Language = Record<Part, (model: Model) => string> & {
  /** Puts the parts into one file. */
  file(parts: string[], model: Model, wanted: readonly string[]): string;
  fileName(model: Model): string;
};

/** Words that one of the languages, or the generated code itself, keeps. */
const RESERVED = (
  "abstract and as assert async await boolean break byte case catch char class const continue def default del delete do double elif else enum except export " +
  "extends false final finally float for from function global goto if implements import in instanceof int interface is lambda let long native new nonlocal not " +
  "null or package pass private protected public raise return self short static super switch synchronized this throw throws transient true try typeof var " +
  "void volatile while with yield connection statement item row rows cursor date time datetime str bool bytes list clone notify wait"
).split(" ");

const wordsOf = (name: string): string[] =>
  plainIdentifier(name)
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split("_")
    .filter(Boolean);
const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

function statementsOf(table: TableInfo, fields: Field[], keys: Field[]): Model["statements"] {
  const names = (list: Field[], suffix = "", separator = ", "): Sql =>
    sql.join(
      list.map(({ column }) => sql`${sql.id(column.name)}${sql.raw(suffix)}`),
      separator,
    );
  const statement = ({ text }: Sql, bound: Field[]): Statement => ({ text, fields: bound });
  const [target, byKey] = [tableId(table), sql`WHERE ${names(keys, " = ?", " AND ")}`];
  const given = fields.filter(({ column }) => !column.generated);
  const changed = given.filter((field) => !keys.includes(field));
  const select = sql`SELECT ${names(fields)} FROM ${target}`;
  const keyed = keys.length > 0;
  return {
    list: statement(sql`${select}${keyed ? sql` ORDER BY ${names(keys)}` : sql.empty} LIMIT ? OFFSET ?`, []),
    ...(keyed && { find: statement(sql`${select} ${byKey}`, keys) }),
    ...(table.kind === "TABLE" &&
      given.length > 0 && {
        insert: statement(
          sql`INSERT INTO ${target} (${names(given)}) VALUES (${sql.raw(given.map(() => "?").join(", "))})`,
          given,
        ),
      }),
    ...(keyed &&
      changed.length > 0 && {
        update: statement(sql`UPDATE ${target} SET ${names(changed, " = ?")} ${byKey}`, [...changed, ...keys]),
      }),
    ...(keyed && { remove: statement(sql`DELETE FROM ${target} ${byKey}`, keys) }),
  };
}

export function modelOf(table: TableInfo, withComments: boolean): Model {
  const [freeName, freeSnake] = [uniqueNames(RESERVED), uniqueNames(RESERVED)];
  const comment = (text: string | undefined): string | undefined =>
    withComments && text ? commentText(text) : undefined;
  const fields = table.columns.map((column, at): Field => {
    const [first = "x", ...rest] = wordsOf(column.name);
    return {
      column,
      at,
      name: freeName(first + rest.map(capital).join("")),
      snake: freeSnake([first, ...rest].join("_")),
      kind: portableType(column.type),
      comment: comment(column.comment),
    };
  });
  const keys = table.primaryKey.map((name) => fields.find(({ column }) => column.name === name)!);
  const className = `${wordsOf(table.name.replace(/^.*::(?=.)/, ""))
    .map(capital)
    .join("")}Row`;
  return {
    table,
    className,
    comment: comment(table.comment),
    fields,
    keys,
    statements: statementsOf(table, fields, keys),
  };
}

export const statementEntries = ({ statements }: Model): [string, Statement][] => Object.entries(statements);
export const isRequired = ({ column }: Field): boolean => !column.nullable && !column.generated;
export const longestText = ({ kind, column }: Field): number | undefined =>
  kind === "String" ? column.type.length : undefined;

/** JSON's string syntax is also that of JavaScript, Python and Java. */
export const quoted = (text: string): string => JSON.stringify(text);
export const lines = (...all: (string | string[] | false | undefined)[]): string =>
  all
    .flat()
    .filter((line) => typeof line === "string")
    .join("\n");
