import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Every package's tests use the test kit, which builds on them all, so it cannot be their dependency.
  resolve: { alias: { "@hana-mcp/testkit": fileURLToPath(new URL("packages/testkit/src/index.ts", import.meta.url)) } },
  ssr: { resolve: { conditions: ["@hana-mcp/source"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Far from UTC, so that a value that passes through local time shows.
    env: { TZ: "Pacific/Chatham" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    silent: "passed-only",
  },
});
