import type { Cell, Context, Table } from "@hana-mcp/command";
import { describeTable } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { namesOf } from "../common/columns.ts";
import { filterOf } from "../common/measure.ts";
import type { Databases } from "../common/parameters.ts";
import { assertDifferent } from "../common/sides.ts";
import { compareInDatabase } from "./in-database.ts";
import { type Comparison, type Pairing, pairTables, type RowPair, runsInDatabase, unpairedColumns } from "./pairing.ts";
import { compareStreamed } from "./streamed.ts";

export interface RowRequest {
  sourceSchema?: string;
  sourceTable: string;
  targetSchema?: string;
  targetTable?: string;
  keyColumns?: string[];
  columns?: string[];
  where?: string;
}

export interface Listing {
  most: number;
  withMatches: boolean;
  withValues: boolean;
  /** The STATUS of a row that only the source has, and of one that only the target has. */
  labels: [string, string];
}

export interface ComparisonPlan {
  source: string;
  target: string;
  /** Empty if the tables have no key, so that whole rows were matched. */
  keyColumns: string[];
  comparedColumns: string[];
  /** Columns that only one table has. */
  uncomparedColumns?: { onlyInSource: string[]; onlyInTarget: string[] };
}

export interface RowReport extends ComparisonPlan {
  /** In the compared columns. */
  identical: boolean;
  sourceRows: number;
  targetRows: number;
  matchingRows: number;
  changedRows: number;
  onlyInSource: number;
  onlyInTarget: number;
  changedByColumn: Record<string, number>;
  /** Left out under `--no-row-data`. */
  differences?: Table;
}

export async function pairingOf(request: RowRequest, { source: db, target: other }: Databases): Promise<Pairing> {
  const [ours, theirs] = await Promise.all([
    describeTable(db, request.sourceSchema, request.sourceTable),
    describeTable(other, request.targetSchema, request.targetTable ?? request.sourceTable),
  ]);
  const [source, target] = [
    { db, table: ours },
    { db: other, table: theirs },
  ];
  if (request.targetTable === undefined)
    await assertDifferent(source, target, "Name the other table, schema or database.");
  return { ...pairTables(source, target, request), filter: filterOf(request.where) };
}

export function planOf(pairing: Pairing): ComparisonPlan {
  const unpaired = unpairedColumns(pairing);
  return {
    source: labelOf(pairing.source.table),
    target: labelOf(pairing.target.table),
    keyColumns: pairing.keyed ? namesOf(pairing.keys) : [],
    comparedColumns: namesOf(pairing.keyed ? pairing.values : pairing.keys),
    uncomparedColumns: unpaired.onlyInSource.length || unpaired.onlyInTarget.length ? unpaired : undefined,
  };
}

export function compareRows(
  pairing: Pairing,
  { progress }: Context,
  most = 0,
  withMatches = false,
): Promise<Comparison> {
  return runsInDatabase(pairing)
    ? compareInDatabase(pairing, most, withMatches)
    : compareStreamed(pairing, most, withMatches, progress);
}

/** A changed row takes a line per changed column, and any other row one line. */
function linesOf(
  { key, source, target, changed }: RowPair,
  { values }: Pairing,
  { labels, withValues }: Listing,
): Cell[][] {
  const line = (status: string, column: Cell, ...both: Cell[]): Cell[] => [
    status,
    ...key,
    column,
    ...(withValues ? both : []),
  ];
  if (changed.length) return changed.map((at) => line("changed", values[at]!.name, source![at]!, target![at]!));
  return [line(source && target ? "equal" : labels[source ? 0 : 1], null, null, null)];
}

export async function reportRows(pairing: Pairing, context: Context, listing: Listing): Promise<RowReport> {
  const most = context.settings.noRowData ? 0 : listing.most;
  const { sourceRows, targetRows, pairedRows, changedRows, changedByColumn, listed } = await compareRows(
    pairing,
    context,
    most,
    listing.withMatches,
  );
  const [onlyInSource, onlyInTarget, matchingRows] = [
    sourceRows - pairedRows,
    targetRows - pairedRows,
    pairedRows - changedRows,
  ];
  const differing = changedRows + onlyInSource + onlyInTarget;
  const lines = listed.flatMap((pair) => linesOf(pair, pairing, listing));
  const differences = {
    columns: [
      "DIFFERENCE",
      ...namesOf(pairing.keys),
      "COLUMN_NAME",
      ...(listing.withValues ? ["SOURCE_VALUE", "TARGET_VALUE"] : []),
    ],
    rows: lines.slice(0, most),
    truncated: lines.length > most || (pairing.keyed && listed.length < differing),
  };
  return {
    ...planOf(pairing),
    identical: differing === 0,
    sourceRows,
    targetRows,
    matchingRows,
    changedRows,
    onlyInSource,
    onlyInTarget,
    changedByColumn: Object.fromEntries(
      changedByColumn.flatMap((count, at) => (count ? [[pairing.values[at]!.name, count]] : [])),
    ),
    differences: most > 0 ? differences : undefined,
  };
}

export const differencesOf = ({ differences }: Pick<RowReport, "differences">): Table =>
  differences ?? { columns: [], rows: [] };

export const COMPARISON_NOTES = [
  "Every row is compared, and two NULLs are equal. Without a key, whole rows are matched.",
  "In one database HANA does the work. Between two, or with LOBs or columns of unlike types, both tables are streamed through the server.",
];
