import { defineCommand } from "@hana-mcp/command";
import { headingOf, openWorkflow, WORKFLOWS } from "@hana-mcp/workflows";
import * as z from "zod";
import { matchWorkflows } from "../workflows/match.ts";
import { searchWords } from "./search.ts";

const MOST_BY_PURPOSE = 5;

export const searchWorkflows = defineCommand({
  name: "searchWorkflows",
  category: "guidance",
  summary: "Find workflows by tag or purpose.",
  tags: ["help", "workflow"],
  related: ["workflows", "workflowById"],
  listed: true,
  offline: true,
  effect: "read",
  input: () =>
    z.object({
      tag: z.string().trim().min(1).max(200).optional().describe("Such as security"),
      query: searchWords().optional().describe("The purpose"),
    }),
  examples: [
    { title: "By tag", args: { tag: "performance" }, expect: "performance-baseline, slow-query and their like." },
    { title: "By purpose", args: { query: "the application hangs" }, expect: "blocked-sessions comes first." },
  ],
  run({ tag, query }) {
    const sought = tag?.toLowerCase().replace(/[\s_]+/g, "-");
    const tagged = WORKFLOWS.filter(({ tags }) => sought === undefined || tags.includes(sought));
    // A tag that no workflow has is read as a purpose.
    const [among, purpose] = tagged.length ? [tagged, query] : [WORKFLOWS, `${tag} ${query ?? ""}`];
    const ids = purpose === undefined ? undefined : matchWorkflows(purpose).map(({ workflow }) => workflow.id);
    const found = ids?.flatMap((id) => among.filter((each) => each.id === id)).slice(0, MOST_BY_PURPOSE) ?? among;
    return {
      workflows: found.map((workflow) => ({ ...headingOf(workflow), summary: workflow.summary })),
      tags: found.length ? undefined : [...new Set(WORKFLOWS.flatMap(({ tags }) => tags))].sort(),
    };
  },
  nextSteps: ({ workflows: [first] }) => [
    first ? openWorkflow(first) : { why: "List them all.", command: "workflows" },
  ],
});
