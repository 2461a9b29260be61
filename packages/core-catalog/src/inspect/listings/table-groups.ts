import {
  type Database,
  defineCommand,
  nameMatches,
  newName,
  param,
  parameterError,
  type Sql,
  schemaMatches,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { describeTable } from "../../shared/describe-tables.ts";
import { pageInSchema } from "../../shared/listing.ts";

const MOST_TABLES = 1000;
const READING = ["list", "info"];

const optional = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).optional().describe(description);
const input = () =>
  z.object({
    action: z
      .enum(["list", "info", "create", "drop", "add_table", "remove_table"])
      .default("list")
      .describe(
        "list: the groups; info: their tables; create and add_table: put tables in a group; remove_table and drop: take one or all out",
      ),
    groupName: optional("The group"),
    schema: param.schema(),
    table: optional("A table"),
    type: optional("The group's type"),
    subtype: optional("The group's subtype"),
    matchSchema: optional("In place of schema: a pattern, where * matches any text"),
    matchTable: optional("In place of table: a pattern, where * matches any text"),
    dryRun: param.dryRun(),
    ...param.paging(),
  });
type Args = z.output<ReturnType<typeof input>>;

const inPlace = (args: Args): (Sql | undefined)[] => [
  schemaMatches(sql`SCHEMA_NAME`, args.matchSchema ?? args.schema),
  nameMatches(sql`TABLE_NAME`, args.matchTable ?? args.table),
];
const inGroup = (args: Args): Sql =>
  sql.where(
    ...inPlace(args),
    nameMatches(sql`GROUP_NAME`, args.groupName),
    nameMatches(sql`GROUP_TYPE`, args.type),
    nameMatches(sql`SUBTYPE`, args.subtype),
  );

async function affectedTables(db: Database, args: Args, joins: boolean): Promise<Sql[]> {
  const { action, groupName, table, matchTable } = args;
  if (action !== "remove_table" && !groupName) throw parameterError(`${action} needs groupName.`);
  if (action !== "drop" && !table && !matchTable)
    throw parameterError(`${action} needs table or matchTable. A group exists only as an attribute of its tables.`);
  // One named table is looked up exactly, since a pattern would ignore its letter case.
  const named = table && !matchTable && !args.matchSchema ? await describeTable(db, args.schema, table) : undefined;
  const exact = named ? { ...args, schema: sql.id(named.schema).text, table: sql.id(named.name).text } : args;
  const source = joins
    ? sql`SYS.TABLES ${sql.where(...inPlace(exact), sql`IS_USER_DEFINED_TYPE = 'FALSE'`)}`
    : sql`SYS.TABLE_GROUPS ${inGroup(exact)}`;
  const { rows } = await db.table(
    sql`SELECT SCHEMA_NAME, TABLE_NAME FROM ${source} ORDER BY 1, 2 LIMIT ${MOST_TABLES + 1}`,
  );
  if (rows.length === 0)
    throw parameterError(joins ? "No table matches." : "No table that matches is in such a group.");
  if (rows.length > MOST_TABLES) throw parameterError(`More than ${MOST_TABLES} tables match. Narrow matchTable.`);
  return rows.map((row) => sql.id(...row.map(String)));
}

async function change(db: Database, args: Args) {
  const joins = args.action === "create" || args.action === "add_table";
  const tables = await affectedTables(db, args, joins);
  const options = Object.entries({ TYPE: args.type, SUBTYPE: args.subtype, NAME: args.groupName }).flatMap(
    ([option, typed]) => (typed ? sql`GROUP ${sql.raw(option)} ${sql.id(newName(typed))}` : []),
  );
  const statements = tables.map(
    (table) => sql`ALTER TABLE ${table} ${joins ? sql`SET ${sql.join(options, " ")}` : sql`UNSET GROUP`}`,
  );
  const planned = { tables: tables.length, statements: statements.map(({ text }) => text) };
  if (args.dryRun) return { dryRun: true, ...planned };
  if (tables.length > 1)
    await db.confirm({ what: `${joins ? "overwrite" : "remove"} the group settings of ${tables.length} tables` });
  await db.write(async (session) => {
    for (const statement of statements) await session.execute(statement);
  });
  return planned;
}

export const tableGroups = defineCommand({
  name: "tableGroups",
  aliases: ["tg", "tablegroup", "groups", "groups-tables"],
  category: "schema-tools",
  summary: "List table placement groups, or put tables into one and take them out.",
  notes: [
    "A group is an attribute of its tables. Setting it moves nothing until the tables are redistributed.",
    "Each table is altered by a statement of its own, which commits.",
  ],
  tags: ["catalog", "placement", "scale-out"],
  intents: [
    "list table groups",
    "which tables belong to a group",
    "assign a table to a placement group",
    "remove a table from its group",
    "keep related tables on the same node",
    "table placement classification for scale-out",
    "show the sap.bw.dso group types",
    "set group name, type and subtype",
    "which table leads the group",
    "prepare groups before a table redistribution",
    "co-locate tables that are joined",
    "Tabellengruppen anzeigen",
    "Tabelle einer Gruppe zuordnen",
    "which tables are kept together on one node",
    "group name, type and subtype of the tables",
    "assign these tables to a placement group",
  ],
  useCases: [
    "See how tables are classified for placement.",
    "Group tables that are joined, so that redistribution keeps them together.",
  ],
  related: ["partitions", "tables"],
  effect: "write-db",
  effectOf: ({ action }) => (READING.includes(action) ? "read" : "write-db"),
  input,
  parameterAliases: { group: "groupName" },
  examples: [
    {
      title: "The groups of a schema",
      args: { schema: "REPORTING" },
      expect: "REVENUE, of type MART, with one table.",
    },
    {
      title: "Add a table to a group",
      args: {
        action: "add_table",
        schema: "REPORTING",
        table: "TARGETS",
        groupName: "REVENUE",
        type: "MART",
        dryRun: true,
      },
      expect: "The ALTER TABLE statement. Nothing changes.",
    },
  ],
  run(args, { db }): Promise<object> {
    if (!READING.includes(args.action)) return change(db, args);
    const group = sql`SCHEMA_NAME, GROUP_NAME, GROUP_TYPE, SUBTYPE`;
    const statement =
      args.action === "list"
        ? sql`SELECT ${group}, COUNT(*) AS TABLE_COUNT FROM SYS.TABLE_GROUPS ${inGroup(args)} GROUP BY ${group} ORDER BY ${group}`
        : sql`SELECT ${group}, TABLE_NAME, IS_GROUP_LEAD FROM SYS.TABLE_GROUPS ${inGroup(args)} ORDER BY ${group}, TABLE_NAME`;
    return pageInSchema(db, args.matchSchema ?? args.schema, statement);
  },
  nextSteps: (_, { action, schema }) => [
    action !== "info" && {
      why: "See the tables of each group.",
      command: "tableGroups",
      args: { action: "info", schema },
    },
  ],
});
