import { SqlError } from "../../errors.ts";
import type { Compiler } from "../compiler.ts";
import { convert, type Expr, textLiteral } from "../convert.ts";
import { value } from "../expressions.ts";
import { outputsOf, type Query, type Scope } from "../scope.ts";
import { isNumber, isText, readType, storageOf, TYPES, type Type } from "../types.ts";
import type { SpecialForm } from "./define.ts";

/** The list of the items that a path finds, and whether the document or a strict path is at fault. */
function readPath(compiler: Compiler, scope: Scope): { items: string; faulty: string } {
  const { tokens } = compiler;
  const document = convert(value(compiler, scope), TYPES.NVARCHAR).sql;
  tokens.expect(",");
  const [, mode = "", path = ""] = /^\s*(strict|lax)?\s*([^]*)$/i.exec(tokens.take("string"))!;
  const found = `json_extract(CASE WHEN json_valid(${document}) THEN ${document} END, ${textLiteral(path)})`;
  const items = path.includes("*")
    ? `coalesce(${found}, [])`
    : `(CASE WHEN ${found} IS NULL THEN [] ELSE [${found}] END)`;
  return {
    items,
    faulty: `(NOT json_valid(${document})${mode.toUpperCase() === "STRICT" ? ` OR len(${items}) = 0` : ""})`,
  };
}

/** What stands in for a value that is missing, and for one that is at fault. */
function readFallbacks(compiler: Compiler, scope: Scope, type: Type): { EMPTY: string; ERROR: string } {
  const { tokens } = compiler;
  const fallbacks = { EMPTY: "NULL", ERROR: "NULL" };
  for (let word; (word = tokens.accept("NULL", "ERROR", "DEFAULT", "EMPTY ARRAY", "EMPTY OBJECT")); ) {
    const fixed = {
      NULL: "NULL",
      ERROR: "hana_fail(2, 'the JSON path finds no such value')",
      "EMPTY ARRAY": "'[]'",
      "EMPTY OBJECT": "'{}'",
    };
    const sql = word === "DEFAULT" ? convert(value(compiler, scope), type).sql : fixed[word];
    tokens.expect("ON");
    fallbacks[tokens.expect("EMPTY", "ERROR")] = sql;
  }
  return fallbacks;
}

function outcome(compiler: Compiler, scope: Scope, { items, faulty }: ReturnType<typeof readPath>, result: Expr): Expr {
  const { EMPTY, ERROR } = readFallbacks(compiler, scope, result.type);
  const branches = `WHEN ${faulty} THEN ${ERROR} WHEN len(${items}) = 0 THEN ${EMPTY} WHEN ${result.sql} IS NOT NULL THEN ${result.sql}`;
  return { sql: `(CASE ${branches} WHEN json_type(${items}[1]) <> 'NULL' THEN ${ERROR} END)`, type: result.type };
}

const isSingle = (items: string, nested: boolean): string =>
  `len(${items}) = 1 AND json_type(${items}[1]) ${nested ? "" : "NOT "}IN ('OBJECT', 'ARRAY')`;

export const JSON_FORMS: Record<string, SpecialForm> = {
  JSON_VALUE(compiler, scope) {
    const path = readPath(compiler, scope);
    const type = compiler.tokens.accept("RETURNING") ? readType(compiler.tokens) : TYPES.NVARCHAR;
    const text = `CASE WHEN ${isSingle(path.items, false)} THEN json_extract_string(${path.items}[1], '$') END`;
    return outcome(compiler, scope, path, { sql: `TRY_CAST(${text} AS ${storageOf(type)})`, type });
  },
  JSON_QUERY(compiler, scope) {
    const { tokens } = compiler;
    const path = readPath(compiler, scope);
    if (tokens.accept("RETURNING")) readType(tokens);
    const wrapper = tokens.accept("WITHOUT", "WITH CONDITIONAL", "WITH UNCONDITIONAL", "WITH");
    if (wrapper) tokens.expect("ARRAY WRAPPER", "WRAPPER");
    const wrapped = wrapper && wrapper !== "WITHOUT" ? `to_json(${path.items})` : "NULL";
    const bare = wrapper === "WITH" || wrapper === "WITH UNCONDITIONAL" ? "false" : isSingle(path.items, true);
    const sql = `CAST(CASE WHEN ${bare} THEN ${path.items}[1] ELSE ${wrapped} END AS VARCHAR)`;
    return outcome(compiler, scope, path, { sql, type: TYPES.NVARCHAR });
  },
};

/** Reads the options of FOR JSON, and makes the query's rows one document. */
export function forJson(compiler: Compiler, inner: Query): Query {
  const { tokens } = compiler;
  const option = (): [string, string] => [
    tokens.take("string").toLowerCase(),
    (tokens.expect("="), tokens.take("string").toLowerCase()),
  ];
  const { omitnull, arraywrap, format } = Object.fromEntries(tokens.sees("(") ? tokens.parenthesizedList(option) : []);
  if (format === "yes") throw new SqlError(7, "the sandbox does not format JSON");
  const alias = compiler.newAlias();
  const members = outputsOf(inner.columns, alias).map((column) => {
    const text = convert(column, TYPES.NVARCHAR).sql;
    const json = isNumber(column.type)
      ? text
      : `CAST(to_json(${isText(column.type) || column.type.name === "BOOLEAN" ? column.sql : text}) AS VARCHAR)`;
    return `${textLiteral(`${JSON.stringify(column.name)}:`)} || ${omitnull === "no" ? `coalesce(${json}, 'null')` : json}`;
  });
  const objects = `array_to_string(list('{' || concat_ws(',', ${members.join(", ")}) || '}'), ',')`;
  return {
    sql: `SELECT ${arraywrap === "no" ? objects : `'[' || ${objects} || ']'`} AS o0 FROM (${inner.sql}) ${alias}`,
    columns: [{ name: "JSONRESULT", type: TYPES.NCLOB }],
  };
}
