import { type Command, defineCommand, jsonSchemaOf } from "@hana-mcp/command";
import * as z from "zod";
import { find } from "../pages/find.ts";
import { searchWords } from "./search.ts";

export const examples = defineCommand({
  name: "examples",
  aliases: ["example"],
  category: "guidance",
  summary: "Show a command's parameters and calls to copy. With no command, list them all.",
  tags: ["help"],
  related: ["parameterPresets", "recommend"],
  intents: [
    "show usage examples of a command",
    "which parameters does this command take",
    "what arguments and options can I pass",
    "give me an example call to copy",
    "how is this command called",
    "help for a command",
    "list all commands",
    "Beispiele für einen Befehl",
    "how do I call the import command",
    "what options does export take",
    "give me a sample invocation of this tool",
    "which arguments does dataProfile accept",
  ],
  listed: true,
  offline: true,
  effect: "read",
  resultBytes: 32_000,
  input: () =>
    z.object({
      command: z.string().min(1).optional().describe("Command name"),
      query: searchWords().optional().meta({ description: "Find examples by these words", unlisted: true }),
      search: z.boolean().optional().meta({ description: "Read command as words to find", unlisted: true }),
      limit: z.int().min(1).optional().meta({ description: "Most examples", unlisted: true }),
    }),
  refused: { format: "The answer is always JSON." },
  examples: [
    {
      title: "How to list tables",
      args: { command: "tables" },
      expect: "The parameters of tables, and calls that run as they stand.",
    },
  ],
  async run(args, context) {
    const { catalog, toCall } = context;
    const callsOf = ({ name, examples: all }: Command) =>
      all.map(({ title, args: given, expect, tips }) => ({
        title,
        ...toCall({ command: name, args: given }),
        expect,
        tips,
      }));
    const words = [args.command, args.query].filter(Boolean).join(" ");
    if (words && (args.search || args.query)) {
      const { results } = await find(
        { query: words, scope: "examples", limit: Math.min(args.limit ?? 10, 100) },
        context,
      );
      const found = results.map(
        ({ command, title }) => callsOf(catalog.get(command!)).find((call) => call.title === title)!,
      );
      return { examples: found };
    }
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
      examples: callsOf(command).slice(0, args.limit),
      presets: command.presets?.map(({ name }) => name),
    };
  },
});
