import type { Context } from "@hana-mcp/command";
import { placeholdersIn, WORKFLOWS, type Workflow } from "@hana-mcp/workflows";
import { readBuilt } from "../built-files.ts";
import { type Confidence, judge } from "../recommend/confidence.ts";
import type { StoredModel } from "../recommend/model.ts";
import { Ranker } from "../recommend/ranker.ts";
import type { Recommendation } from "../recommend/recommender.ts";

export const describedWorkflows = () =>
  WORKFLOWS.map((workflow) => ({
    ...workflow,
    name: workflow.id,
    useCases: [workflow.title],
    notes: workflow.steps.map(({ command, purpose }) => `${command} ${purpose}`),
  }));

let ranker: Ranker<ReturnType<typeof describedWorkflows>[number]> | undefined;

/** The workflows that fit a request, best first. */
export function matchWorkflows(
  request: string,
  most: number = WORKFLOWS.length,
): { workflow: Workflow; confidence: Confidence }[] {
  ranker ??= new Ranker(describedWorkflows(), readBuilt<StoredModel>("built-workflows.json"));
  return judge(ranker.rank(request, most)).map(({ match, confidence }) => ({
    workflow: match.item,
    confidence,
  }));
}

/** A workflow that fits the request and uses the recommended command, with the names that the request gave. */
export function workflowOffer(request: string, { command, args }: Recommendation, { toCall }: Context) {
  const best = matchWorkflows(request, 3).find(
    ({ workflow, confidence }) => confidence !== "low" && workflow.steps.some((step) => step.command === command.name),
  );
  if (!best) return undefined;
  const { id, title, steps } = best.workflow;
  const named = placeholdersIn(steps).filter((name) => typeof args[name] === "string" && args[name] !== `<${name}>`);
  const values = named.length ? Object.fromEntries(named.map((name) => [name, args[name]])) : undefined;
  return { id, title, ...toCall({ command: "workflowById", args: { id, values } }) };
}
