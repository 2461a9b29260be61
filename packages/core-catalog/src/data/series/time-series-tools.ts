import {
  type Database,
  defineCommand,
  nameMatches,
  param,
  parameterError,
  schemaMatches,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { describeTable } from "../../shared/describe-tables.ts";
import { assertSchemaExists } from "../../shared/schemas.ts";
import { chartOf } from "../common/chart.ts";
import { listed, listLimit, scanParameters } from "../common/parameters.ts";
import { ACTIONS } from "./actions.ts";
import { INTERVALS, seriesOf } from "./series.ts";

const LISTED = 100;

async function listTimeColumns(
  db: Database,
  schema: string | undefined,
  table: string | undefined,
  most: number,
): Promise<Table> {
  const { columns, rows } =
    await db.table(sql`SELECT SCHEMA_NAME, TABLE_NAME, COLUMN_NAME, DATA_TYPE_NAME FROM SYS.TABLE_COLUMNS
    ${sql.where(schemaMatches(sql`SCHEMA_NAME`, schema), nameMatches(sql`TABLE_NAME`, table), sql`DATA_TYPE_NAME IN ('DATE', 'SECONDDATE', 'TIMESTAMP')`)}
    ORDER BY SCHEMA_NAME, TABLE_NAME, POSITION LIMIT ${most + 1}`);
  if (rows.length === 0) await assertSchemaExists(db, schema);
  return { columns, rows: rows.slice(0, most), truncated: rows.length > most };
}

const actionOf = ({ action, table }: { action?: "list" | keyof typeof ACTIONS; table?: string }) =>
  action ?? (table ? "analyze" : "list");

export const timeSeriesTools = defineCommand({
  name: "timeSeriesTools",
  aliases: ["tsTools", "timeseries", "timeseriestools"],
  category: "developer-tools",
  summary: "Summarise a value over time: totals per period, gaps, trend, a simple forecast and outliers.",
  notes: [
    "Weeks start on Monday. Rows without a time are left out, and so are periods without rows. Without valueColumn, rows are counted.",
  ],
  tags: ["time-series", "analysis", "trend", "chart"],
  intents: [
    "aggregate a value per day, week or month",
    "show revenue over time as a chart",
    "is this measure trending up or down",
    "forecast next quarter's sales",
    "find outliers and spikes in sensor readings",
    "are there days with no data",
    "analyse a time series",
    "downsample IoT measurements to hourly averages",
    "how many orders come in each month",
    "which tables have a timestamp column",
    "key figure by CALDAY or posting date",
    "Umsatzentwicklung pro Monat anzeigen",
    "Ausreißer in einer Zeitreihe finden",
    "find anomalies in sensor readings",
    "forecast next month from a series of values",
    "is there a trend in the daily readings",
    "find gaps in the measurements",
    "resample the sensor values to hours",
    "spot unusual spikes over time",
    "project next month from the history",
    "is there a weekly pattern in this metric",
    "Zeitreihe auf Ausreißer untersuchen",
  ],
  useCases: ["See how a figure develops", "Find gaps and spikes in loaded data"],
  related: ["dataProfile", "querySimple"],
  effect: "read",
  rowData: (args) => actionOf(args) !== "list",
  long: true,
  input: () =>
    z.object({
      action: z
        .enum(["list", "analyze", "aggregate", "forecast", "detect", "info"])
        .optional()
        .describe(
          "list finds time columns; info gives range and gaps; analyze adds statistics and trend; detect finds outliers. Default: analyze, or list without a table",
        ),
      ...scanParameters(),
      table: param.name("Table or view").optional(),
      timeColumn: param
        .name("Date, timestamp or ABAP date column; default: the table's only date or timestamp")
        .optional(),
      valueColumn: param.name("Numeric column; default: count the rows").optional(),
      interval: z.enum(INTERVALS).optional().describe("Length of a period; default HOUR, or DAY for dates"),
      aggregation: z
        .enum(["avg", "sum", "min", "max", "count"])
        .optional()
        .describe("The figure per period for trend, forecast and chart; default avg"),
      horizon: z.int().min(1).max(100).default(6).describe("Periods to forecast"),
      threshold: z.number().positive().max(100).default(3).describe("Standard deviations that make an outlier"),
      limit: listLimit("periods, outliers or columns", LISTED),
      chart: param.flag("Add an SVG chart; not for list and info"),
    }),
  parameterAliases: { tc: "timeColumn", vc: "valueColumn" },
  examples: [
    {
      title: "Revenue per month, with a chart",
      args: {
        action: "aggregate",
        schema: "SALES",
        table: "ORDERS",
        valueColumn: "TOTAL",
        interval: "MONTH",
        aggregation: "sum",
        chart: true,
      },
      expect: "36 months with count, sum, average and extremes, and a line chart.",
    },
    {
      title: "Forecast the orders per week",
      args: { action: "forecast", schema: "SALES", table: "ORDERS", interval: "WEEK" },
      expect: "Six more weeks, each with a value and a range.",
      tips: ["An rSquared near 0 means that there is no trend to speak of."],
    },
  ],
  presets: [
    {
      name: "monthly-totals",
      description: "A sum per month, with a chart",
      parameters: { action: "aggregate", interval: "MONTH", aggregation: "sum", chart: true },
    },
    {
      name: "missing-days",
      description: "How many days have no rows, as after a failed load",
      parameters: { action: "info", interval: "DAY" },
    },
  ],
  async run(args, { db, attach }) {
    const [action, most] = [actionOf(args), listed(args, LISTED)];
    if (action === "list") return { action, timeColumns: await listTimeColumns(db, args.schema, args.table, most) };
    if (args.table === undefined)
      throw parameterError(`The action ${action} needs a table.`, {
        next: [{ why: "Find tables with a time column.", args: { action: "list" } }],
      });
    const series = seriesOf(await describeTable(db, args.schema, args.table), args);
    const { table, timeColumn, valueColumn, interval } = series;
    const aggregation = args.aggregation ?? (valueColumn ? "avg" : "count");
    if (!valueColumn && aggregation !== "count")
      throw parameterError(`The aggregation ${aggregation} needs a valueColumn.`);
    const { chart, ...finding } = await ACTIONS[action](db, series, { ...args, aggregation, most });
    if (args.chart && chart)
      attach(await chartOf({ title: `${table.name}: ${valueColumn ?? "rows"} by ${timeColumn}`, ...chart }));
    return { action, schema: table.schema, table: table.name, timeColumn, valueColumn, interval, ...finding };
  },
  nextSteps(result) {
    const [schema, table, timeColumn] = result.timeColumns?.rows[0] ?? [];
    return [
      table !== undefined && { why: `Analyse ${table}.`, args: { action: "analyze", schema, table, timeColumn } },
      result.action === "analyze" && {
        why: "See each period, with a chart.",
        args: { action: "aggregate", chart: true },
      },
      result.action !== "list" &&
        result.action !== "detect" && { why: "Look for outliers.", args: { action: "detect" } },
    ];
  },
});
