import { WORKFLOWS, type Workflow } from "@hana-mcp/workflows";
import { type Confidence, judge } from "../recommend/confidence.ts";
import { Ranker } from "../recommend/ranker.ts";

const described = (workflow: Workflow) => ({
  ...workflow,
  name: workflow.id,
  useCases: [workflow.title],
  notes: workflow.steps.map(({ command, purpose }) => `${command} ${purpose}`),
});

let ranker: Ranker<ReturnType<typeof described>> | undefined;

/** The workflows that fit a request, best first. */
export function matchWorkflows(request: string): { workflow: Workflow; confidence: Confidence }[] {
  ranker ??= new Ranker(WORKFLOWS.map(described));
  return judge(ranker.rank(request, WORKFLOWS.length)).map(({ match, confidence }) => ({ workflow: match.item, confidence }));
}
