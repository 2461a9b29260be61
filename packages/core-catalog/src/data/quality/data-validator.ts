import {
  type Database,
  defineCommand,
  notAllowed,
  param,
  parameterError,
  type Sql,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { type ColumnInfo, columnOf, describeTable, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { savesReport, withReport } from "../../shared/report.ts";
import { sourceOf } from "../../shared/source.ts";
import { columnsNamed, isComparable, joinedText } from "../common/columns.ts";
import { anyOf, countIf, filterOf, measure, percentOf, unionOf } from "../common/measure.ts";
import { findingsParameters, listed, listLimit, scanParameters } from "../common/parameters.ts";
import { readRulesFile } from "../common/rules-file.ts";
import { parseRules, RULE_SYNTAX, type Rule } from "./rule-syntax.ts";
import { inferredRules, probesValues, ruleText, violationOf } from "./rules.ts";

const LISTED = 50;
const MOST_RULES = 500;

export interface ValidationReport {
  schema: string;
  table: string;
  valid: boolean;
  rowCount: number;
  /** Rows that break at least one rule. */
  invalidRows: number;
  invalidPercent: number;
  /** No rules were given, so they follow from the columns' names. */
  rulesInferred: boolean;
  rules: { column: string; rule: string; violations: number; violationPercent: number }[];
  /** Left out under `--no-row-data`. */
  violations?: Table;
}

interface Check {
  column: ColumnInfo;
  rule: string;
  violation: Sql;
}

function checksOf(table: TableInfo, given: Rule[], only: ColumnInfo[] | undefined): Check[] {
  const rules = given.length
    ? given
    : table.columns.flatMap((column) => inferredRules(column, table.primaryKey.includes(column.name)));
  const checks = rules
    .map((rule) => ({ rule, column: columnOf(table, rule.column) }))
    .filter(({ column }) => only?.includes(column) ?? true)
    .map(({ rule, column }) => ({ column, rule: ruleText(rule), violation: violationOf(rule, column) }));
  if (checks.length === 0)
    throw parameterError(`No rule applies to these columns of ${labelOf(table)}. Give rules: ${RULE_SYNTAX}.`);
  if (checks.length > MOST_RULES) throw parameterError(`One call checks up to ${MOST_RULES} rules.`);
  return checks;
}

const flagOf = ({ violation }: Check): Sql => sql`CASE WHEN ${violation} THEN 1 ELSE 0 END`;

/** The first violation of every rule comes before the second of any, so that one noisy rule hides no other. */
async function listViolations(
  db: Database,
  table: TableInfo,
  rows: Sql,
  checks: Check[],
  most: number,
): Promise<Table> {
  const keys = table.primaryKey.map((name) => sql.id(name));
  const key = keys.length > 1 ? joinedText(keys) : (keys[0] ?? sql`CAST(NULL AS INTEGER)`);
  const selects = checks.map((check, at) => {
    const value = isComparable(check.column)
      ? sql`TO_NVARCHAR(${sql.id(check.column.name)})`
      : sql`CAST(NULL AS NVARCHAR(1))`;
    return sql`SELECT ROW_NUMBER() OVER (ORDER BY K, V) AS N, ${sql.literal(at)} AS R, K, V
      FROM (SELECT ${key} AS K, ${value} AS V, ${flagOf(check)} AS F FROM ${rows}) WHERE F = 1 ORDER BY 1 LIMIT ${sql.literal(most + 1)}`;
  });
  const found = await db.table(sql`${unionOf(selects)} ORDER BY 1, 2 LIMIT ${sql.literal(most + 1)}`);
  return {
    columns: ["COLUMN_NAME", "RULE", "KEY", "VALUE"],
    rows: found.rows
      .slice(0, most)
      .map(([, at, ...rest]) => [checks[Number(at)]!.column.name, checks[Number(at)]!.rule, ...rest]),
    truncated: found.rows.length > most,
  };
}

export const dataValidator = defineCommand({
  name: "dataValidator",
  aliases: ["dval", "validateData", "dataValidation"],
  category: "data-tools",
  summary: "Check every row of a table against rules per column, and list the violations.",
  notes: [
    "Only the rule required objects to a NULL. date takes 2026-01-31 and 20260131. A pattern matches anywhere unless it has ^ and $.",
    "Without rules, keys and IDs are required, and text columns are checked as their names suggest: e-mail, date or amount.",
  ],
  tags: ["data-quality", "validation", "rules"],
  intents: [
    "validate a table against business rules",
    "find invalid e-mail addresses",
    "which rows have a mandatory field missing",
    "check that amounts are within a range",
    "are there negative prices or quantities",
    "find values that do not match a regular expression",
    "is the data valid after the import",
    "text column holds something that is not a number or a date",
    "status codes outside the allowed list",
    "run data quality checks and list the bad records",
    "invalid DATS values in a staging table",
    "Daten gegen Regeln prüfen",
    "ungültige Werte und fehlende Pflichtfelder finden",
    "which rows break our format rules",
    "every postal code must have five digits, find those that do not",
    "check that required columns are filled and values are in range",
    "are all e-mail addresses in CLIENTS well formed",
    "check that quantity is never negative and the date is filled",
    "find the rows that break our business rules",
    "every postcode has to have five digits",
    "make sure the status is one of the allowed values",
    "verify the loaded rows against required fields and ranges",
  ],
  useCases: ["Check staged data before it is used", "Find the values that make a conversion fail"],
  related: ["dataProfile", "referentialCheck", "duplicateDetection"],
  ...savesReport,
  long: true,
  input: () =>
    z.object({
      ...scanParameters(),
      rules: z.string().min(1).max(100_000).optional().describe(RULE_SYNTAX),
      rulesFile: param.name("A text file of such rules, one column a line").optional(),
      columns: param.names("Only the rules of these columns"),
      stopOnFirstError: param.flag("List only the first violation"),
      limit: listLimit("violations", LISTED),
      ...findingsParameters(),
    }),
  parameterAliases: { rf: "rulesFile", sfe: "stopOnFirstError", to: "timeout" },
  examples: [
    {
      title: "Missing and malformed addresses",
      args: { schema: "SALES", table: "CUSTOMERS", rules: "EMAIL:required,email;COUNTRY:pattern:^[A-Z]{2}$" },
      expect: "37 missing and 20 malformed addresses, each with its ID.",
    },
    {
      title: "Ranges and allowed values",
      args: { schema: "SALES", table: "ORDERS", rules: "TOTAL:range:0:;STATUS:in:OPEN|SHIPPED|PAID|CANCELLED" },
      expect: "valid: true, for all 100000 rows.",
      tips: ["Leave a bound empty for a range that is open at that end."],
    },
  ],
  presets: [
    {
      name: "pass-or-fail",
      description: "A gate in a pipeline: the counts and one example",
      parameters: { stopOnFirstError: true },
    },
    {
      name: "violations-file",
      description: "A list for whoever corrects the data",
      parameters: { output: "violations.csv" },
    },
  ],
  run(args, { db, files, settings }) {
    const build = async (): Promise<ValidationReport> => {
      const fromFile = args.rulesFile === undefined ? [] : parseRules(await readRulesFile(files, args.rulesFile));
      const given = [...fromFile, ...parseRules(args.rules ?? "")];
      if (given.length === 0 && (args.rules ?? args.rulesFile))
        throw parameterError(`The rules are empty. Write ${RULE_SYNTAX}.`);
      if (settings.noRowData && given.some(probesValues))
        throw notAllowed(
          "The rules range, in and pattern can ask about a table's values, which --no-row-data forbids.",
        );
      const table = await describeTable(db, args.schema, args.table);
      const checks = checksOf(table, given, columnsNamed(table, args.columns));
      const rows = sql`${sourceOf(table, args.viewParameters)} ${sql.where(filterOf(args.where))}`;
      const flags = checks.map((check, at) => sql`${flagOf(check)} AS ${sql.id(`F${at}`)}`);
      const broken = checks.map((_, at) => sql`${sql.id(`F${at}`)} = 1`);
      const [[total, ...counts], violations] = await Promise.all([
        measure(db, sql`(SELECT ${sql.join(flags)} FROM ${rows})`, [
          { rows: sql`COUNT(*)`, invalid: countIf(anyOf(broken)) },
          ...broken.map((condition) => ({ rows: countIf(condition) })),
        ]),
        settings.noRowData
          ? undefined
          : listViolations(db, table, rows, checks, args.stopOnFirstError ? 1 : listed(args, LISTED)),
      ]);
      const [rowCount, invalidRows] = [Number(total.rows), Number(total.invalid)];
      return {
        schema: table.schema,
        table: table.name,
        valid: invalidRows === 0,
        rowCount,
        invalidRows,
        invalidPercent: percentOf(invalidRows, rowCount),
        rulesInferred: given.length === 0,
        rules: checks.map(({ column, rule }, at) => {
          const count = Number(counts[at]!.rows);
          return { column: column.name, rule, violations: count, violationPercent: percentOf(count, rowCount) };
        }),
        violations,
      };
    };
    return withReport(files, args, build, { table: ({ violations }) => violations ?? { columns: [], rows: [] } });
  },
  nextSteps({ schema, table, rules, violations }, { viewParameters, output }) {
    const failing = [...new Set(rules.filter((rule) => rule.violations > 0).map(({ column }) => column))];
    return [
      violations?.truncated &&
        !output && { why: "Save the violations.", args: { output: "violations.csv", limit: undefined } },
      failing.length > 0 && {
        why: "See which formats these columns hold.",
        command: "dataProfile",
        args: { schema, table, viewParameters, columns: failing, patternAnalysis: true },
      },
      { why: "Check its foreign keys too.", command: "referentialCheck", args: { schema, table } },
    ];
  },
});
