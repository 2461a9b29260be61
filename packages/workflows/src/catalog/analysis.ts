import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import { SCHEMA, TABLE, type Workflow } from "./workflow.ts";

const SERIES = { ...TABLE, timeColumn: "<timeColumn>", valueColumn: "<valueColumn>" };

export const analysis: readonly Workflow[] = [
  {
    id: "explore-schema",
    title: "Get to know a schema",
    summary: "Learn what an unfamiliar schema holds and how its parts relate.",
    tags: ["explore", "schema", "onboarding"],
    intents: [
      "I am new to this database, where do I start",
      "give me an overview of a schema",
      "explore the data model",
      "Schema kennenlernen",
    ],
    steps: [
      common.whichDatabase,
      step("schemas", {}, "List the schemas.", "Those that hold business data. SYS and _SYS_* belong to HANA."),
      common.listTables,
      common.drawSchema,
      step("views", SCHEMA, "List the views.", "Views that already join and name things as the business does."),
    ],
  },
  {
    id: "understand-table",
    title: "Understand a table",
    summary: "Learn what a table means, what its values look like and where they come from.",
    tags: ["explore", "table", "analysis"],
    intents: [
      "what is in this table and where does it come from",
      "explain a table to me",
      "get familiar with a table before querying it",
    ],
    steps: [
      common.readStructure,
      common.seeRows,
      common.profileValues,
      step(
        "dataLineage",
        { ...TABLE, direction: "bidirectional" },
        "Trace where its data comes from and goes to.",
        "Procedures that fill it, and views that read it. Loads from outside the database do not show.",
      ),
    ],
  },
  {
    id: "answer-question",
    title: "Answer a business question",
    summary: "Go from business words to the right tables, their join and a checked query.",
    tags: ["explore", "query", "analysis", "reporting"],
    intents: [
      "I need a figure and do not know which tables hold it",
      "build a report query from scratch",
      "write SQL for a question from the business",
    ],
    steps: [
      step(
        "findData",
        { ...SCHEMA, query: "<words>" },
        "Find the tables and columns for the words.",
        "A view that holds the figure already.",
        "Nothing matches: try other words, or ask the user.",
      ),
      common.readStructure,
      step(
        "joinPath",
        { ...SCHEMA, from: "<table>", to: "<otherTable>" },
        "Get the join.",
        "Whether it comes from foreign keys or is inferred. A join to many rows multiplies sums.",
      ),
      step(
        "querySimple",
        { query: "<query>" },
        "Run the query, aggregated in SQL.",
        "Whether the result is cut, and whether currencies or clients are mixed.",
      ),
    ],
  },
  {
    id: "trend-analysis",
    title: "Analyse a figure over time",
    summary: "Find the trend, gaps and outliers of a value, and project it forward.",
    tags: ["analysis", "time-series", "reporting"],
    intents: [
      "how has revenue developed and where is it heading",
      "find unusual days and forecast",
      "monthly trend analysis",
    ],
    steps: [
      step(
        "timeSeriesTools",
        { ...SERIES, action: "analyze", interval: "DAY" },
        "See the span and its gaps.",
        "Periods with no rows.",
        "There are long gaps: the totals would mislead.",
      ),
      step(
        "timeSeriesTools",
        { ...SERIES, action: "aggregate", interval: "MONTH", aggregation: "sum" },
        "Total it by month.",
        "The direction. The first and last month may be incomplete.",
      ),
      step(
        "timeSeriesTools",
        { ...SERIES, action: "detect", interval: "DAY", aggregation: "sum" },
        "Find unusual days.",
        "Days far from the trend, such as one that was loaded twice.",
      ),
      step(
        "timeSeriesTools",
        { ...SERIES, action: "forecast", interval: "MONTH", aggregation: "sum" },
        "Project the trend.",
        "A rough guide, and no plan.",
      ),
    ],
  },
  {
    id: "export-data",
    title: "Hand over a table as a file",
    summary: "Check what a table holds, then write all its rows to a file.",
    tags: ["export", "file"],
    intents: [
      "prepare a data extract for a colleague",
      "export a table safely and check that it is complete",
      "Daten als Datei weitergeben",
    ],
    steps: [
      {
        ...common.readStructure,
        lookFor: "Columns that the recipient should not see. Pass columns to export to leave them out.",
      },
      ...common.rehearsed(
        step(
          "export",
          { ...TABLE, format: "<format>" },
          "Write the file.",
          "Its path, and as many rows as the preview counted.",
        ),
        "The file's name and the number of rows.",
        "The format is excel and there are more than 1,048,575 rows.",
      ),
    ],
  },
  {
    id: "document-schema",
    title: "Document a schema",
    summary: "Produce a diagram and a reference document for a schema.",
    tags: ["documentation", "schema"],
    intents: [
      "write a data dictionary for a handover",
      "document our data model with a diagram",
      "Datenmodell dokumentieren",
    ],
    steps: [
      { ...common.listTables, lookFor: "Tables with no comment. The document is only as good as the comments." },
      common.drawSchema,
      step("generateDocs", { ...SCHEMA, output: "<filename>" }, "Write the reference as Markdown.", "The file's path."),
    ],
  },
];
