import { defineCommand, type Step } from "@hana-mcp/command";
import * as z from "zod";
import { type Found, find, readPage } from "../pages/find.ts";
import { type Portion, portionOf } from "../pages/portion.ts";
import { SCOPES } from "../pages/topics.ts";

export const searchWords = (): z.ZodString => z.string().trim().min(1).max(2000);

function open({ type, id, title, section, command }: Found): Step {
  if (type === "doc") return { why: `Read ${title}.`, command: "getDoc", args: { path: id, section } };
  if (type === "workflow") return { why: `See the steps of ${title}.`, command: "workflowById", args: { id } };
  const name = command ?? id;
  return type === "preset"
    ? { why: `See the presets of ${name}.`, command: "parameterPresets", args: { command: name } }
    : { why: `See how to call ${name}.`, command: "examples", args: { command: name } };
}

export function afterSearch({
  results: [first],
  suggestions = [],
}: {
  results: Found[];
  suggestions?: string[];
}): Step[] {
  if (first) return [open(first)];
  return suggestions.slice(0, 2).map((query) => ({ why: `Search for ${query}.`, command: "search", args: { query } }));
}

export function readOn({ path, next }: { path: string } & Portion): Step[] {
  return next ? [{ why: "Read on.", command: "getDoc", args: { path, section: next } }] : [];
}

export const search = defineCommand({
  name: "search",
  category: "guidance",
  summary: "Search the manual, commands, workflows, examples and presets.",
  tags: ["help", "documentation"],
  related: ["getDoc", "recommend"],
  listed: true,
  offline: true,
  effect: "read",
  input: () =>
    z.object({
      query: searchWords().describe("Words or a name"),
      scope: z
        .enum(["all", ...(Object.keys(SCOPES) as (keyof typeof SCOPES)[])])
        .default("all")
        .describe("Where"),
      category: z.string().min(1).max(200).optional().describe("Only this category"),
      limit: z.int().min(1).max(100).default(10).describe("Most results"),
    }),
  refused: { docType: "Narrow the search with scope or category." },
  examples: [
    {
      title: "Commands about views",
      args: { query: "views", scope: "commands" },
      expect: "views, then its neighbours.",
    },
  ],
  run: (args, context) => find(args, context),
  nextSteps: afterSearch,
});

export const getDoc = defineCommand({
  name: "getDoc",
  category: "guidance",
  summary: "Read a page; a long one comes by section.",
  tags: ["help", "documentation"],
  related: ["search"],
  listed: true,
  offline: true,
  effect: "read",
  resultBytes: 40_000,
  input: () =>
    z.object({
      path: z.string().min(1).max(1000).describe("A page's id from hana_search"),
      section: z.string().min(1).max(300).optional().describe("A heading"),
    }),
  examples: [
    {
      title: "One section of a command's page",
      args: { path: "commands/tables.md", section: "Parameters" },
      expect: "The parameters of tables, and the page's other sections.",
    },
  ],
  async run({ path, section }, context) {
    // Links between pages name a section after the path.
    const [, linked = path, anchor] = /^(.+\.md)#(.+)$/.exec(path) ?? [];
    const { markdown, ...page } = await readPage(linked, context);
    return { ...page, ...portionOf(markdown, section ?? anchor) };
  },
  nextSteps: readOn,
});
