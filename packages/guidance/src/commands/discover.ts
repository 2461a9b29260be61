import { type Command, defineCommand, parameterError, type Step } from "@hana-mcp/command";
import { nearNames } from "@hana-mcp/search-index";
import * as z from "zod";

const categoryOf = ({ category }: Command): readonly string[] => [category];
const tagsOf = ({ tags = [] }: Command): readonly string[] => tags;

/** The commands that carry a label. A label that none has is an error that offers the nearest. */
function labelled(commands: readonly Command[], kind: string, typed: string, labelsOf: typeof tagsOf) {
  const found = commands.filter((command) =>
    labelsOf(command).some((label) => label.toLowerCase() === typed.toLowerCase()),
  );
  if (found.length) return found.map(({ name, summary, effect }) => ({ name, summary, effect }));
  const near = nearNames(typed, commands.flatMap(labelsOf));
  throw parameterError(`No command has the ${kind} ${typed}.`, {
    next: [
      ...near.slice(0, 2).map(({ name }) => ({ why: `The ${kind} ${name}.`, args: { [kind]: name } })),
      { why: "Search for it as a word.", command: "search", args: { query: typed, scope: "commands" } },
      { why: "List the categories.", command: "discoverCategories" },
    ],
  });
}

const seeFirst = ({ commands: [first] }: { commands: { name: string }[] }): Step[] => [
  { why: `See how to call ${first!.name}.`, command: "examples", args: { command: first!.name } },
];

export const discoverCategories = defineCommand({
  name: "discoverCategories",
  category: "guidance",
  summary: "List the categories of commands, with their members.",
  tags: ["help"],
  intents: [
    "what kinds of commands are there",
    "what can this server do",
    "overview of the tool's capabilities",
    "what can you help me with",
    "which groups of tools do you offer",
    "give me a tour of the available commands",
    "was kannst du alles",
  ],
  offline: true,
  effect: "read",
  input: () => z.object({}),
  examples: [{ title: "What is on offer", args: {}, expect: "Each category with the names of its commands." }],
  run: (_, { catalog: { commands } }) => ({
    categories: [...new Set(commands.flatMap(categoryOf))].sort().map((name) => ({
      name,
      commands: commands.filter(({ category }) => category === name).map((command) => command.name),
    })),
  }),
  nextSteps: () => [
    { why: "See what a category's commands do.", command: "discoverByCategory", args: { category: "<category>" } },
  ],
});

export const discoverByCategory = defineCommand({
  name: "discoverByCategory",
  category: "guidance",
  summary: "List the commands of a category.",
  offline: true,
  effect: "read",
  input: () => z.object({ category: z.string().min(1).max(200).describe("From discoverCategories") }),
  examples: [
    { title: "The schema tools", args: { category: "schema-tools" }, expect: "tables, views and their like." },
  ],
  run: ({ category }, { catalog }) => ({
    category,
    commands: labelled(catalog.commands, "category", category, categoryOf),
  }),
  nextSteps: seeFirst,
});

export const discoverByTag = defineCommand({
  name: "discoverByTag",
  category: "guidance",
  summary: "List the commands that have a tag.",
  offline: true,
  effect: "read",
  input: () => z.object({ tag: z.string().min(1).max(200).describe("Such as catalog or performance") }),
  examples: [{ title: "What reads the catalog", args: { tag: "catalog" }, expect: "schemas, tables and their like." }],
  run: ({ tag }, { catalog }) => ({ tag, commands: labelled(catalog.commands, "tag", tag, tagsOf) }),
  nextSteps: seeFirst,
});
