import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import { SCHEMA, TABLE, type Workflow } from "./workflow.ts";

const TRIM_COLUMN =
  'UPDATE "<schema>"."<table>" SET "<column>" = TRIM("<column>") WHERE LENGTH("<column>") > LENGTH(TRIM("<column>"))';

export const quality: readonly Workflow[] = [
  {
    id: "data-quality-check",
    title: "Check a table's data quality",
    summary: "Find missing values, broken rules, duplicates and orphans in a table, changing nothing.",
    tags: ["data-quality", "validation", "analysis"],
    intents: [
      "can I trust the data in this table",
      "assess data quality",
      "full audit of a table for bad data",
      "Datenqualität prüfen",
    ],
    steps: [
      { ...common.readStructure, stopIf: "The table has no rows." },
      common.profileValues,
      common.validateRows,
      common.findDuplicates,
      common.findOrphans,
    ],
  },
  {
    id: "data-cleansing",
    title: "Clean a table's data",
    summary: "Measure a table's flaws, save it, correct them one statement at a time, and measure again.",
    tags: ["data-quality", "cleansing", "change"],
    intents: [
      "clean up dirty master data",
      "fix duplicates and bad values in a table",
      "data cleansing project",
      "Stammdaten bereinigen",
    ],
    steps: [
      step(
        "dataProfile",
        { ...TABLE, patternAnalysis: true },
        "Profile the values and their patterns.",
        "Rare patterns, stray blanks and stand-ins such as n/a.",
      ),
      { ...common.validateRows, purpose: "Count the violations before the change." },
      step(
        "duplicateDetection",
        { ...TABLE, mode: "partial" },
        "Find rows that repeat apart from case and punctuation.",
        "Which row of each group to keep. Only the data's owner can say.",
        "No step so far has found a flaw.",
      ),
      common.saveTable,
      ...common.previewThenRun(
        TRIM_COLUMN,
        "Trim the blanks around a column's text. Preview and run a statement like it for each other flaw.",
      ),
      {
        ...common.validateRows,
        purpose: "Count the violations again.",
        lookFor: "Fewer than before, and none that is new.",
      },
    ],
  },
  {
    id: "orphan-cleanup",
    title: "Repair broken references",
    summary: "Find rows whose parent is missing, and remove or reassign them.",
    tags: ["data-quality", "integrity", "change"],
    intents: [
      "get rid of orphaned rows",
      "fix referential integrity before adding a foreign key",
      "orders point to customers that do not exist, repair that",
    ],
    steps: [
      step(
        "referentialCheck",
        SCHEMA,
        "Count the orphans of every foreign key.",
        "The tables that have some.",
        "There are none.",
      ),
      step(
        "referentialCheck",
        { ...TABLE, mode: "repair" },
        "Get the statements that would repair one table. They are not run.",
        "Whether deleting is right, or the parents have yet to be loaded.",
        "The parents are only late: load them.",
      ),
      { ...common.saveTable, purpose: "Save the table. Also save any table that ON DELETE CASCADE would reach." },
      ...common.previewThenRun("<statement>", "Run the repair."),
      { ...common.findOrphans, lookFor: "No orphans are left." },
    ],
  },
  {
    id: "reconcile-tables",
    title: "Reconcile two copies of a table",
    summary: "Find out whether a copy equals its source, and exactly where it does not.",
    tags: ["compare", "validation", "migration"],
    intents: [
      "the numbers differ between two systems, find out why",
      "verify a table after a migration or replication",
      "Datenabgleich zwischen zwei Schemas",
    ],
    steps: [
      step(
        "compareSchema",
        { sourceSchema: "<sourceSchema>", targetSchema: "<targetSchema>", tables: ["<table>"] },
        "Compare the structure first.",
        "A shorter type or a smaller scale, which explains values that differ.",
      ),
      { ...common.compareRows, stopIf: "They are equal." },
      step(
        "dataDiff",
        { schema1: "<sourceSchema>", schema2: "<targetSchema>", table1: "<table>", showValues: true },
        "List the changes by column.",
        "Whether the differences gather in one column or one range of keys.",
      ),
    ],
  },
];
