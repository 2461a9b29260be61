import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CommandError, type Context, notAllowed, parameterError } from "@hana-mcp/command";
import { globMatcher } from "../shared/glob.ts";
import { isExcluded, readableFolder } from "../shared/paths.ts";
import { inScratchFolder } from "../shared/scratch.ts";
import { ownFiles } from "../shared/walk.ts";
import { runProcess } from "../shell/process.ts";
import { isHidden, scopeOf } from "./scope.ts";
import { type Updated, updateIndex } from "./update.ts";

interface Ingest {
  url: string;
  ref?: string;
  include?: string[];
  exclude?: string[];
  path?: string;
  dryRun: boolean;
}

interface Remote {
  address: string;
  protocol: "https" | "ssh" | "file";
  folder?: string;
}

const GIT_SECONDS = 600;

async function git(cwd: string, protocol: string, args: string[], context: Context): Promise<string> {
  const env = {
    GIT_ALLOW_PROTOCOL: protocol,
    GIT_TERMINAL_PROMPT: "0",
    GIT_LFS_SKIP_SMUDGE: "1",
    GCM_INTERACTIVE: "never",
  };
  const settings = [
    "-c",
    "core.hooksPath=/dev/null",
    "-c",
    "core.symlinks=false",
    "-c",
    "gc.auto=0",
    "-c",
    "maintenance.auto=false",
  ];
  // Started from a hook, the server has variables that point git at the user's own repository.
  const inherited = Object.entries(context.settings.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/.test(name),
  );
  const { exitCode, stdout, stderr } = await runProcess(
    { program: "git", args: [...settings, ...args], cwd, env, timeout: GIT_SECONDS },
    { ...context, progress: () => undefined, settings: { ...context.settings, env: Object.fromEntries(inherited) } },
  );
  if (exitCode === 0) return stdout.trim();
  const category = protocol === "file" || /find remote ref/.test(stderr) ? "PARAMETER_ERROR" : "CONNECTION_ERROR";
  throw new CommandError({
    category,
    message: `git ${args[0]} failed: ${stderr
      .replace(/\/\/[^/@\s]+@/g, "//")
      .trim()
      .slice(0, 600)}`,
  });
}

async function localRemote(path: string, context: Context): Promise<Remote> {
  const folder = await readableFolder(context.files, path);
  const facts = await git(
    folder,
    "file",
    ["rev-parse", "--absolute-git-dir", "--git-common-dir", "--show-prefix"],
    context,
  );
  const [own = "", shared = "", prefix] = facts.split("\n");
  if (prefix)
    throw parameterError(`${folder} is not the top of its repository. Name that, and choose files with include.`);
  // A worktree, or a repository with alternates, keeps its content elsewhere.
  const objects = await context.files.readable(resolve(folder, shared, "objects"), { credentials: true });
  if (existsSync(join(objects, "info", "alternates")))
    throw notAllowed(`${folder} borrows objects from another repository, which may lie outside the allowed folders.`);
  return { address: pathToFileURL(own).href, protocol: "file", folder };
}

async function remoteOf(url: string, context: Context): Promise<Remote> {
  if (/^file:\/\/\//i.test(url)) return localRemote(fileURLToPath(url), context);
  if (!/^[^/\\]{2,}:|^-/.test(url)) return localRemote(url, context);
  if (/^https:\/\/[^/]*@|^https:.*\?|^ssh:\/\/[^/@]*:[^/]*@/i.test(url))
    throw parameterError("Leave the login or token out of the url. Git's credential helper or an ssh key provides it.");
  const protocol = /^https:\/\/\w\S*$/.test(url)
    ? "https"
    : /^(ssh:\/\/(\w[\w.-]*@)?\w[\w.:-]*\/|\w[\w.-]*@\w[\w.-]*:(?![:-]))\S+$/.test(url)
      ? "ssh"
      : undefined;
  if (!protocol)
    throw notAllowed("A repository is read over https or ssh, or from an allowed local path, and in no other way.");
  if (context.settings.remote)
    throw notAllowed(
      "Git would use the server's own network and keys, so remote callers can ingest local repositories only.",
    );
  return { address: url, protocol };
}

async function checkOut(
  { address, protocol }: Remote,
  ref: string | undefined,
  folder: string,
  context: Context,
): Promise<{ branch: string; commit: string; date: string }> {
  const run = (...args: string[]): Promise<string> => git(folder, protocol, args, context);
  await run("init", "--quiet", "--template=");
  const branch =
    ref ?? /^ref: refs\/heads\/(\S+)/.exec(await run("ls-remote", "--symref", "--", address, "HEAD"))?.[1] ?? "HEAD";
  // Unlike clone, fetch takes a commit as well as a branch or tag.
  await run("fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--", address, ref ?? "HEAD");
  await run("checkout", "--quiet", "--detach", "FETCH_HEAD");
  const [commit = "", date = ""] = (await run("log", "-1", "--no-show-signature", "--format=%H %cI")).split(" ");
  return { branch, commit, date };
}

export async function gitIngest(
  { url, ref, include, exclude = [], path, dryRun }: Ingest,
  context: Context,
): Promise<Updated> {
  if (ref !== undefined && !/^[\p{L}\d_][^\s:*?^~[\\]*$/u.test(ref))
    throw parameterError("ref has to be the name of a branch or tag, or a full commit hash.");
  const { files } = context;
  const [scope, remote] = [await scopeOf(files, path), await remoteOf(url, context)];
  const repository = remote.folder ?? remote.address;
  // A glob that names a folder stands for all that is in it.
  const anyOf = (globs: string[]): ((way: string) => boolean) => {
    const matchers = globs.flatMap((glob) => [globMatcher(glob), globMatcher(`${glob.replace(/\/$/, "")}/**`)]);
    return (way) => matchers.some((matches) => matches(way));
  };
  const [isIncluded, isLeftOut] = [include?.length ? anyOf(include) : () => true, anyOf(exclude)];
  const isOpen = (way: string): boolean =>
    !isHidden(files, scope, way) && !(remote.folder && isExcluded(files, join(remote.folder, way)));
  return inScratchFolder("git", async (folder) => {
    context.log("info", `Fetching ${repository}.`);
    const revision = await checkOut(remote, ref, folder, context);
    const entries = (await ownFiles(folder, context)).filter(
      ({ way }) => isIncluded(way) && !isLeftOut(way) && isOpen(way),
    );
    const [origin, metadata] = [`${repository}#${revision.branch}`, { repository, ...revision }];
    const sources = entries.map((entry) => ({ path: entry.path, file: entry.way }));
    return { id: origin, ...metadata, ...(await updateIndex({ scope, origin, sources, metadata, dryRun }, context)) };
  });
}
