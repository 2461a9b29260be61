import { setImmediate as pause } from "node:timers/promises";
import type { Database, Sql } from "@hana-mcp/command";
import { type Block, type WriteOptions, writeTable } from "@hana-mcp/tabular";
import { fileColumn } from "../kinds.ts";
import { distinctNames } from "./names.ts";

export interface SaveOptions extends WriteOptions {
  limit?: number;
  onRows?(count: number): void;
}

export interface Saved {
  rowCount: number;
  columns: string[];
  /** `limit` left rows out. */
  truncated?: true;
}

/** Asks for each item while the one before it is worked on, so that the database and this process run side by side. */
async function* readAhead<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  const iterator = items[Symbol.asyncIterator]();
  try {
    for (let current = await iterator.next(); !current.done; ) {
      const next = iterator.next();
      next.catch(() => undefined);
      await pause();
      yield current.value;
      current = await next;
    }
  } finally {
    await iterator.return?.();
  }
}

/** Streams the rows of a query into a file. */
export async function saveQuery(db: Database, query: Sql, path: string, options: SaveOptions): Promise<Saved> {
  const { limit = Infinity } = options;
  const saved: Saved = { rowCount: 0, columns: [] };
  async function* blocks(): AsyncGenerator<Block> {
    let count = 0;
    for await (const { columns, types, rows } of readAhead(db.stream(query))) {
      saved.columns = distinctNames(columns);
      if (count + rows.length > limit) [rows.length, saved.truncated] = [limit - count, true];
      else saved.truncated = undefined;
      yield { columns: saved.columns.map((name, at) => fileColumn(name, types[at]!)), rows };
      options.onRows?.((count += rows.length));
      if (saved.truncated) return;
    }
  }
  saved.rowCount = await writeTable(path, blocks, options);
  return saved;
}
