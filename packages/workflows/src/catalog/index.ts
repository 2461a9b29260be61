import { analysis } from "./analysis.ts";
import { development } from "./development.ts";
import { loading } from "./loading.ts";
import { operations } from "./operations.ts";
import { quality } from "./quality.ts";
import { security } from "./security.ts";
import type { Workflow } from "./workflow.ts";

export const WORKFLOWS: readonly Workflow[] = [
  ...analysis,
  ...quality,
  ...loading,
  ...development,
  ...operations,
  ...security,
];
