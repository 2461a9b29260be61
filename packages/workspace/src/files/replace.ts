import { type Context, messageOf } from "@hana-mcp/command";
import { Budget } from "../shared/budget.ts";
import { globMatcher } from "../shared/glob.ts";
import { pacer, throttled } from "../shared/pace.ts";
import { namer, readable } from "../shared/paths.ts";
import { bytesOf, dataError, isBinary, textBytesOf } from "../shared/text.ts";
import { ownFiles } from "../shared/walk.ts";
import { assertEncodable, diffOf, type Editable, editableOf, inTurn } from "./editable.ts";
import type { Search } from "./search.ts";
import { type Substitution, substituter } from "./substitute.ts";

type Replacement = Search & Substitution & { dryRun: boolean };

interface Planned {
  path: string;
  before: Buffer;
  file: Editable;
  text: string;
  count: number;
}

export interface Replaced {
  dryRun: boolean;
  replacements: number;
  filesChanged: number;
  files: { path: string; replacements: number; diff?: string }[];
  skipped?: string[];
  cut?: string;
}

const MOST_BYTES = 256 * 2 ** 20;

async function plan(args: Replacement, context: Context, skipped: string[]): Promise<Planned[]> {
  const [substitute, wanted, pause] = [substituter(args), globMatcher(args.glob), pacer(context.signal)];
  const start = await readable(context.files, args.path);
  const entries = (await ownFiles(start, context)).filter(({ way }) => wanted(way));
  const progress = throttled(context.progress);
  const planned: Planned[] = [];
  let held = 0;
  for (const [at, { path }] of entries.entries()) {
    await pause();
    progress(at, entries.length, "Matching");
    let before: Buffer;
    let file: Editable;
    try {
      before = path === start ? textBytesOf(path) : bytesOf(path);
      if (isBinary(before)) continue;
      file = editableOf(path, before);
      assertEncodable(path, file, [args.pattern]);
    } catch (error) {
      if (path === start) throw error;
      skipped.push(messageOf(error));
      continue;
    }
    const { text, count } = substitute(path, file.text);
    if (text === file.text) continue;
    if (file.bytewise && /\P{ASCII}/u.test(args.replacement))
      throw dataError(`${path} matches but is not UTF-8, so it takes only ASCII text. No file was changed.`);
    if ((held += before.length) > MOST_BYTES)
      throw dataError("The matching files hold more than 256 MB. Narrow path or glob. Nothing was changed.");
    planned.push({ path, before, file, text, count });
  }
  return planned;
}

/** If one file cannot be written, those before it get their bytes back. */
async function writeAll(planned: readonly Planned[], { files, signal, log }: Context): Promise<void> {
  log("info", `Writing ${planned.length} files.`);
  const written: Planned[] = [];
  try {
    for (const each of planned) {
      signal.throwIfAborted();
      if (!bytesOf(each.path).equals(each.before))
        throw dataError(`${each.path} was changed meanwhile. Nothing was replaced.`);
      await files.write(each.path, each.file.encode(each.text), { overwrite: true });
      written.push(each);
    }
  } catch (error) {
    for (const { path, before } of written) await files.write(path, before, { overwrite: true });
    throw error;
  }
}

export function contentReplace(args: Replacement, context: Context): Promise<Replaced> {
  return inTurn(async () => {
    const skipped: string[] = [];
    const planned = await plan(args, context, skipped);
    if (!args.dryRun) await writeAll(planned, context);
    const [budget, nameOf] = [new Budget(context), namer(context.files)];
    const result: Replaced = {
      dryRun: args.dryRun,
      replacements: planned.reduce((sum, { count }) => sum + count, 0),
      filesChanged: planned.length,
      skipped: skipped.length ? skipped.filter((reason) => budget.take(reason)) : undefined,
      files: planned.map(({ path, count }) => ({ path: nameOf(path), replacements: count })),
    };
    // Names come before diffs.
    const fitting = result.files.findIndex((file) => !budget.take(file));
    if (fitting >= 0) result.files.length = fitting;
    const shown = result.files.every((file, at) => {
      const diff = diffOf(file.path, planned[at]!.file.text, planned[at]!.text, 1);
      return budget.take({ diff }) && (file.diff = diff);
    });
    if (!shown || fitting >= 0)
      result.cut =
        "The counts are complete, but not every diff fits. A dryRun with a narrower path or glob, or with a limit, shows more.";
    return result;
  });
}
