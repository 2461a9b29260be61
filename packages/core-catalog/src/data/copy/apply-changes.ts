import { type Cell, type Context, type Session, type Sql, sql } from "@hana-mcp/command";
import { tableId } from "../../shared/describe-tables.ts";
import { columnList, namesOf } from "../common/columns.ts";
import { allOf, anyOf } from "../common/measure.ts";
import { Batch, marks } from "../common/sides.ts";
import { differ } from "../compare/in-database.ts";
import type { Pairing } from "../compare/pairing.ts";
import { streamPairs } from "../compare/streamed.ts";

/** How many rows of the target each kind of change reaches. */
export interface Changes {
  inserted: number;
  updated: number;
  deleted: number;
}

/** The statements that make the changes inside one database. */
export function syncStatements(
  { source, target, keys, values }: Pairing,
  { inserted, updated, deleted }: Changes,
): Sql[] {
  const both = (name: string): [Sql, Sql] => [sql.id("T", name), sql.id("S", name)];
  const sameKey = allOf(
    keys.map((key) => {
      const [theirs, ours] = both(key.name);
      const bothNull = key.source.nullable && key.target.nullable;
      return bothNull
        ? sql`(${theirs} = ${ours} OR (${theirs} IS NULL AND ${ours} IS NULL))`
        : sql`${theirs} = ${ours}`;
    }),
  );
  const names = namesOf([...keys, ...values]);
  const update = sql` WHEN MATCHED AND ${anyOf(values.map(({ name }) => differ(...both(name))))} THEN UPDATE SET ${sql.join(values.map(({ name }) => sql.join(both(name), " = ")))}`;
  const insert = sql` WHEN NOT MATCHED THEN INSERT (${columnList(names)}) VALUES (${columnList(names, "S")})`;
  const [from, into] = [tableId(source.table), tableId(target.table)];
  return [
    ...(deleted ? [sql`DELETE FROM ${into} T WHERE NOT EXISTS (SELECT 1 FROM ${from} S WHERE ${sameKey})`] : []),
    ...(inserted || updated
      ? [
          sql`MERGE INTO ${into} T USING ${from} S ON ${sameKey}${updated ? update : sql.empty}${inserted ? insert : sql.empty}`,
        ]
      : []),
  ];
}

/** Reads both sides again, and sends the kinds of change that were planned in batches. */
export async function syncStreamed(
  session: Session,
  pairing: Pairing,
  planned: Changes,
  batchSize: number,
  progress: Context["progress"],
): Promise<Changes> {
  const { keys, values } = pairing;
  const table = tableId(pairing.target.table);
  const byKey = allOf(
    keys.map(({ name, target }) =>
      target.nullable ? sql`(${sql.id(name)} = ? OR (${sql.id(name)} IS NULL AND ? = 1))` : sql`${sql.id(name)} = ?`,
    ),
  );
  const keyValues = (key: Cell[]): Cell[] =>
    key.flatMap((cell, at) => (keys[at]!.target.nullable ? [cell, Number(cell === null)] : [cell]));
  const names = namesOf([...keys, ...values]);
  const batchOf = (statement: Sql): Batch => new Batch(session, statement, batchSize);
  const deletes = batchOf(sql`DELETE FROM ${table} WHERE ${byKey}`);
  const updates = batchOf(
    sql`UPDATE ${table} SET ${sql.join(values.map(({ name }) => sql`${sql.id(name)} = ?`))} WHERE ${byKey}`,
  );
  const inserts = batchOf(sql`INSERT INTO ${table} (${columnList(names)}) VALUES (${marks(names.length)})`);
  const flush = async (): Promise<void> => {
    for (const batch of [deletes, updates, inserts]) await batch.flush();
    progress(
      deletes.sent + updates.sent + inserts.sent,
      planned.deleted + planned.updated + planned.inserted,
      "rows changed",
    );
  };
  for await (const pairs of streamPairs(pairing)) {
    for (const { key, source, target, changed } of pairs) {
      let full = false;
      if (!source) full = planned.deleted > 0 && deletes.add(keyValues(key));
      else if (!target) full = inserts.add([...key, ...source]);
      else if (changed.length) full = planned.updated > 0 && updates.add([...source, ...keyValues(key)]);
      if (full) await flush();
    }
  }
  await flush();
  return { inserted: inserts.sent, updated: updates.sent, deleted: deletes.sent };
}
