import { CHECK_FILE, type ErrorGuide, run, SEE_COLUMNS, SEE_CONNECTION } from "./guide.ts";

/** The errors of this server itself, and the last resort for HANA's. */
export const server: readonly ErrorGuide[] = [
  {
    category: "CONNECTION_ERROR",
    issue: "No usable connection is found, or not the one you meant",
    causes: [
      "The connection's settings are missing, incomplete or out of date.",
      "They come from __projectContext or, without it, from the server's variables and working folder.",
    ],
    fix: "Pass __projectContext.projectPath on every call. The nearest .cdsrc-private.json, default-env.json or .env counts, unless connectionFile names one.",
    steps: [run("destinations", "See the named connections."), SEE_CONNECTION],
    prevention: "Keep one connection file in each project, and mark a production one readOnly.",
  },
  {
    category: "DATA_ERROR",
    issue: "The data cannot be taken as it is",
    causes: ["The fault is in the data, not in the call: a value or a file is not of the form that is needed."],
    fix: "Correct what the message names, at its source.",
    steps: [SEE_COLUMNS, CHECK_FILE],
    prevention: "Preview a load or a copy with dryRun.",
  },
  {
    category: "NOT_ALLOWED",
    wording: /--allow-(write|admin|path|host|production)|--no-row-data/,
    issue: "This server refused the call",
    causes: ["This server refused the call, not the database."],
    fix: "The server only reads, inside its allowed folders, unless its flags say more. The message names the flag or the tool that is needed. Only the person who starts the server can add a flag.",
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
    causes: ["An argument is missing, or has a value that the command cannot use."],
    fix: "Correct the argument that the message names, and replace every <placeholder>.",
    steps: [run("examples", "See the command's parameters.", { command: "<command>" })],
    prevention: "Start from an example.",
  },
  {
    category: "FILE_NOT_FOUND",
    wording: /ENOENT|no such file/i,
    issue: "The file is not there",
    causes: [
      "A path is one on the server's machine. A relative one starts at projectPath, or else at the server's working folder.",
    ],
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
    causes: ["It may be a fault inside the database, its driver or this server."],
    fix: "Try once more. If it fails again, read the server's log with --log-level debug, and HANA's trace.",
    steps: [run("healthCheck", "Rate the system."), run("traces", "Find the trace file of that time.")],
    prevention: "Keep the whole message and its time for a report.",
  },
];
