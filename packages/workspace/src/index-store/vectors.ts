import { CommandError, type Context } from "@hana-mcp/command";
import type { Database } from "./database.ts";
import type { Embedder } from "./embeddings.ts";

export interface Model {
  name: string;
  dimensions: number;
}

const BATCH = 64;

export const modelOf = (db: Database): Model | undefined => db.all<Model>("SELECT name, dimensions FROM model")[0];

export const countUnembedded = (db: Database): number => db.count("chunks") - db.count("signs");

export const blobOf = (vector: Float32Array): Uint8Array => new Uint8Array(vector.buffer);

/** One bit a dimension: enough to pick candidates from a large index. */
export function signsOf(vector: Float32Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(vector.length / 64) * 8);
  for (let at = 0; at < vector.length; at++) if (vector[at]! > 0) bits[at >> 3]! |= 1 << (at & 7);
  return bits;
}

/** Vectors of another model are dropped in the same transaction, so that two are never mixed. Returns whether any were. */
function save(db: Database, name: string, ids: readonly number[], vectors: readonly Float32Array[]): boolean {
  return db.transaction(() => {
    const [old, dimensions] = [modelOf(db), vectors[0]!.length];
    const differs = old?.name !== name || old.dimensions !== dimensions;
    if (differs) {
      for (const table of ["vectors", "signs", "model"]) db.run(`DELETE FROM ${table}`);
      db.run("INSERT INTO model VALUES (?, ?)", name, dimensions);
    }
    for (const [at, id] of ids.entries()) {
      // Another call may have removed the chunk meanwhile.
      db.run("INSERT OR REPLACE INTO vectors SELECT id, ? FROM chunks WHERE id = ?", blobOf(vectors[at]!), id);
      db.run("INSERT OR REPLACE INTO signs SELECT id, ? FROM chunks WHERE id = ?", signsOf(vectors[at]!), id);
    }
    return differs && old !== undefined;
  });
}

/** Embeds every chunk that has no vector of this model. What is done stays done if it fails. */
export async function embedMissing(
  db: Database,
  { model, embed }: Embedder,
  { signal, log }: Context,
  report: (done: number, total: number) => void,
): Promise<{ embedded: number; modelChanged?: string }> {
  const old = modelOf(db);
  let [after, embedded, modelChanged]: [number, number, string?] = [0, 0];
  let total = old?.name === model ? countUnembedded(db) : db.count("chunks");
  for (;;) {
    signal.throwIfAborted();
    const lacking = modelOf(db)?.name === model ? "AND id NOT IN (SELECT id FROM signs)" : "";
    const batch = db.all<{ id: number; text: string }>(
      `SELECT id, text FROM chunks WHERE id > ? ${lacking} ORDER BY id LIMIT ${BATCH}`,
      after,
    );
    if (!batch.length) return { embedded, modelChanged };
    const vectors = await embed(batch.map(({ text }) => text)).catch((error: unknown) => {
      if (!(error instanceof CommandError)) throw error;
      const causes = ["The text is indexed, and full-text search finds it. The same call again embeds what is left."];
      throw new CommandError({ category: error.category, message: error.message, causes });
    });
    after = batch.at(-1)!.id;
    if (
      save(
        db,
        model,
        batch.map(({ id }) => id),
        vectors,
      )
    ) {
      if (embedded)
        throw new CommandError({
          category: "CONNECTION_ERROR",
          message: "The embedding model changed during this call. Index again.",
        });
      modelChanged = `The index held vectors of ${old?.name}. All of it was embedded anew with ${model}.`;
      log("warning", `The embedding model has changed to ${model}, so the whole index is embedded anew.`);
      [after, total] = [0, db.count("chunks")];
    }
    report((embedded += batch.length), total);
  }
}
