import { setTimeout as sleep } from "node:timers/promises";
import { CommandError, DatabaseError } from "@hana-mcp/command";
import { type DriverSession, LOST_CODES } from "../drivers/driver.ts";
import type { Identity, Purpose } from "./identity.ts";

/** How long a cancel may take before the socket is closed under the statement. */
const CANCEL_GRACE_MS = 3000;

export interface LeaseOptions {
  signal: AbortSignal;
  timeoutSeconds: number;
  /** Who HANA sees as APPLICATIONUSER. */
  applicationUser?: string;
  /** Is handed work that goes on after a call has failed, so that a shutdown can wait for it. */
  background(work: Promise<unknown>): void;
}

export const isLost = (error: unknown): error is DatabaseError =>
  error instanceof DatabaseError && LOST_CODES.includes(error.code);

const applicationUsers = new WeakMap<DriverSession, string>();

function timeoutError(seconds: number): CommandError {
  return new CommandError({
    category: "TIMEOUT",
    code: 613,
    message: `The statement was stopped after ${seconds} seconds.`,
    causes: [
      "It may read more rows than it needs to: filter or aggregate.",
      "It may wait for a lock, or for a free session while other calls run.",
    ],
  });
}

/** One call's use of one pooled session. A timeout or an abort stops the statement in the database. */
export class Lease {
  readonly #identity: Identity;
  readonly #purpose: Purpose;
  readonly #options: LeaseOptions;
  #session: DriverSession | undefined;
  /** Why the session is gone, once it is. */
  #ended: unknown;
  /** The session holds state that the next call must not find. */
  tainted = false;

  constructor(identity: Identity, purpose: Purpose, options: LeaseOptions) {
    this.#identity = identity;
    this.#purpose = purpose;
    this.#options = options;
  }

  get holding(): boolean {
    return this.#session !== undefined;
  }

  /** Runs one step, such as a statement. The first takes the session, preferring one that has `text` prepared. */
  async step<Result>(text: string, work: (session: DriverSession) => Promise<Result>): Promise<Result> {
    const { signal, timeoutSeconds } = this.#options;
    signal.throwIfAborted();
    if (this.#ended) throw this.#ended;
    const stop = new AbortController();
    const onAbort = (): void => stop.abort(signal.reason);
    const timer = setTimeout(() => stop.abort(timeoutError(timeoutSeconds)), timeoutSeconds * 1000);
    signal.addEventListener("abort", onAbort);
    try {
      const session = (this.#session ??= this.#named(
        await this.#identity.pool(this.#purpose).acquire(text, stop.signal),
      ));
      stop.signal.throwIfAborted();
      return await new Promise<Result>((resolve, reject) => {
        const running = this.#identity.budgeted(this.#purpose, () => work(session));
        running.then(resolve, reject);
        stop.signal.onabort = () => {
          this.#stop(session, running, stop.signal.reason);
          reject(stop.signal.reason);
        };
      });
    } catch (error) {
      if (error instanceof DatabaseError) error.sql ??= text;
      if (isLost(error) && this.#session) {
        const lost = this.#session;
        [this.#session, this.#ended] = [undefined, error];
        await Promise.all([this.#identity.lostConnection(), this.#identity.pool(this.#purpose).discard(lost)]);
      }
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
    }
  }

  #named(session: DriverSession): DriverSession {
    const { applicationUser = "" } = this.#options;
    if ((applicationUsers.get(session) ?? "") !== applicationUser)
      session.setVariable("APPLICATIONUSER", applicationUser);
    applicationUsers.set(session, applicationUser);
    return session;
  }

  /** The session is never used again, because a late cancel could hit the next statement. */
  #stop(session: DriverSession, running: Promise<unknown>, reason: unknown): void {
    [this.#session, this.#ended] = [undefined, reason];
    const stopped = Promise.allSettled([session.cancel(), running]);
    const grace = sleep(CANCEL_GRACE_MS, undefined, { ref: false });
    this.#options.background(
      Promise.race([stopped, grace]).then(() => this.#identity.pool(this.#purpose).discard(session)),
    );
  }

  release(): void {
    const session = this.#session;
    if (!session) return;
    [this.#session, this.#ended] = [undefined, new Error("This session was used after its work had ended.")];
    const pool = this.#identity.pool(this.#purpose);
    if (this.tainted) this.#options.background(pool.discard(session));
    else pool.release(session);
  }
}
