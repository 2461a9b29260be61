import {
  type Cell,
  type Database,
  defineCommand,
  nameMatches,
  param,
  schemaMatches,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { SEES_ALL_ROWS } from "../../shared/checks.ts";
import { pageInSchema } from "../../shared/listing.ts";
import { openFirst } from "../listings/steps.ts";

const MOST_PLANS = 5000;

export interface Plan {
  NAMES: string | null;
  EXECUTION_COUNT: number;
  TOTAL_EXECUTION_TIME: number;
  MAX_EXECUTION_TIME: number;
}

function costliestPlans(db: Database): Promise<Plan[]> {
  return db.query(sql`SELECT TO_NVARCHAR(SUBSTRING(ACCESSED_OBJECT_NAMES, 1, 2000)) AS NAMES, EXECUTION_COUNT, TOTAL_EXECUTION_TIME, MAX_EXECUTION_TIME
    FROM SYS.M_SQL_PLAN_CACHE WHERE EXECUTION_COUNT > 0 ORDER BY TOTAL_EXECUTION_TIME DESC LIMIT ${MOST_PLANS}`);
}

/** Adds what the cached statements that read each view have cost. The cache counts microseconds. */
export function withMetrics(table: Table, plans: Plan[]): Table {
  // The cache lists objects as SCHEMA.NAME(version), with commas between them.
  const reads = plans.map((plan) => ({
    plan,
    objects: new Set(plan.NAMES?.split(",").map((name) => name.trim().replace(/\(\d+\)$/, ""))),
  }));
  const metricsOf = ([schema, view]: Cell[]): Cell[] => {
    const own = reads.filter(({ objects }) => objects.has(`${schema}.${view}`)).map(({ plan }) => plan);
    const runs = own.reduce((sum, plan) => sum + Number(plan.EXECUTION_COUNT), 0);
    const total = own.reduce((sum, plan) => sum + Number(plan.TOTAL_EXECUTION_TIME), 0);
    const longest = Math.max(...own.map((plan) => Number(plan.MAX_EXECUTION_TIME)));
    return runs ? [runs, Math.round(total / runs / 1000), Math.round(longest / 1000)] : [0, null, null];
  };
  return {
    ...table,
    columns: [...table.columns, "EXECUTIONS", "AVERAGE_MS", "LONGEST_MS"],
    rows: table.rows.map((row) => [...row, ...metricsOf(row)]),
  };
}

export const calcViewAnalyzer = defineCommand({
  name: "calcViewAnalyzer",
  aliases: ["cva", "analyzeCalcView", "calcview"],
  category: "analysis-tools",
  summary: "List calculation views with how much they build on and, on request, what their queries cost.",
  notes: [
    `Metrics cover the ${MOST_PLANS} costliest statements that are in the plan cache now, so no executions does not prove that a view is unused.`,
  ],
  tags: ["calculation view", "modeling", "performance"],
  intents: [
    "list calculation views",
    "analyze calculation views",
    "which calc views are slow",
    "how often is a calculation view used",
    "which calculation views are the most complex",
    "how many tables does a calc view read",
    "find invalid calculation views",
    "graphical views in _SYS_BIC",
    "the SAC story on this model takes long",
    "review our hdbcalculationview models",
    "how deeply are our information views stacked",
    "Calculation Views auflisten",
    "welche Berechnungssichten sind langsam",
    "my calculation view is slow",
    "analyse the calc views of SHOP",
    "which calculation views are the slow ones",
    "how deeply are our calc views stacked",
    "runtime statistics of the modelled views",
    "review the complexity of the analytical models",
    "inventory of calculation views in _SYS_BIC",
    "the SAC story on this calculation view is sluggish",
    "Calculation Views analysieren",
  ],
  useCases: ["Find the calculation views that cost most.", "See which models stack many views and tables."],
  related: ["inspectView", "dataLineage", "expensiveStatements", "views"],
  effect: "read",
  input: () =>
    z.object({
      view: param.pattern("View"),
      schema: param.schema(),
      metrics: param.flag("Add executions and run times from the plan cache"),
      ...param.paging(),
    }),
  examples: [
    {
      title: "The calculation views of a schema",
      args: { schema: "REPORTING", metrics: true },
      expect: "CV_REVENUE, which builds on one view and two tables.",
      tips: ["Views from the classic repository are in the schema _SYS_BIC."],
    },
  ],
  async run({ view, schema, metrics }, { db }): Promise<Table & { note?: string }> {
    const basesOfType = (
      type: string,
    ) => sql`(SELECT COUNT(DISTINCT D.BASE_SCHEMA_NAME || '.' || D.BASE_OBJECT_NAME) FROM SYS.OBJECT_DEPENDENCIES D
      WHERE D.DEPENDENT_SCHEMA_NAME = V.SCHEMA_NAME AND D.DEPENDENT_OBJECT_NAME = V.VIEW_NAME AND D.BASE_OBJECT_TYPE = ${sql.literal(type)} AND D.DEPENDENCY_TYPE IN (1, 2))`;
    const [table, plans, privileges] = await Promise.all([
      pageInSchema(
        db,
        schema,
        sql`
        SELECT V.SCHEMA_NAME, V.VIEW_NAME, V.IS_VALID, V.COMMENTS,
          (SELECT COUNT(*) FROM SYS.VIEW_COLUMNS C WHERE C.SCHEMA_NAME = V.SCHEMA_NAME AND C.VIEW_NAME = V.VIEW_NAME) AS COLUMN_COUNT,
          ${basesOfType("VIEW")} AS BASE_VIEWS, ${basesOfType("TABLE")} AS BASE_TABLES
        FROM SYS.VIEWS V ${sql.where(sql`V.VIEW_TYPE = 'CALC'`, schemaMatches(sql`V.SCHEMA_NAME`, schema), nameMatches(sql`V.VIEW_NAME`, view))} ORDER BY 1, 2`,
      ),
      metrics && costliestPlans(db),
      metrics && db.systemPrivileges(),
    ]);
    if (!plans || !privileges) return table;
    return {
      ...withMetrics(table, plans),
      note: SEES_ALL_ROWS.some((privilege) => privileges.has(privilege))
        ? undefined
        : "Without CATALOG READ, the metrics count only this user's own statements.",
    };
  },
  nextSteps: (table) => [
    ...openFirst("inspectView", "view")(table),
    ...openFirst("dataLineage", "table")(table).map((step) => ({ ...step, why: "See what it builds on." })),
  ],
});
