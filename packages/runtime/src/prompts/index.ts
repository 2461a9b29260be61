import { type Call, parameterError } from "@hana-mcp/command";
import { PLACEHOLDERS, placeholdersIn, TEMPLATES, type Values } from "@hana-mcp/workflows";
import type { Reader } from "../resources/define.ts";
import { promptText, stepLines } from "./text.ts";

/** A request that a person picks from a menu, as plain data. */
export interface Prompt {
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
}

interface PromptDefinition extends Prompt {
  text(values: Values, reader: Reader): Promise<string>;
}

const argumentsOf = (optional: readonly string[], required: readonly string[] = []): Prompt["arguments"] =>
  [...required, ...optional].map((name) => ({
    name,
    description: PLACEHOLDERS[name]!,
    required: required.includes(name),
  }));

function fromWorkflow(id: string): PromptDefinition["text"] {
  return async (values, { run }) => {
    const { title, summary, steps, missingValues } = await run("workflowById", { id, values });
    return promptText(`${title}. ${summary}`, stepLines(steps), missingValues);
  };
}

function templatePrompts(): PromptDefinition[] {
  return TEMPLATES.map(({ scenario, title, summary, phases: outline }) => ({
    name: scenario,
    description: summary,
    arguments: argumentsOf(placeholdersIn(outline.flatMap(({ steps }) => steps))),
    async text(values, { run }) {
      const { phases, tips, missingValues } = await run("getTemplate", { scenario, values });
      const lines = phases.flatMap(({ title: phase, steps }) => [
        `## ${phase}`,
        ...stepLines(steps.map((step) => ({ ...step, lookFor: step.expectedOutcome }))),
      ]);
      const task = `${title}. ${summary} Tell me what you found after each phase.`;
      return promptText(task, [...lines, "## Tips", ...tips.map((tip) => `- ${tip}`)], missingValues);
    },
  }));
}

/** hana-cli's prompts, by its names and arguments. */
function taskPrompts(): PromptDefinition[] {
  const asStep = ({ why, ...call }: Call & { why: string }) => ({ purpose: why, ...call });
  return [
    {
      name: "explore-database",
      description: "Get to know a schema.",
      arguments: argumentsOf(["schema"]),
      text: fromWorkflow("explore-schema"),
    },
    {
      name: "import-data",
      description: "Load a file into a table safely.",
      arguments: argumentsOf(["table", "schema"], ["filename"]),
      text: fromWorkflow("safe-import"),
    },
    {
      name: "export-data",
      description: "Write a table to a file.",
      arguments: argumentsOf(["schema", "format"], ["table"]),
      text: fromWorkflow("export-data"),
    },
    {
      name: "validate-data-quality",
      description: "Find a table's missing values, duplicates and orphans.",
      arguments: argumentsOf(["schema"], ["table"]),
      text: fromWorkflow("data-quality-check"),
    },
    {
      name: "troubleshoot-connection",
      description: "Find out why the database cannot be reached.",
      arguments: [],
      async text(_, { run }) {
        const { issues = [] } = await run("troubleshoot", { command: "status" });
        const lines = issues.flatMap(({ issue, rootCauses, fix, steps }) => [
          `## ${issue}`,
          ...rootCauses.map((cause) => `- ${cause}`),
          fix,
          ...stepLines(steps.map(asStep)),
        ]);
        return promptText(
          "Mend the connection to SAP HANA. Call hana_status once, then follow the section that fits its answer.",
          lines,
        );
      },
    },
    {
      name: "quickstart",
      description: "Make the first six calls on a database.",
      arguments: [],
      text: async (_, { run }) =>
        promptText("Show me around this SAP HANA database.", stepLines((await run("quickstart")).steps)),
    },
  ];
}

const definitions = (): PromptDefinition[] => [...templatePrompts(), ...taskPrompts()];

export function listPrompts(): Prompt[] {
  return definitions().map(({ text: _text, ...prompt }) => prompt);
}

/** Throws a `CommandError` if there is no such prompt, or a required argument is missing. */
export async function getPrompt(
  name: string,
  values: Values,
  reader: Reader,
): Promise<{ description: string; text: string }> {
  const prompt = definitions().find((each) => each.name === name);
  if (!prompt) throw parameterError("No prompt has this name. See prompts/list.");
  const missing = prompt.arguments.find((argument) => argument.required && !values[argument.name]);
  if (missing) throw parameterError(`The prompt ${name} needs ${missing.name}.`);
  return { description: prompt.description, text: await prompt.text(values, reader) };
}
