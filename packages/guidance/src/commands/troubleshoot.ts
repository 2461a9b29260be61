import { type Context, defineCommand } from "@hana-mcp/command";
import { fill, type Values } from "@hana-mcp/workflows";
import * as z from "zod";
import { COMMAND_GUIDES, guidesFor } from "../errors/guides/commands.ts";
import type { Guide } from "../errors/guides/guide.ts";
import { ERROR_GUIDES, idOf } from "../errors/guides/index.ts";
import { readPasted } from "../errors/pasted.ts";

/** The code and the wording come first, and a pasted log can be long. */
const MOST_CHARACTERS = 20_000;

function issueOf({ issue, causes, fix, steps, prevention }: Guide, values: Values, { allows, toCall }: Context) {
  const calls = steps
    .map((step) => ({ ...step, args: fill(step.args ?? {}, values) }))
    .filter(allows)
    .map((step) => ({ why: step.why, ...toCall(step) }));
  return { issue, rootCauses: causes, fix, steps: calls, prevention };
}

export const troubleshoot = defineCommand({
  name: "troubleshoot",
  category: "guidance",
  summary: "Get causes and fixes for an error, or a command's usual problems.",
  tags: ["help", "troubleshooting", "errors"],
  related: ["diagnose", "privilegeError", "search"],
  listed: true,
  offline: true,
  effect: "read",
  input: () =>
    z.object({
      command: z.string().min(1).optional().describe("Command name"),
      error: z
        .union([z.string().trim().min(1), z.looseObject({})])
        .optional()
        .describe("A code or a pasted error"),
    }),
  examples: [
    {
      title: "A message from hdbsql",
      args: { error: "* 259: invalid table name: Could not find table/view ORDRES in schema SALES: line 1 col 21" },
      expect: "The guide to error 259, with calls that look for the table.",
      tips: ["Paste the whole message: its names and any GUID go into the calls."],
    },
    { title: "What goes wrong with imports", args: { command: "import" }, expect: "Each usual problem with its fix." },
  ],
  async run({ command: typed, error }, context) {
    const command = typed === undefined ? undefined : context.catalog.get(typed);
    if (!command && error === undefined) {
      const errors = ERROR_GUIDES.map((guide) => ({ error: idOf(guide), issue: guide.issue }));
      return {
        message: "Pass command or error. These have guides of their own.",
        commands: [...COMMAND_GUIDES.keys()],
        errors,
      };
    }
    const text = typeof error === "object" ? JSON.stringify(error) : error;
    const pasted = text === undefined ? undefined : await readPasted(text.slice(0, MOST_CHARACTERS));
    const guides = pasted?.guides.length ? pasted.guides : command ? guidesFor(command) : [];
    const values = { ...pasted?.values, ...(command && { command: command.name }) };
    return {
      command: command?.name,
      code: pasted?.code,
      name: pasted?.name,
      message: pasted?.guides.length === 0 ? "No guide fits this error, and it has no documented code." : undefined,
      issues: guides.map((guide) => issueOf(guide, values, context)),
    };
  },
  nextSteps: ({ issues }) => [
    issues?.length === 0 && {
      why: "If it is a symptom, get the commands that look into it.",
      command: "recommend",
      args: { intent: "<what goes wrong>" },
    },
  ],
});
