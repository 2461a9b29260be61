import type { Command } from "@hana-mcp/command";
import { type Entry, plainText, titleOf } from "@hana-mcp/search-index";
import { guideTopics } from "../errors/topics.ts";
import { workflowTopics } from "../workflows/topics.ts";
import { commandPage } from "./command-page.ts";

/** The kinds of search result, by the scope that holds them. */
export const SCOPES = {
  docs: "doc",
  commands: "command",
  workflows: "workflow",
  examples: "example",
  presets: "preset",
} as const;

/** Something that a search can find. */
export interface Topic {
  type: (typeof SCOPES)[keyof typeof SCOPES];
  /** Unique in its type. */
  id: string;
  title: string;
  category: string;
  /** Set if it is a page: it is then in the scope `docs` too, and `hana_get_doc` reads it by this path. */
  path?: string;
  /** The command that it is about. */
  command?: string;
  names?: readonly string[];
  keywords?: readonly string[];
  /** Called only to read or to index it. */
  markdown(): string;
}

export const keyOf = ({ type, id }: Topic): string => `${type}:${id}`;

export function entryOf(topic: Topic): Entry {
  const { title, names, keywords = [] } = topic;
  return { id: keyOf(topic), title, names, keywords: keywords.join(" "), text: plainText(topic.markdown()) };
}

function manualTopic([path, markdown]: [string, string]): Topic {
  return {
    type: "doc",
    id: path,
    path,
    title: titleOf(markdown) ?? path,
    category: "manual",
    markdown: () => markdown,
  };
}

function commandTopics(command: Command): Topic[] {
  const { name, category, toolName, aliases = [], tags = [], intents = [], examples, presets = [] } = command;
  const about = { category, command: name };
  return [
    {
      type: "command",
      id: name,
      path: `commands/${name}.md`,
      title: name,
      category,
      names: [toolName, ...aliases],
      keywords: [...tags, ...intents],
      markdown: () => commandPage(command),
    },
    ...examples.map(({ title, args, expect, tips = [] }, at): Topic => {
      const markdown = (): string => [`${name} ${JSON.stringify(args)} ${expect}`, ...tips].join("\n");
      return { type: "example", id: `${name}#${at + 1}`, title, ...about, markdown };
    }),
    ...presets.map((preset): Topic => {
      const markdown = (): string => `${preset.description}\n${name} ${JSON.stringify(preset.parameters)}`;
      return { type: "preset", id: `${name}#${preset.name}`, title: preset.name, ...about, markdown };
    }),
  ];
}

/** Everything built in. What is listed here is indexed, searched and, if it has a path, served as a page. */
export function builtInTopics(manual: Record<string, string>, commands: readonly Command[]): Topic[] {
  return [
    ...Object.entries(manual).map(manualTopic),
    ...commands.flatMap(commandTopics),
    ...workflowTopics(),
    ...guideTopics(),
  ];
}
