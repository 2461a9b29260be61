import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import { SCHEMA, TABLE, type Workflow } from "./workflow.ts";

const dependents = step(
  "dependencies",
  { ...SCHEMA, object: "<table>", direction: "incoming" },
  "List what uses the table.",
  "Views, procedures and triggers, also in other schemas. Dynamic SQL and applications do not show.",
);
const usage = step(
  "tableHotspots",
  TABLE,
  "See how often it is read and written.",
  "Reads by applications that the catalog knows nothing of. The counts start anew at a restart.",
);

export const development: readonly Workflow[] = [
  {
    id: "impact-analysis",
    title: "Assess a change to a table",
    summary: "Find everything that a change to a table's structure could break.",
    tags: ["development", "dependencies", "schema"],
    intents: [
      "what breaks if I rename or drop this column",
      "impact analysis before altering a table",
      "where-used list",
      "Verwendungsnachweis",
    ],
    steps: [
      common.readStructure,
      dependents,
      step(
        "constraints",
        { schema: "*", references: "<table>" },
        "List the foreign keys that point to it.",
        "Child tables, which have to change with its key.",
      ),
      usage,
    ],
  },
  {
    id: "retire-table",
    title: "Retire an unused table",
    summary: "Make sure that nothing uses a table, save it, and drop it.",
    tags: ["housekeeping", "dependencies", "change"],
    intents: ["can this old table be dropped safely", "archive and remove an obsolete table", "decommission a table"],
    steps: [
      { ...dependents, stopIf: "Anything uses it." },
      { ...usage, stopIf: "It is still read or written." },
      common.saveTable,
      ...common.previewThenRun(
        'DROP TABLE "<schema>"."<table>" RESTRICT',
        "Drop it. RESTRICT refuses if anything depends on it.",
      ),
    ],
  },
  {
    id: "review-procedure",
    title: "Review a stored procedure",
    summary: "Read a procedure, see what it touches and who calls it, before you run or change it.",
    tags: ["development", "sqlscript", "dependencies"],
    intents: [
      "what does this procedure do and is it safe to run",
      "debug a SQLScript procedure",
      "a procedure became invalid",
    ],
    steps: [
      step(
        "procedures",
        { ...SCHEMA, procedure: "<procedure>" },
        "See whether it is valid and only reads.",
        "An invalid one uses an object that has changed or is gone.",
      ),
      step(
        "inspectProcedure",
        { ...SCHEMA, procedure: "<procedure>" },
        "Read its parameters and source.",
        "Writes, COMMIT, dynamic SQL and loops over rows.",
      ),
      step(
        "dependencies",
        { ...SCHEMA, object: "<procedure>" },
        "See what it uses and what calls it.",
        "The tables that it reaches through other routines.",
      ),
    ],
  },
  {
    id: "review-calculation-view",
    title: "Review a calculation view",
    summary: "See what a calculation view takes, what it builds on and what its queries cost.",
    tags: ["development", "calculation-view", "performance"],
    intents: [
      "why is this calculation view slow",
      "understand a calc view and its input parameters",
      "where do the numbers of this view come from",
    ],
    steps: [
      step(
        "inspectView",
        { ...SCHEMA, view: "<view>" },
        "Read its columns and input parameters.",
        "The query that reads it, with a place for each parameter.",
      ),
      step(
        "dataLineage",
        { ...SCHEMA, table: "<view>" },
        "Trace it down to its tables.",
        "Deep stacks of views, and tables that are read more than once.",
      ),
      step(
        "calcViewAnalyzer",
        { ...SCHEMA, view: "<view>", metrics: true },
        "See what its queries cost.",
        "How often they run, and how long they take.",
      ),
    ],
  },
  {
    id: "adopt-hdi",
    title: "Move a schema's definitions into a project",
    summary: "Write a classic schema's tables as HDI files, to keep them under version control.",
    tags: ["development", "hdi", "cap", "migration"],
    intents: [
      "migrate a classic schema to HDI",
      "reverse engineer tables into hdbtable files for a CAP project",
      "put our tables into git",
    ],
    steps: [
      step(
        "objects",
        SCHEMA,
        "Take stock of the schema.",
        "Procedures, triggers and sequences, which need files of their own.",
      ),
      ...common.rehearsed(
        step(
          "massConvert",
          { ...SCHEMA, output: "hdbtable", folder: "<folder>" },
          "Write the files.",
          "Objects that could not be converted.",
        ),
        "The files that it would write.",
        "They would replace files of the project.",
      ),
    ],
  },
  {
    id: "hdi-container-setup",
    title: "Set up an HDI container",
    summary: "Create an HDI container with its users, and save their credentials for a project.",
    tags: ["development", "hdi", "administration", "change"],
    intents: ["set up a database container for a new CAP project", "I need my own HDI container to deploy to"],
    steps: [
      common.whichDatabase,
      step(
        "containers",
        {},
        "List the containers that are there.",
        "The naming convention, and the group to use.",
        "The container exists: createContainerUsers gives it fresh credentials.",
      ),
      ...common.rehearsed(
        step(
          "createContainer",
          { container: "<container>" },
          "Create it.",
          "The file that holds the credentials. Keep it out of version control.",
        ),
        "The statements, and the users that it would create.",
        "The user has not agreed.",
      ),
    ],
  },
];
