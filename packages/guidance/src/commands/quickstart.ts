import { defineCommand } from "@hana-mcp/command";
import { callOf } from "@hana-mcp/workflows";
import * as z from "zod";

const STEPS = [
  {
    command: "status",
    purpose: "See which database answers, as whom, and what the server allows.",
    tips: ["For a project's own database, pass __projectContext.projectPath on every call."],
  },
  {
    command: "version",
    purpose: "See the versions of this server and its driver.",
    tips: ["It needs no database. The database's own version is in status."],
  },
  {
    command: "schemas",
    purpose: "List the schemas that you can reach.",
    tips: ["SYS and _SYS_* belong to HANA. An HDI container's schema has a generated name."],
  },
  {
    command: "tables",
    purpose: "List the tables of the connection's schema.",
    tips: ['Pass schema for another one, and table: "*ORDER*" to filter by name.'],
  },
  {
    command: "inspectTable",
    args: { table: "<table>" },
    purpose: "Read a table's columns and keys.",
    tips: ["Take the table from the list before. Then query it with hana_query_simple."],
  },
  {
    command: "healthCheck",
    purpose: "Rate the system's health.",
    tips: ["A check that the user lacks the privilege for is unknown, never healthy."],
  },
];

export const quickstart = defineCommand({
  name: "quickstart",
  category: "guidance",
  summary: "Get the first six calls to make on a database.",
  tags: ["help", "explore"],
  related: ["recommend", "workflows"],
  listed: true,
  offline: true,
  effect: "read",
  input: () => z.object({}),
  examples: [
    { title: "Begin", args: {}, expect: "Six steps from status to healthCheck, each with its call and tips." },
  ],
  run: (_, context) => ({
    steps: STEPS.map(({ command, args = {}, purpose, tips }, at) => ({
      order: at + 1,
      command,
      purpose,
      ...callOf(command, args, context),
      tips,
    })),
  }),
  nextSteps: () => [
    { why: "After these, describe your task.", command: "recommend", args: { intent: "<task>" } },
    { why: "See the workflows.", command: "workflows" },
  ],
});
