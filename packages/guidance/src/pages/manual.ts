import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readBuilt } from "../built-files.ts";

const CHANGELOGS = ["CHANGELOG.md", "apps/mcp-stdio/CHANGELOG.md"];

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
  return import.meta.url.endsWith(".ts") ? manualOfCheckout() : (readBuilt("built-manual.json") ?? {});
}
