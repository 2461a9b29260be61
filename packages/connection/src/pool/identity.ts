import { DatabaseError, quoteName, schemaNotFound, spellings } from "@hana-mcp/command";
import type { ConnectionConfig } from "../config.ts";
import { type DriverName, type DriverSession, loadDriver } from "../drivers/driver.ts";
import type { LoginGate } from "./login-gate.ts";
import { Pool } from "./pool.ts";

/** What a session is for. Sessions are never shared between purposes. */
export type Purpose = "read" | "stream" | "inspect" | "write";

const SIZES: Record<Purpose, number> = { read: 12, stream: 4, inspect: 2, write: 4 };
const NO_SUCH_SCHEMA = 362;
const MEMORY_MS = 60_000;

export interface IdentityOptions {
  driver: DriverName;
  idleMs: number;
  gate: LoginGate;
  /** Runs a driver call within the budget of the driver's threads. */
  budgeted<Result>(work: () => Promise<Result>): Promise<Result>;
  emptied(): void;
}

async function setSchema(session: DriverSession, typed: string): Promise<void> {
  for (const name of new Set(spellings(typed))) {
    try {
      return await session.command(`SET SCHEMA ${quoteName(name)}`);
    } catch (error) {
      if (!(error instanceof DatabaseError && error.code === NO_SUCH_SCHEMA)) throw error;
    }
  }
  throw schemaNotFound(typed);
}

/** The pools of one login with one set of session settings. */
export class Identity {
  readonly #config: ConnectionConfig;
  readonly #options: IdentityOptions;
  readonly #pools = new Map<Purpose, Pool>();
  readonly #loginTokens = new WeakMap<DriverSession, string>();
  readonly #memory = new Map<string, { until: number; value: unknown }>();

  constructor(config: ConnectionConfig, options: IdentityOptions) {
    this.#config = config;
    this.#options = options;
  }

  get busy(): boolean {
    return [...this.#pools.values()].some((pool) => pool.busy);
  }

  #driverOf(purpose: Purpose): DriverName {
    return purpose === "stream" ? "hdb" : this.#options.driver;
  }

  budgeted<Result>(purpose: Purpose, work: () => Promise<Result>): Promise<Result> {
    return this.#driverOf(purpose) === "hdb" ? work() : this.#options.budgeted(work);
  }

  pool(purpose: Purpose): Pool {
    let pool = this.#pools.get(purpose);
    if (!pool) {
      const emptied = (): void =>
        void ([...this.#pools.values()].every(({ empty }) => empty) && this.#options.emptied());
      const { tokens } = this.#config;
      pool = new Pool({
        size: SIZES[purpose],
        idleMs: this.#options.idleMs,
        open: () => this.#open(purpose),
        // A cancel logs in again with its session's token, so a session must not outlive that.
        outdated: (session) => tokens?.isCurrent(this.#loginTokens.get(session)!) === false,
        emptied,
      });
      this.#pools.set(purpose, pool);
    }
    return pool;
  }

  async #open(purpose: Purpose): Promise<DriverSession> {
    const { tokens } = this.#config;
    const config = tokens ? { ...this.#config, token: await tokens.token() } : this.#config;
    const connect = await loadDriver(this.#driverOf(purpose));
    const session = await this.#options.gate.pass(config, () => this.budgeted(purpose, () => connect(config)));
    if (tokens) this.#loginTokens.set(session, config.token!);
    try {
      if (config.schema) await setSchema(session, config.schema);
      if (purpose === "read" || purpose === "stream") await session.command("SET TRANSACTION READ ONLY");
      else session.setAutoCommit(false);
      return session;
    } catch (error) {
      await session.destroy();
      throw error;
    }
  }

  /** Keeps an answer that seldom changes for a minute. */
  async remember<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const known = this.#memory.get(key);
    if (known && known.until > Date.now()) return known.value as Value;
    const value = await read();
    this.#memory.set(key, { until: Date.now() + MEMORY_MS, value });
    return value;
  }

  /** After a change that may have altered what is remembered, or a restart of the database. */
  forget(): void {
    this.#memory.clear();
  }

  async lostConnection(): Promise<void> {
    this.forget();
    this.#options.gate.doubt();
    await Promise.all([...this.#pools.values()].map((pool) => pool.discardIdle()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.close()));
  }
}
