import { is, isName, type ObjectName, objectNameAt, type Token, tokenize } from "./lexer.ts";
import { startsQuery, writingClause } from "./query-check.ts";

/**
 * `data` changes rows and `schema` objects; `procedure` runs SQLScript; `session` changes the session or its
 * transaction; `admin` is everything else, unknown statements included. `invalid` is not one whole statement.
 */
export type StatementKind = "query" | "data" | "schema" | "procedure" | "session" | "admin" | "invalid";

export interface Statement {
  kind: StatementKind;
  /** Completes "The statement …": why it is no plain query. */
  reason: string;
  /** The text without a closing semicolon, which HANA would refuse. */
  text: string;
  tokens: Token[];
  /** Completes "This would …", if the statement destroys data. */
  loss?: string;
  /** The table or schema that loses it. */
  loses?: ObjectName & { type: "TABLE" | "SCHEMA" };
}

type Verdict = Pick<Statement, "kind" | "loss" | "loses">;

const SCHEMA_OBJECTS = (
  "TABLE VIEW INDEX SEQUENCE SYNONYM SCHEMA PROCEDURE FUNCTION TRIGGER TYPE LIBRARY COLUMN STATISTICS WORKSPACE " +
  "COLLECTION"
).split(" ");
const OBJECT_MODIFIERS = (
  "OR REPLACE ROW GLOBAL LOCAL TEMPORARY HISTORY VIRTUAL PUBLIC UNIQUE BTREE CPBTREE INVERTED HASH VALUE INDIVIDUAL " +
  "FULLTEXT FUZZY SEARCH HNSW VECTOR GRAPH PROJECTION ON"
).split(" ");
const CONSTANT_WORDS = ["TRUE", "FALSE", "NOT", "AND", "OR", "NULL", "IS", "LIKE", "IN", "BETWEEN"];

function objectTypeAt(tokens: readonly Token[], from: number): number {
  let at = from;
  while (is(tokens[at], ...OBJECT_MODIFIERS) || (is(tokens[at], "COLUMN") && is(tokens[at + 1], "TABLE", "VIEW"))) at++;
  return at;
}

function topLevel(tokens: readonly Token[], ...words: string[]): number {
  return tokens.findIndex((token) => token.depth === 0 && is(token, ...words));
}

/** `WHERE 1 = 1` filters nothing, so a filter has to name something. */
function hasFilter(tokens: readonly Token[]): boolean {
  const where = topLevel(tokens, "WHERE");
  return where >= 0 && tokens.slice(where + 1).some((token) => isName(token) && !is(token, ...CONSTANT_WORDS));
}

function losing(kind: StatementKind, tokens: readonly Token[], at: number, verb: string, type = "TABLE"): Verdict {
  const object = objectNameAt(tokens, at);
  const name = [object?.schema, object?.name].filter(Boolean).join(".");
  const counted = object && (type === "TABLE" || type === "SCHEMA");
  return { kind, loss: `${verb} ${name}`, loses: counted ? { ...object, type } : undefined };
}

function dataChange(tokens: readonly Token[]): Verdict {
  const verb = tokens[0]!.value;
  const target = is(tokens[1], "FROM", "INTO") ? 2 : is(tokens[1], "TOP") ? 3 : 1;
  if (verb === "INSERT" || is(tokens[1], "DELTA")) return { kind: "data" };
  if (verb === "MERGE") {
    const overwrites = tokens.some((token, at) => is(token, "THEN") && is(tokens[at + 1], "UPDATE", "DELETE"));
    return overwrites ? losing("data", tokens, target, "overwrite or delete every matching row of") : { kind: "data" };
  }
  const upsert = verb === "UPSERT" || verb === "REPLACE";
  if (upsert && topLevel(tokens, "VALUES") < 0)
    return losing("data", tokens, target, "overwrite every matching row of");
  // With neither a filter nor WITH PRIMARY KEY, an UPSERT of values overwrites every row.
  if (hasFilter(tokens) || (upsert && topLevel(tokens, "PRIMARY") >= 0)) return { kind: "data" };
  return losing("data", tokens, target, verb === "DELETE" ? "delete every row of" : "overwrite every row of");
}

/** A block is as strong as the strongest statement that it could run. */
function script(tokens: readonly Token[]): { admin: boolean; destroys: boolean } {
  const dynamic = tokens.some(
    (token, at) => is(token, "EXEC") || (is(token, "EXECUTE") && is(tokens[at + 1], "IMMEDIATE")),
  );
  const inner = tokens.flatMap((_, at) => {
    if (!is(tokens[at - 1], "BEGIN", ";", "THEN", "ELSE", "DO", "LOOP", "EXECUTION", "TRANSACTION")) return [];
    if (!is(tokens[at], ...Object.keys(BY_FIRST_WORD), "GRANT", "REVOKE", "IMPORT", "EXPORT")) return [];
    let end = at;
    while (end < tokens.length && !is(tokens[end], ";", "BEGIN")) end++;
    return [verdictOn(tokens.slice(at, end))];
  });
  return {
    admin: dynamic || inner.some(({ kind }) => kind === "admin"),
    destroys: dynamic || inner.some(({ loss }) => loss !== undefined),
  };
}

function definition(tokens: readonly Token[]): Verdict {
  const verb = tokens[0]!.value;
  const at = objectTypeAt(tokens, 1);
  const type = tokens[at]?.value ?? "";
  const kind = is(tokens[at], ...SCHEMA_OBJECTS) && !script(tokens).admin ? "schema" : "admin";
  if (verb === "DROP") return losing(kind, tokens, at + 1, `drop ${type.toLowerCase()}`, type);
  if (verb === "TRUNCATE") return losing(kind, tokens, at + 1, "delete every row of");
  if (verb === "ALTER" && type === "TABLE") {
    if (topLevel(tokens, "DROP", "TRUNCATE") >= 0) return losing(kind, tokens, at + 1, "drop a part of");
    // A narrower type rounds or cuts the values that are there.
    if (topLevel(tokens.slice(1), "ALTER") >= 0) return losing(kind, tokens, at + 1, "convert the stored values of");
  }
  return { kind };
}

function call(tokens: readonly Token[]): Verdict {
  const { schema, name = "" } = objectNameAt(tokens, 1) ?? {};
  // HDI's own procedures, in _SYS_DI and <container>#DI, create users and drop containers.
  return { kind: /^(SYS$|_SYS_)|#DI$/.test(schema ?? "") || name.startsWith("_SYS_") ? "admin" : "procedure" };
}

function block(tokens: readonly Token[]): Verdict {
  const { admin, destroys } = script(tokens.slice(1));
  return {
    kind: admin ? "admin" : "procedure",
    loss: destroys ? "run a block that can delete or overwrite data" : undefined,
  };
}

const setting = (tokens: readonly Token[]): Verdict => ({
  kind: is(tokens[1], "PSE", "SYSTEM") ? "admin" : "session",
});

const BY_FIRST_WORD: Record<string, (tokens: readonly Token[]) => Verdict> = Object.fromEntries(
  Object.entries({
    "INSERT UPDATE DELETE UPSERT REPLACE MERGE": dataChange,
    "CREATE ALTER DROP TRUNCATE RENAME COMMENT REFRESH": definition,
    "LOAD UNLOAD EXPLAIN": (): Verdict => ({ kind: "data" }),
    "COMMIT ROLLBACK SAVEPOINT RELEASE LOCK": (): Verdict => ({ kind: "session" }),
    "SET UNSET": setting,
    CALL: call,
    DO: block,
  }).flatMap(([words, judge]) => words.split(" ").map((word) => [word, judge])),
);

function verdictOn(tokens: readonly Token[]): Verdict {
  const first = tokens[0]!;
  if (first.kind === "word" && Object.hasOwn(BY_FIRST_WORD, first.value)) return BY_FIRST_WORD[first.value]!(tokens);
  const replaces = is(first, "IMPORT", "EXPORT") && topLevel(tokens, "REPLACE") >= 0;
  return { kind: "admin", loss: replaces ? "replace what is at the target" : undefined };
}

function hasBody(tokens: readonly Token[]): boolean {
  const type = is(tokens[0], "CREATE", "ALTER") ? tokens[objectTypeAt(tokens, 1)] : undefined;
  return (is(tokens[0], "DO") || is(type, "PROCEDURE", "FUNCTION", "TRIGGER", "LIBRARY")) && is(tokens.at(-1), "END");
}

function classifyTokens(source: string, tokens: Token[]): Statement {
  let end = source.length;
  while (is(tokens.at(-1), ";")) end = tokens.pop()!.start;
  const text = source.slice(0, end).replace(/^[\uFEFF\u00A0]+/, (marks) => " ".repeat(marks.length));
  const result = (verdict: Verdict, reason: string): Statement => ({ ...verdict, reason, text, tokens });
  const last = tokens.at(-1);
  if (!last) return result({ kind: "invalid" }, "is empty");
  if (last.kind === "unclosed")
    return result({ kind: "invalid" }, `has an unclosed ${last.value} at position ${last.start}`);
  if (tokens.some((token) => is(token, ";")) && !hasBody(tokens)) {
    return result({ kind: "invalid" }, "is followed by another; send one per call");
  }
  if (!startsQuery(tokens)) {
    const first = tokens.find((token) => !is(token, "(")) ?? last;
    const reason = is(first, "WITH")
      ? "has a WITH that leads to no SELECT"
      : `starts with ${first.kind === "word" ? first.value : "no keyword"}, not SELECT`;
    return result(verdictOn(tokens), reason);
  }
  const clause = writingClause(tokens);
  return clause
    ? result({ kind: "data" }, `has ${clause}, which writes or takes a lock`)
    : result({ kind: "query" }, "reads");
}

export function classify(source: string): Statement {
  const statement = classifyTokens(source, tokenize(source));
  // Whether a lone carriage return ends a comment is undocumented, so the text must be the same kind either way.
  const joined = source.includes("--") ? source.replace(/\r(?!\n)/g, " ") : source;
  if (joined === source) return statement;
  const other = classifyTokens(joined, tokenize(joined));
  if (other.tokens.length === 0 || (other.kind === statement.kind && other.loss === statement.loss)) return statement;
  return { ...statement, kind: "invalid", reason: "has a comment that ends in a lone carriage return" };
}
