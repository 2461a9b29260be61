import { type Attachment, defineCommand, param, parameterError, type Table, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { describeTable } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { savesReport, withReport } from "../../shared/report.ts";
import { sourceOf } from "../../shared/source.ts";
import { chartOf } from "../common/chart.ts";
import { columnsNamed, kindOf, namesOf } from "../common/columns.ts";
import { filterOf } from "../common/measure.ts";
import { findingsParameters, scanParameters } from "../common/parameters.ts";
import { type ColumnProfile, DEFAULT_SAMPLE, EXACT_UP_TO, profileColumns, scanOf } from "./profile.ts";

export interface DataProfile {
  schema: string;
  table: string;
  /** The rows that were profiled. */
  rowCount: number;
  /** Set when those are not all the rows, and every figure describes only them. */
  sample?: { method: "random" | "first rows"; tableRows?: number; note: string };
  primaryKey: string[];
  columns: ColumnProfile[];
  skippedColumns?: string[];
  note?: string;
}

const FIGURES = [
  "name",
  "type",
  "nulls",
  "nullPercent",
  "blanks",
  "distinct",
  "min",
  "max",
  "mean",
  "median",
  "stddev",
  "minLength",
  "maxLength",
] as const;

const figuresOf = ({ columns }: DataProfile): Table => tableOf(columns, FIGURES);

function profileChart({ table, sample, columns }: DataProfile): Promise<Attachment> {
  return chartOf({
    title: sample ? `${table} (sample)` : table,
    labels: namesOf(columns),
    series: [
      { name: "NULL %", type: "bar", data: columns.map(({ nullPercent }) => nullPercent ?? null) },
      { name: "Distinct %", type: "bar", data: columns.map(({ distinctPercent }) => distinctPercent ?? null) },
    ],
  });
}

export const dataProfile = defineCommand({
  name: "dataProfile",
  aliases: ["prof", "profileData", "dataStats"],
  category: "data-tools",
  summary: "Profile a table's values: NULLs, distinct counts, ranges, common values and patterns per column.",
  notes: [
    `Every row is read, unless sampleSize is given or an unfiltered table has over ${EXACT_UP_TO} rows. A result from a sample says so.`,
    "LOBs get NULL counts and lengths only. Vectors and spatial columns are skipped. Text values are shown up to 100 characters.",
    "Under --no-row-data it gives counts and lengths, and no values.",
  ],
  tags: ["data-quality", "profile", "statistics", "analysis"],
  intents: [
    "profile the data in a table",
    "how many nulls does each column have",
    "assess the data quality of a table",
    "what do the values in this table look like",
    "minimum, maximum and average of every column",
    "how many distinct values are in a column",
    "most frequent values and their distribution",
    "which fields are mostly empty or never filled",
    "I was handed an unfamiliar dataset and need a feel for it",
    "which formats occur in the phone number field",
    "cardinality and completeness per field, like TAANA table analysis",
    "summary statistics before a migration",
    "Datenqualität einer Tabelle analysieren",
    "wie viele leere Werte hat jede Spalte",
    "Werteverteilung der Felder anzeigen",
    "profile the table ITEMS",
    "summary statistics of a table",
    "how many NULLs are there in each column of STOCK",
    "what does the data in this table look like statistically",
    "how clean is this table",
    "which columns are never filled",
    "most common values and ranges per field",
    "I have been handed an unknown table, characterise its contents",
    "how many different values does each column have",
    "Datenqualität einer Tabelle einschätzen",
  ],
  useCases: ["Get to know a table before querying or migrating it", "Find empty, constant or oddly formatted columns"],
  related: ["dataValidator", "duplicateDetection", "columnStats", "inspectTable"],
  ...savesReport,
  rowData: ({ patternAnalysis }) => patternAnalysis,
  long: true,
  resultBytes: 40_000,
  input: () =>
    z.object({
      ...scanParameters(),
      columns: param.names("Only these columns"),
      nullAnalysis: param.flag("Count NULLs and blank text", true),
      cardinalityAnalysis: param.flag("Count distinct values and list the commonest", true),
      statisticalAnalysis: param.flag("Minimum, maximum, mean, median, deviation and lengths", true),
      patternAnalysis: param.flag("List the commonest shapes of text, such as A@A.A"),
      sampleSize: z
        .int()
        .min(0)
        .optional()
        .describe(`Profile about this many rows; 0 means all. Default: all, or ${DEFAULT_SAMPLE} of a huge table`),
      chart: param.flag("Add an SVG chart of the NULL and distinct shares"),
      ...findingsParameters(),
    }),
  parameterAliases: {
    na: "nullAnalysis",
    ca: "cardinalityAnalysis",
    sa: "statisticalAnalysis",
    pa: "patternAnalysis",
    ss: "sampleSize",
    to: "timeout",
  },
  examples: [
    {
      title: "Profile every column",
      args: { schema: "SALES", table: "CUSTOMERS" },
      expect: "2000 rows; EMAIL has 37 NULLs, and COUNTRY five distinct values.",
      tips: ["A distinctPercent just under 100 often means duplicates in what should be a key."],
    },
    {
      title: "Find odd formats in one column",
      args: { schema: "SALES", table: "CUSTOMERS", columns: ["EMAIL"], patternAnalysis: true },
      expect: "Most addresses have the shape A@A9.A; 20 have A.A9.A, with no @.",
    },
    {
      title: "A sample of a large table, with a chart",
      args: { schema: "SALES", table: "ORDERS", sampleSize: 10_000, chart: true },
      expect: "Figures for about 10000 random rows, marked as a sample, and an SVG chart.",
      tips: ["A sample's distinct counts and extremes understate the table's."],
    },
  ],
  presets: [
    {
      name: "quality-check",
      description: "Exact NULL, blank and distinct counts of every row, without the statistics",
      parameters: { sampleSize: 0, statisticalAnalysis: false },
    },
    {
      name: "pattern-analysis",
      description: "The formats of text columns, to find the values that do not follow the rest",
      parameters: { patternAnalysis: true, cardinalityAnalysis: false },
    },
    { name: "quick-sample", description: "A first look at a very large table", parameters: { sampleSize: 10_000 } },
    {
      name: "full-profile",
      description: "Every analysis on every row, with a chart",
      parameters: { sampleSize: 0, patternAnalysis: true, chart: true },
    },
  ],
  run(args, { db, files, settings, attach }) {
    const build = async (): Promise<DataProfile> => {
      const table = await describeTable(db, args.schema, args.table);
      const chosen = columnsNamed(table, args.columns) ?? table.columns;
      const columns = chosen.filter((column) => kindOf(column) !== "opaque");
      if (columns.length === 0)
        throw parameterError(
          `${labelOf(table)}: vectors and spatial columns cannot be profiled, and no other is left.`,
        );
      const scan = scanOf(table, sourceOf(table, args.viewParameters), filterOf(args.where), args.sampleSize);
      const { rows, profiles } = await profileColumns(db, table, columns, scan, {
        nulls: args.nullAnalysis,
        cardinality: args.cardinalityAnalysis,
        statistics: args.statisticalAnalysis,
        patterns: args.patternAnalysis,
        values: !settings.noRowData,
      });
      const method = scan.sample === "first rows" && rows < (args.sampleSize ?? 0) ? undefined : scan.sample;
      const profile: DataProfile = {
        schema: table.schema,
        table: table.name,
        rowCount: rows,
        sample: method && {
          method,
          tableRows: table.rowCount,
          note: `Every figure describes a sample of ${rows} rows. sampleSize: 0 reads all.`,
        },
        primaryKey: table.primaryKey,
        columns: profiles,
        ...(columns.length < chosen.length && {
          skippedColumns: namesOf(chosen.filter((column) => !columns.includes(column))),
        }),
        ...(settings.noRowData && { note: "Values are left out, because the server runs with --no-row-data." }),
      };
      if (args.chart) attach(await profileChart(profile));
      return profile;
    };
    return withReport(files, args, build, { table: figuresOf });
  },
  nextSteps({ schema, table, columns, sample }, { viewParameters }) {
    const subject = { schema, table, viewParameters };
    const nearlyUnique = columns.find(
      ({ type, distinctPercent = 0 }) => type.includes("CHAR") && distinctPercent >= 95 && distinctPercent < 100,
    );
    const address = columns.find(({ name, type }) => /MAIL/i.test(name) && type.includes("CHAR"));
    return [
      nearlyUnique && {
        why: `${nearlyUnique.name} is nearly unique: see which values repeat.`,
        command: "duplicateDetection",
        args: { ...subject, checkColumns: [nearlyUnique.name] },
      },
      address && { why: `Check the addresses in ${address.name}.`, command: "dataValidator", args: subject },
      sample && { why: "Profile every row.", args: { sampleSize: 0 } },
      !nearlyUnique && { why: "Look for repeated rows.", command: "duplicateDetection", args: subject },
    ];
  },
});
