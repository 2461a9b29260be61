import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { referencePages } from "@hana-mcp/guidance";
import { builtInCommands } from "../src/built-in.ts";

const docs = new URL("../../../docs/", import.meta.url);
rmSync(new URL("commands", docs), { recursive: true, force: true });
mkdirSync(new URL("commands", docs), { recursive: true });
for (const [path, markdown] of Object.entries(referencePages(builtInCommands)))
  writeFileSync(new URL(path, docs), markdown);
