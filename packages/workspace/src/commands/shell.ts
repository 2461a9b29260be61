import { defineCommand } from "@hana-mcp/command";
import * as z from "zod";
import { folder, phrases, WORKSPACE } from "./tool.ts";

const SHELL = {
  ...WORKSPACE,
  category: "shell",
  toolset: "shell",
  effect: "write-file",
  long: true,
  tags: ["shell", "process"],
  notes: [
    "It has the user's full rights: allowed paths, excluded files and the read-only database policy do not bind it.",
  ],
} as const;

const place = () => ({
  cwd: folder("Working folder"),
  timeout: z
    .number()
    .positive()
    .max(86_400)
    .default(120)
    .describe("Seconds until it is ended, with all that it started"),
});

export const runCommand = defineCommand({
  ...SHELL,
  name: "runCommand",
  toolName: "run_command",
  summary: "Run a shell command with the user's full rights, and return its exit status and output.",
  useCases: ["Build a CAP project", "Run its tests"],
  related: ["runScript", "scriptTool"],
  intents:
    phrases(`run a shell command | run cds build | npm install | run the project's tests | git status | use the terminal
    build the mta archive with mbt | execute a program on this machine | run the linter | call a command line tool
    Befehl in der Shell ausführen | Projekt im Terminal bauen`),
  input: () =>
    z.object({ command: z.string().min(1).max(30_000).describe("Command line, for bash or cmd"), ...place() }),
  examples: [{ title: "Try the shell", args: { command: "echo ready" }, expect: "exitCode 0 and the output." }],
  run: async (args, context) => (await import("../shell/run.ts")).runCommand(args, context),
});

export const runScript = defineCommand({
  ...SHELL,
  name: "runScript",
  toolName: "run_script",
  summary: "Run a script of several lines through an interpreter, with the user's full rights.",
  useCases: ["Run several build steps", "Use an interpreter of the project"],
  related: ["runCommand", "scriptTool"],
  intents:
    phrases(`run a bash script | execute several shell lines | run this with zsh | run a script with my interpreter
    loop over files in the shell | run a batch script | execute a multi-line shell script | run the setup steps in one go
    use the virtual environment's interpreter | run a script without saving it | Shellskript ausführen | mehrere Shell-Befehle ausführen`),
  input: () =>
    z.object({
      script: z.string().min(1).describe("Its text"),
      interpreter: z.string().min(1).optional().describe("Program, without arguments; default: the shell"),
      ...place(),
    }),
  examples: [{ title: "Two steps", args: { script: "echo one\necho two\n" }, expect: "exitCode 0 and both lines." }],
  run: async (args, context) => (await import("../shell/run.ts")).runScript(args, context),
});

export const scriptTool = defineCommand({
  ...SHELL,
  name: "scriptTool",
  toolName: "script_tool",
  summary: "Run a program text in a named language, with arguments and the user's full rights.",
  useCases: ["Work on an exported file in Python", "Try a piece of JavaScript"],
  related: ["runScript", "runCommand"],
  intents:
    phrases(`run python code | execute a javascript snippet | run a node script with arguments | evaluate this ruby code
    run a perl one-liner | run an R script | execute powershell code | calculate something in python | try out a code snippet
    process a local file with pandas | Python-Code ausführen | JavaScript mit Argumenten ausführen`),
  input: () =>
    z.object({
      language: z
        .enum(["javascript", "python", "bash", "sh", "powershell", "ruby", "perl", "php", "r"])
        .describe("Its interpreter has to be installed"),
      script: z.string().min(1).describe("Its text"),
      args: z.array(z.string()).optional().describe("Arguments, passed as they are"),
      ...place(),
    }),
  examples: [
    {
      title: "Pass an argument",
      args: { language: "javascript", script: "console.log(process.argv[2])", args: ["a b"] },
      expect: "a b",
    },
  ],
  run: async (args, context) => (await import("../shell/run.ts")).scriptTool(args, context),
});
