import { defineCommand } from "@hana-mcp/command";
import * as z from "zod";

export const parameterPresets = defineCommand({
  name: "parameterPresets",
  aliases: ["presets"],
  category: "guidance",
  summary: 'Show a command\'s named sets of arguments, to pass as preset: "name".',
  tags: ["help"],
  related: ["examples"],
  intents: [
    "which presets does a command have",
    "recommended parameter settings for a command",
    "ready-made settings for import",
    "which presets does this command have",
    "recommended parameter combinations",
  ],
  listed: true,
  offline: true,
  effect: "read",
  resultBytes: 32_000,
  input: () => z.object({ command: z.string().min(1).optional().describe("Command name") }),
  examples: [{ title: "Every preset", args: {}, expect: "Each preset with its command and when to use it." }],
  run(args, { catalog }) {
    if (args.command === undefined) {
      const all = catalog.commands.flatMap(({ name, presets = [] }) =>
        presets.map((each) => ({ command: name, ...each })),
      );
      return { presets: all };
    }
    const { name, presets = [] } = catalog.get(args.command);
    return { command: name, presets };
  },
  nextSteps: ({ command }) => [
    command !== undefined && { why: `See the other parameters of ${command}.`, command: "examples", args: { command } },
  ],
});
