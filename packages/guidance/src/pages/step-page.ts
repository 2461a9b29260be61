import type { Arguments } from "@hana-mcp/command";

/** A step as an item of a numbered list. */
export function stepMarkdown(at: number, text: string, command: string, args: Arguments = {}): string {
  return `${at + 1}. \`${command} ${JSON.stringify(args)}\`: ${text}`;
}
