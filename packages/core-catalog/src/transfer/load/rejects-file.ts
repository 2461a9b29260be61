import { existsSync } from "node:fs";
import { parse } from "node:path";
import type { Files } from "@hana-mcp/command";
import { type Block, type Column, writeTable } from "@hana-mcp/tabular";
import type { Rejection } from "./row-source.ts";

const ADDED = ["REJECTED_LINE", "REJECTED_COLUMN", "REJECTED_REASON"];

/** The file that the call names, or a new one beside the imported file. */
export async function rejectsPath(
  files: Files,
  imported: string,
  given: string | undefined,
  overwrite: boolean,
): Promise<string> {
  if (given !== undefined) return files.writable(given, { overwrite });
  const stem = imported.slice(0, imported.length - parse(imported).ext.length);
  for (let number = 1; ; number++) {
    const path = `${stem}.rejected${number > 1 ? `-${number}` : ""}.csv`;
    if (!existsSync(path)) return files.writable(path);
  }
}

/** Runs through `rejections`, and writes them as they come. With none, it writes no file. */
export async function saveRejections(
  files: Files,
  path: string,
  overwrite: boolean,
  sources: readonly Column[],
  rejections: AsyncGenerator<Rejection[]>,
): Promise<void> {
  let step = await rejections.next();
  while (!step.done && step.value.length === 0) step = await rejections.next();
  if (step.done) return;
  const names = [...ADDED, ...sources.map(({ name }) => name)];
  async function* blocks(): AsyncGenerator<Block> {
    for (; !step.done; step = await rejections.next()) {
      const rows = step.value.map(({ line, column = null, reason, cells }) => {
        const surplus = cells.length > sources.length;
        const own = sources.map((_, at) =>
          surplus && at === sources.length - 1 ? cells.slice(at).join(",") : (cells[at] ?? null),
        );
        return [line, column, reason, ...own];
      });
      yield { columns: names.map((name) => ({ name })), rows };
    }
  }
  try {
    await files.write(path, async (temporary) => void (await writeTable(temporary, blocks, { format: "csv" })), {
      overwrite,
    });
  } finally {
    await rejections.return(undefined);
  }
}
