import type { Table } from "@hana-mcp/command";
import type { Reader, ResourceDefinition } from "./define.ts";

const MOST_PAGES = 10_000;

async function pagesOf({ run }: Reader): Promise<{ path: string; title: string; category: string }[]> {
  const pages: Table["rows"] = [];
  let cursor: string | undefined;
  do {
    const listed = await run("viewDocs", { list: true, limit: MOST_PAGES, cursor });
    pages.push(...(listed as Table).rows);
    ({ cursor } = listed);
  } while (cursor);
  return (pages as [string, string, string][]).map(([path, title, category]) => ({ path, title, category }));
}

export const docsResources: readonly ResourceDefinition[] = [
  {
    uriTemplate: "hana://docs/categories",
    name: "Categories",
    description: "The categories of commands and pages",
    mimeType: "application/json",
    async read(_, reader) {
      const pages = await pagesOf(reader);
      const categories = [...new Set(pages.map(({ category }) => category))].sort().map((name) => ({
        name,
        pages: pages.filter(({ category }) => category === name).length,
        commands: reader.catalog.commands.filter(({ category }) => category === name).map((command) => command.name),
      }));
      return { categories };
    },
  },
  {
    uriTemplate: "hana://docs/statistics",
    name: "Statistics",
    description: "How many pages, commands, examples and presets there are",
    mimeType: "application/json",
    async read(_, reader) {
      const [pages, { commands }] = [await pagesOf(reader), reader.catalog];
      return {
        pages: pages.length,
        categories: new Set(pages.map(({ category }) => category)).size,
        commands: commands.length,
        examples: commands.flatMap(({ examples }) => examples).length,
        presets: commands.flatMap(({ presets = [] }) => presets).length,
      };
    },
  },
  {
    uriTemplate: "hana://docs/{+path}",
    name: "Page",
    description: "A page of the manual, of a command (commands/NAME.md) or of a --docs folder",
    mimeType: "text/markdown",
    list: async (reader) => (await pagesOf(reader)).map(({ path, title }) => ({ name: title, values: { path } })),
    read: async ({ path }, { run }) =>
      ((await run("viewDocs", { topic: path, raw: true, limit: MOST_PAGES })) as { content: string }).content,
  },
];
