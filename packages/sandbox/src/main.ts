#!/usr/bin/env node
import { parseArgs } from "node:util";
import { ADMIN, DEFAULTS, flagOf, type SandboxOptions } from "./options.ts";

const CHOICES: Record<string, string[]> = { scenario: ["healthy", "troubled"], platform: ["cloud", "on-premise"] };

function readFlags(): { options: SandboxOptions; endWithStdin: boolean } {
  const defaults = Object.entries({ tlsCert: undefined, tlsKey: undefined, jwtKey: undefined, ...DEFAULTS });
  const flags = [...defaults, ["endWithStdin", false] as const].map(
    ([name, value]) => [flagOf(name), { type: typeof value === "boolean" ? "boolean" : "string" }] as const,
  );
  const { values } = parseArgs({ options: Object.fromEntries(flags) });
  const options = defaults.map(([name, byDefault]) => {
    const value = values[flagOf(name)] ?? byDefault;
    if (CHOICES[name]?.includes(String(value)) === false)
      throw new Error(`--${name} takes ${CHOICES[name].join(" or ")}.`);
    if (typeof byDefault === "number" && !(Number(value) >= 0)) throw new Error(`--${name} takes a number.`);
    return [name, typeof byDefault === "number" ? Number(value) : value];
  });
  return { options: Object.fromEntries(options), endWithStdin: values["end-with-stdin"] === true };
}

try {
  const { options, endWithStdin } = readFlags();
  // The pipe closes however the parent ends. An orderly exit would wait for running statements.
  if (endWithStdin) process.stdin.on("close", () => process.kill(process.pid, "SIGKILL")).resume();
  // Statements run on libuv's threads, and a cancel must not queue behind the statements that it is to stop.
  process.env.UV_THREADPOOL_SIZE ??= "64";
  const { serve } = await import("./server.ts");
  const port = await serve(options);
  console.log(JSON.stringify({ host: "127.0.0.1", port, user: ADMIN, password: options.password }));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  const noEngine = code === "ERR_MODULE_NOT_FOUND" && message.includes("@duckdb");
  console.error(
    noEngine ? "The sandbox needs its engine. Install it with: npm install @duckdb/node-api@2.0.0-r.1" : message,
  );
  process.exit(1);
}
