import { type Context, type Database, type ProjectContext, param } from "@hana-mcp/command";
import * as z from "zod";
import { reportParameters } from "../../shared/report.ts";
import { viewParameters } from "../../shared/source.ts";

const MOST_LISTED = 10_000;

export const LONG_TIMEOUT = 3600;

export const scanParameters = () => ({
  table: param.name("Table or view"),
  schema: param.schema(),
  where: param.fragment("Only the rows that meet this SQL condition"),
  viewParameters: viewParameters(),
});

export const findingsParameters = () => ({
  ...reportParameters(),
  format: z
    .enum(["json", "csv", "summary", "detailed"])
    .optional()
    .describe("Form of the output file; default: by its extension. summary is a Markdown table, detailed is JSON"),
  timeout: param.timeout(LONG_TIMEOUT),
});

export const listLimit = (what: string, byDefault: number) =>
  z
    .int()
    .min(1)
    .optional()
    .describe(`Most ${what} to list: default ${byDefault}, up to ${MOST_LISTED}. Every row is checked and counted`);

/** How many findings to list. A file takes as many as a result ever can. */
export function listed({ limit, output }: { limit?: number; output?: string }, byDefault: number): number {
  return Math.min(limit ?? (output === undefined ? byDefault : MOST_LISTED), MOST_LISTED);
}

export const targetParameter = () =>
  param.project().optional().describe("The target's database, as a second project context; default: the same");

export interface Databases {
  source: Database;
  target: Database;
}

export function databasesOf({ db, connect }: Context, target: ProjectContext | undefined): Databases {
  return { source: db, target: target && Object.keys(target).length ? connect(target) : db };
}

export const batchSize = () =>
  z
    .int()
    .min(1)
    .max(100_000)
    .default(5000)
    .describe("Rows sent at a time between two databases; all are one transaction");
