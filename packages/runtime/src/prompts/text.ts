import type { Call } from "@hana-mcp/command";
import type { Values } from "@hana-mcp/workflows";

interface ShownStep extends Call {
  order?: number;
  purpose: string;
  lookFor?: string;
  stopIf?: string;
  refused?: string;
}

/** The caller's values appear only inside a call's JSON, where they stay text. */
export function stepLines(steps: readonly ShownStep[]): string[] {
  return steps.map(({ order, purpose, tool, arguments: args, lookFor, stopIf, refused }, at) =>
    [
      `${order ?? at + 1}. ${purpose}`,
      `${tool} ${JSON.stringify(args)}`,
      lookFor && `Look for: ${lookFor}`,
      stopIf && `Stop if: ${stopIf}`,
      refused,
    ]
      .filter(Boolean)
      .join("\n   "),
  );
}

export function promptText(task: string, lines: readonly string[], missing: Values = {}): string {
  const meanings = Object.entries(missing).map(([name, meaning]) => `- <${name}>: ${meaning}`);
  const rules =
    "Take each <placeholder> from an earlier result, or ask me for it. Ask me before any call that changes something.";
  return [task, lines.join("\n"), [rules, ...meanings].join("\n")].join("\n\n");
}
