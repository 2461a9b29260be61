import { setTimeout as sleep } from "node:timers/promises";
import { type JobState, type Jobs, parameterError } from "@hana-mcp/command";
import type { Answer } from "./outcome.ts";

export interface Work {
  command: string;
  owner: string | undefined;
  started: number;
  answer: Promise<Answer>;
  cancel(): void;
  progress(): JobState["progress"];
}

interface Job extends Work {
  cancelled?: boolean;
  ended?: { at: number; answer: Answer };
}

const KEPT_MS = 60 * 60_000;

/** Waits for `promise`, but no longer than `seconds`. */
export async function within<Value>(promise: Promise<Value>, seconds: number): Promise<Value | undefined> {
  const timer = new AbortController();
  return Promise.race([
    promise,
    sleep(seconds * 1000, undefined, { signal: timer.signal }).catch(() => undefined),
  ]).finally(() => timer.abort());
}

/** Calls that outlast a client's patience. Each is visible to its own caller only, until an hour after its end. */
export class JobTable {
  readonly #jobs = new Map<string, Job>();

  add(work: Work): string {
    const [id, job]: [string, Job] = [crypto.randomUUID(), work];
    this.#jobs.set(id, job);
    void job.answer.then((answer) => {
      job.ended = { at: Date.now(), answer };
      setTimeout(() => this.#jobs.delete(id), KEPT_MS).unref();
    });
    return id;
  }

  of(owner: string | undefined): Jobs {
    const stateOf = (id: string, job: Job): JobState => ({
      job: id,
      command: job.command,
      state: !job.ended ? "running" : !job.ended.answer.isError ? "done" : job.cancelled ? "cancelled" : "failed",
      seconds: Math.round(((job.ended?.at ?? Date.now()) - job.started) / 1000),
      progress: job.ended ? undefined : job.progress(),
      outcome: job.ended?.answer.value,
    });
    const own = (id: string): Job => {
      const job = this.#jobs.get(id);
      if (!job || job.owner !== owner)
        throw parameterError(
          `There is no job ${id}. A job is forgotten an hour after its end, and when the server stops.`,
        );
      return job;
    };
    const wait = async (id: string, seconds: number): Promise<JobState> => (
      await within(own(id).answer, seconds), stateOf(id, own(id))
    );
    return {
      list: () =>
        [...this.#jobs]
          .filter(([, job]) => job.owner === owner)
          .map(([id, job]) => ({ ...stateOf(id, job), outcome: undefined })),
      wait,
      cancel(id) {
        const job = own(id);
        job.cancelled = !job.ended;
        job.cancel();
        return wait(id, 10);
      },
    };
  }
}
