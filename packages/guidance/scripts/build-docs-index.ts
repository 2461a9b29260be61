import { coreCommands } from "@hana-mcp/core-catalog";
import { interpretResult } from "@hana-mcp/interpret";
import { TextIndex } from "@hana-mcp/search-index";
import { writeBuilt } from "../src/built-files.ts";
import { guidanceCommands } from "../src/index.ts";
import { loadManual } from "../src/pages/manual.ts";
import { builtInTopics, entryOf } from "../src/pages/topics.ts";
import { buildModel, recommendable } from "../src/recommend/model.ts";
import { vocabulary } from "../src/vocabulary/index.ts";
import { describedWorkflows } from "../src/workflows/match.ts";

// A server with other commands than these has to index at run time, which costs it time and memory.
const commands = [...coreCommands, ...guidanceCommands, interpretResult];
const manual = loadManual();

writeBuilt("built-manual.json", manual);
writeBuilt("built-index.json", TextIndex.build(builtInTopics(manual, commands).map(entryOf)));
writeBuilt("built-intents.json", buildModel(recommendable(commands)));
writeBuilt("built-vocabulary.json", vocabulary());
writeBuilt("built-workflows.json", buildModel(describedWorkflows()));
