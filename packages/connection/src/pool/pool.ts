import type { DriverSession } from "../drivers/driver.ts";

interface Waiter {
  resolve(session: DriverSession): void;
  reject(error: unknown): void;
}

export interface PoolOptions {
  size: number;
  idleMs: number;
  open(): Promise<DriverSession>;
  /** Whether a session is to be replaced before its next use. */
  outdated(session: DriverSession): boolean;
  /** Its last session is gone. */
  emptied(): void;
}

/**
 * A bounded set of sessions. It is our own because it has to hand out the session that has a statement prepared
 * already, which is what makes a warm call one round trip.
 */
export class Pool {
  readonly #options: PoolOptions;
  readonly #all = new Set<DriverSession>();
  readonly #idle: { session: DriverSession; timer: NodeJS.Timeout }[] = [];
  readonly #waiters: Waiter[] = [];
  #opening = 0;
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  get empty(): boolean {
    return this.#all.size + this.#opening === 0;
  }

  get busy(): boolean {
    return this.#all.size + this.#opening > this.#idle.length;
  }

  /** `text` is the statement that will run. A wait ends when `signal` aborts. */
  acquire(text: string, signal: AbortSignal): Promise<DriverSession> | DriverSession {
    signal.throwIfAborted();
    const outdated = this.#idle.map(({ session }) => session).filter((session) => this.#options.outdated(session));
    if (this.#idle.length > 0 && outdated.length === 0) {
      const [entry] = this.#idle.splice(
        this.#idle.findLastIndex(({ session }) => session.hasPrepared(text)),
        1,
      );
      clearTimeout(entry!.timer);
      return entry!.session;
    }
    let leave: () => void;
    const granted = new Promise<DriverSession>((resolve, reject) => {
      const waiter = { resolve, reject };
      leave = () => {
        if (this.#waiters.includes(waiter)) this.#waiters.splice(this.#waiters.indexOf(waiter), 1);
        reject(signal.reason);
      };
      this.#waiters.push(waiter);
      signal.addEventListener("abort", leave);
      // Only now that someone waits, or the pool would count as emptied.
      for (const session of outdated) void this.discard(session);
      this.#grow();
    });
    return granted.finally(() => signal.removeEventListener("abort", leave));
  }

  #grow(): void {
    while (this.#opening < this.#waiters.length && this.#all.size + this.#opening < this.#options.size) {
      this.#opening++;
      this.#options.open().then(
        (session) => {
          this.#opening--;
          this.#all.add(session);
          this.#offer(session);
        },
        (error: unknown) => {
          this.#opening--;
          // While other sessions work, those who wait can have one of them.
          if (this.#all.size === 0) for (const waiter of this.#waiters.splice(0)) waiter.reject(error);
          if (this.empty) this.#options.emptied();
        },
      );
    }
  }

  #offer(session: DriverSession): void {
    const waiter = this.#waiters.shift();
    if (waiter) waiter.resolve(session);
    else if (this.#closed) void this.discard(session);
    else
      this.#idle.push({ session, timer: setTimeout(() => void this.discard(session), this.#options.idleMs).unref() });
  }

  release(session: DriverSession): void {
    if (this.#options.outdated(session)) return void this.discard(session);
    const tidying = session.tidy();
    if (tidying)
      void tidying.then(
        () => this.#offer(session),
        () => this.discard(session),
      );
    else this.#offer(session);
  }

  discard(session: DriverSession): Promise<void> {
    const at = this.#idle.findIndex((entry) => entry.session === session);
    if (at >= 0) clearTimeout(this.#idle.splice(at, 1)[0]!.timer);
    this.#all.delete(session);
    this.#grow();
    if (this.empty) this.#options.emptied();
    return session.destroy();
  }

  /** When one session is lost, the idle ones most likely are too. */
  async discardIdle(): Promise<void> {
    await Promise.all(this.#idle.map(({ session }) => session).map((session) => this.discard(session)));
  }

  /** Busy sessions end when they come back. */
  close(): Promise<void> {
    this.#closed = true;
    return this.discardIdle();
  }
}
