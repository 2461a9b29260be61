import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { coreCommands } from "../src/index.ts";
import { runExamples } from "./run-examples.ts";

const shared = await startSandbox([], { scenario: "troubled" });
afterAll(() => shared.stop());

async function confirming(client, call) {
  const answer = await client.follow(call);
  if (answer.error?.category !== "CONFIRMATION_REQUIRED") return answer;
  return client.follow({ ...answer.error.suggestions[0], arguments: { ...call.arguments, confirm: true } });
}

test.each(coreCommands)("every example of $name runs", async ({ name, effect }) => {
  const changes = effect === "write-db" || effect === "admin";
  await using own = changes ? await startSandbox([], { scenario: "troubled" }) : undefined;
  const answers = await runExamples(name, own ?? shared, { allowAdmin: true }, confirming);
  expect(answers.length).toBeGreaterThan(0);
  expect(answers.flatMap(({ error }) => error ?? [])).toEqual([]);
});
