import { workflowCommands } from "@hana-mcp/workflows";
import { discoverByCategory, discoverByTag, discoverCategories } from "./discover.ts";
import { examples } from "./examples.ts";
import { changes, kb, readMe, viewDocs } from "./manual.ts";
import { parameterPresets } from "./presets.ts";
import { quickstart } from "./quickstart.ts";
import { recommend } from "./recommend.ts";
import { getDoc, search } from "./search.ts";
import { searchWorkflows } from "./search-workflows.ts";
import { troubleshoot } from "./troubleshoot.ts";

export const guidanceCommands = [
  recommend,
  examples,
  parameterPresets,
  quickstart,
  troubleshoot,
  ...workflowCommands,
  searchWorkflows,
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
