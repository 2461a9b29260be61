import { writeFile } from "node:fs/promises";
import type { Block, WriteOptions } from "../model.ts";

/** An object a line: bare for JSON Lines, in an array for JSON. */
export async function writeJson(
  path: string,
  blocks: () => AsyncIterable<Block>,
  options: WriteOptions,
): Promise<void> {
  const [open, between, close] = options.format === "json" ? ["[\n", ",\n", "\n]\n"] : ["", "\n", "\n"];
  async function* pieces(): AsyncGenerator<string> {
    let begun = false;
    for await (const { columns, rows } of blocks()) {
      if (rows.length === 0) continue;
      // Written by hand, since an object would move keys such as "2026" to the front.
      const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
      const lines = rows.map((row) => `{${row.map((cell, at) => keys[at]! + JSON.stringify(cell)).join(",")}}`);
      yield (begun ? between : open) + lines.join(between);
      begun = true;
    }
    yield begun ? close : open && "[]\n";
  }
  await writeFile(path, pieces());
}
