import { type Database, DatabaseError, parameterError, type Sql, sql, tokenize } from "@hana-mcp/command";
import { addForeignKeys, createIndex, createIndexes, createTable, script } from "../../shared/ddl.ts";
import { describeTable, tableId } from "../../shared/describe-tables.ts";
import { describeView, type ViewInfo, viewDefinition } from "./describe-view.ts";
import { exactly, type Found, findObject, type ObjectKind, rowsNamed } from "./find-object.ts";
import { INDEX, TRIGGER } from "./inspect-attached.ts";
import { LIBRARY } from "./inspect-library.ts";
import { ROUTINES } from "./routines.ts";

type Name = Found<object>;
type Builder = (db: Database, object: Name) => Promise<string>;

/** Source may end in a comment, which would swallow a semicolon on its line. */
function terminated(source: string): string {
  const last = tokenize(source).at(-1);
  return last?.value === ";" ? `${source}\n` : `${source}${last?.end === source.length ? "" : "\n"};\n`;
}

async function partitioning(db: Database, table: Name): Promise<Sql[]> {
  const source = { view: "PARTITIONED_TABLES", nameColumn: "TABLE_NAME", columns: "PARTITION_DEFINITION" };
  const rows = await rowsNamed(db, source, exactly(table.schema), exactly(table.name)).catch((error: unknown) => {
    // Older releases on premise lack the column.
    if (error instanceof DatabaseError && error.code === 260) return [];
    throw error;
  });
  return rows
    .filter(({ PARTITION_DEFINITION: text }) => text)
    .map(
      ({ PARTITION_DEFINITION: text }) =>
        sql`ALTER TABLE ${tableId(table)} PARTITION BY ${sql.raw(String(text).replace(/^\s*PARTITION BY\s*/i, ""))}`,
    );
}

/** The statements that create a table with its partitions, indexes and foreign keys, or a view. */
export async function tableScript(db: Database, info: ViewInfo): Promise<string> {
  if (info.kind === "VIEW") return terminated(`CREATE ${viewDefinition(info, info.schema)}`);
  const kept = ["COLUMN", "ROW"].includes(info.type)
    ? ""
    : `-- The original is a ${info.type} table. This is a column table with its columns.\n`;
  return (
    kept +
    script([
      createTable(info),
      ...(info.partitioned ? await partitioning(db, info) : []),
      ...createIndexes(info),
      ...addForeignKeys(info),
    ])
  );
}

const rowOf = (db: Database, kind: ObjectKind, { schema, name }: Name): Promise<Found> =>
  findObject(db, kind, exactly(schema), exactly(name));
const catalogRow = (db: Database, kind: string, columns: string, object: Name): Promise<Found> =>
  rowOf(
    db,
    {
      kind: kind.toLowerCase(),
      view: `${kind}S`,
      nameColumn: `${kind}_NAME`,
      columns,
      listing: { command: "objects", parameter: "object" },
    },
    object,
  );

const stored =
  (kind: ObjectKind): Builder =>
  async (db, object) => {
    const { DEFINITION } = await rowOf(db, kind, object);
    if (!DEFINITION)
      throw parameterError(
        `The catalog shows no source for ${object.name}: it is built in or encrypted, or this user may not read it.`,
      );
    return terminated(String(DEFINITION).trim());
  };

/** How the DDL of each type of object is put together. */
export const DDL_OF: Record<string, Builder> = {
  TABLE: async (db, { schema, name }) => tableScript(db, await describeTable(db, exactly(schema), exactly(name))),
  VIEW: async (db, { schema, name }) => tableScript(db, await describeView(db, exactly(schema), exactly(name))),
  PROCEDURE: stored(ROUTINES.PROCEDURE),
  FUNCTION: stored(ROUTINES.FUNCTION),
  TRIGGER: stored(TRIGGER),
  LIBRARY: stored(LIBRARY),
  async SEQUENCE(db, object) {
    const row = await catalogRow(
      db,
      "SEQUENCE",
      "START_NUMBER, INCREMENT_BY, MIN_VALUE, MAX_VALUE, IS_CYCLED, CACHE_SIZE, RESET_BY_QUERY",
      object,
    );
    const options = [
      `START WITH ${row.START_NUMBER} INCREMENT BY ${row.INCREMENT_BY} MINVALUE ${row.MIN_VALUE} MAXVALUE ${row.MAX_VALUE}`,
      row.IS_CYCLED === "TRUE" && "CYCLE",
      Number(row.CACHE_SIZE) > 1 && `CACHE ${row.CACHE_SIZE}`,
      row.RESET_BY_QUERY && `RESET BY ${row.RESET_BY_QUERY}`,
    ];
    return terminated(`CREATE SEQUENCE ${tableId(object).text} ${options.filter(Boolean).join(" ")}`);
  },
  async SYNONYM(db, object) {
    const row = await catalogRow(db, "SYNONYM", "OBJECT_SCHEMA, OBJECT_NAME", object);
    const synonym =
      object.schema === "PUBLIC" ? sql`PUBLIC SYNONYM ${sql.id(object.name)}` : sql`SYNONYM ${tableId(object)}`;
    return script([sql`CREATE ${synonym} FOR ${sql.id(String(row.OBJECT_SCHEMA), String(row.OBJECT_NAME))}`]);
  },
  async INDEX(db, object) {
    const table = await describeTable(
      db,
      exactly(object.schema),
      exactly(String((await rowOf(db, INDEX, object)).TABLE_NAME)),
    );
    const index = table.indexes.find(({ name }) => name === object.name);
    // An index that backs a key is created with its table.
    return index ? script([createIndex(table, index)]) : tableScript(db, table);
  },
};
