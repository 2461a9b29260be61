import { join } from "node:path";
import { type Context, messageOf, parameterError } from "@hana-mcp/command";
import { Budget } from "../shared/budget.ts";
import { namer } from "../shared/paths.ts";
import { type Database, withDatabase } from "./database.ts";
import { embedderOf } from "./embeddings.ts";
import { rank } from "./rank.ts";
import { type Condition, isHidden, type Scope, scopeOf, within } from "./scope.ts";
import { FULL_TEXT_ONLY, stampOf } from "./update.ts";
import { countUnembedded, modelOf } from "./vectors.ts";

interface Query {
  query: string;
  path?: string;
  contains?: string;
  extension?: string;
  where?: Record<string, unknown>;
  limit: number;
}

export interface Hits {
  project: string;
  ranking: "hybrid" | "full-text";
  note?: string;
  results: object[];
  cut?: string;
}

type Row = Record<"name" | "origin" | "file" | "stamp" | "facts" | "metadata" | "place" | "text", string>;

const QUERY_PATIENCE_MS = 20_000;

function having(key: string, wanted: unknown): Condition {
  const choices = [wanted].flat().map((choice) =>
    key === "extension"
      ? String(choice)
          .replace(/^\*?\./, "")
          .toLowerCase()
      : choice,
  );
  if (choices.some((choice) => typeof choice === "object"))
    throw parameterError(`where.${key} has to be a text, a number, true or false, or a list of them.`);
  const holds = (column: string): string =>
    `EXISTS (SELECT 1 FROM json_each(d.${column}, ?) have WHERE have.value IN (SELECT value FROM json_each(?)))`;
  const values = [`$.${JSON.stringify(key)}`, JSON.stringify(choices)];
  return { sql: `(${holds("metadata")} OR ${holds("facts")})`, values: [...values, ...values] };
}

function filterOf(scope: Scope, { extension, where = {} }: Query): Condition | undefined {
  const conditions = Object.entries(where).map(([key, wanted]) => having(key, wanted));
  if (extension) conditions.push(having("extension", extension));
  if (scope.way) conditions.push(within(scope));
  if (!conditions.length) return undefined;
  return {
    sql: `SELECT c.id FROM documents d CROSS JOIN chunks c ON c.document = d.id WHERE ${conditions.map(({ sql }) => sql).join(" AND ")}`,
    values: conditions.flatMap(({ values }) => values),
  };
}

/** The query's vector, if it can be compared with those in the index, and otherwise why not. */
async function vectorOf(
  db: Database,
  query: string,
  context: Context,
): Promise<{ vector?: Float32Array; note?: string }> {
  const [embedder, model] = [embedderOf(context, QUERY_PATIENCE_MS), modelOf(db)];
  if (!embedder) return { note: FULL_TEXT_ONLY };
  const without = (reason: string): { note: string } => ({ note: `Ranking is by full text only. ${reason}` });
  const changed = (): { note: string } =>
    without(
      `The index holds ${model ? `vectors of another model, ${model.name}` : "no vectors"}; vector_index embeds it with ${embedder.model}.`,
    );
  if (model?.name !== embedder.model) return changed();
  const vector = await embedder.embed([query]).then(([first]) => first!, messageOf);
  context.signal.throwIfAborted();
  if (typeof vector === "string") return without(vector);
  if (vector.length !== model.dimensions) {
    // The name now stands for another model. Under a name of their own, the old vectors are replaced by the next indexing.
    model.name += ` with ${model.dimensions} dimensions`;
    db.run("UPDATE model SET name = ?", model.name);
    return changed();
  }
  const lacking = countUnembedded(db);
  return { vector, note: lacking ? `${lacking} chunks have no vector yet; vector_index embeds them.` : undefined };
}

export async function vectorSearch(args: Query, context: Context): Promise<Hits> {
  const { files, settings } = context;
  const scope = await scopeOf(files, args.path);
  const { project } = scope;
  const filter = filterOf(scope, args);
  return withDatabase(settings, project, false, async (db) => {
    if (!db.count("(SELECT 1 FROM documents LIMIT 1)"))
      return { project, ranking: "full-text", note: "The index is empty. vector_index fills it.", results: [] };
    const { vector, note } = await vectorOf(db, args.query, context);
    const ranked = rank(db, { ...args, vector, filter });
    const hits: Hits = { project, ranking: vector ? "hybrid" : "full-text", note, results: [] };
    const [budget, nameOf] = [new Budget(context), namer(files)];
    for (const [id, score] of ranked) {
      if (hits.results.length === args.limit) break;
      const [row] = db.all<Row>(
        "SELECT name, origin, file, stamp, facts, metadata, place, text FROM chunks c JOIN documents d ON d.id = c.document WHERE c.id = ?",
        id,
      );
      if (!row || isHidden(files, scope, row.file)) continue;
      const path = join(project, row.file);
      const hit = {
        id: row.name,
        path: row.origin ? row.file : nameOf(path),
        ...JSON.parse(row.place),
        ...JSON.parse(row.facts),
        score: Number(score.toFixed(3)),
        text: row.text,
        metadata: row.metadata === "{}" ? undefined : JSON.parse(row.metadata),
        stale: (!row.origin && stampOf(path) !== row.stamp) || undefined,
      };
      if (!budget.take(hit)) return { ...hits, cut: "Not every hit fits. A limit argument lifts the cap." };
      hits.results.push(hit);
    }
    return hits;
  });
}
