import type { Table } from "../catalog/objects.ts";
import type { Database } from "./database.ts";
import { toSqlError } from "./engine-errors.ts";
import type { Link } from "./link.ts";

type Step<Result> = (link: Link) => Promise<Result>;

/** Cancelled, timed out, or lost a conflict: HANA then undoes the whole transaction. */
const ENDS_TRANSACTION = [131, 139];

/** A session's uncommitted writes. It begins with the first, so that reads before it see what others commit. */
export class Transaction {
  readonly #database: Database;
  readonly #written = new Set<Table>();
  #journal: Step<unknown>[] = [];
  link: Link | undefined;
  started: Date | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  get open(): boolean {
    return this.link !== undefined;
  }

  hasWritten(tables: Iterable<Table>): boolean {
    return [...tables].some((table) => this.#written.has(table));
  }

  /** Runs one statement's writes, all or none. */
  async write<Result>(tables: readonly Table[], step: Step<Result>): Promise<Result> {
    if (!this.link) {
      this.link = await this.#database.borrow();
      this.started = new Date();
      await this.link.run("BEGIN");
    }
    for (const table of tables) this.#written.add(table);
    const result = await this.read(step);
    this.#journal.push(step);
    return result;
  }

  /** Runs a step in the open transaction. The engine gives that up on an error and has no savepoints, so it is redone. */
  async read<Result>(step: Step<Result>): Promise<Result> {
    const link = this.link!;
    try {
      return await step(link);
    } catch (error) {
      const failure = toSqlError(error);
      if (ENDS_TRANSACTION.includes(failure.code)) await this.rollback();
      else {
        await link.run("ROLLBACK; BEGIN");
        for (const earlier of this.#journal) await earlier(link);
      }
      throw failure;
    }
  }

  commit(): Promise<void> {
    return this.#end("COMMIT");
  }

  rollback(): Promise<void> {
    return this.#end("ROLLBACK");
  }

  async #end(how: string): Promise<void> {
    const { link } = this;
    if (!link) return;
    this.link = this.started = undefined;
    this.#journal = [];
    try {
      await link.run(how);
      this.#database.release(link);
    } catch (error) {
      link.close();
      if (how === "COMMIT") throw error;
    } finally {
      for (const table of this.#written) table.rowCount = undefined;
      this.#written.clear();
      this.#database.commits++;
    }
  }
}
