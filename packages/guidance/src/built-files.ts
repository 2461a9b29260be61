import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** What the build writes beside the library's code. An app's build copies them beside its own. */
export type BuiltFile =
  "built-manual.json" | "built-index.json" | "built-intents.json" | "built-workflows.json" | "built-vocabulary.json";

/** Nothing if the sources are run, or a bundle was made without the file. */
export function readBuilt<Value>(name: BuiltFile): Value | undefined {
  const file = new URL(name, import.meta.url);
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Value) : undefined;
}

export function writeBuilt(name: BuiltFile, value: object): void {
  // One character beyond Latin-1 would double the memory that the file's text takes while it is parsed.
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(new URL(`../dist/${name}`, import.meta.url), JSON.stringify(value).replace(/[^ -~]/g, escaped));
}
