import { dirname } from "node:path";
import type { ErrorCategory } from "@hana-mcp/command";
import { realPathOf } from "@hana-mcp/path-guard";
import type { Services } from "./services.ts";

const ANY_FOLDER = /(?<=^|[\s'"(])(?:[A-Za-z]:)?(?:[\\/][^\s\\/'"]+)+(?=[\\/])/g;
/** In other errors, what looks like a path can be a name such as /BIC/AZSALES00. */
const ABOUT_THE_SERVER: ErrorCategory[] = ["CONNECTION_ERROR", "UNKNOWN_ERROR"];

/** An error's text for a remote caller, who learns of no folder of the server but those that are open to them. */
export function withoutServerPaths(
  text: string,
  category: ErrorCategory,
  { options, cwd, settings }: Services,
): string {
  if (!options.remote) return text;
  const spellingsOf = (paths: readonly string[]): string[] => paths.flatMap((path) => [path, realPathOf(path)]);
  const open = spellingsOf(options.allowPaths ?? []);
  const own = spellingsOf([options.destinations ?? cwd, cwd, settings.home])
    .filter((folder) => folder !== dirname(folder))
    .sort((a, b) => b.length - a.length);
  const hide = (folder: string, at: number, whole: string): string =>
    open.some((root) => whole.startsWith(root, at)) || /\w/.test(whole[at - 1] ?? "") ? folder : "…";
  const hidden = own.reduce((result, folder) => result.replaceAll(folder, hide), text);
  return ABOUT_THE_SERVER.includes(category) ? hidden.replace(ANY_FOLDER, hide) : hidden;
}
