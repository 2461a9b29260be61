import { defineCommand, parameterError, type Step } from "@hana-mcp/command";
import * as z from "zod";
import { WORKFLOWS } from "./catalog/index.ts";
import type { Workflow } from "./catalog/workflow.ts";
import { callOf, fill } from "./steps.ts";
import { TEMPLATES } from "./templates.ts";
import { valuesFor, valuesParameter } from "./values.ts";

const guidance = {
  category: "guidance",
  tags: ["help", "workflow"],
  listed: true,
  offline: true,
  effect: "read",
} as const;

const asId = (typed: string): string =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

export const headingOf = ({ id, title, tags }: Workflow) => ({ id, title, tags });

export function openWorkflow({ id, title }: Pick<Workflow, "id" | "title">): Step {
  return { why: `See the steps of: ${title}.`, command: "workflowById", args: { id } };
}

export const workflows = defineCommand({
  ...guidance,
  name: "workflows",
  summary: "List the workflows: the steps of common tasks.",
  related: ["workflowById", "searchWorkflows"],
  input: () => z.object({}),
  examples: [{ title: "All workflows", args: {}, expect: "Each workflow's id, title and tags." }],
  run: () => ({ workflows: WORKFLOWS.map(headingOf) }),
  nextSteps: () => [openWorkflow({ id: "<id>", title: "one of them" })],
});

export const workflowById = defineCommand({
  ...guidance,
  name: "workflowById",
  summary: "Get a workflow's steps, as calls for you to run.",
  related: ["workflows", "searchWorkflows"],
  input: () => z.object({ id: z.string().min(1).max(200).describe("Workflow id"), values: valuesParameter() }),
  examples: [
    {
      title: "A quality check of one table",
      args: { id: "data-quality-check", values: { schema: "SALES", table: "CUSTOMERS" } },
      expect: "Five calls on SALES.CUSTOMERS, each with what to look for.",
      tips: ["missingValues says what each remaining <placeholder> stands for."],
    },
  ],
  run({ id, values: given }, context) {
    const workflow = WORKFLOWS.find((each) => each.id === asId(id));
    if (!workflow)
      throw parameterError(`There is no workflow ${id}.`, {
        next: [
          { why: "Search for it.", command: "searchWorkflows", args: { query: id } },
          { why: "List them all.", command: "workflows" },
        ],
      });
    const { values, ...gaps } = valuesFor(workflow.steps, given);
    const steps = workflow.steps.map((step) => {
      const parameters = fill(step.parameters, values);
      return { ...step, parameters, ...callOf(step.command, parameters, context) };
    });
    return { ...headingOf(workflow), summary: workflow.summary, ...gaps, steps };
  },
});

export const conversationTemplates = defineCommand({
  ...guidance,
  name: "conversationTemplates",
  summary: "List the outlines for whole conversations.",
  related: ["getTemplate", "workflows"],
  input: () => z.object({}),
  examples: [{ title: "All templates", args: {}, expect: "Five scenarios, each with its title and summary." }],
  run: () => ({ templates: TEMPLATES.map(({ scenario, title, summary }) => ({ scenario, title, summary })) }),
  nextSteps: () => [{ why: "Get one of them.", command: "getTemplate", args: { scenario: "<scenario>" } }],
});

export const getTemplate = defineCommand({
  ...guidance,
  name: "getTemplate",
  summary: "Get a conversation's phases, steps and tips.",
  related: ["conversationTemplates", "workflowById"],
  input: () =>
    z.object({
      scenario: z.string().min(1).max(200).describe("Such as troubleshooting"),
      values: valuesParameter().meta({ description: "A value for each <placeholder>", unlisted: true }),
    }),
  examples: [
    {
      title: "Explore the sales data",
      args: { scenario: "data-exploration", values: { schema: "SALES", table: "ORDERS" } },
      expect: "Three phases of calls, and tips.",
    },
  ],
  run({ scenario, values: given }, context) {
    const template = TEMPLATES.find((each) => each.scenario === asId(scenario));
    if (!template) {
      const known = TEMPLATES.map((each) => each.scenario).join(", ");
      throw parameterError(`There is no template ${scenario}. There are: ${known}.`, {
        next: [{ why: "See what each is for.", command: "conversationTemplates" }],
      });
    }
    const { values, ...gaps } = valuesFor(
      template.phases.flatMap(({ steps }) => steps),
      given,
    );
    let order = 0;
    const phases = template.phases.map(({ title, steps }, at) => ({
      phase: at + 1,
      title,
      steps: steps.map(({ command, parameters, purpose, lookFor, stopIf }) => ({
        order: ++order,
        command,
        purpose,
        expectedOutcome: lookFor,
        stopIf,
        ...callOf(command, fill(parameters, values), context),
      })),
    }));
    return { ...template, ...gaps, phases };
  },
});

export const workflowCommands = [workflows, workflowById, conversationTemplates, getTemplate] as const;
