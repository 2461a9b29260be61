import { Refusal } from "./replies.ts";

const MINUTE_MS = 60_000;

/** Counts each caller's calls for a minute from their first. */
export class RateLimit {
  readonly #perMinute: number;
  /** In the order in which they end. */
  readonly #windows = new Map<string, { ends: number; calls: number }>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  spend(caller: string, calls: number): void {
    if (this.#perMinute === 0 || calls === 0) return;
    const now = performance.now();
    for (const [key, { ends }] of this.#windows) {
      if (ends > now) break;
      this.#windows.delete(key);
    }
    const window = this.#windows.get(caller) ?? { ends: now + MINUTE_MS, calls: 0 };
    if (window.calls + calls > this.#perMinute) {
      const seconds = Math.ceil((window.ends - now) / 1000);
      throw new Refusal(429, `A caller may make ${this.#perMinute} calls a minute. Try again in ${seconds} seconds.`, {
        "retry-after": String(seconds),
      });
    }
    window.calls += calls;
    this.#windows.set(caller, window);
  }
}
