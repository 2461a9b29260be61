import { statSync } from "node:fs";
import { type Context, messageOf } from "@hana-mcp/command";
import { extensionOf } from "../shared/languages.ts";
import { pacer, throttled } from "../shared/pace.ts";
import { bytesOf, hashOf } from "../shared/text.ts";
import { type Database, withDatabase } from "./database.ts";
import { embedderOf } from "./embeddings.ts";
import { type Content, contentOf } from "./extract.ts";
import { isHidden, type Scope } from "./scope.ts";
import { embedMissing } from "./vectors.ts";
import { searchableOf } from "./words.ts";

export interface Source {
  /** Where it is on disk. */
  path: string;
  /** Its way from the project or the repository. */
  file: string;
}

export interface Update {
  scope: Scope;
  /** Empty for the project's own files. */
  origin: string;
  sources: readonly Source[];
  /** Left out, documents keep theirs. */
  metadata?: Record<string, unknown>;
  dryRun: boolean;
  /** A file that cannot be read fails the call, since it is all that was asked for. */
  strict?: boolean;
}

export interface Updated {
  project: string;
  dryRun: boolean;
  indexed: number;
  unchanged: number;
  removed: number;
  chunks: number;
  skippedCount: number;
  skipped: { path: string; reason: string }[];
  warnings?: string[];
  ranking?: string;
}

interface Known {
  id: number;
  name: string;
  origin: string;
  file: string;
  stamp: string;
  hash: string;
  metadata: string;
}

const MOST_NAMED = 20;

export const FULL_TEXT_ONLY =
  "No embeddings endpoint is set (--embedding-url, --embedding-model), so ranking is by full text only.";

export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";
}

function store(
  db: Database,
  { name, origin, file, stamp, hash, metadata }: Omit<Known, "id">,
  { chunks, facts }: Content,
): void {
  db.transaction(() => {
    db.run("DELETE FROM documents WHERE name = ?", name);
    const allFacts = JSON.stringify({ extension: extensionOf(file), ...facts });
    const document = db.run(
      "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
      name,
      origin,
      file,
      stamp,
      hash,
      allFacts,
      metadata,
      new Date().toISOString(),
    );
    for (const [at, { text, place }] of chunks.entries()) {
      const id = db.run("INSERT INTO chunks VALUES (NULL, ?, ?, ?)", document, JSON.stringify(place), text);
      // A search for a file's name finds its start.
      db.run("INSERT INTO words (rowid, text) VALUES (?, ?)", id, searchableOf(at ? text : `${file}\n${text}`));
    }
  });
}

async function updateText(db: Database, update: Update, context: Context): Promise<Updated> {
  const { scope, origin, sources, dryRun } = update;
  const result: Updated = {
    project: scope.project,
    dryRun,
    indexed: 0,
    unchanged: 0,
    removed: 0,
    chunks: 0,
    skippedCount: 0,
    skipped: [],
  };
  const unseen = new Map(
    db
      .all<Known>("SELECT id, name, origin, file, stamp, hash, metadata FROM documents")
      .map((known) => [known.name, known]),
  );
  const [pause, progress] = [pacer(context.signal), throttled(context.progress)];
  for (const [at, { path, file }] of sources.entries()) {
    await pause();
    progress(at, sources.length, `Reading ${file}`);
    const name = origin ? `${origin}:${file}` : file;
    const known = unseen.get(name);
    const [stamp, metadata] = [
      stampOf(path),
      update.metadata ? JSON.stringify(update.metadata) : (known?.metadata ?? "{}"),
    ];
    let [hash, content]: [string?, Content?] = [known?.hash];
    try {
      const bytes = known?.stamp === stamp ? undefined : bytesOf(path);
      if (bytes && (hash = hashOf(bytes)) !== known?.hash) content = await contentOf(file, bytes);
    } catch (error) {
      if (update.strict) throw error;
      if (result.skippedCount++ < MOST_NAMED) result.skipped.push({ path: file, reason: messageOf(error) });
      continue;
    }
    unseen.delete(name);
    result[content ? "indexed" : "unchanged"]++;
    result.chunks += content?.chunks.length ?? 0;
    if (content?.warning && (result.warnings ??= []).length < MOST_NAMED)
      result.warnings.push(`${file}: ${content.warning}`);
    if (dryRun) continue;
    if (content) store(db, { name, origin, file, stamp, hash: hash!, metadata }, content);
    else if (stamp !== known?.stamp || metadata !== known.metadata)
      db.run("UPDATE documents SET stamp = ?, metadata = ? WHERE name = ?", stamp, metadata, name);
  }
  const isCovered = (known: Known): boolean =>
    known.origin === origin && (Boolean(origin) || !scope.way || `${known.file}/`.startsWith(`${scope.way}/`));
  // What has been excluded since must not be sent to an endpoint either.
  const gone = [...unseen.values()].filter((known) => isCovered(known) || isHidden(context.files, scope, known.file));
  if (!dryRun) db.transaction(() => gone.map(({ name }) => db.run("DELETE FROM documents WHERE name = ?", name)));
  return { ...result, removed: gone.length };
}

/** Brings the index in line with these files, and touches only what has changed. */
export function updateIndex(update: Update, context: Context): Promise<Updated> {
  const embedder = embedderOf(context);
  const count = update.sources.length;
  context.log("info", `Indexing ${count} files.`);
  return withDatabase(context.settings, update.scope.project, !update.dryRun, async (db) => {
    const result = await updateText(db, update, context);
    if (!embedder) return { ...result, ranking: "full-text", note: FULL_TEXT_ONLY };
    const report = throttled((done: number, total: number) =>
      context.progress(count + done, count + total, "Embedding"),
    );
    return {
      ...result,
      ranking: "hybrid",
      model: embedder.model,
      ...(update.dryRun ? {} : await embedMissing(db, embedder, context, report)),
    };
  });
}
