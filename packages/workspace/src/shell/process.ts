import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { CommandError, type Context, parameterError } from "@hana-mcp/command";
import { Budget, jsonBytes } from "../shared/budget.ts";
import { childEnvironment } from "./environment.ts";

export interface Launch {
  program: string;
  args?: readonly string[];
  cwd: string;
  /** In seconds. */
  timeout: number;
  shell?: boolean;
  input?: string;
  env?: Record<string, string>;
}

export interface Finished {
  exitCode: number | null;
  signal?: string;
  stdout: string;
  stderr: string;
  truncated: boolean;
}

/** Keeps the start and the end of a stream, since a build reports its failure last. */
class Output {
  length = 0;
  #head = "";
  #tail = "";
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  readonly add = (text: string): void => {
    this.length += text.length;
    this.#head += text.slice(0, this.#most - this.#head.length);
    this.#tail = (this.#tail + text).slice(-this.#most);
  };

  within(room: number): { text: string; isCut: boolean } {
    if (this.length <= this.#most && jsonBytes(this.#head) <= room) return { text: this.#head, isCut: false };
    for (let half = Math.floor(Math.min(room, this.length) / 2.2); ; half = Math.floor(half * 0.8)) {
      const gap = `\n…[${this.length - 2 * half} characters left out; redirect the output to a file, and read that]…\n`;
      const text = this.#head.slice(0, half) + gap + this.#tail.slice(this.#tail.length - half);
      if (jsonBytes(text) <= room) return { text, isCut: true };
    }
  }
}

const isWindows = process.platform === "win32";
const run = promisify(execFile);

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

async function endTree(root: number): Promise<void> {
  if (isWindows) return void (await run("taskkill", ["/pid", String(root), "/t", "/f"]).catch(() => undefined));
  // A descendant may have left the process group.
  const { stdout } = await run("ps", ["-A", "-o", "pid=", "-o", "ppid="]).catch(() => ({ stdout: "" }));
  const processes = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([root]);
  for (const parent of tree) for (const [pid, ppid] of processes) if (ppid === parent) tree.add(pid!);
  for (const pid of tree) for (const target of [-pid, pid]) kill(target);
}

const [DRAIN_MS, PROGRESS_MS] = [250, 2000];

/** Runs a program without the server's credentials. Its whole tree ends on a timeout or a cancellation. */
export async function runProcess(
  { program, args = [], cwd, timeout, shell, input, env }: Launch,
  context: Context,
): Promise<Finished> {
  const { signal, settings } = context;
  signal.throwIfAborted();
  if ([program, ...args].some((text) => text.includes("\0")))
    throw parameterError("A command cannot hold a NUL character.");
  const child = spawn(program, args, {
    cwd,
    shell,
    env: { ...childEnvironment(settings), ...env },
    detached: !isWindows,
    windowsHide: true,
  });
  await once(child, "spawn").catch(({ code }: NodeJS.ErrnoException) => {
    throw parameterError(`${program} cannot be started (${code}). Is it installed, and on the server's PATH?`);
  });
  const room = new Budget(context).left;
  const [out, err] = [new Output(room), new Output(room)];
  child.stdout.setEncoding("utf8").on("data", out.add);
  child.stderr.setEncoding("utf8").on("data", err.add);
  // A program need not read its input.
  child.stdin.on("error", () => undefined).end(input);

  let ending = undefined as Promise<void> | undefined;
  let ticks = 0;
  const end = (): void => void (ending ??= endTree(child.pid!));
  const timer = setTimeout(end, timeout * 1000);
  const ticker = setInterval(
    () => context.progress((++ticks * PROGRESS_MS) / 1000, timeout, "Seconds running"),
    PROGRESS_MS,
  );
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  const closed = once(child, "close");
  await once(child, "exit");
  clearTimeout(timer);
  clearInterval(ticker);
  signal.removeEventListener("abort", end);
  // What it left in the background may hold the pipes open.
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  await ending;
  if (!isWindows) kill(-child.pid!);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();

  signal.throwIfAborted();
  const stderr = err.within(Math.max(room / 2, room - jsonBytes(out.within(room).text)));
  const stdout = out.within(room - jsonBytes(stderr.text));
  const output = { stdout: stdout.text, stderr: stderr.text, truncated: stdout.isCut || stderr.isCut };
  if (ending)
    throw new CommandError({
      category: "TIMEOUT",
      message: `It timed out after ${timeout} seconds, and was ended with every process that it had started.`,
      details: output,
    });
  return { exitCode: child.exitCode, signal: child.signalCode ?? undefined, ...output };
}
