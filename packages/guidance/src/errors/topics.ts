import type { Topic } from "../pages/topics.ts";
import { COMMAND_GUIDES } from "./guides/commands.ts";
import type { Guide } from "./guides/guide.ts";
import { ERROR_GUIDES, idOf } from "./guides/index.ts";

function guideMarkdown({ causes, fix, steps, prevention }: Guide): string {
  const calls = steps.map(
    ({ why, command, args }, at) =>
      `${at + 1}. ${why} (\`${command === "workflowById" ? `workflow ${String(args?.id)}` : command}\`)`,
  );
  return [causes.map((cause) => `- ${cause}`).join("\n"), fix, calls.join("\n"), `Prevention: ${prevention}`].join(
    "\n\n",
  );
}

function page(path: string, title: string, names: readonly string[], body: () => string): Topic {
  const markdown = (): string => `# ${title}\n\n${body()}\n`;
  return { type: "doc", id: path, path, title, category: "troubleshooting", names, markdown };
}

/** A page for each error guide, and one for each command that has guides of its own. */
export function guideTopics(): Topic[] {
  return [
    ...ERROR_GUIDES.map((guide) => {
      const names = [...(guide.codes ?? []), guide.category ?? []].flat().map(String);
      const body = (): string => `${guideMarkdown(guide)}\n\nErrors: ${names.join(", ")}.`;
      // People search by the words of the message.
      const keywords = guide.wording?.source.match(/(?<!\\)[a-z]{2,}/gi) ?? [];
      return { ...page(`errors/${idOf(guide)}.md`, `Error ${idOf(guide)}: ${guide.issue}`, names, body), keywords };
    }),
    ...[...COMMAND_GUIDES].map(([name, guides]) =>
      page(`troubleshooting/${name}.md`, `Troubleshooting ${name}`, [], () =>
        guides.map((guide) => `## ${guide.issue}\n\n${guideMarkdown(guide)}`).join("\n\n"),
      ),
    ),
  ];
}
