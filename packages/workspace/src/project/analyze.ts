import { basename, dirname } from "node:path";
import { type Context, messageOf } from "@hana-mcp/command";
import { realPathOf } from "@hana-mcp/path-guard";
import { extensionOf, languageOf } from "../shared/languages.ts";
import { pacer, throttled } from "../shared/pace.ts";
import { readableFolder } from "../shared/paths.ts";
import { bytesOf, countLines, textOf } from "../shared/text.ts";
import { ownFiles } from "../shared/walk.ts";
import { definitionsIn } from "./cds.ts";
import { type Dependencies, frameworksOf, manifestReaderOf, mtaOf } from "./manifests.ts";

const LARGEST_SOURCE = 16 * 2 ** 20;

type Filed<Facts> = Facts & { file: string };

/** What the files of a project add up to. */
class Survey {
  readonly languages = new Map<string, { language: string; files: number; lines: number; blankLines: number }>();
  readonly manifests: Filed<Dependencies>[] = [];
  readonly definitions = { entity: [] as Filed<{ name: string }>[], service: [] as Filed<{ name: string }>[] };
  readonly mta: Filed<object>[] = [];
  readonly hdiFolders: string[] = [];
  readonly artifacts: Record<string, string[]> = {};

  async add(path: string, file: string): Promise<void> {
    const [extension, language, readManifest] = [extensionOf(file), languageOf(file), manifestReaderOf(file)];
    if (extension.startsWith("hdb")) (this.artifacts[extension] ??= []).push(file);
    if (extension === "hdiconfig") this.hdiFolders.push(dirname(file));
    if (!language && !readManifest) return;
    const text = textOf(bytesOf(path, LARGEST_SOURCE));
    if (language) this.#count(language, text);
    if (readManifest) this.manifests.push({ file, ...(await readManifest(text)) });
    if (extension === "cds")
      for (const { kind, name } of definitionsIn(text)) this.definitions[kind].push({ name, file });
    if (/^mtad?\.ya?ml$/.test(basename(file))) this.mta.push({ file, ...(await mtaOf(text)) });
  }

  #count(language: string, text: string): void {
    const counts = this.languages.get(language) ?? { language, files: 0, lines: 0, blankLines: 0 };
    counts.files++;
    counts.lines += countLines(text);
    counts.blankLines += text.match(/(?<=^|\n)[ \t\r]*\n/g)?.length ?? 0;
    this.languages.set(language, counts);
  }
}

/** Resolves the connection as a call would, and does not connect. */
async function connectionOf(folder: string, context: Context): Promise<object> {
  const db = folder === realPathOf(context.files.base) ? context.db : context.connect({ projectPath: folder });
  try {
    const { source, host, port, database, schema, readOnly } = await db.target();
    return { source, host, port, database, schema, readOnly };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export async function analyzeProject({ path }: { path: string }, context: Context): Promise<object> {
  const folder = await readableFolder(context.files, path);
  const entries = await ownFiles(folder, context);
  context.log("info", `Analysing ${entries.length} files.`);
  const [survey, pause, progress] = [new Survey(), pacer(context.signal), throttled(context.progress)];
  const problems: string[] = [];
  for (const [at, { path: file, way }] of entries.entries()) {
    await pause();
    progress(at, entries.length, way);
    await survey
      .add(file, way)
      .catch((error: unknown) => problems.push(`${way}: ${messageOf(error).split("\n", 1)[0]}`));
  }
  const { manifests, definitions, mta, hdiFolders, artifacts } = survey;
  const languages = [...survey.languages.values()].sort((a, b) => b.lines - a.lines);
  const hasCap = definitions.entity.length + definitions.service.length > 0;
  const hasHdi = hdiFolders.length + Object.keys(artifacts).length > 0;
  const seen = [hasCap && "CAP", mta.length > 0 && "MTA", hasHdi && "HDI"].filter(Boolean);
  const byType = Object.entries(artifacts).map(([type, files]) => ({ type, count: files.length, files }));
  return {
    path: folder,
    statistics: { files: entries.length, lines: languages.reduce((sum, { lines }) => sum + lines, 0) },
    languages,
    frameworks: [...new Set([...seen, ...frameworksOf(manifests)])],
    connection: await connectionOf(folder, context),
    manifests,
    cap: hasCap
      ? { entityCount: definitions.entity.length, entities: definitions.entity, services: definitions.service }
      : undefined,
    mta: mta.length ? mta : undefined,
    hdi: hasHdi ? { folders: hdiFolders, artifacts: byType } : undefined,
    problems: problems.length ? problems : undefined,
  };
}
