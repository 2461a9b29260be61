import { defineCommand } from "@hana-mcp/command";
import * as z from "zod";
import { interpret } from "./interpret.ts";

export const interpretResult = defineCommand({
  name: "interpretResult",
  aliases: ["interpret"],
  category: "guidance",
  summary: "Judge a result's numbers against thresholds. Or add interpret: true to any call.",
  tags: ["help", "analysis"],
  useCases: ["Deciding whether a number is a problem", "Summing up a table of rows"],
  related: ["healthCheck", "dataProfile", "troubleshoot"],
  intents: [
    "what does this result mean",
    "interpret this output",
    "is this number good or bad",
    "should I worry about these figures",
    "explain the findings of that command",
    "summarize the rows I got back",
    "what should I do about this result",
    "are these values normal",
    "give me insights from this output",
    "which thresholds does it exceed",
    "was bedeutet dieses Ergebnis",
    "Ausgabe bewerten",
    "are these numbers good or bad",
    "what does this output tell me",
    "explain the result that I just got",
  ],
  listed: true,
  offline: true,
  effect: "read",
  input: () =>
    z.object({
      command: z.string().min(1).describe("Command that gave it"),
      result: z.union([z.string(), z.record(z.string(), z.unknown()), z.array(z.unknown())]).describe("Its JSON"),
    }),
  examples: [
    {
      title: "Judge a disk",
      args: { command: "disks", result: { columns: ["USAGE_TYPE", "USED_PERCENT"], rows: [["LOG", 97]] } },
      expect: "A critical concern that cites diskUsedPercent, and what to do.",
      tips: ["interpret: true on the command itself saves sending its result back."],
    },
  ],
  run({ command, result }, { catalog, allows, toCall }) {
    const interpretation = interpret(catalog.get(command).name, result);
    const recommendations = interpretation.recommendations.map(({ nextCommand, nextArguments, ...advice }) => {
      const step = { command: nextCommand, args: nextArguments };
      return nextCommand && allows(step) ? { ...advice, nextCommand, ...toCall(step) } : advice;
    });
    return { ...interpretation, recommendations };
  },
});
