import { discoverByCategory, discoverByTag, discoverCategories } from "./discover.ts";
import { examples } from "./examples.ts";
import { changes, kb, readMe, viewDocs } from "./manual.ts";
import { parameterPresets } from "./presets.ts";
import { recommend } from "./recommend.ts";
import { getDoc, search } from "./search.ts";

export const guidanceCommands = [
  recommend,
  examples,
  parameterPresets,
  search,
  getDoc,
  kb,
  viewDocs,
  readMe,
  changes,
  discoverCategories,
  discoverByCategory,
  discoverByTag,
] as const;
