import type { Table } from "../catalog/objects.ts";
import type { User } from "../catalog/security.ts";
import { SqlError } from "../errors.ts";
import type { Value } from "../statements/plan.ts";
import { Cursor } from "./cursor.ts";
import type { Database } from "./database.ts";
import type { Link } from "./link.ts";
import { Transaction } from "./transaction.ts";

export interface Client {
  method: string;
  port: number;
  encrypted: boolean;
  disconnect(): void;
}

let nextSessionId = 200_001;

export class Session {
  readonly id = nextSessionId++;
  readonly started = new Date();
  readonly database: Database;
  readonly user: User;
  /** Absent for the sandbox's own set-up. */
  readonly client: Client | undefined;
  readonly transaction: Transaction;
  readonly variables = new Map<string, string>();
  readonly temporaryTables = new Map<string, Table>();
  /** Counts the changes that make this session's compiled statements stale. */
  version = 0;
  schema: string;
  readOnly = false;
  lastStatement = "";
  lastActive = new Date();
  running = false;
  readonly #reading = new Set<Link>();
  #stop: ((reason: SqlError) => void) | undefined;
  #stopped: SqlError | undefined;

  constructor(database: Database, user: User, client?: Client) {
    this.database = database;
    this.user = user;
    this.client = client;
    this.schema = user.name;
    this.transaction = new Transaction(database);
    if (client) database.sessions.set(this.id, this);
  }

  setVariable(key: string, value: string | undefined): void {
    if (value === undefined) this.variables.delete(key);
    else this.variables.set(key, value);
    this.version++;
  }

  /** Runs a request that a cancel, a timeout or a lost connection can stop. */
  async busy<Result>(statement: string, timeoutSeconds: number, work: () => Promise<Result>): Promise<Result> {
    const timers: NodeJS.Timeout[] = [];
    const interrupt = (): void => {
      for (const link of [...this.#reading, this.transaction.link]) link?.interrupt();
    };
    this.#stop = (reason) => {
      this.#stopped ??= reason;
      interrupt();
      // The engine forgets an interrupt that arrives between two of its statements.
      timers.push(setInterval(interrupt, 20));
    };
    if (timeoutSeconds > 0) timers.push(setTimeout(this.#stop, timeoutSeconds * 1000, new SqlError(613)));
    [this.lastStatement, this.lastActive, this.running] = [statement, new Date(), true];
    try {
      return await work();
    } catch (error) {
      throw this.#stopped ?? error;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      this.#stop = this.#stopped = undefined;
      [this.lastActive, this.running] = [new Date(), false];
    }
  }

  /** Stops the running statement, and says whether there was one. */
  stop(reason: SqlError): boolean {
    this.#stop?.(reason);
    return this.running;
  }

  throwIfStopped(): void {
    if (this.#stopped) throw this.#stopped;
  }

  /** A query sees what is committed, and this session's own writes to `tables`. */
  async query(sql: string, values: readonly Value[], tables: Iterable<Table>): Promise<Cursor> {
    if (this.transaction.hasWritten(tables))
      return new Cursor(await this.transaction.read((link) => link.run(sql, values)));
    const link = await this.database.borrow();
    const release = (): void => {
      this.#reading.delete(link);
      this.database.release(link);
    };
    this.#reading.add(link);
    try {
      return new Cursor(await link.stream(sql, values), release);
    } catch (error) {
      release();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.database.sessions.delete(this.id);
    await this.transaction.rollback();
    for (const table of this.temporaryTables.values()) await this.database.run(`DROP TABLE ${table.storage}`);
    await this.database.systemViews.forget(this);
  }
}
