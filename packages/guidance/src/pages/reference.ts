import type { Command } from "@hana-mcp/command";
import { commandPage, markdownTable } from "./command-page.ts";

const GENERATED = "<!-- Written by `npm run docs` from the command definitions. -->";
const INTRODUCTION =
  "Run a command with `hana_execute` if it only reads, and with `hana_apply` otherwise. Each also answers under its " +
  "tool name, and on the command line as `hana-mcp run NAME`. Beside its own parameters, each takes " +
  "`__projectContext`, `limit`, `preset`, `interpret` and `confirm`.";

/** The command reference as files, by their path in the manual's folder: an overview, and a page per category. */
export function referencePages(commands: readonly Command[]): Record<string, string> {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const overview = [GENERATED, "# Commands", INTRODUCTION];
  const pages: Record<string, string> = {};
  for (const category of [...new Set(commands.map((command) => command.category))].sort()) {
    const members = sorted.filter((command) => command.category === category);
    const path = `commands/${category}.md`;
    const rows = members.map(({ name, effect, summary }) => [
      `[${name}](${path}#${name.toLowerCase()})`,
      effect,
      summary,
    ]);
    overview.push(`## ${category}`, markdownTable(["Command", "Effect", "What it does"], rows));
    pages[path] = [`${GENERATED}\n`, `# ${category}\n`, ...members.map((command) => commandPage(command, 2))].join(
      "\n",
    );
  }
  return { "commands.md": `${overview.join("\n\n")}\n`, ...pages };
}
