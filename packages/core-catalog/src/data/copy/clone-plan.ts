import { type Context, type Database, parameterError, type Sql, sql } from "@hana-mcp/command";
import { addForeignKey, createIndexes, createTable } from "../../shared/ddl.ts";
import { tableId } from "../../shared/describe-tables.ts";
import { writeOrTakeBack } from "../../shared/take-back.ts";
import { isCalculated, namesOf } from "../common/columns.ts";
import { type Databases } from "../common/parameters.ts";
import { moveOf, type SchemaContents } from "../common/schema-contents.ts";
import { createView, inCreationOrder, namesIn } from "../common/views.ts";
import { copyRows } from "./copy-rows.ts";

export interface DdlStep {
  statement: Sql;
  /** Left out for what goes with its table. */
  drop?: Sql;
}

export interface Clone {
  schema: string;
  /** What the rows need, and what follows them. */
  before: DdlStep[];
  after: DdlStep[];
  views: string[];
}

/** A view or foreign key that needs something which is not copied is left out with it. */
export function planClone(contents: SchemaContents, schema: string, exists: boolean): Clone {
  const { schema: from, tables, views, definitions } = contents;
  const copied = new Set(namesOf(tables));
  const move = moveOf(contents, schema);
  const beside = (name: string): { schema: string; name: string } => ({ schema, name });
  const viewSteps = inCreationOrder(views, definitions).flatMap((view) => {
    const definition = definitions.get(view.name);
    if (definition === undefined || namesIn(definition, move).some((name) => !copied.has(name))) return [];
    copied.add(view.name);
    return [
      {
        name: view.name,
        statement: createView(view, definition, move),
        drop: sql`DROP VIEW ${sql.id(schema, view.name)}`,
      },
    ];
  });
  const keys = tables.flatMap((table) =>
    table.foreignKeys
      .filter(({ parent }) => parent.schema === from && copied.has(parent.name))
      .map((key) => ({ statement: addForeignKey(table, key, beside(table.name)) })),
  );
  const tableSteps = tables.flatMap((table) => [
    {
      statement: createTable(table, beside(table.name), { identity: "by-default" }),
      drop: sql`DROP TABLE ${sql.id(schema, table.name)} CASCADE`,
    },
    ...createIndexes(table, beside(table.name)).map((statement) => ({ statement })),
  ]);
  const creation = exists
    ? []
    : [{ statement: sql`CREATE SCHEMA ${sql.id(schema)}`, drop: sql`DROP SCHEMA ${sql.id(schema)}` }];
  return { schema, before: [...creation, ...tableSteps], after: [...keys, ...viewSteps], views: namesOf(viewSteps) };
}

export async function grantsOf(
  db: Database,
  from: string,
  to: string,
  copied: ReadonlySet<string>,
): Promise<DdlStep[]> {
  const masked = await db.table(
    sql`SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = ${from} AND HAS_MASKED_COLUMNS = 'TRUE'`,
  );
  const exposed = masked.rows.map(([name]) => String(name)).filter((name) => copied.has(name));
  if (exposed.length)
    throw parameterError(
      `Column masks are not copied, so the grants would expose ${exposed.join(", ")}. Exclude those tables, or leave includeGrants off.`,
    );
  const { rows } = await db.table(sql`SELECT DISTINCT OBJECT_NAME, PRIVILEGE, GRANTEE_SCHEMA_NAME, GRANTEE, IS_GRANTABLE
    FROM SYS.GRANTED_PRIVILEGES WHERE SCHEMA_NAME = ${from} AND OBJECT_TYPE IN ('SCHEMA', 'TABLE', 'VIEW')
    AND GRANTOR <> 'SYS' AND GRANTEE <> CURRENT_USER ORDER BY 1, 2, 3, 4`);
  return (rows as [string | null, string, string | null, string, string][])
    .filter(([object, privilege]) => (object === null || copied.has(object)) && /^[A-Z ]+$/.test(privilege))
    .map(([object, privilege, home, grantee, grantable]) => {
      const on = object === null ? sql`SCHEMA ${sql.id(to)}` : sql.id(to, object);
      const option = sql.raw(grantable === "TRUE" ? " WITH GRANT OPTION" : "");
      return { statement: sql`GRANT ${sql.raw(privilege)} ON ${on} TO ${sql.id(home ?? undefined, grantee)}${option}` };
    });
}

export function carryOut(
  { source, target }: Databases,
  clone: Clone,
  filled: SchemaContents["tables"],
  size: number,
  { progress }: Context,
): Promise<number> {
  const total = clone.before.length + filled.length + clone.after.length;
  let [done, rowsCopied] = [0, 0];
  return writeOrTakeBack(target, async (session, create) => {
    const run = async (steps: DdlStep[]): Promise<void> => {
      for (const { statement, drop } of steps) {
        await (drop ? create(statement, drop) : session.execute(statement));
        progress(++done, total, "creating objects");
      }
    };
    await run(clone.before);
    for (const table of filled) {
      const columns = namesOf(table.columns.filter((column) => !isCalculated(column)));
      const copy = { rows: tableId(table), into: sql.id(clone.schema, table.name), columns, batchSize: size };
      const report = (rows: number): void =>
        progress(done + rows / (Math.max(table.rowCount ?? 0, rows) + 1), total, `${table.name}: ${rows} rows`);
      rowsCopied += await copyRows(session, { ...copy, streamFrom: source === target ? undefined : source }, report);
      progress(++done, total, `${table.name} copied`);
    }
    await run(clone.after);
    return rowsCopied;
  });
}
