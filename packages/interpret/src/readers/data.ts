import { FLOORS } from "@hana-mcp/core-catalog";
import { byCount, byRules, type Item, itemsOf, type Measure, nameOf, numberOf, type Reader } from "../reading.ts";

/** A column that keeps a habit in this share of its rows is taken to break it by mistake in the rest. */
const HABIT_PERCENT = 95;
const UNIQUE_PERCENT = 99;

const tableOf = ({ schema, table }: Item): string => nameOf(schema, table);
const placeOf = ({ schema, table }: Item): Item => ({ schema, table });

function measureColumn(column: Item, profile: Item, rows: number): Measure[] {
  const subject = nameOf(profile.table, column.name);
  const [nulls, blanks, distinct] = [numberOf(column.nulls), numberOf(column.blanks) ?? 0, numberOf(column.distinct)];
  const measures: Measure[] = [];
  const add = (threshold: Measure["threshold"], value: number, command: string, args: Item = {}): unknown =>
    measures.push({ threshold, value, subject, next: { command, args: { ...placeOf(profile), ...args } } });
  const nullPercent = numberOf(column.nullPercent);
  if (nullPercent !== undefined) add("nullPercent", nullPercent, "inspectTable");
  if (rows < FLOORS.profiledRows) return measures;
  const filled = rows - (nulls ?? 0);
  if (nulls !== undefined && 100 * (filled - blanks) >= HABIT_PERCENT * rows)
    add("strayEmptyValues", nulls + blanks, "dataValidator");
  // Amounts and times repeat by chance, so only text counts.
  if (
    nulls !== undefined &&
    distinct !== undefined &&
    nameOf(column.type).includes("CHAR") &&
    100 * distinct >= UNIQUE_PERCENT * filled
  )
    add("repeatedValues", filled - distinct, "duplicateDetection", { checkColumns: [column.name] });
  const usual = numberOf(itemsOf(column.patterns)[0]?.count);
  if (nulls !== undefined && usual !== undefined && 100 * usual >= HABIT_PERCENT * filled)
    add("oddFormatValues", filled - usual, "dataValidator");
  return measures;
}

const readProfile: Reader = (profile) => {
  const [columns, rows] = [itemsOf(profile.columns), numberOf(profile.rowCount)];
  if (columns.length === 0 || rows === undefined) return undefined;
  const named = (what: string, meets: (column: Item) => boolean): string[] => {
    const names = rows > 1 ? columns.filter(meets).map(({ name }) => nameOf(name)) : [];
    return names.length
      ? [`${what}: ${names.slice(0, 10).join(", ")}${names.length > 10 ? ` and ${names.length - 10} more` : ""}.`]
      : [];
  };
  return {
    measures: rows > 0 ? columns.flatMap((column) => measureColumn(column, profile, rows)) : [],
    insights: [
      `${rows} rows and ${columns.length} columns were profiled${profile.sample ? ", which is a sample" : ""}.`,
      ...named("Unique in every row", ({ distinct }) => distinct === rows),
      ...named("The same in every row", ({ distinct, nulls }) => distinct === 1 && nulls === 0),
    ],
  };
};

const comparedOf = ({ source, target }: Item): string => `${nameOf(source)} against ${nameOf(target)}`;
const schemasOf = ({ sourceSchema, targetSchema }: Item): string =>
  comparedOf({ source: sourceSchema, target: targetSchema });

export const DATA_READERS: Record<string, Reader> = {
  dataProfile: readProfile,
  duplicateDetection: byRules([
    {
      field: "duplicateRows",
      threshold: "duplicateRows",
      subject: tableOf,
      next: (result) => ({ command: "inspectTable", args: placeOf(result) }),
    },
  ]),
  referentialCheck: byRules([
    {
      within: "relations",
      field: "orphanRows",
      threshold: "orphanRows",
      subject: (relation) => `${tableOf(relation)} to ${nameOf(relation.parent)}`,
      next: (relation) => ({ command: "referentialCheck", args: { ...placeOf(relation), mode: "detailed" } }),
    },
  ]),
  dataValidator: byRules([
    {
      within: "rules",
      field: "violations",
      threshold: "ruleViolations",
      subject: ({ column, rule }, { table }) => `${nameOf(table, column)} (${nameOf(rule)})`,
      next: (_, result) => ({ command: "dataProfile", args: { ...placeOf(result), patternAnalysis: true } }),
    },
  ]),
  compareSchema: byRules([
    { field: "differenceCount", threshold: "schemaDifferences", subject: schemasOf },
    { field: "stepsThatLoseData", threshold: "lossyMigrationSteps", subject: schemasOf },
  ]),
  compareData: byRules([
    { field: ["changedRows", "onlyInSource", "onlyInTarget"], threshold: "differingRows", subject: comparedOf },
  ]),
  dataDiff: byRules([
    { field: ["changedRows", "addedRows", "removedRows"], threshold: "differingRows", subject: comparedOf },
  ]),
  import: byRules([
    {
      field: "rowsRejected",
      threshold: "rejectedRows",
      subject: tableOf,
      next: (result) => ({ command: "inspectTable", args: placeOf(result) }),
    },
  ]),
};

export const SECURITY_READERS: Record<string, Reader> = {
  certificates: byRules([
    {
      field: "DAYS_LEFT",
      threshold: "certificateDaysLeft",
      subject: ({ SUBJECT_COMMON_NAME }) => `certificate of ${nameOf(SUBJECT_COMMON_NAME)}`,
    },
  ]),
  privilegeAnalysis: (result) =>
    byCount(
      "severity",
      "criticalPrivileges",
      nameOf(result.name),
      ({ severity }) => severity === "critical",
      "findings",
      { command: "grantChains", args: { user: result.name } },
    )(result),
};
