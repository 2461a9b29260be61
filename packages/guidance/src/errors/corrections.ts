import { type Arguments, is, isName, type MissingName, spellings, tokenize } from "@hana-mcp/command";
import { tablesIn } from "./failed-statement.ts";
import type { Candidate } from "./near-objects.ts";
import { spelt } from "./spelling.ts";

/** The parameters that hold the caller's SQL. */
const SQL_PARAMETERS = ["query", "sql", "where", "whereClause", "orderby", "setClause"];

interface Edit {
  start: number;
  end: number;
  text: string;
}

function editsOf(text: string, missing: MissingName, { schema, name }: Candidate): Edit[] {
  const tokens = tokenize(text);
  const [wrong] = spellings(missing.name);
  const tables = tablesIn(tokens);
  const renames = (qualifier: boolean): Edit[] =>
    tokens
      .filter(
        (token, at) =>
          isName(token) && token.value === wrong && is(tokens[at + 1], ".") === qualifier && !is(tokens[at + 1], "("),
      )
      .filter(
        (token) =>
          missing.kind === "schema" || !tables.some(({ start, end }) => token.start >= start && token.end <= end),
      )
      .map(({ start, end }) => ({ start, end, text: spelt(name) }));
  if (missing.kind !== "table") return renames(missing.kind === "schema");
  const wrongSchema = missing.schema && spellings(missing.schema)[0];
  const references = tables.filter((table) => table.name === wrong && table.schema === wrongSchema);
  return [
    ...references.map(({ start, end }) => ({ start, end, text: `${spelt(schema!)}.${spelt(name)}` })),
    ...renames(true),
  ];
}

function correctedSql(text: string, missing: MissingName, candidate: Candidate): string {
  const edits = editsOf(text, missing, candidate).sort((a, b) => b.start - a.start);
  return edits.reduce(
    (result, { start, end, text: replacement }) => result.slice(0, start) + replacement + result.slice(end),
    text,
  );
}

/** The parameter that names the schema of a table parameter: `sourceTable` has `sourceSchema`, `table1` has `schema1`. */
function schemaParameterOf(key: string): string {
  return /table/i.test(key) ? key.replace("table", "schema").replace("Table", "Schema") : "schema";
}

/** The arguments that change when a missing name is replaced, in the caller's SQL and wherever it stands alone. */
export function correction(args: Arguments, missing: MissingName, candidate: Candidate): Arguments {
  const changes: Arguments = {};
  for (const [key, value] of Object.entries(args)) {
    if (typeof value === "string" && SQL_PARAMETERS.includes(key)) {
      const corrected = correctedSql(value, missing, candidate);
      if (corrected !== value) changes[key] = corrected;
    } else if (Array.isArray(value) && key !== "parameters" && value.includes(missing.name)) {
      changes[key] = value.map((item) => (item === missing.name ? candidate.name : item));
    } else if (value === missing.name && /schema/i.test(key) === (missing.kind === "schema")) {
      changes[key] = candidate.name;
      if (missing.kind === "table") changes[schemaParameterOf(key)] = candidate.schema;
    }
  }
  return changes;
}
