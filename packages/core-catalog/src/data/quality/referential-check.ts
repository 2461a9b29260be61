import { type Database, defineCommand, param, sql, type Table, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { labelOf } from "../../shared/label.ts";
import { savesReport, withReport } from "../../shared/report.ts";
import { percentOf, unionOf } from "../common/measure.ts";
import { findingsParameters, listed, listLimit } from "../common/parameters.ts";
import {
  countsSelect,
  declaredElsewhere,
  missingKeysSelect,
  orphansOf,
  type Relation,
  relationsOf,
} from "./relations.ts";

const LISTED = 50;

export interface RelationResult {
  constraint?: string;
  schema: string;
  table: string;
  columns: string[];
  parent: string;
  parentColumns: string[];
  enforced: boolean;
  rowCount: number;
  /** Rows whose key holds a NULL. They need no parent. */
  nullKeys: number;
  orphanRows: number;
  orphanPercent: number;
  /** Reads the orphans, if there are any. */
  query?: string;
  /** In mode `repair`: the statement that would delete them. */
  repair?: string;
}

export interface ReferentialReport {
  /** `unchecked` when there was no relation to check. */
  status: "valid" | "violated" | "unchecked";
  relationsChecked: number;
  relationsViolated: number;
  orphanRows: number;
  /** The worst first. */
  relations: RelationResult[];
  missingKeys?: Table;
  /** If nothing was checked: the tables that refer to this one, or the schemas that have foreign keys. */
  declaredIn?: { schema: string; table?: string }[];
  note?: string;
}

async function countOrphans(db: Database, relations: Relation[], withRepair: boolean): Promise<RelationResult[]> {
  const { rows } = await db.table(sql`${unionOf(relations.map(countsSelect))} ORDER BY 4 DESC, 1`);
  return (rows as [number, number, number, number][]).map(([at, rowCount, nullKeys, orphanRows]) => {
    const relation = relations[at]!;
    const { name, child, parent, enforced } = relation;
    const orphans = orphanRows > 0 ? orphansOf(relation).text : undefined;
    return {
      constraint: name,
      schema: child.schema,
      table: child.name,
      columns: child.columns,
      parent: labelOf(parent),
      parentColumns: parent.columns,
      enforced,
      rowCount,
      nullKeys,
      orphanRows,
      orphanPercent: percentOf(orphanRows, rowCount),
      query: orphans && `SELECT * ${orphans}`,
      repair: orphans && withRepair ? `DELETE ${orphans}` : undefined,
    };
  });
}

async function listMissingKeys(db: Database, relations: Relation[], most: number): Promise<Table> {
  const selects = relations.map((relation, at) => missingKeysSelect(relation, at, most + 1));
  const { rows } = await db.table(sql`${unionOf(selects)} ORDER BY 3 DESC, 1, 2 LIMIT ${sql.literal(most + 1)}`);
  return {
    columns: ["TABLE_NAME", "COLUMNS", "MISSING_KEY", "ROWS"],
    rows: rows.slice(0, most).map(([at, ...rest]) => {
      const { child } = relations[Number(at)]!;
      return [child.name, child.columns.join(", "), ...rest];
    }),
    truncated: rows.length > most,
  };
}

export const referentialCheck = defineCommand({
  name: "referentialCheck",
  aliases: ["refcheck", "checkReferential", "fkcheck"],
  category: "analysis-tools",
  summary: "Count the orphans of a table or schema: rows whose foreign key has no parent row.",
  notes: [
    "ABAP and CAP tables seldom declare foreign keys. Describe such a relation with columns and parentTable.",
    "No mode changes anything: repair only writes out the DELETE statements, for runSql.",
  ],
  tags: ["data-quality", "foreign-key", "integrity", "orphans"],
  intents: [
    "check referential integrity",
    "find orphaned rows",
    "orders that point to a customer who does not exist",
    "are any foreign keys violated",
    "child records without a parent",
    "rows disappear when I inner join these tables",
    "dangling references after a delete or a load",
    "can this foreign key be enforced on the existing data",
    "line items whose header is missing",
    "values that are not in the check table",
    "transaction data without master data",
    "verwaiste Datensätze finden",
    "referenzielle Integrität prüfen",
    "are there items without an order",
    "rows that point to a customer that does not exist",
    "does every row of ITEMS have its parent",
    "are there items whose order does not exist",
    "child rows pointing to a deleted parent",
    "does every booking have a matching customer",
    "is referential integrity intact after the load",
    "lines without a header record",
    "ids that are missing from the master table",
  ],
  useCases: ["Check a load or a migration", "Find what stands in the way of enforcing a foreign key"],
  related: ["dataValidator", "duplicateDetection", "inspectTable"],
  ...savesReport,
  rowData: ({ mode }) => mode === "report" || mode === "detailed",
  long: true,
  input: () =>
    z.object({
      table: param.name("Child table; default: every table of the schema").optional(),
      schema: param.schema(),
      constraints: param.names("Only these foreign keys"),
      columns: param.names("For an undeclared relation: the child's columns"),
      parentTable: param.name("For an undeclared relation: the parent").optional(),
      parentSchema: param.name("The parent's schema; default: the child's").optional(),
      parentColumns: param.names("The parent's columns; default: its primary key"),
      mode: z
        .enum(["check", "report", "repair", "detailed"])
        .default("check")
        .describe("check counts; report and detailed also list the missing keys; repair writes out statements"),
      limit: listLimit("missing keys", LISTED),
      ...findingsParameters(),
    }),
  parameterAliases: { to: "timeout" },
  examples: [
    {
      title: "Every foreign key of a schema",
      args: { schema: "SALES" },
      expect: "Three relations; 25 orders name a customer that does not exist.",
    },
    {
      title: "A relation that the catalog does not declare",
      args: {
        schema: "SALES_QA",
        table: "ORDERS",
        columns: ["CUSTOMER_ID"],
        parentTable: "CUSTOMERS",
        mode: "detailed",
      },
      expect: "The orphan count, and the customer IDs that are missing.",
      tips: ["In ABAP tables, name MANDT among the columns."],
    },
  ],
  presets: [
    { name: "list-orphans", description: "See which parent keys are missing", parameters: { mode: "detailed" } },
    { name: "cleanup-script", description: "Get the DELETE statements to review", parameters: { mode: "repair" } },
  ],
  run(args, { db, files }) {
    const build = async (): Promise<ReferentialReport> => {
      const relations = await relationsOf(db, args);
      const lists = args.mode === "report" || args.mode === "detailed";
      const [results = [], missingKeys] = relations.length
        ? await Promise.all([
            countOrphans(db, relations, args.mode === "repair"),
            lists ? listMissingKeys(db, relations, listed(args, LISTED)) : undefined,
          ])
        : [];
      const relationsViolated = results.filter(({ orphanRows }) => orphanRows > 0).length;
      // Whoever names a schema means that one.
      const looksAround = results.length === 0 && (args.table !== undefined || args.schema === undefined);
      const declaredIn = looksAround ? await declaredElsewhere(db, args) : [];
      return {
        status: relationsViolated ? "violated" : results.length ? "valid" : "unchecked",
        relationsChecked: results.length,
        relationsViolated,
        orphanRows: results.reduce((sum, { orphanRows }) => sum + orphanRows, 0),
        relations: results,
        missingKeys,
        declaredIn: declaredIn.length ? declaredIn : undefined,
        note: results.length
          ? undefined
          : "No foreign key is declared here, so nothing was checked. Describe a relation with table, columns and parentTable.",
      };
    };
    return withReport(files, args, build, {
      table: ({ missingKeys, relations }) =>
        missingKeys ?? tableOf(relations, ["constraint", "table", "parent", "rowCount", "nullKeys", "orphanRows"]),
    });
  },
  nextSteps: ({ relations: [worst], missingKeys, status, declaredIn = [] }) => [
    ...declaredIn.slice(0, 2).map(({ schema, table }) => ({
      why: table ? `Check ${table}, which refers to it.` : `Check ${schema}, which declares foreign keys.`,
      args: { schema, table, output: undefined },
    })),
    worst?.query !== undefined && {
      why: `See the orphans of ${worst.table}.`,
      command: "querySimple",
      args: { query: worst.query },
    },
    status === "violated" && !missingKeys && { why: "List the missing keys.", args: { mode: "detailed" } },
    status === "unchecked" && {
      why: "Describe a relation to check.",
      args: { table: "<child table>", columns: ["<column>"], parentTable: "<parent table>" },
    },
  ],
});
