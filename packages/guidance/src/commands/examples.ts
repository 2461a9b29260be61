import { defineCommand, jsonSchemaOf } from "@hana-mcp/command";
import * as z from "zod";

export const examples = defineCommand({
  name: "examples",
  aliases: ["example"],
  category: "guidance",
  summary: "Show a command's parameters and calls to copy. With no command, list them all.",
  listed: true,
  offline: true,
  effect: "read",
  resultBytes: 32_000,
  input: () => z.object({ command: z.string().min(1).optional().describe("Command name") }),
  examples: [
    {
      title: "How to list tables",
      args: { command: "tables" },
      expect: "The parameters of tables, and calls that run as they stand.",
    },
  ],
  run(args, { catalog, toCall }) {
    if (args.command === undefined)
      return { commands: catalog.commands.map(({ name, category, effect }) => ({ name, category, effect })) };
    const command = catalog.get(args.command);
    const { properties, required = [] } = jsonSchemaOf(command.input());
    return {
      command: command.name,
      summary: command.summary,
      effect: command.effect,
      notes: command.notes,
      parameters: Object.fromEntries(
        Object.entries(properties).map(([name, schema]) => [
          name,
          required.includes(name) ? { ...schema, required: true } : schema,
        ]),
      ),
      examples: command.examples.map(({ title, args: given, expect, tips }) => ({
        title,
        ...toCall({ command: command.name, args: given }),
        expect,
        tips,
      })),
    };
  },
});
