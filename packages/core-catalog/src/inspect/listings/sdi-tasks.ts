import {
  type Database,
  defineCommand,
  nameMatches,
  param,
  parameterError,
  type Sql,
  schemaMatches,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { pageInSchema } from "../../shared/listing.ts";
import { findObject } from "../objects/find-object.ts";

const input = () =>
  z.object({
    action: z
      .enum(["list", "start", "stop", "status"])
      .default("list")
      .describe("list: the tasks; status: their runs, newest first; start or stop: one task"),
    taskName: z.string().min(1).optional().describe("Task; for list and status, * matches any text"),
    flowgraph: z.string().min(1).optional().describe("In place of taskName: the flowgraph, whose task has its name"),
    agentName: z.string().min(1).optional().describe("Also show these Data Provisioning agents; * matches any text"),
    schema: param.schema(),
    dryRun: param.dryRun(),
    ...param.paging(),
  });
type Args = z.output<ReturnType<typeof input>>;

const TASK = {
  kind: "task",
  view: "TASKS",
  nameColumn: "TASK_NAME",
  columns: "IS_VALID",
  listing: { command: "sdiTasks", parameter: "taskName" },
};

const LISTS = {
  list: (where: Sql): Sql =>
    sql`SELECT SCHEMA_NAME, TASK_NAME, TASK_TYPE, IS_REALTIME_TASK, IS_VALID, CREATE_TIME, COMMENTS FROM SYS.TASKS ${where} ORDER BY 1, 2`,
  status: (
    where: Sql,
  ): Sql => sql`SELECT SCHEMA_NAME, TASK_NAME, TASK_EXECUTION_ID, STATUS, START_TIME, END_TIME, PROCESSED_RECORDS, TOTAL_PROGRESS_PERCENT, CURRENT_OPERATION
    FROM SYS.M_TASKS ${where} ORDER BY START_TIME DESC, TASK_EXECUTION_ID DESC`,
};

async function cancellations(db: Database, { schema, name }: { schema: string; name: string }): Promise<Sql[]> {
  const { rows } = await db.table(sql`SELECT DISTINCT TASK_EXECUTION_ID FROM SYS.M_TASKS
    WHERE SCHEMA_NAME = ${schema} AND TASK_NAME = ${name} AND STATUS IN ('STARTING', 'RUNNING')`);
  if (rows.length === 0) throw parameterError(`No run of ${schema}.${name} that this user can see is in progress.`);
  return rows.map(([id]) => sql`CANCEL TASK ${sql.literal(BigInt(id!))}`);
}

async function startOrStop(db: Database, { action, schema, dryRun }: Args, typed: string | undefined) {
  if (!typed) throw parameterError(`${action} needs taskName or flowgraph.`);
  const task = await findObject(db, TASK, schema, typed);
  const statements =
    action === "start" ? [sql`START TASK ${sql.id(task.schema, task.name)} ASYNC`] : await cancellations(db, task);
  const planned = { schema: task.schema, task: task.name, statements: statements.map(({ text }) => text) };
  if (dryRun) return { dryRun, ...planned };
  await db.write(async (session) => {
    for (const statement of statements) await session.execute(statement);
  });
  return planned;
}

export const sdiTasks = defineCommand({
  name: "sdiTasks",
  aliases: ["sditasks", "sdi", "smartDataIntegration"],
  category: "developer-tools",
  summary: "List Smart Data Integration tasks and their runs, or start and stop one.",
  notes: [
    "The sandbox has no tasks. The lists have run only against empty views, and START TASK and CANCEL TASK have not been run.",
  ],
  tags: ["sdi", "etl", "flowgraph"],
  intents: [
    "list SDI tasks",
    "did the flowgraph finish",
    "start a flowgraph",
    "cancel a running data integration task",
    "why did last night's SDI load not arrive",
    "how many records has the task processed",
    "is the Data Provisioning agent connected",
    "show failed smart data integration runs",
    "run an hdbflowgraph",
    "status of the ETL job in HANA",
    "is the DP agent up",
    "SDI-Tasks anzeigen",
    "läuft der Flowgraph noch",
    "did the flowgraph run last night",
    "status of the replication tasks",
    "start the data provisioning task",
    "which SDI loads failed",
    "the remote source load seems stuck",
  ],
  useCases: ["Check whether a load ran and how far it got.", "Start a flowgraph's task, or stop a run."],
  related: ["procedures", "replicationStatus"],
  effect: "admin",
  effectOf: ({ action }) => (action === "start" || action === "stop" ? "admin" : "read"),
  input,
  parameterAliases: { tn: "taskName", fg: "flowgraph", an: "agentName" },
  examples: [
    {
      title: "Recent runs and all agents",
      args: { action: "status", schema: "*", agentName: "*" },
      expect: "The runs, newest first, and the agents. The demo data has none.",
    },
  ],
  async run(args, { db }): Promise<object> {
    const { action, schema, agentName } = args;
    if (args.taskName && args.flowgraph) throw parameterError("taskName and flowgraph both name the task. Give one.");
    const typed = args.taskName ?? args.flowgraph;
    const [result, agents] = await Promise.all([
      action === "list" || action === "status"
        ? pageInSchema(
            db,
            schema,
            LISTS[action](sql.where(schemaMatches(sql`SCHEMA_NAME`, schema), nameMatches(sql`TASK_NAME`, typed))),
          )
        : startOrStop(db, args, typed),
      agentName &&
        db.table(
          sql`SELECT AGENT_NAME, AGENT_STATUS, AGENT_VERSION, LAST_CONNECT_TIME FROM SYS.M_AGENTS ${sql.where(nameMatches(sql`AGENT_NAME`, agentName))} ORDER BY 1`,
        ),
    ]);
    return { ...result, agents };
  },
  nextSteps: (_, { action, schema, taskName, flowgraph }) => [
    action !== "status" && {
      why: "See the runs.",
      command: "sdiTasks",
      args: { action: "status", schema, taskName: taskName ?? flowgraph },
    },
  ],
});
