import { type Catalog, type Context, defineCommand } from "@hana-mcp/command";
import { lookAlikes } from "@hana-mcp/search-index";
import { callOf } from "@hana-mcp/workflows";
import * as z from "zod";
import { createRecommender, type Recommendation, type Recommender } from "../recommend/recommender.ts";
import { workflowOffer } from "../workflows/match.ts";

const recommenders = new WeakMap<Catalog, Recommender>();

function recommenderOf(catalog: Catalog): Recommender {
  if (!recommenders.has(catalog)) recommenders.set(catalog, createRecommender(catalog.commands));
  return recommenders.get(catalog)!;
}

function asCall({ command: { name, summary }, confidence, words, args }: Recommendation, context: Context) {
  return {
    command: name,
    confidence,
    reasoning: `${summary}${words.length ? ` Matches: ${words.slice(0, 4).join(", ")}.` : ""}`,
    ...callOf(name, args, context),
  };
}

export const recommend = defineCommand({
  name: "recommend",
  category: "guidance",
  summary: "Describe a task or symptom; get the commands that fit, as calls to run.",
  tags: ["help"],
  related: ["search", "examples"],
  listed: true,
  offline: true,
  effect: "read",
  input: () =>
    z.object({
      intent: z.string().trim().min(1).max(20_000).describe("The request, with its names and files"),
      limit: z.int().min(1).max(50).default(3).describe("Most commands"),
    }),
  examples: [
    {
      title: "From a question to a call",
      args: { intent: "which tables are in schema SALES" },
      expect: "tables comes first, with its schema filled in.",
      tips: ["Replace each <placeholder> before you make the call."],
    },
  ],
  async run({ intent, limit }, context) {
    const found = recommenderOf(context.catalog)(intent, limit);
    const recommendations = found.map((each) => asCall(each, context));
    const [first] = found;
    if (first)
      return {
        recommendations,
        workflow: workflowOffer(intent, first, context),
        message: first.confidence === "low" ? "Nothing fits well. These come nearest." : undefined,
      };
    const names = context.catalog.commands.map(({ name }) => name);
    const nearest = /\s/.test(intent) ? [] : await lookAlikes(intent, names, 3);
    const message = "Nothing fits: no command does this. This server works on SAP HANA databases and their projects.";
    return { recommendations, message, nearest: nearest.length ? nearest : undefined };
  },
  nextSteps: ({ recommendations: [first] }, { intent }) => [
    JSON.stringify(first?.arguments ?? {}).includes('"<table>"') &&
      first?.command !== "import" && {
        why: "Find the table that is meant.",
        command: "findData",
        args: { query: intent.slice(0, 1000) },
      },
    first && { why: `See all parameters of ${first.command}.`, command: "examples", args: { command: first.command } },
    (first?.confidence ?? "low") === "low" && {
      why: "Search the pages.",
      command: "search",
      args: { query: intent.slice(0, 200) },
    },
    !first && { why: "See what is on offer.", command: "discoverCategories" },
  ],
});
