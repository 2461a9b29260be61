import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { flagOf, type SandboxOptions } from "./options.ts";

export type { SandboxOptions } from "./options.ts";

export interface Login {
  host: string;
  port: number;
  user: string;
  password: string;
}

export interface RunningSandbox {
  login: Login;
  stop(): Promise<void>;
}

const OWN_PROGRAM = new URL(import.meta.url.endsWith(".ts") ? "main.ts" : "main.js", import.meta.url);

/** Starts a sandbox as a child process that ends with this one. A bundle names its own copy of the `program`. */
export function launchSandbox(
  options: Partial<SandboxOptions> = {},
  program: URL = OWN_PROGRAM,
): Promise<RunningSandbox> {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? `--${flagOf(name)}` : `--${flagOf(name)}=${value}`;
  });
  const child = spawn(process.execPath, [fileURLToPath(program), "--end-with-stdin", ...flags], {
    env: { ...process.env, UV_THREADPOOL_SIZE: "64" },
  });
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  const ended = new Promise<void>((resolve) => child.once("close", () => resolve()));
  const stop = (): Promise<void> => (child.kill("SIGKILL"), ended);
  return new Promise((resolve, reject) => {
    child.once("error", reject);
    void ended.then(() => reject(new Error(complaint.trim() || "The sandbox ended before it was ready.")));
    createInterface(child.stdout).once("line", (line) => resolve({ login: JSON.parse(line) as Login, stop }));
  });
}
