import { statSync } from "node:fs";
import { type Context, parameterError, type Table, tableOf } from "@hana-mcp/command";
import { readable, wayTo } from "../shared/paths.ts";
import { ownFiles } from "../shared/walk.ts";
import { withDatabase } from "./database.ts";
import { isHidden, scopeOf, within } from "./scope.ts";
import { type Updated, updateIndex } from "./update.ts";
import { modelOf } from "./vectors.ts";

export async function vectorIndex(
  { path, metadata, dryRun }: { path: string; metadata?: Record<string, unknown>; dryRun: boolean },
  context: Context,
): Promise<Updated> {
  const start = await readable(context.files, path);
  const scope = await scopeOf(context.files, start);
  const sources = (await ownFiles(start, context)).map((entry) => ({
    path: entry.path,
    file: wayTo(scope.project, entry.path),
  }));
  return updateIndex({ scope, origin: "", sources, metadata, dryRun, strict: statSync(start).isFile() }, context);
}

type Listed = Record<"id" | "file" | "language" | "indexedAt" | "metadata", string> & { chunks: number };

export async function vectorList({ path }: { path?: string }, { files, settings, page }: Context): Promise<Table> {
  const scope = await scopeOf(files, path);
  const { sql, values } = within(scope);
  return withDatabase(settings, scope.project, false, (db) => {
    const documents = db
      .all<Listed>(
        `SELECT name AS id, file, facts ->> 'language' AS language, indexedAt, nullif(metadata, '{}') AS metadata,
           (SELECT count(*) FROM chunks WHERE document = d.id) AS chunks
         FROM documents d WHERE ${sql} ORDER BY name`,
        ...values,
      )
      .filter(({ file }) => !isHidden(files, scope, file));
    return {
      ...tableOf(documents.slice(page.offset, page.offset + page.rows + 1), [
        "id",
        "language",
        "chunks",
        "indexedAt",
        "metadata",
      ]),
      offset: page.offset,
      project: scope.project,
      documents: documents.length,
      model: modelOf(db)?.name,
    };
  });
}

export async function vectorDelete(
  { path, ids, dryRun }: { path?: string; ids?: string[]; dryRun: boolean },
  { files, settings }: Context,
): Promise<object> {
  if (path === undefined && !ids)
    throw parameterError('Say what to remove: ids, or a path. path: "." empties the whole index.');
  const scope = await scopeOf(files, path);
  const { sql, values } = within(scope);
  return withDatabase(settings, scope.project, false, (db) => {
    const asked = new Set(ids);
    const chosen = db
      .all<{ name: string; origin: string }>(`SELECT name, origin FROM documents d WHERE ${sql}`, ...values)
      .filter(({ name, origin }) => !ids || asked.has(name) || asked.has(origin));
    if (!dryRun) db.transaction(() => chosen.map(({ name }) => db.run("DELETE FROM documents WHERE name = ?", name)));
    const known = new Set(chosen.flatMap(({ name, origin }) => [name, origin]));
    const notFound = ids?.filter((id) => !known.has(id));
    return {
      project: scope.project,
      dryRun,
      removed: chosen.length,
      notFound: notFound?.length ? notFound : undefined,
    };
  });
}
