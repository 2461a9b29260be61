import { PLACEHOLDERS, placeholdersIn, WORKFLOWS, type Workflow } from "@hana-mcp/workflows";
import type { Topic } from "../pages/topics.ts";

function workflowPage({ title, summary, steps }: Workflow): string {
  const items = steps.map(
    ({ command, parameters, purpose, lookFor, stopIf }, at) =>
      `${at + 1}. ${purpose} Look for: ${lookFor}${stopIf ? ` Stop if: ${stopIf}` : ""}\n   \`${command} ${JSON.stringify(parameters)}\``,
  );
  const values = placeholdersIn(steps).map((name) => `- \`<${name}>\`: ${PLACEHOLDERS[name]}`);
  return `${[`# ${title}`, summary, items.join("\n"), values.join("\n")].join("\n\n").trimEnd()}\n`;
}

export function workflowTopics(): Topic[] {
  return WORKFLOWS.map((workflow) => ({
    type: "workflow",
    id: workflow.id,
    path: `workflows/${workflow.id}.md`,
    title: workflow.title,
    category: "workflows",
    names: [workflow.id],
    keywords: [...workflow.tags, ...workflow.intents],
    markdown: () => workflowPage(workflow),
  }));
}
