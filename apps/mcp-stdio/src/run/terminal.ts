import { createInterface } from "node:readline/promises";
import type { Caller } from "@hana-mcp/runtime";

const BAR_WIDTH = 30;

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\u001B[K");
}

function drawProgress(done: number, total?: number, message = ""): void {
  const filled = total ? Math.round((BAR_WIDTH * Math.min(done, total)) / total) : 0;
  const figure = total
    ? `[${"█".repeat(filled).padEnd(BAR_WIDTH)}] ${Math.floor((100 * done) / total)}%`
    : done.toLocaleString("en");
  process.stderr.write(`\r${`${figure} ${message}`.slice(0, (process.stderr.columns || 80) - 1)}\u001B[K`);
}

async function askAtTerminal(question: string): Promise<boolean> {
  clearProgress();
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** The person at the terminal: a progress bar, a question before a loss, and Ctrl-C to stop the statement. */
export function terminalCaller(confirmed: boolean): Caller {
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupted.abort());
  const { isTTY } = process.stderr;
  return {
    signal: interrupted.signal,
    progress: isTTY ? drawProgress : undefined,
    ask: isTTY && process.stdin.isTTY && !confirmed ? askAtTerminal : undefined,
  };
}
