import {
  defineCommand,
  isPattern,
  nameMatches,
  param,
  parameterError,
  schemaMatches,
  sql,
  tableOf,
} from "@hana-mcp/command";
import * as z from "zod";
import { TRIGGER_COLUMNS } from "../listings/code.ts";
import { type Found, findObject, type ObjectKind, objectNotFound, rowsNamed } from "./find-object.ts";
import { SOURCE_BYTES, sourceOutput, withSource } from "./source-code.ts";

// What hangs on a table: its indexes and triggers.

export const INDEX: ObjectKind = {
  kind: "index",
  view: "INDEXES",
  nameColumn: "INDEX_NAME",
  columns: 'TABLE_NAME, INDEX_TYPE, "CONSTRAINT"',
  listing: { command: "indexes", parameter: "indexes" },
};

export const inspectIndex = defineCommand({
  name: "inspectIndex",
  aliases: ["ii", "index", "insIndex", "inspectindex"],
  category: "object-inspection",
  summary: "Show an index's table, type and columns in order.",
  tags: ["catalog", "index"],
  intents: [
    "describe an index",
    "which columns are in this index",
    "in what order are the index columns",
    "is this index unique",
    "which table does the index belong to",
    "what type of index is it",
    "the error names an index, what is it",
    "details of one index",
    "is the index ascending or descending",
    "is it inverted value, hash or individual",
    "what is _SYS_TREE_CS in this message",
    "Index-Details anzeigen",
    "aus welchen Spalten besteht der Index",
    "show the details of index IDX_ITEMS_1",
    "what columns does this index cover",
    "which columns make up the index IDX_STOCK_1",
    "is this index unique, and of what kind",
    "column order within one index",
    "details zum Index anzeigen",
  ],
  useCases: [
    "Find the table and columns behind an index that an error or a plan names.",
    "Check the order of a composite index.",
  ],
  related: ["indexes", "inspectTable", "ddl"],
  effect: "read",
  input: () => z.object({ index: param.name("Index"), schema: param.schema() }),
  examples: [
    {
      title: "The columns of an index",
      args: { schema: "SALES", index: "IDX_ORDERS_CUSTOMER" },
      expect: "CUSTOMER_ID of ORDERS, ascending and not unique.",
    },
  ],
  async run({ schema, index: typed }, { db }) {
    const columnRows = {
      view: "INDEX_COLUMNS",
      nameColumn: "INDEX_NAME",
      columns: "COLUMN_NAME, ASCENDING_ORDER",
      orderBy: "POSITION",
    };
    const [index, columns] = await Promise.all([
      findObject(db, INDEX, schema, typed),
      rowsNamed(db, columnRows, schema, typed),
    ]);
    return {
      schema: index.schema,
      index: index.name,
      table: index.TABLE_NAME,
      type: index.INDEX_TYPE,
      unique: /UNIQUE|PRIMARY/.test(String(index.CONSTRAINT)),
      constraint: index.CONSTRAINT ?? undefined,
      columns: tableOf(
        columns.filter(({ name }) => name === index.name),
        ["COLUMN_NAME", "ASCENDING_ORDER"],
      ),
    };
  },
  nextSteps: ({ schema, table }) => [
    { why: "See the table with all its indexes.", command: "inspectTable", args: { schema, table } },
  ],
});

export const TRIGGER: ObjectKind = {
  kind: "trigger",
  view: "TRIGGERS",
  nameColumn: "TRIGGER_NAME",
  columns: `${TRIGGER_COLUMNS}, DEFINITION`,
  listing: { command: "triggers", parameter: "trigger" },
};

export const inspectTrigger = defineCommand({
  name: "inspectTrigger",
  aliases: ["itrig", "trigger", "insTrig", "inspecttrigger", "inspectrigger"],
  category: "object-inspection",
  summary: "Show when a trigger fires and what it runs.",
  tags: ["catalog", "trigger", "sqlscript", "source code"],
  intents: [
    "show the source code of a trigger",
    "what does this trigger do",
    "when does the trigger fire",
    "is the trigger enabled",
    "does it fire per row or per statement",
    "which table is this trigger on",
    "my insert fails inside a trigger",
    "read the trigger body",
    "read an hdbtrigger as deployed",
    "what does the audit trigger write",
    "describe one trigger",
    "Quelltext des Triggers anzeigen",
    "was macht dieser Trigger",
    "show the code of trigger TRG_ITEMS",
    "what happens when this trigger fires",
    "what happens when the trigger TRG_STOCK fires",
    "read the trigger's body",
    "does this trigger run before or after the update",
    "explain the logic of one trigger",
  ],
  useCases: ["Read the code that runs when a table changes.", "Understand an error that a trigger raised."],
  related: ["triggers", "dependencies"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () =>
    z.object({
      trigger: z.string().min(1).default("*").describe("Trigger, or a pattern that only one matches"),
      schema: param.schema(),
      output: sourceOutput(),
    }),
  examples: [
    {
      title: "What a trigger does",
      args: { schema: "REPORTING", trigger: "LOG_TARGET" },
      expect: "It fires after each update of TARGETS and writes to TARGET_CHANGES.",
    },
  ],
  async run({ schema, trigger: typed, output }, { db }) {
    const onlyMatch = async (): Promise<Found> => {
      const [first, second] =
        await db.query<Found>(sql`SELECT SCHEMA_NAME AS "schema", TRIGGER_NAME AS "name", ${sql.raw(TRIGGER.columns)}
        FROM SYS.TRIGGERS ${sql.where(schemaMatches(sql`SCHEMA_NAME`, schema), nameMatches(sql`TRIGGER_NAME`, typed))} LIMIT 2`);
      if (!first) throw await objectNotFound(db, TRIGGER, schema, typed);
      if (second)
        throw parameterError(`Several triggers match ${typed}. Name one.`, {
          next: [{ why: "List them.", command: "triggers", args: { schema, trigger: typed } }],
        });
      return first;
    };
    const trigger = await (isPattern(typed) ? onlyMatch() : findObject(db, TRIGGER, schema, typed));
    const details = {
      tableSchema: trigger.SUBJECT_TABLE_SCHEMA,
      table: trigger.SUBJECT_TABLE_NAME,
      time: trigger.TRIGGER_ACTION_TIME,
      event: trigger.TRIGGER_EVENT,
      level: trigger.TRIGGERED_ACTION_LEVEL,
      enabled: trigger.IS_ENABLED === "TRUE",
      valid: trigger.IS_VALID === "TRUE",
    };
    return withSource(output, { schema: trigger.schema, trigger: trigger.name }, details, trigger.DEFINITION);
  },
  nextSteps: ({ schema, trigger }) => [
    { why: "See the tables that it touches.", command: "dependencies", args: { schema, object: trigger } },
  ],
});
