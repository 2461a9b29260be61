import { discoverByCategory, discoverByTag, discoverCategories } from "./discover.ts";
import { examples } from "./examples.ts";

export const guidanceCommands = [examples, discoverCategories, discoverByCategory, discoverByTag] as const;
