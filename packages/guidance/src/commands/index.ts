import { recommend } from "./recommend.ts";
import { changes, kb, readMe, viewDocs } from "./manual.ts";
import { parameterPresets } from "./presets.ts";
import { getDoc, search } from "./search.ts";
import { discoverByCategory, discoverByTag, discoverCategories } from "./discover.ts";
import { examples } from "./examples.ts";

export const guidanceCommands = [recommend, examples, parameterPresets, search, getDoc, kb, viewDocs, readMe, changes, discoverCategories, discoverByCategory, discoverByTag] as const;
