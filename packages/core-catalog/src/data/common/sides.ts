import { type Database, type Parameter, parameterError, type Session, type Sql, sql } from "@hana-mcp/command";
import type { TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";

/** A table in one of the two databases of a call. */
export interface Side {
  db: Database;
  table: TableInfo;
}

export async function isSameDatabase(a: Database, b: Database): Promise<boolean> {
  if (a === b) return true;
  const [first, second] = await Promise.all([a.target(), b.target()]);
  return (["host", "port", "database"] as const).every((part) => first[part] === second[part]);
}

export async function assertDifferent(source: Side, target: Side, advice: string): Promise<void> {
  if (labelOf(source.table) === labelOf(target.table) && (await isSameDatabase(source.db, target.db)))
    throw parameterError(`Source and target are both ${labelOf(source.table)}. ${advice}`);
}

export function assertIsTable(table: TableInfo): void {
  if (table.kind !== "TABLE") throw parameterError(`${labelOf(table)} is a view, and only a table can be changed.`);
}

/** Completes a confirmation with the other tables that deleting these rows would change. */
export async function cascadeWarning({ db, table }: Side): Promise<string> {
  const { rows } = await db.table(sql`SELECT DISTINCT SCHEMA_NAME || '.' || TABLE_NAME FROM SYS.REFERENTIAL_CONSTRAINTS
    WHERE REFERENCED_SCHEMA_NAME = ${table.schema} AND REFERENCED_TABLE_NAME = ${table.name}
    AND DELETE_RULE <> 'RESTRICT' AND IS_ENFORCED = 'TRUE' ORDER BY 1 LIMIT 20`);
  return rows.length ? `, and by their foreign keys delete or change rows of ${rows.join(", ")}` : "";
}

const BATCH_CHARACTERS = 8_000_000;

/** Collects the rows of one statement, so that memory holds one batch at a time. */
export class Batch {
  /** The rows that the statement has been sent so far. */
  sent = 0;
  readonly #send: (rows: Parameter[][]) => Promise<unknown>;
  readonly #size: number;
  #rows: Parameter[][] = [];
  #characters = 0;

  constructor(session: Session, statement: Sql, size: number) {
    this.#send = (rows) => session.batch(statement, rows);
    this.#size = size;
  }

  /** Returns whether it is full. */
  add(row: Parameter[]): boolean {
    for (const value of row) if (typeof value === "string") this.#characters += value.length;
    return this.#rows.push(row) >= this.#size || this.#characters > BATCH_CHARACTERS;
  }

  async flush(): Promise<void> {
    const rows = this.#rows;
    [this.#rows, this.#characters] = [[], 0];
    await this.#send(rows);
    this.sent += rows.length;
  }
}

export const marks = (count: number): Sql => sql.raw(Array.from({ length: count }, () => "?").join(", "));
