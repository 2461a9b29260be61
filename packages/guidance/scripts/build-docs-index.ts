import { mkdirSync } from "node:fs";
import { coreCommands } from "@hana-mcp/core-catalog";
import { guidanceCommands } from "../src/index.ts";
import { writeBuiltIn } from "../src/pages/built-in.ts";

const folder = new URL("../dist/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeBuiltIn(folder, [...coreCommands, ...guidanceCommands]);
