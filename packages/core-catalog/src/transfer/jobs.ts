import { defineCommand, type JobState, param, type Step } from "@hana-mcp/command";
import * as z from "zod";

const whileRunning = ({ job, state }: Partial<JobState>): Step[] =>
  state === "running"
    ? [
        { why: "Wait for its result.", command: "jobStatus", args: { job } },
        { why: "Stop it.", command: "jobCancel", args: { job } },
      ]
    : [];

export const jobStatus = defineCommand({
  name: "jobStatus",
  aliases: ["job"],
  category: "data-tools",
  summary: "Wait for a long call that answered with a job, and get its progress or its result.",
  notes: [
    "These are this server's own calls, and only the caller's. They are not HANA's scheduler jobs.",
    "A job is forgotten an hour after its end. When the server stops, its jobs are cancelled.",
  ],
  tags: ["job", "progress"],
  intents: [
    "is my import finished",
    "how far along is the export",
    "check the progress of the running copy",
    "wait for the job to finish",
    "I got a job id, what now",
    "get the result of the long call",
    "did the restore that I started succeed",
    "list my background calls",
    "how many rows has it loaded so far",
    "poll the job",
    "ist der Import schon fertig",
    "Fortschritt des laufenden Exports anzeigen",
    "has the import finished",
    "how far along is the background job",
    "is it still running, or is the result there",
    "progress of the copy that you started earlier",
    "ist der Job schon fertig",
  ],
  useCases: ["Follow an import, export or copy that takes minutes", "Find a job whose id was lost"],
  related: ["jobCancel", "import", "export"],
  effect: "read",
  offline: true,
  resultBytes: 40_000,
  input: () =>
    z.object({
      job: param.name("The id that the call returned; default: list all of the caller's jobs").optional(),
      wait: z.number().min(0).max(45).default(20).describe("Seconds to wait for its end"),
    }),
  parameterAliases: { id: "job", jobId: "job" },
  examples: [
    {
      title: "List my jobs",
      args: {},
      expect: "Each job with its state and progress. Most calls end within 45 seconds, and never become one.",
      tips: ["With job, it waits, and outcome then holds what the call would have returned."],
    },
  ],
  run: async ({ job, wait }, { jobs }): Promise<JobState | { jobs: JobState[] }> =>
    job === undefined ? { jobs: jobs.list() } : jobs.wait(job, wait),
  nextSteps: (result) => ("jobs" in result ? result.jobs.flatMap(whileRunning) : whileRunning(result)),
});

export const jobCancel = defineCommand({
  name: "jobCancel",
  category: "data-tools",
  summary: "Stop a long call that answered with a job. What it has not committed is rolled back.",
  notes: ["A job that has already ended stays as it ended, and the answer says so."],
  tags: ["job", "cancel"],
  intents: [
    "cancel my import",
    "stop the export that I started",
    "abort the job",
    "I loaded the wrong file, stop it",
    "the copy takes too long, call it off",
    "interrupt the running restore",
    "end my background call",
    "roll back the load that is still running",
    "stop everything that you started",
    "never mind, do not finish that backup",
    "Import abbrechen",
    "laufenden Export stoppen",
    "abort the export that you started",
    "never mind, stop the running job",
    "call off the background task",
    "laufenden Job abbrechen",
  ],
  useCases: ["Stop a load of the wrong file", "Give up on an export that is larger than expected"],
  related: ["jobStatus"],
  // It can only stop the caller's own work, so it needs no flag.
  effect: "read",
  offline: true,
  resultBytes: 40_000,
  input: () => z.object({ job: param.name("The id that the call returned") }),
  parameterAliases: { id: "job", jobId: "job" },
  examples: [
    { title: "Stop a job", args: { job: "<job>" }, expect: "Its state, which is cancelled unless it had ended." },
  ],
  run: ({ job }, { jobs }) => jobs.cancel(job),
  nextSteps: (result) => whileRunning(result).slice(0, 1),
});
