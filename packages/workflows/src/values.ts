import * as z from "zod";
import { type GuidedStep, placeholdersIn, type Values } from "./steps.ts";

/** What each placeholder stands for. A name means the same in every workflow and template. */
export const PLACEHOLDERS: Values = {
  schema: "The schema to work in",
  table: "The table to work on",
  otherTable: "A table to join it with",
  newTable: "A name for the new table",
  view: "The view to work on",
  procedure: "The stored procedure to work on",
  column: "A text column of the table",
  timeColumn: "A date or timestamp column of the table",
  valueColumn: "A number column of the table",
  sourceSchema: "The schema that is right, and is only read",
  targetSchema: "The schema that is checked or changed",
  newSchema: "A name for the new schema",
  filename: "The file to read or write",
  folder: "The folder to write to",
  format: "csv, tsv, excel, json, jsonl or parquet",
  backupFile: "The file that the backup step wrote",
  words: "What is sought, in business words, such as revenue",
  query: "One SELECT",
  statement: "One SQL statement that makes the change",
  columns: "Column names, separated by commas",
  user: "A database user",
  guid: "The 32 characters in the text of error 258",
  connectionId: "The session at the root of the lock chain",
  since: "When it began: how long ago, as 12h, or a time such as 2026-01-31T22:00",
  traceFile: "A file that the list of traces names",
  container: "A name for the HDI container",
};

const DEFAULTS: Values = { format: "csv" };

export const valuesParameter = () =>
  z
    .record(z.string().max(100), z.union([z.string().max(100_000), z.number(), z.array(z.string()), z.null()]))
    .default({})
    .describe("A value for each <placeholder>");

type Given = z.output<ReturnType<typeof valuesParameter>>;

const fold = (key: string): string => key.replace(/[<>_-]/g, "").toLowerCase();

/** The values that the steps use, with what is still missing and what was given in vain. */
export function valuesFor(steps: readonly GuidedStep[], given: Given) {
  const names = placeholdersIn(steps);
  const values = { ...DEFAULTS };
  const unused: string[] = [];
  for (const [key, value] of Object.entries(given)) {
    const name = names.find((each) => fold(each) === fold(key));
    if (!name) unused.push(key);
    else if (value !== null && value !== "") values[name] = String(value);
  }
  const missing = names.filter((name) => !(name in values)).map((name) => [name, PLACEHOLDERS[name]!] as const);
  return {
    values,
    missingValues: missing.length ? Object.fromEntries(missing) : undefined,
    unusedValues: unused.length ? unused : undefined,
  };
}
