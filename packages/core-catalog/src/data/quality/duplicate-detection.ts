import { defineCommand, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { type ColumnInfo, describeTable, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { savesReport, withReport } from "../../shared/report.ts";
import { sourceOf } from "../../shared/source.ts";
import { assertComparable, columnsNamed, isComparable, kindOf, namesOf } from "../common/columns.ts";
import { countIf, filterOf, measure, percentOf } from "../common/measure.ts";
import { findingsParameters, listed, listLimit, scanParameters } from "../common/parameters.ts";
import { type Duplicates, equalRows, hasValue, MOST_FUZZY_VALUES, type Search, similarRows } from "./duplicates.ts";

const DEFAULT_THRESHOLD = 0.95;
const LISTED = 50;

export interface DuplicateReport extends Duplicates {
  schema: string;
  table: string;
  mode: "exact" | "partial" | "fuzzy";
  threshold?: number;
  comparedColumns: string[];
  /** LOBs and the like, which were not compared. */
  skippedColumns?: string[];
  /** What FIRST_KEY and LAST_KEY hold. */
  keyColumns: string[];
  rowCount: number;
  /** Rows with no value in any compared column. They do not count as duplicates. */
  emptyRows: number;
  duplicatePercent: number;
}

/** The key's last column only numbers the rows. Those before it, such as MANDT or an order, tell true copies apart. */
function defaultColumns({ columns, primaryKey }: TableInfo, textOnly: boolean): ColumnInfo[] {
  const content = columns.filter(({ name, generated }) => name !== primaryKey.at(-1) && !generated);
  return (content.length ? content : columns).filter((column) => !textOnly || kindOf(column) === "text");
}

export const duplicateDetection = defineCommand({
  name: "duplicateDetection",
  aliases: ["dupdetect", "findDuplicates", "duplicates"],
  category: "data-tools",
  summary: "Find rows of a table that repeat: exactly, apart from case and punctuation, or with typing errors.",
  notes: [
    "Without checkColumns or keyColumns, every column but the primary key's last is compared. NULLs are equal to each other.",
    `exact and partial run inside HANA at any size. fuzzy reads up to ${MOST_FUZZY_VALUES} distinct values and compares them by edit distance; a group is a chain of similar values, and SIMILARITY its weakest link.`,
  ],
  tags: ["data-quality", "duplicates", "cleansing"],
  intents: [
    "clean up the duplicates in a table",
    "find duplicate rows in a table",
    "are there repeated records",
    "the same customer was entered twice",
    "find near duplicates with typos in the name",
    "fuzzy matching of similar company names",
    "which e-mail addresses occur more than once",
    "check whether these columns are unique before adding a key",
    "totals are doubled after the load ran twice",
    "deduplicate master data",
    "business partner duplicate check",
    "same vendor spelled in different ways",
    "Dubletten in den Stammdaten finden",
    "doppelte Einträge suchen",
    "are there duplicates in PEOPLE",
    "which rows have the same key",
    "a unique index cannot be created because values repeat",
    "are there customers that were entered more than once",
    "did the load run twice and double the rows",
    "which values of EMAIL occur several times",
    "is this combination of columns unique",
    "I cannot add a primary key because of repeated values",
    "fuzzy match similar company names",
    "vendors with nearly the same name and address",
    "doppelte Einträge finden",
  ],
  useCases: ["Clean master data before a migration", "Find out why a unique key cannot be created"],
  related: ["dataProfile", "dataValidator", "referentialCheck"],
  ...savesReport,
  rowData: ({ mode, threshold }) => mode === "fuzzy" || threshold !== undefined,
  long: true,
  input: () =>
    z.object({
      ...scanParameters(),
      checkColumns: param.names("Columns to compare"),
      keyColumns: param.names("Columns that should be unique. With checkColumns, they only name the rows found"),
      excludeColumns: param.names("Columns not to compare"),
      mode: z
        .enum(["exact", "fuzzy", "partial"])
        .optional()
        .describe(
          "partial ignores case, blanks and punctuation; fuzzy also typing errors. Default exact, or fuzzy with a threshold",
        ),
      threshold: z
        .number()
        .min(0.5)
        .max(1)
        .optional()
        .describe(`Least similarity for fuzzy; default ${DEFAULT_THRESHOLD}`),
      limit: listLimit("rows of groups", LISTED),
      ...findingsParameters(),
    }),
  parameterAliases: { th: "threshold", to: "timeout", columns: "checkColumns" },
  examples: [
    {
      title: "Rows that differ only in their key",
      args: { schema: "SALES", table: "CUSTOMERS" },
      expect: "Five groups of two, each with the IDs of both rows.",
    },
    {
      title: "Names that differ in spacing and punctuation",
      args: { schema: "SALES", table: "CUSTOMERS", checkColumns: ["NAME"], mode: "partial" },
      expect: "Ten groups: the five exact copies and five that were typed differently.",
      tips: ["partial runs inside HANA, so try it before fuzzy on a large table."],
    },
    {
      title: "Names with typing errors",
      args: { schema: "SALES", table: "CUSTOMERS", checkColumns: ["NAME", "CITY"], mode: "fuzzy", threshold: 0.97 },
      expect: "Groups of similar values, the most alike first.",
      tips: ["A second column, such as the city, keeps different firms with like names apart."],
    },
  ],
  presets: [
    {
      name: "exact-match",
      description: "Identical values, as a unique key would see them",
      parameters: { mode: "exact" },
    },
    {
      name: "ignore-formatting",
      description: "The same text in another case, spacing or punctuation",
      parameters: { mode: "partial" },
    },
    {
      name: "threshold-based",
      description: "Names and addresses with a typing error or two",
      parameters: { mode: "fuzzy", threshold: 0.85 },
    },
  ],
  run(args, context) {
    const { db, files, settings } = context;
    const mode = args.mode ?? (args.threshold === undefined ? "exact" : "fuzzy");
    const threshold = mode === "fuzzy" ? (args.threshold ?? DEFAULT_THRESHOLD) : undefined;
    const build = async (): Promise<DuplicateReport> => {
      const table = await describeTable(db, args.schema, args.table);
      const [checked, keys, excluded] = [args.checkColumns, args.keyColumns, args.excludeColumns].map((names) =>
        columnsNamed(table, names),
      );
      assertComparable([...(checked ?? []), ...(keys ?? [])], "show duplicates");
      const chosen = (checked ?? keys ?? defaultColumns(table, mode === "fuzzy")).filter(
        (each) => !excluded?.includes(each),
      );
      const columns = chosen.filter(isComparable);
      if (columns.length === 0)
        throw parameterError(`No column of ${labelOf(table)} is left to compare. Name some in checkColumns.`);
      const search: Search = {
        source: sourceOf(table, args.viewParameters),
        filter: filterOf(args.where),
        columns,
        identifiers: checked && keys ? namesOf(keys) : table.primaryKey,
        strict: mode !== "partial",
        most: listed(args, LISTED),
      };
      const [[counts], found] = await Promise.all([
        measure(db, sql`${search.source} ${sql.where(search.filter)}`, [
          { rows: sql`COUNT(*)`, filled: countIf(hasValue(search)) },
        ]),
        threshold === undefined ? equalRows(db, search) : similarRows(context, search, threshold),
      ]);
      const rowCount = Number(counts.rows);
      return {
        schema: table.schema,
        table: table.name,
        mode,
        threshold,
        comparedColumns: namesOf(columns),
        ...(columns.length < chosen.length && {
          skippedColumns: namesOf(chosen.filter((each) => !isComparable(each))),
        }),
        keyColumns: search.identifiers,
        rowCount,
        emptyRows: rowCount - Number(counts.filled),
        duplicatePercent: percentOf(found.duplicateRows, rowCount),
        ...found,
        ...(settings.noRowData && { groups: { columns: [], rows: [], truncated: found.duplicateGroups > 0 } }),
      };
    };
    return withReport(files, args, build, { table: ({ groups }) => groups });
  },
  nextSteps: ({ mode, groups }) => [
    groups.truncated &&
      groups.rows.length > 0 && {
        why: "Save more of the groups.",
        args: { output: "duplicates.csv", limit: undefined },
      },
    mode === "exact" && { why: "Also ignore case, blanks and punctuation.", args: { mode: "partial" } },
    mode === "partial" && { why: "Also allow typing errors.", args: { mode: "fuzzy" } },
  ],
});
