import { setImmediate } from "node:timers/promises";

const TURN_MS = 25;

/** For long synchronous work: await the returned function often, and other calls and a cancellation get their turn. */
export function pacer(signal: AbortSignal): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    signal.throwIfAborted();
    if (performance.now() - since < TURN_MS) return undefined;
    return setImmediate().then(() => {
      since = performance.now();
    });
  };
}

const REPORT_MS = 250;

/** Passes on the first report, and then a few each second. */
export function throttled<Args extends unknown[]>(report: (...args: Args) => void): (...args: Args) => void {
  let last = -Infinity;
  return (...args) => {
    if (performance.now() - last < REPORT_MS) return;
    last = performance.now();
    report(...args);
  };
}
