import type { Command, ErrorCategory } from "@hana-mcp/command";
import { CHECK_FILE, type Guide, run, SEE_COLUMNS, SEE_PRIVILEGES, TABLE } from "./guide.ts";
import { guideTo } from "./index.ts";

const of = (category: ErrorCategory): Guide => guideTo(undefined, category);
const FILE = { ...TABLE, filename: "<filename>" };
const previewWith = (why: string, args: object) => run("import", why, { ...FILE, ...args, dryRun: true });

const importing: Guide[] = [
  {
    issue: "The file's columns do not match the table's",
    causes: [
      "A header is spelt otherwise than its column, or the file has no header.",
      "The file has columns that the table lacks.",
    ],
    fix: "Pair them with columnMapping, leave some out with ignoreColumns, or pair by position with matchMode order.",
    steps: [SEE_COLUMNS, previewWith("Preview pairing by position.", { matchMode: "order" })],
    prevention: "Give whoever makes the file an export of the table to start from.",
  },
  {
    issue: "Some rows are refused, and nothing is loaded",
    causes: ["A value is too long, is not of the column's type, or is missing. One bad row undoes the whole load."],
    fix: "Correct the rows, or load the good ones with skipWithErrors, which writes the others to a file.",
    steps: [CHECK_FILE, run("import", "Load the good rows.", { ...FILE, skipWithErrors: true })],
    prevention: "Follow the workflow safe-import.",
  },
  guideTo(301, "DATA_ERROR"),
  {
    issue: "Dates or numbers can be read in two ways",
    causes: ["03/04/2026 can be March or April, and 1.234 a fraction or over a thousand. import does not guess."],
    fix: "Say which with dateFormat and decimalSeparator.",
    steps: [
      previewWith("Preview day first, with decimal commas.", { dateFormat: "DD/MM/YYYY", decimalSeparator: "," }),
    ],
    prevention: "Ask for ISO dates, or for an Excel or Parquet file, whose values have types.",
  },
  {
    issue: "The file is not valid UTF-8",
    causes: ["Excel on Windows saves plain CSV in the system's code page."],
    fix: "Name the code page in encoding.",
    steps: [previewWith("Preview it as Western European text.", { encoding: "windows-1252" })],
    prevention: "Save as CSV UTF-8, or import the workbook itself.",
  },
  {
    issue: "The call answers with a job",
    causes: ["The load takes longer than a client waits, so it goes on in the background."],
    fix: "Wait for the job. Do not start the load again.",
    steps: [run("jobStatus", "See its progress or its result.")],
    prevention: "Use the preset large-file, near the database.",
  },
  of("FILE_NOT_FOUND"),
  of("NOT_ALLOWED"),
];

const exporting: Guide[] = [
  {
    issue: "The file cannot be written",
    causes: ["A file of that name exists, or the path is outside the server's allowed folders."],
    fix: "Choose another name, or pass overwrite: true. Write inside the project's folder or an --allow-path folder.",
    steps: [run("export", "See which file it would write.", { ...TABLE, dryRun: true })],
    prevention: "Put the date in the file's name.",
  },
  {
    issue: "The table is too large for Excel, or takes too long",
    causes: [
      "A sheet holds 1,048,576 rows, and a cell 32,767 characters.",
      "Every row and column travels over the network.",
    ],
    fix: "Write CSV or Parquet, or narrow it with where and columns.",
    steps: [
      run("export", "Write Parquet.", { ...TABLE, format: "parquet" }),
      run("jobStatus", "See a running export's progress."),
    ],
    prevention: "Aggregate in a query, and export that.",
  },
  {
    issue: "Values look wrong in a spreadsheet",
    causes: [
      "A spreadsheet that opens CSV drops leading zeros, rounds long numbers and may misread UTF-8.",
      "CSV has a ' before text that a spreadsheet would run as a formula.",
    ],
    fix: "Write format excel for people, and use the preset for-programs for programs.",
    steps: [run("export", "Write a workbook with typed cells.", { ...TABLE, format: "excel" })],
    prevention: "Choose the format by who reads the file.",
  },
  of("PRIVILEGE_ERROR"),
];

const profiling: Guide[] = [
  {
    issue: "The profile takes too long",
    causes: [
      "Distinct counts and patterns over many rows and columns are costly.",
      "A view is computed before it is profiled.",
    ],
    fix: "Profile a sample, or only some columns.",
    steps: [run("dataProfile", "Profile a sample.", { ...TABLE, preset: "quick-sample" })],
    prevention: "Look at the row count first.",
  },
  {
    issue: "The figures are not what you expect",
    causes: [
      "They are those of a sample.",
      "Empty text and stand-ins such as 00000000 are not NULL, and an ABAP table mixes clients.",
    ],
    fix: "Profile every row, and narrow it to one client with where.",
    steps: [run("dataProfile", "Profile every row, with patterns.", { ...TABLE, preset: "full-profile" })],
    prevention: "Look at a few rows before you read the figures.",
  },
  of("TABLE_NOT_FOUND"),
];

const listing: Guide[] = [
  {
    issue: "The list is empty, or a table is missing",
    causes: [
      "With no schema given, it lists the connection's own, which may be empty.",
      "The catalog hides tables on which the user has no privilege.",
      "The object is a view or a synonym, or the name needs a * to match.",
    ],
    fix: "Name the schema, or look in all of them.",
    steps: [
      run("schemas", "List the schemas."),
      run("objects", "Look for any object of that name.", { schema: "*", object: "<table>" }),
      SEE_PRIVILEGES,
    ],
    prevention: "Set schema in the connection.",
  },
  {
    issue: "The list is cut",
    causes: ["A result holds 100 rows by default, and an ABAP schema has tens of thousands of tables."],
    fix: "Filter by name, follow the cursor, or search by meaning.",
    steps: [
      run("tables", "Filter by name.", { schema: "<schema>", table: "<pattern>" }),
      run("findData", "Search by business words.", { schema: "<schema>", query: "<words>" }),
    ],
    prevention: "Start with a pattern.",
  },
];

const connecting: Guide[] = [
  of("CONNECTION_ERROR"),
  guideTo(-10_709, "CONNECTION_ERROR"),
  of("AUTHENTICATION_ERROR"),
  guideTo(4321, "CONNECTION_ERROR"),
];

const checkingHealth: Guide[] = [
  {
    issue: "A check is unknown",
    causes: [
      "Without CATALOG READ, monitoring views hide rows and raise no error, so the check cannot be trusted.",
      "The platform lacks the view that the check reads.",
    ],
    fix: "Have an administrator run the GRANT that the check names, or connect as a monitoring user.",
    steps: [SEE_PRIVILEGES],
    prevention: "Keep a read-only monitoring user. An HDI runtime user is not one.",
  },
  {
    issue: "It says healthy, and users still complain",
    causes: ["It rates this moment, and the trouble has passed.", "One statement can be slow on a healthy system."],
    fix: "Ask when it was, and look at that time.",
    steps: [
      run("diagnose", "Look at the last 12 hours.", { since: "12h" }),
      run("expensiveStatements", "List the slowest statements."),
    ],
    prevention: "Follow the workflow performance-baseline while all is well.",
  },
  {
    issue: "It says warning or critical",
    causes: ["A figure is past its threshold. The check names both."],
    fix: "Take the worst check first, and make the call that nextSteps offers for it.",
    steps: [run("diagnose", "Rank the causes."), run("alerts", "Read HANA's own alerts.")],
    prevention: "Follow the workflow daily-health-check.",
  },
];

const querying: Guide[] = [
  guideTo(257, "SQL_ERROR"),
  of("TABLE_NOT_FOUND"),
  of("COLUMN_NOT_FOUND"),
  of("TIMEOUT"),
  of("PRIVILEGE_ERROR"),
  of("NOT_ALLOWED"),
];

export const COMMAND_GUIDES: ReadonlyMap<string, readonly Guide[]> = new Map([
  ["import", importing],
  ["export", exporting],
  ["dataProfile", profiling],
  ["tables", listing],
  ["status", connecting],
  ["healthCheck", checkingHealth],
  ["querySimple", querying],
  ["runSql", querying],
]);

/** A command's own guides, or else those of the errors that its definition lets it meet. */
export function guidesFor({ name, offline, effect, input }: Command): readonly Guide[] {
  const categories: (ErrorCategory | false)[] = [
    "PARAMETER_ERROR",
    !offline && "table" in input().shape && "TABLE_NOT_FOUND",
    !offline && "PRIVILEGE_ERROR",
    effect !== "read" && "NOT_ALLOWED",
    !offline && "CONNECTION_ERROR",
  ];
  return COMMAND_GUIDES.get(name) ?? categories.flatMap((category) => (category ? of(category) : []));
}
