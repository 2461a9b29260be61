import { CommandError } from "@hana-mcp/command";
import { addressOf, type ConnectionConfig } from "./config.ts";
import type { DriverName } from "./drivers/driver.ts";
import { Identity } from "./pool/identity.ts";
import { LoginGate } from "./pool/login-gate.ts";
import { Slots } from "./pool/slots.ts";
import { type CallOptions, PooledDatabase } from "./pooled-database.ts";

export interface ConnectionsOptions {
  driver: DriverName;
  /** An idle session is closed after this long. Default five minutes. */
  idleSeconds?: number;
  /** How many sets of credentials may have sessions at once. Default 200. */
  mostPools?: number;
  /** The threads of `@sap/hana-client`, which the whole process shares. Default 24. */
  driverThreads?: number;
}

/** Kept free of statements, because a cancel needs a thread too. */
const THREADS_FOR_CANCELS = 4;
/** One database gets a sixth of the threads, so that five can stall and the others still run; or this many, if more. */
const LEAST_THREADS_PER_DATABASE = 14;

/** The pools of every identity. A session is reused only for the very same credentials and settings. */
export class Connections {
  readonly #options: Required<ConnectionsOptions>;
  readonly #identities = new Map<string, Identity>();
  readonly #logins = new Map<string, { gate: LoginGate; users: number }>();
  readonly #databases = new Map<string, { slots: Slots; users: number }>();
  readonly #threads: Slots;
  readonly #background = new Set<Promise<unknown>>();

  constructor({ driver, idleSeconds = 300, mostPools = 200, driverThreads = 24 }: ConnectionsOptions) {
    this.#options = { driver, idleSeconds, mostPools, driverThreads };
    this.#threads = new Slots(Math.max(driverThreads - THREADS_FOR_CANCELS, 1));
  }

  get poolCount(): number {
    return this.#identities.size;
  }

  open(config: ConnectionConfig, options: CallOptions): PooledDatabase {
    const { source: _source, destination: _destination, readOnly: _readOnly, tokens, ...settings } = config;
    const key = JSON.stringify({ ...settings, token: tokens?.id ?? config.token });
    const background = (work: Promise<unknown>): void => {
      this.#background.add(work);
      void work.finally(() => this.#background.delete(work));
    };
    return new PooledDatabase(config, () => this.#identities.get(key) ?? this.#add(key, config), {
      ...options,
      background,
    });
  }

  #add(key: string, config: ConnectionConfig): Identity {
    this.#makeRoom();
    const address = JSON.stringify([addressOf(config).toLowerCase(), config.database?.toUpperCase()]);
    const loginKey = JSON.stringify([address, config.user, config.password, config.tokens?.id ?? config.token]);
    const share = Math.max(Math.floor(this.#options.driverThreads / 6), LEAST_THREADS_PER_DATABASE);
    const login = this.#logins.get(loginKey) ?? { gate: new LoginGate(), users: 0 };
    const database = this.#databases.get(address) ?? { slots: new Slots(share), users: 0 };
    this.#logins.set(loginKey, login);
    this.#databases.set(address, database);
    login.users++;
    database.users++;
    const identity: Identity = new Identity(config, {
      driver: this.#options.driver,
      idleMs: this.#options.idleSeconds * 1000,
      gate: login.gate,
      budgeted: (work) => database.slots.run(() => this.#threads.run(work)),
      emptied: () => {
        if (this.#identities.get(key) !== identity) return;
        this.#identities.delete(key);
        login.users--;
        if (--database.users === 0) this.#databases.delete(address);
        for (const [other, { gate, users }] of this.#logins)
          if (users === 0 && !gate.refusing) this.#logins.delete(other);
      },
    });
    this.#identities.set(key, identity);
    return identity;
  }

  #makeRoom(): void {
    if (this.#identities.size < this.#options.mostPools) return;
    const idle = [...this.#identities].find(([, identity]) => !identity.busy);
    if (!idle) {
      throw new CommandError({
        category: "CONNECTION_ERROR",
        message: `All ${this.#options.mostPools} connection pools are in use. Try again shortly.`,
        details: { retryAfterSeconds: 1 },
      });
    }
    void idle[1].close();
    this.#identities.delete(idle[0]);
  }

  /** Waits for statements that are being stopped, then closes every session. Abort the running calls first. */
  async close(): Promise<void> {
    await Promise.all([...this.#identities.values()].map((identity) => identity.close()));
    await Promise.allSettled(this.#background);
  }
}
