import type { Diagnosis } from "@hana-mcp/core-catalog";
import { run } from "./run/run.ts";

function render({ steps, mend }: Diagnosis): string {
  const lines = steps.map(({ step, status, message = "" }) =>
    `${status.padEnd(9)}${step.padEnd(15)}${message}`.trimEnd(),
  );
  return [...lines, ...(mend ? ["", "To mend it:", ...mend.map((advice) => `  - ${advice}`)] : [])].join("\n");
}

/** Runs the command of that name, and exits with 1 if a step fails. */
export async function doctor(words: string[]): Promise<void> {
  const result = await run(["doctor", ...words], (value) =>
    "steps" in value ? render(value as Diagnosis) : undefined,
  );
  if ("ok" in result && !result.ok) process.exitCode = 1;
}
