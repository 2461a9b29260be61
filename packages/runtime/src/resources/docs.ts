import type { ResourceDefinition } from "./define.ts";

export const docsResources: readonly ResourceDefinition[] = [
  {
    uriTemplate: "hana://docs/categories",
    name: "Categories",
    description: "The categories of commands, with their members",
    mimeType: "application/json",
    read: (_, { run }) => run("discoverCategories"),
  },
];
