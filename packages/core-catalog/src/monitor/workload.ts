import {
  type Context,
  defineCommand,
  type Loss,
  nameMatches,
  newName,
  param,
  parameterError,
  pickByName,
  type Sql,
  schemaMatches,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows } from "../shared/checks.ts";
import { most, readTop } from "./reading.ts";
import { classStatements, mappingStatement } from "./workload-statements.ts";

const PRIORITIES: Record<string, string> = { LOW: "2", MEDIUM: "5", HIGH: "7", CRITICAL: "9" };

const input = () =>
  z.object({
    action: z
      .enum(["list", "create", "alter", "drop"])
      .default("list")
      .describe("What to do: with mapping to that mapping, otherwise to the class"),
    workload: z.string().min(1).optional().describe("Workload class"),
    mapping: z.string().min(1).optional().describe("Workload mapping, which sends sessions to the class"),
    properties: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .optional()
      .describe(
        'To set. Of a class: {"STATEMENT MEMORY LIMIT": 4} (GB), "STATEMENT THREAD LIMIT", "STATEMENT TIMEOUT". Of a mapping: "APPLICATION NAME", "USER NAME", "CLIENT"; a final * matches any text',
      ),
    unset: param.names("Properties to remove"),
    priority: z
      .string()
      .regex(/^(\d|low|medium|high|critical)$/i)
      .optional()
      .describe("0 to 9, or LOW (2), MEDIUM (5), HIGH (7), CRITICAL (9): to list by, or to set"),
    enabled: z.boolean().optional().describe("Switch the class on or off"),
    group: param.pattern("To list: class"),
    schema: z.string().min(1).optional().describe("To list: only mappings of objects in this schema"),
    activeOnly: param.flag("To list: only what is enabled"),
    limit: most(100),
    dryRun: param.dryRun(),
  });

type Args = z.output<ReturnType<typeof input>>;

const priorityOf = ({ priority }: Args): string | undefined =>
  priority && (PRIORITIES[priority.toUpperCase()] ?? priority);

function refuseUnused(args: Args, names: readonly (keyof Args)[], where: string): void {
  const given = names.find((name) => args[name] !== undefined);
  if (given) throw parameterError(`${given} has no effect ${where}.`);
}

/** The views are wide, mostly empty, and differ between releases. */
function withoutEmptyColumns(table: Table): Table {
  const used = table.columns.map((_, at) => at === 0 || table.rows.some((row) => row[at] !== null));
  return {
    ...table,
    columns: table.columns.filter((_, at) => used[at]),
    rows: table.rows.map((row) => row.filter((_, at) => used[at])),
  };
}

async function list(
  args: Args,
  context: Context,
): Promise<Record<"classes" | "mappings", Table> & { statistics?: Table }> {
  refuseUnused(args, ["properties", "unset", "enabled"], "on a list: name an action");
  const [name, priority] = [sql`WORKLOAD_CLASS_NAME`, priorityOf(args)];
  const enabled = args.activeOnly && sql`IS_ENABLED = 'TRUE'`;
  const classes = sql`FROM SYS.WORKLOAD_CLASSES ${sql.where(nameMatches(name, args.group), nameMatches(name, args.workload), enabled, priority !== undefined && sql`PRIORITY = ${Number(priority)}`)}`;
  const ofClasses = sql`${name} IN (SELECT ${name} ${classes})`;
  const mappings = sql.where(
    ofClasses,
    enabled,
    nameMatches(sql`WORKLOAD_MAPPING_NAME`, args.mapping),
    args.schema !== undefined && schemaMatches(sql`SCHEMA_NAME`, args.schema),
  );
  const read = (query: Sql): Promise<Table> => readTop(context, query, args.limit).then(withoutEmptyColumns);
  const { cloud } = await context.db.facts();
  const tables = await Promise.all([
    read(sql`SELECT * ${classes} ORDER BY ${name}`),
    read(sql`SELECT * FROM SYS.WORKLOAD_MAPPINGS ${mappings} ORDER BY WORKLOAD_MAPPING_NAME`),
    // Only HANA Cloud is documented to have it.
    cloud
      ? read(sql`SELECT * FROM SYS.M_WORKLOAD_CLASS_STATISTICS WHERE ${ofClasses} ORDER BY ${name}, HOST, PORT`)
      : undefined,
  ]);
  return { classes: tables[0], mappings: tables[1], statistics: tables[2] };
}

async function plan(args: Args, { db }: Context): Promise<{ statements: Sql[]; loss?: Loss }> {
  const [classes, mappings, hidden] = await Promise.all([
    db.query<{ NAME: string }>(sql`SELECT WORKLOAD_CLASS_NAME AS NAME FROM SYS.WORKLOAD_CLASSES`),
    db.query<{ NAME: string; CLASS: string }>(
      sql`SELECT WORKLOAD_MAPPING_NAME AS NAME, WORKLOAD_CLASS_NAME AS "CLASS" FROM SYS.WORKLOAD_MAPPINGS`,
    ),
    hiddenRows(db),
  ]);
  const existing = (kind: string, typed: string | undefined, among: readonly { NAME: string }[]): string => {
    if (typed === undefined) throw parameterError(`The action ${args.action} needs workload, the name of the class.`);
    const found = pickByName(typed, among, ({ NAME }) => NAME)?.NAME ?? (hidden && newName(typed));
    if (found) return found;
    throw parameterError(`There is no workload ${kind} ${typed}.`, {
      next: [{ why: "List them.", command: "workloadManagement" }],
    });
  };
  const creates = args.action === "create";
  const change = { verb: creates ? "CREATE" : "ALTER", set: args.properties ?? {}, unset: args.unset ?? [] } as const;
  refuseUnused(
    args,
    args.action === "drop" ? ["properties", "unset", "priority", "enabled", "schema"] : ["schema"],
    `on the action ${args.action}`,
  );
  if (args.mapping !== undefined) {
    refuseUnused(args, ["priority", "enabled"], "on a mapping");
    const mapping = creates ? newName(args.mapping) : existing("mapping", args.mapping, mappings);
    if (args.action === "drop")
      return {
        statements: [sql`DROP WORKLOAD MAPPING ${sql.id(mapping)}`],
        loss: { what: `drop the workload mapping ${mapping}` },
      };
    const workloadClass = existing(
      "class",
      args.workload ?? mappings.find(({ NAME }) => NAME === mapping)?.CLASS,
      classes,
    );
    return { statements: [mappingStatement({ ...change, workloadClass }, mapping)] };
  }
  const workloadClass = creates && args.workload ? newName(args.workload) : existing("class", args.workload, classes);
  if (args.action === "drop") {
    const mapped = mappings.filter(({ CLASS }) => CLASS === workloadClass).map(({ NAME }) => NAME);
    const what = `drop the workload class ${workloadClass}${mapped.length ? `, and lift its limits from the mappings ${mapped.join(", ")}` : ""}`;
    return { statements: [sql`DROP WORKLOAD CLASS ${sql.id(workloadClass)}`], loss: { what } };
  }
  const priority = priorityOf(args);
  return {
    statements: classStatements(
      { ...change, workloadClass, set: { ...change.set, ...(priority && { PRIORITY: priority }) } },
      args.enabled,
    ),
  };
}

export const workloadManagement = defineCommand({
  name: "workloadManagement",
  aliases: ["wlm", "workloads", "workloadClass", "workloadmgmt"],
  category: "system-admin",
  summary:
    "List, create, change or drop workload classes, which limit statements' memory, threads and time, and their mappings.",
  notes: [
    "A change needs `--allow-admin` and WORKLOAD ADMIN. The sandbox stores classes and mappings, and enforces no limit.",
  ],
  tags: ["workload", "limits", "administration"],
  useCases: [
    "Keeping ad-hoc queries from exhausting memory",
    "Capping this server's own sessions",
    "Seeing which limits apply to whom",
  ],
  related: ["expensiveStatements", "iniContents", "diagnose"],
  intents: [
    "show workload classes",
    "limit the memory that a user's queries can take",
    "create a workload class",
    "map an application to a workload class",
    "stop analysts from bringing down production",
    "set a statement timeout for reporting",
    "give the ERP higher priority than BI",
    "throttle the threads of one application",
    "which resource limits apply to whom",
    "drop a workload mapping",
    "rejected by workload class configuration",
    "Workload-Klassen anzeigen",
    "Speicher pro Abfrage begrenzen",
    "is there a memory or thread limit for a user's statements",
    "list workload classes and mappings",
    "stop one user's queries from taking all the memory",
    "cap the threads for the reporting application",
    "which workload classes are defined",
    "give batch jobs a lower priority",
    "set a statement timeout for ad hoc users",
    "who is mapped to which resource limits",
    "Ressourcen für einen Benutzer begrenzen",
  ],
  effect: "admin",
  effectOf: ({ action }) => (action === "list" ? "read" : "admin"),
  input,
  refused: Object.fromEntries(
    ["showViews", "sv", "views"].map((name) => [
      name,
      "The views are WORKLOAD_CLASSES and WORKLOAD_MAPPINGS, and a list shows all their filled columns.",
    ]),
  ),
  examples: [
    { title: "See the limits", args: {}, expect: "The class REPORTING and its mapping." },
    {
      title: "A class for agents",
      args: {
        action: "create",
        workload: "AGENTS",
        priority: "LOW",
        properties: { "STATEMENT MEMORY LIMIT": 4, "STATEMENT TIMEOUT": 120 },
        dryRun: true,
      },
      expect: "The exact CREATE WORKLOAD CLASS statement. Nothing changes.",
      tips: ["A class has no effect until a mapping sends sessions to it."],
    },
    {
      title: "Put this server's sessions in a class",
      args: {
        action: "create",
        mapping: "HANA_MCP",
        workload: "REPORTING",
        properties: { "APPLICATION NAME": "hana-mcp" },
      },
      expect: "The statement that ran, and the database.",
    },
  ],
  async run(args, context) {
    if (args.action === "list") return list(args, context);
    const { statements, loss } = await plan(args, context);
    const texts = statements.map(({ text }) => text);
    if (args.dryRun) return { dryRun: true, statements: texts, wouldLose: loss?.what };
    if (loss) await context.db.confirm(loss);
    await context.db.write(async (session) => {
      for (const statement of statements) await session.execute(statement);
    });
    return { statements: texts };
  },
  nextSteps: (_, { action, dryRun, workload, mapping }) =>
    action === "list"
      ? []
      : dryRun
        ? [{ why: "Run it.", args: { dryRun: false } }]
        : [
            action === "create" &&
              !mapping && {
                why: "Send sessions to the class.",
                command: "workloadManagement",
                args: {
                  action,
                  workload,
                  mapping: "<name>",
                  properties: { "APPLICATION NAME": "<application>" },
                  dryRun: true,
                },
              },
            { why: "See the classes and mappings now.", command: "workloadManagement" },
          ],
});
