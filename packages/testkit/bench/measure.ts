import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export async function elapsed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of `runs` runs, after `warmUps` that do not count. Each run is given its own number. */
export async function timed(runs: number, work: (run: number) => unknown, warmUps = 2): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) times.push(await elapsed(() => work(run)));
  return median(times.slice(warmUps));
}

export function memoryMb(pid: number): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

/** The most memory that a process has held. Linux only; elsewhere, what it holds now. */
export function peakMemoryMb(pid: number): number {
  if (process.platform !== "linux") return memoryMb(pid);
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

export function ms(value: number | undefined): string {
  if (value === undefined) return "";
  return value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 10 ? 2 : 0)} ms`;
}

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const line = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;
  console.log([`\n### ${title}\n`, line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n"));
}
