import type { GuidedStep } from "../steps.ts";

export interface Workflow {
  id: string;
  title: string;
  /** One sentence: what it achieves. */
  summary: string;
  tags: readonly string[];
  /** Ways in which people ask for it. */
  intents: readonly string[];
  steps: readonly GuidedStep[];
}

export const SCHEMA = { schema: "<schema>" } as const;
export const TABLE = { ...SCHEMA, table: "<table>" } as const;
export const TWO_SCHEMAS = { sourceSchema: "<sourceSchema>", targetSchema: "<targetSchema>" } as const;
