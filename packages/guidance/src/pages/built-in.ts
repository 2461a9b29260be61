import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Command } from "@hana-mcp/command";
import { type StoredIndex, TextIndex } from "@hana-mcp/search-index";
import { builtInTopics, entryOf } from "./topics.ts";

// The build writes these two beside the library's code, and an app's build copies them beside its own.
const [MANUAL_FILE, INDEX_FILE] = ["docs-manual.json", "docs-index.json"];
const CHANGELOGS = ["CHANGELOG.md", "apps/mcp-stdio/CHANGELOG.md"];

function built<Value>(name: string): Value | undefined {
  const file = new URL(name, import.meta.url);
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Value) : undefined;
}

function manualOfCheckout(): Record<string, string> {
  const at = (path: string): URL => new URL(`../../../../${path}`, import.meta.url);
  const read = (path: string): string => readFileSync(at(path), "utf8");
  const docs = existsSync(at("docs")) ? readdirSync(at("docs")).filter((name) => name.endsWith(".md")) : [];
  const changelog = CHANGELOGS.find((path) => existsSync(at(path)));
  return {
    ...Object.fromEntries(["README.md", ...docs.map((name) => `docs/${name}`)].map((path) => [path, read(path)])),
    "CHANGELOG.md": changelog ? read(changelog) : "# Changelog\n\nNo version has been released yet.\n",
  };
}

/** The manual's pages by path. A program that bundles this library without the built files has none. */
export function loadManual(): Record<string, string> {
  return import.meta.url.endsWith(".ts") ? manualOfCheckout() : (built(MANUAL_FILE) ?? {});
}

export function loadBuiltIndex(): TextIndex | undefined {
  const stored = built<StoredIndex>(INDEX_FILE);
  return stored && TextIndex.from(stored);
}

export function writeBuiltIn(folder: URL, commands: readonly Command[]): void {
  const manual = manualOfCheckout();
  const index = TextIndex.build(builtInTopics(manual, commands).map(entryOf));
  // One character beyond Latin-1 would double the memory that the file's text takes while it is parsed.
  const ascii = (value: object): string =>
    JSON.stringify(value).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync(new URL(MANUAL_FILE, folder), ascii(manual));
  writeFileSync(new URL(INDEX_FILE, folder), ascii(index));
}
