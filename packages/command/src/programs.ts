import { promisify } from "node:util";
import { connectionError } from "./errors.ts";

const PRODUCTS = { cf: "Cloud Foundry CLI", btp: "SAP BTP command line interface" };
const TIMEOUT_SECONDS = 40;
const LARGEST_OUTPUT = 64 * 1024 * 1024;
/** Labels are read from what `cf` prints, so they have to be English and plain. A trace would mix into its JSON. */
const PLAIN_OUTPUT = { LC_ALL: "en_US.UTF-8", CF_COLOR: "false", CF_TRACE: "false" };

export interface ProgramOptions {
  env: Readonly<Record<string, string | undefined>>;
  signal?: AbortSignal;
  /** What the user should type if their login has expired. */
  login?: string;
}

/** Runs the user's own `cf` or `btp`, with no shell between, and returns what it printed. */
export async function runProgram(
  program: keyof typeof PRODUCTS,
  args: readonly string[],
  { env, signal, login = `${program} login` }: ProgramOptions,
): Promise<string> {
  const running = promisify((await import("node:child_process")).execFile)(program, args, {
    env: { ...env, ...PLAIN_OUTPUT },
    signal,
    timeout: TIMEOUT_SECONDS * 1000,
    maxBuffer: LARGEST_OUTPUT,
    windowsHide: true,
  });
  // Nobody is there to answer a prompt.
  running.child.stdin?.end();
  try {
    return (await running).stdout;
  } catch (error) {
    signal?.throwIfAborted();
    // What it printed on stdout can be part of a key, so it is never passed on.
    const { code, killed, stderr = "" } = error as { code?: string; killed?: boolean; stderr?: string };
    if (code === "ENOENT")
      throw connectionError(`The ${program} program is not on the PATH.`, [
        `Install the ${PRODUCTS[program]} and run ${login}`,
      ]);
    const reason = killed ? `No answer came in ${TIMEOUT_SECONDS} seconds.` : stderr.trim().slice(0, 300);
    throw connectionError(`${program} failed. ${reason}`, [`The ${program} login may have expired: run ${login}`]);
  }
}

/** The JSON in a program's output. The parser's own message would quote the text, which may hold a password. */
export function replyOf<Reply>(output: string, what: string): Reply {
  try {
    return JSON.parse(output) as Reply;
  } catch {
    throw connectionError(`${what} is not the JSON that was expected.`);
  }
}

/** The credentials in a service key of the space that `cf` targets. */
export async function cfServiceKey(
  instance: string,
  key: string,
  options: ProgramOptions,
): Promise<Record<string, unknown>> {
  // cf has no "--" that ends its options.
  const option = [instance, key].find((name) => name.startsWith("-"));
  if (option) throw connectionError(`cf would read the name ${option} as an option. Rename the instance or key.`);
  const output = await runProgram("cf", ["service-key", instance, key], options);
  const reply = replyOf<Record<string, unknown>>(
    output.slice(output.search(/^\{/m)),
    `The cf service key ${key} of ${instance}`,
  );
  // From version 8 on, cf nests them.
  return (reply.credentials ?? reply) as Record<string, unknown>;
}
