import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import { SCHEMA, TABLE, TWO_SCHEMAS, type Workflow } from "./workflow.ts";

const FILE = { ...TABLE, filename: "<filename>" };
const NEW_TABLE = { ...SCHEMA, table: "<newTable>" };
const COPY = { schema: "<newSchema>", table: "<table>" };

export const loading: readonly Workflow[] = [
  {
    id: "safe-import",
    title: "Import a file safely",
    summary: "Preview a file against a table, save the table, load the file and check the result.",
    tags: ["import", "file", "validation", "change"],
    intents: [
      "load a CSV file into a table without breaking anything",
      "import an Excel file and validate it",
      "upload data safely",
      "Datei sicher importieren",
    ],
    steps: [
      common.readStructure,
      step(
        "import",
        { ...FILE, dryRun: true },
        "Preview the load. Nothing is changed.",
        "Which header goes to which column, how numbers and dates are read, and the rows that would fail.",
        "Rows would fail, or a column is paired wrongly.",
      ),
      common.saveTable,
      step("import", FILE, "Load the file: all of its rows, or none.", "As many rows as the preview counted."),
      common.validateRows,
    ],
  },
  {
    id: "file-to-new-table",
    title: "Turn a file into a table",
    summary: "Create a table from a file's columns, load it and look at what came in.",
    tags: ["import", "file", "change"],
    intents: [
      "I have a spreadsheet and no table for it yet",
      "query a CSV file with SQL",
      "create a staging table from a file",
    ],
    steps: [
      ...common.rehearsed(
        step(
          "import",
          { ...NEW_TABLE, filename: "<filename>", createTable: true },
          "Create the table and load it.",
          "The number of rows.",
        ),
        "The CREATE TABLE statement. Codes with leading zeros should be text.",
        "A type is wrong: create the table yourself, and follow safe-import.",
      ),
      { ...common.profileValues, parameters: NEW_TABLE },
    ],
  },
  {
    id: "sync-table",
    title: "Bring a copy of a table up to date",
    summary: "Make a table's rows in one schema equal those in another.",
    tags: ["sync", "compare", "migration", "change"],
    intents: ["refresh reference data in the test schema", "keep two tables in sync", "transport table contents to QA"],
    steps: [
      { ...common.compareRows, stopIf: "They are equal." },
      { ...common.saveTable, parameters: { schema: "<targetSchema>", target: "<table>" } },
      ...common.rehearsed(
        step(
          "dataSync",
          { schema: "<sourceSchema>", targetSchema: "<targetSchema>", table: "<table>" },
          "Apply the changes in one transaction.",
          "The counts of the preview.",
        ),
        "The rows to insert, update and delete.",
        "Rows that only the target has must stay: pass syncMode incremental.",
      ),
      { ...common.compareRows, lookFor: "No difference is left." },
    ],
  },
  {
    id: "safe-data-fix",
    title: "Correct data with a way back",
    summary: "Run an UPDATE or DELETE after seeing what it touches and saving the table.",
    tags: ["change", "sql", "backup"],
    intents: [
      "run an update in production carefully",
      "delete rows but be able to undo it",
      "hotfix wrong values in a table",
      "Datenkorrektur mit Sicherung",
    ],
    steps: [
      common.whichDatabase,
      step(
        "querySimple",
        { query: "<query>" },
        "Count the rows that it will touch, by a SELECT with the same WHERE.",
        "The number that the user expects.",
        "It is another number.",
      ),
      step(
        "triggers",
        { ...SCHEMA, target: "<table>" },
        "See what else a change sets off.",
        "Triggers that write to other tables, which the saved file will not cover.",
      ),
      common.saveTable,
      ...common.previewThenRun("<statement>", "Make the change."),
    ],
  },
  {
    id: "masked-test-copy",
    title: "Make an anonymised test copy",
    summary: "Clone a schema with its rows, and overwrite the personal data in the clone.",
    tags: ["test-data", "privacy", "security", "change"],
    intents: [
      "give developers production data without personal details",
      "GDPR compliant test system",
      "copy a schema and anonymise it",
    ],
    steps: [
      step(
        "schemaClone",
        { sourceSchema: "<schema>", targetSchema: "<newSchema>", includeData: true },
        "Clone the schema, without its grants.",
        "Objects that could not be cloned.",
      ),
      ...common.rehearsed(
        step(
          "dataMask",
          { ...COPY, columns: "<columns>", dryRun: false },
          "Overwrite the values in the clone. Repeat it for each table with personal data.",
          "The number of rows masked.",
        ),
        "The schema, and how each column would change.",
        "The schema is not the clone: masking cannot be undone.",
      ),
      {
        ...common.seeRows,
        parameters: COPY,
        lookFor: "No personal data is left, also in free text. Only then grant access.",
      },
    ],
  },
  {
    id: "seed-test-data",
    title: "Fill a table with made-up rows",
    summary: "Generate rows that fit a table's types and keys, and load them.",
    tags: ["test-data", "development", "change"],
    intents: [
      "populate an empty development table",
      "I need fake data for a demo or a load test",
      "Testdaten erzeugen und laden",
    ],
    steps: [
      common.whichDatabase,
      step(
        "generateTestData",
        { ...TABLE, format: "csv", seed: 1, output: "<filename>" },
        "Write the rows to a CSV file.",
        "The file's path. Parent tables have to be filled first.",
      ),
      step("import", FILE, "Load them.", "The number of rows."),
      common.findOrphans,
    ],
  },
  {
    id: "restore-drill",
    title: "Save a table and prove that it restores",
    summary: "Save a table to a file, load the file under another name and compare the two.",
    tags: ["backup", "restore", "validation", "change"],
    intents: [
      "test that my table backup works",
      "back up and restore a table",
      "take a snapshot of a table before a risky change",
    ],
    steps: [
      common.saveTable,
      step(
        "restore",
        { ...SCHEMA, backupFile: "<backupFile>", target: "<newTable>" },
        "Load the file into a new table.",
        "As many rows as were saved.",
      ),
      step(
        "compareData",
        { sourceSchema: "<schema>", targetSchema: "<schema>", sourceTable: "<table>", targetTable: "<newTable>" },
        "Compare it with the original.",
        "No difference, unless the original has changed since.",
        "They differ: keep the new table to look into it.",
      ),
      step(
        "runSql",
        { sql: 'DROP TABLE "<schema>"."<newTable>"' },
        "Drop the new table.",
        "The confirmation names the new table, and no other.",
      ),
    ],
  },
  {
    id: "schema-migration",
    title: "Migrate a schema's structure",
    summary: "Bring a target schema's tables in line with a source's, by a script that you review.",
    tags: ["migration", "schema", "compare", "change"],
    intents: [
      "promote schema changes from development to production",
      "fix schema drift between dev and QA",
      "plan and apply a database migration",
      "Schemaänderungen übernehmen",
    ],
    steps: [
      {
        ...common.findDrift,
        stopIf: "They are equal, or the target is an HDI container, which changes by deployment.",
      },
      common.saveTarget,
      step(
        "compareSchema",
        { ...TWO_SCHEMAS, preset: "migration-script" },
        "Write the migration script.",
        "Statements that drop or narrow something, and so can lose data.",
        "The user has not reviewed the script.",
      ),
      ...common.previewThenRun("<statement>", "Run the script's statements, one a call and in order."),
      { ...common.findDrift, purpose: "Compare again.", lookFor: "Only the differences that you chose to keep." },
    ],
  },
];
