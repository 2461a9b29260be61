import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { type Context } from "@hana-mcp/command";
import { readableFolder } from "../shared/paths.ts";
import { inScratchFolder } from "../shared/scratch.ts";
import { type Finished, type Launch, runProcess } from "./process.ts";

interface Place {
  cwd: string;
  timeout: number;
}

const isWindows = process.platform === "win32";
const defaultShell = (): string => (isWindows ? "cmd" : existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh");

/** How an interpreter takes a script. Read from its input, a script imports from the working folder. */
const CONVENTIONS: Record<string, { flags: string[]; suffix?: string }> = {
  node: { flags: ["-"] },
  python: { flags: ["-"] },
  cmd: { flags: ["/d", "/c"], suffix: ".cmd" },
  pwsh: { flags: ["-NoProfile", "-File"], suffix: ".ps1" },
  powershell: { flags: ["-NoProfile", "-File"], suffix: ".ps1" },
};

const PROGRAMS: Record<string, string> = {
  javascript: process.execPath,
  python: isWindows ? "python" : "python3",
  powershell: isWindows ? "powershell" : "pwsh",
  r: "Rscript",
};

async function launch(given: Launch, context: Context): Promise<Finished> {
  const cwd = await readableFolder(context.files, given.cwd);
  context.log("info", `Starting a process in ${cwd}.`);
  return runProcess({ ...given, cwd }, context);
}

export function runCommand({ command, ...place }: Place & { command: string }, context: Context): Promise<Finished> {
  if (isWindows) return launch({ program: command, shell: true, ...place }, context);
  const program = defaultShell();
  // With a socket as its input, bash would read ~/.bashrc, which may export credentials.
  return launch({ program, args: [...(program.endsWith("bash") ? ["--norc"] : []), "-c", command], ...place }, context);
}

export function runScript(
  {
    script,
    interpreter: program = defaultShell(),
    args = [],
    ...place
  }: Place & { script: string; interpreter?: string; args?: string[] },
  context: Context,
): Promise<Finished> {
  const { flags, suffix } = CONVENTIONS[parse(program).name.toLowerCase().replace(/\d+$/, "")] ?? {
    flags: [],
    suffix: "",
  };
  if (suffix === undefined) return launch({ program, args: [...flags, ...args], input: script, ...place }, context);
  return inScratchFolder("script", async (folder) => {
    const file = join(folder, `script${suffix}`);
    await writeFile(file, script);
    return launch({ program, args: [...flags, file, ...args], ...place }, context);
  });
}

export function scriptTool(
  { language, ...rest }: Place & { language: string; script: string; args?: string[] },
  context: Context,
): Promise<Finished> {
  return runScript({ ...rest, interpreter: PROGRAMS[language] ?? language }, context);
}
