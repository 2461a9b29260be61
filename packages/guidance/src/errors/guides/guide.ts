import type { Arguments, ErrorCategory, Step } from "@hana-mcp/command";

export interface Guide {
  issue: string;
  /** Each stands alone, since an error carries them too. The likeliest comes first. */
  causes: readonly string[];
  fix: string;
  steps: readonly Step[];
  prevention: string;
}

export interface ErrorGuide extends Guide {
  codes?: readonly number[];
  /** It is the guide to errors of this category that have no guide by their code. */
  category?: ErrorCategory;
  /** How a message reads, for one that is pasted without its code or is wrapped in another error. */
  wording?: RegExp;
}

export const run = (command: string, why: string, args?: Arguments): Step => ({ why, command, args });

export const follow = (id: string, why: string): Step => run("workflowById", why, { id });

export const TABLE = { schema: "<schema>", table: "<table>" };
export const SEE_COLUMNS = run("inspectTable", "See the columns with their types and keys.", TABLE);
export const SEE_PRIVILEGES = run("status", "See the user's roles and privileges.", { priv: true });
export const SEE_CONNECTION = run("status", "After the change, check which database answers, and as whom.");
export const SEE_PLAN = run("queryPlan", "See which operator costs most.", { sql: "<query>" });
export const SEE_BLOCKERS = run("blocking", "See who holds the lock.");
export const CHECK_FILE = run("import", "For a file: list the rows that would fail.", {
  ...TABLE,
  filename: "<filename>",
  dryRun: true,
});
