import { type ErrorGuide, run } from "./guide.ts";

/** The errors of this server itself, and the last resort for HANA's. */
export const server: readonly ErrorGuide[] = [
  {
    category: "NOT_ALLOWED",
    wording: /--allow-(write|admin|path|host|production)|--no-row-data/,
    issue: "This server refused the call",
    causes: ["The server's own policy refused it, not the database. The server only reads, inside its allowed folders, unless its flags say more."],
    fix: "The message names the flag or the tool that is needed. Only the person who starts the server can add a flag.",
    steps: [run("status", "See what the server allows.")],
    prevention: "Preview a change with dryRun, which needs no flag.",
  },
  {
    category: "CONFIRMATION_REQUIRED",
    issue: "The call would destroy something",
    causes: ["A call that drops, deletes or overwrites runs only once it is confirmed."],
    fix: "Show the user what would be lost. If they agree, repeat the call with confirm: true.",
    steps: [run("backup", "Save the table first.", { schema: "<schema>", target: "<table>" })],
    prevention: "Preview a change with dryRun.",
  },
  {
    category: "PARAMETER_ERROR",
    issue: "The arguments are wrong",
    causes: ["An argument is missing, is misspelt, or does not go with the others."],
    fix: "Correct the argument that the message names, and replace every <placeholder>.",
    steps: [run("examples", "See the command's parameters.", { command: "<command>" })],
    prevention: "Start from an example.",
  },
  {
    category: "FILE_NOT_FOUND",
    wording: /ENOENT|no such file/i,
    issue: "The file is not there",
    causes: ["A path is one on the server's machine. A relative one starts at projectPath, or else at the server's working folder."],
    fix: "Give the full path, or pass __projectContext.projectPath.",
    steps: [run("examples", "See how the command takes its file.", { command: "<command>" })],
    prevention: "Keep files in the project's folder.",
  },
  {
    category: "SQL_ERROR",
    issue: "HANA refused the statement",
    causes: ["HANA refused the statement as it is written. The message names the part at fault."],
    fix: "Cut the statement down until it runs, then add its parts back.",
    steps: [run("status", "See the platform and version, on which the syntax depends.")],
    prevention: "Try a statement on a development system first.",
  },
  {
    category: "UNKNOWN_ERROR",
    issue: "An unexpected failure",
    causes: ["It is a fault inside the database, its driver or this server, and not in the call."],
    fix: "Try once more. If it fails again, read the server's log with --log-level debug, and HANA's trace.",
    steps: [run("healthCheck", "Rate the system."), run("traces", "Find the trace file of that time.")],
    prevention: "Keep the whole message and its time for a report.",
  },
];
