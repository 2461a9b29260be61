import {
  defineCommand,
  is,
  nameMatches,
  param,
  parameterError,
  type Sql,
  schemaMeant,
  sql,
  tokenize,
} from "@hana-mcp/command";
import * as z from "zod";
import { namesOf } from "../common/columns.ts";
import { filterOf } from "../common/measure.ts";
import { IS_STORED } from "../common/schema-contents.ts";
import { countPerTable, MASS_ALIASES, massParameters, matchedObjects, NO_LOG, someOf } from "./matched-objects.ts";

function assignmentsOf(setClause: string): Sql {
  const assignments = sql.fragment(setClause.replace(/^\s*SET\s/i, ""));
  if (tokenize(assignments.text).some((token) => token.depth === 0 && is(token, "WHERE", "FROM")))
    throw parameterError(
      "setClause holds only assignments. Put the condition in whereClause, so that the rows can be counted first.",
    );
  return assignments;
}

export const massUpdate = defineCommand({
  name: "massUpdate",
  aliases: ["mu", "massupdate", "massUpd", "massupd"],
  category: "mass-operations",
  summary: "Apply one SET clause to every table that matches a name pattern, in one transaction.",
  notes: ["It counts the rows and asks for confirmation first. If one table fails, none is changed."],
  tags: ["update", "bulk", "mass-change"],
  intents: [
    "update many tables at once",
    "bulk update rows",
    "set the same column in all tables that start with a prefix",
    "change a status for all matching rows",
    "replace an old currency code everywhere",
    "run one UPDATE over a group of tables",
    "reset the processed flag in every staging table",
    "how many rows would this update touch",
    "mass change of a field value, like transaction MASS",
    "convert the logical system name after a system copy, like BDLS",
    "Massenänderung über mehrere Tabellen",
    "einen Wert in allen Tabellen ändern",
    "set FLAG = 1 in all tables matching STAGE*",
    "the same update on many tables",
    "set MANDT to 200 in all tables starting with Z",
    "run the same UPDATE over many tables",
    "reset a flag in every staging table",
    "change one column's value across all matching tables",
    "denselben Wert in vielen Tabellen ändern",
  ],
  useCases: ["Correct a code in a family of tables", "Reset flags in staging tables"],
  related: ["runSql", "dataMask", "massDelete"],
  effect: "write-db",
  long: true,
  input: () =>
    z.object({
      ...massParameters("tables"),
      setClause: z.string().min(1).meta({ description: "Assignments, such as STATUS = 'OPEN'", freeSql: true }),
      whereClause: param.fragment("Only the rows that meet this SQL condition; default: all rows"),
    }),
  parameterAliases: { ...MASS_ALIASES, set: "setClause", where: "whereClause", table: "object" },
  refused: NO_LOG,
  examples: [
    {
      title: "Count first",
      args: {
        schema: "SALES_QA",
        object: "ORDER*",
        setClause: "STATUS = 'OPEN'",
        whereClause: "STATUS = 'CANCELLED'",
        dryRun: true,
      },
      expect: "Each table with the rows that would change, and its statement.",
      tips: ["Every table that matches has to have the columns."],
    },
  ],
  async run(args, { db, progress }) {
    const [assignments, filter] = [assignmentsOf(args.setClause), filterOf(args.whereClause)];
    const { schema, objects } = await matchedObjects<{ name: string }>(
      db,
      args,
      sql`SELECT TABLE_NAME AS "name" FROM SYS.TABLES
        ${sql.where(sql`SCHEMA_NAME = ${schemaMeant(args.schema)}`, IS_STORED, nameMatches(sql`TABLE_NAME`, args.object))} ORDER BY 1`,
    );
    const names = namesOf(objects);
    if (names.length === 0)
      throw parameterError(`No table of ${schema} matches ${args.object}.`, {
        next: [{ why: "List its tables.", command: "tables", args: { schema } }],
      });
    const statements = names.map((name) => sql`UPDATE ${sql.id(schema, name)} SET ${assignments} ${sql.where(filter)}`);
    const reportOf = (counts: number[]) => ({
      schema,
      rowsAffected: counts.reduce((sum, count) => sum + count, 0),
      tables: { columns: ["TABLE_NAME", "ROWS"], rows: names.map((name, at) => [name, counts[at]!]) },
    });
    const planned = reportOf(await countPerTable(db, schema, names, filter));
    if (args.dryRun) return { dryRun: true, ...planned, statements: statements.map(({ text }) => text.trim()) };
    await db.confirm({
      what: `set ${assignments.text} in ${planned.rowsAffected} rows of ${someOf(names)} in ${schema}`,
      details: { rowsAffected: planned.rowsAffected, tables: names.length },
    });
    const counts: number[] = [];
    await db.write(async (session) => {
      for (const statement of statements) {
        counts.push((await session.execute(statement)).rowsAffected ?? 0);
        progress(counts.length, names.length, "tables updated");
      }
    });
    return { dryRun: false, ...reportOf(counts) };
  },
  nextSteps: ({ dryRun, rowsAffected }) => [
    dryRun && rowsAffected > 0 && { why: "Make the change.", args: { dryRun: false } },
  ],
});
