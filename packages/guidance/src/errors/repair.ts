import { type Arguments, type Database, type MissingName, type Step, spellings, tokenize } from "@hana-mcp/command";
import { nearNames } from "@hana-mcp/search-index";
import { correction } from "./corrections.ts";
import { tablesIn } from "./failed-statement.ts";
import { type Candidate, columnsOf, nearSchemas, nearTables } from "./near-objects.ts";

export interface Repair {
  causes: string[];
  next: Step[];
}

const MOST_COLUMNS_NAMED = 40;

async function lookAround(
  missing: MissingName,
  db: Database,
  statement: string,
): Promise<Repair & { candidates: Candidate[] }> {
  if (missing.kind === "schema") {
    return {
      candidates: await nearSchemas(db, missing.name),
      causes: [],
      next: [{ why: "List the schemas that are there.", command: "schemas" }],
    };
  }
  if (missing.kind === "table") {
    const candidates = await nearTables(db, missing.schema, missing.name);
    const schema = missing.schema?.replace(/^"([A-Z0-9_]+)"$/, "$1") ?? candidates[0]?.schema;
    return {
      candidates,
      causes: [],
      next: [{ why: "List the tables that are there.", command: "tables", args: { schema } }],
    };
  }
  const columns = await columnsOf(db, missing.among.length ? [] : tablesIn(tokenize(statement)));
  const names = [...new Set([...missing.among, ...columns.map(({ name }) => name)])];
  const candidates = nearNames(spellings(missing.name)[0], names).filter(
    ({ name }) => missing.among.length > 0 || name !== spellings(missing.name)[0],
  );
  const { schema, table } = columns.find(({ name }) => name === candidates[0]?.name) ?? columns[0] ?? {};
  return {
    candidates,
    causes: names.length && names.length <= MOST_COLUMNS_NAMED ? [`The columns are: ${names.join(", ")}.`] : [],
    next: table ? [{ why: `See the columns of ${table}.`, command: "inspectTable", args: { schema, table } }] : [],
  };
}

/** Looks in the live catalog for what a missing name may have meant, and corrects the call to match. */
export async function repair(missing: MissingName, args: Arguments, db: Database, statement = ""): Promise<Repair> {
  const { candidates, causes, next } = await lookAround(missing, db, statement);
  const label = ({ schema, name }: Candidate): string => (schema === undefined ? name : `${schema}.${name}`);
  const best = candidates.filter(({ distance }) => distance === candidates[0]!.distance).slice(0, 2);
  const corrections = best.map((candidate) => ({
    why: `The same call with ${label(candidate)}.`,
    args: correction(args, missing, candidate),
  }));
  return {
    causes: [...candidates.map((candidate) => `${label(candidate)} exists, and may be what was meant.`), ...causes],
    next: [...corrections.filter((step) => Object.keys(step.args).length > 0), ...next],
  };
}
