import { dirname, resolve } from "node:path";
import { CommandError, type Files, notAllowed, type ProjectContext, parameterError } from "@hana-mcp/command";
import { readSettings } from "@hana-mcp/connection";
import { isInside, matcherOf, PathError, PathGuard, realPathOf, writeAtomically } from "@hana-mcp/path-guard";
import type { Caller } from "./caller.ts";
import type { Services } from "./services.ts";

function asCommandError(error: unknown): unknown {
  if (!(error instanceof PathError)) return error;
  const { reason, message } = error;
  if (reason === "missing")
    return new CommandError({
      category: "FILE_NOT_FOUND",
      message,
      causes: ["A relative path starts at __projectContext.projectPath, or else at the server's working folder."],
    });
  if (reason === "exists")
    return parameterError(`${message} Choose another name, or pass overwrite: true.`, {
      next: [{ why: "Replace the file.", args: { overwrite: true } }],
    });
  if (reason === "unusable") return parameterError(message);
  return notAllowed(message, { causes: reason === "outside" ? ["--allow-path DIR opens a folder."] : [] });
}

async function rootsOf(
  { options, cwd, settings, resolver }: Services,
  caller: Caller,
  project: ProjectContext | undefined,
  base: string,
): Promise<readonly string[]> {
  if (options.allowPaths || options.remote) return options.allowPaths ?? [];
  const own = project?.projectPath && (await resolver.holdsConnection(project)) ? [cwd, base] : [cwd];
  const narrow = own
    .map(realPathOf)
    .filter((folder) => folder !== dirname(folder) && folder !== realPathOf(settings.home));
  return [...((await caller.roots?.()) ?? []), ...narrow];
}

/** The files of one call. `mayWrite` is false for a read and for a dry run. */
export function filesOf(
  services: Services,
  caller: Caller,
  project: ProjectContext | undefined,
  mayWrite: boolean,
): Files {
  const { options, cwd } = services;
  const base = resolve(cwd, project?.projectPath ?? ".");
  let guard: PathGuard | undefined;
  let opening: Promise<PathGuard> | undefined;
  const open = async (): Promise<PathGuard> => {
    const roots = await rootsOf(services, caller, project, base);
    const connectionFile = project?.connectionFile && resolve(base, project.connectionFile);
    const own = [options.destinations, options.auditLog, connectionFile].flatMap((each) =>
      each ? realPathOf(each) : [],
    );
    const matches = options.exclude?.length ? await matcherOf(options.exclude, roots) : undefined;
    const excludes = (path: string): boolean => own.some((each) => isInside(each, path)) || Boolean(matches?.(path));
    return (guard = new PathGuard({ roots, base, excludes }));
  };
  const guarded = <Result>(work: (guard: PathGuard) => Result | Promise<Result>): Promise<Result> =>
    (opening ??= open()).then(work).catch((error: unknown) => {
      throw asCommandError(error);
    });
  return {
    base,
    roots: () => guarded((paths) => paths.roots),
    isExcluded: (path) => guard?.isExcluded(path) ?? true,
    readable: (path, access) => guarded((paths) => paths.readable(path, access)),
    readSettings: (path) => guarded((paths) => readSettings(paths.readable(path, { credentials: true }))),
    writable: (path, access) => guarded((paths) => paths.writable(path, access)),
    write: (path, content, access) =>
      guarded(async (paths) => {
        if (!mayWrite) throw notAllowed("This call may only read, so it writes no file.");
        const real = paths.writable(path, access);
        await writeAtomically(real, content, access);
        return real;
      }),
  };
}
