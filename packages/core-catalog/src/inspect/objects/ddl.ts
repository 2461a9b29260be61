import { defineCommand, param, parameterError, pickByName } from "@hana-mcp/command";
import * as z from "zod";
import { ANY_OBJECT, objectNotFound, rowsNamed } from "./find-object.ts";
import { SOURCE_BYTES } from "./source-code.ts";
import { DDL_OF } from "./statements.ts";

const TYPES = ["TABLE", "VIEW", "PROCEDURE", "FUNCTION", "TRIGGER", "LIBRARY", "SEQUENCE", "SYNONYM", "INDEX"] as const;

export const ddl = defineCommand({
  name: "ddl",
  aliases: ["getDdl", "showCreate", "objectDefinition"],
  category: "object-inspection",
  summary: "Give the CREATE statement of a table, view, routine, trigger, library, sequence, synonym or index.",
  notes: [
    "A table's DDL is built from the catalog: columns, keys, checks, comments, partitions, indexes and foreign keys. It leaves out that a table is temporary or a table type, storage options, masks, associations, system versioning and an identity column's start value.",
    "Source is given as it was written, so names in it without a schema resolve in the current one.",
  ],
  tags: ["catalog", "ddl", "source code"],
  intents: [
    "get the DDL of an object",
    "show the CREATE statement",
    "generate a create table script",
    "how was this object defined",
    "script out a view or a sequence",
    "I need to recreate this object in another system",
    "like SHOW CREATE TABLE",
    "GET_OBJECT_DEFINITION",
    "reverse engineer the SQL of a table",
    "save the definition before I drop it",
    "like DBMS_METADATA.GET_DDL in Oracle",
    "CREATE-Anweisung anzeigen",
    "DDL eines Objekts erzeugen",
    "script out STOCK so that I can recreate it elsewhere",
    "give me the CREATE TABLE for it",
    "the SQL that would rebuild this object",
    "extract the definition as a statement",
    "GET_OBJECT_DEFINITION of a view",
    "Create-Anweisung einer Tabelle ausgeben",
  ],
  useCases: ["Create the same object somewhere else.", "Keep a definition before you change it."],
  related: ["inspectTable", "massConvert", "objects"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () =>
    z.object({
      object: param.name("Object"),
      schema: param.schema(),
      type: z.enum(TYPES).optional().describe("Needed only where objects of two types share the name"),
    }),
  parameterAliases: { table: "object", view: "object", name: "object", objectType: "type" },
  examples: [
    {
      title: "The DDL of a table",
      args: { schema: "SALES", object: "ORDERS" },
      expect: "CREATE TABLE, its index and its foreign key.",
    },
    {
      title: "The DDL of a sequence",
      args: { schema: "SALES", object: "ORDER_IDS" },
      expect: "CREATE SEQUENCE with its start value.",
    },
  ],
  async run(args, { db }) {
    const rows = await rowsNamed<{ type: string }>(db, ANY_OBJECT, args.schema, args.object);
    const ofType = rows.filter(({ type }) => (args.type ?? type) === type);
    const first = pickByName(args.object, ofType, ({ name }) => name);
    if (!first)
      throw await objectNotFound(
        db,
        { ...ANY_OBJECT, kind: args.type?.toLowerCase() ?? "object" },
        args.schema,
        args.object,
      );
    const types = TYPES.filter((type) => ofType.some((row) => row.name === first.name && row.type === type));
    const [type, ...otherTypes] = types;
    if (!type) throw parameterError(`${first.name} is a ${first.type}. DDL can be given for: ${TYPES.join(", ")}.`);
    return {
      schema: first.schema,
      object: first.name,
      type,
      otherTypes: otherTypes.length ? otherTypes : undefined,
      definition: await DDL_OF[type]!(db, first),
    };
  },
  nextSteps: ({ schema, object, otherTypes = [] }) => [
    ...otherTypes.map((type) => ({ why: `A ${type.toLowerCase()} has this name too.`, args: { type } })),
    { why: "See what has to exist first, and what depends on it.", command: "dependencies", args: { schema, object } },
  ],
});
