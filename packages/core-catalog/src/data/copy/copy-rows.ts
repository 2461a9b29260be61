import { type Database, type Session, type Sql, sql } from "@hana-mcp/command";
import { columnList } from "../common/columns.ts";
import { Batch, marks } from "../common/sides.ts";

export interface RowCopy {
  /** What follows FROM. */
  rows: Sql;
  into: Sql;
  columns: string[];
  /** Where to stream the rows from. Left out: the session's own database copies them. */
  streamFrom?: Database;
  batchSize: number;
}

/** Returns how many rows were copied. */
export async function copyRows(session: Session, copy: RowCopy, progress: (rows: number) => void): Promise<number> {
  const list = columnList(copy.columns);
  const [insert, select] = [sql`INSERT INTO ${copy.into} (${list})`, sql`SELECT ${list} FROM ${copy.rows}`];
  if (!copy.streamFrom) return (await session.execute(sql`${insert} ${select}`)).rowsAffected ?? 0;
  const batch = new Batch(session, sql`${insert} VALUES (${marks(copy.columns.length)})`, copy.batchSize);
  for await (const { rows } of copy.streamFrom.stream(select)) {
    for (const row of rows) {
      if (!batch.add(row)) continue;
      await batch.flush();
      progress(batch.sent);
    }
  }
  await batch.flush();
  return batch.sent;
}
