let done = false;

/**
 * On a large machine, V8 lets a stream of short-lived rows grow the heap by some 300 MB before it collects them.
 * This waits for such work, because a changed flag makes the compile cache useless for whatever loads after it.
 */
export function keepHeapSmall(): void {
  if (done) return;
  done = true;
  void import("node:v8").then((v8) => v8.setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=50"));
}
