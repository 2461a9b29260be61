import { setTimeout as sleep } from "node:timers/promises";
import { defineCommand } from "@hana-mcp/command";
import { afterAll, expect, test, vi } from "vitest";
import * as z from "zod";
import { answerIn, loginHeaders, startServer, toolCall } from "./server.ts";

const stepsCommand = (name, long) =>
  defineCommand({
    name,
    category: "system-tools",
    summary: "Takes some steps, then waits.",
    effect: "read",
    long,
    input: () => z.object({ steps: z.number(), waitMs: z.number() }),
    examples: [],
    async run({ steps, waitMs }, { progress, signal }) {
      for (let step = 1; step <= steps; step++) {
        progress(step, steps);
        await sleep(120);
      }
      await sleep(waitMs, undefined, { signal });
      return { steps };
    },
  });
const stopJobs = defineCommand({
  name: "stopJobs",
  category: "system-tools",
  summary: "Cancels the caller's jobs.",
  effect: "read",
  input: () => z.object({}),
  examples: [],
  run: async (_, { jobs }) => ({ jobs: await Promise.all(jobs.list().map(({ job }) => jobs.cancel(job))) }),
});
const commands = [stopJobs, stepsCommand("stepwise", false), stepsCommand("lengthy", true)];
const server = await startServer([], {}, { commands, jobAfter: 0.01 });
afterAll(() => server.drain());

test.each(["http", "sse"])("progress arrives over %s, before the result", async (transport) => {
  await using client = await server.client(transport);
  const seen = [];
  await client.mcp.callTool({ name: "hana_stepwise", arguments: { steps: 3, waitMs: 0 } }, undefined, {
    onprogress: ({ progress }) => seen.push(progress),
  });
  expect(seen).toEqual([1, 2, 3]);
});

test("a job outlives its request, and is hidden from a caller with another login", async () => {
  const as = (user) => loginHeaders({ host: "127.0.0.1", port: server.at("/").port, user, password: "unused" });
  const call = async (user, tool, args) => answerIn(await server.post(toolCall(tool, args), as(user)));
  const { job } = await call("A", "hana_lengthy", { steps: 0, waitMs: 60_000 });
  expect((await call("B", "hana_stop_jobs")).jobs).toEqual([]);
  expect(await server.metric("hana_mcp_running_calls")).toBe(1);
  expect((await call("A", "hana_stop_jobs")).jobs).toMatchObject([{ job, state: "cancelled" }]);
});

test("a quiet SSE stream and a quiet call both get comment lines", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const ticking = AbortSignal.timeout(30_000);
  const stream = (await fetch(server.at("/sse"), { signal: ticking })).body.pipeThrough(new TextDecoderStream());
  let answered = false;
  const call = server.post(toolCall("hana_stepwise", { steps: 0, waitMs: 1000 })).finally(() => (answered = true));
  for (; !answered; await sleep(20)) vi.advanceTimersByTime(15_000);
  vi.useRealTimers();
  expect(await (await call).text()).toMatch(/^: keep-alive\n[^]*"result"/);
  let received = "";
  for await (const text of stream) if ((received += text).includes(": keep-alive")) break;
  expect(received).toContain("\n: keep-alive\n");
});
