import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const sandbox = await startSandbox();
afterAll(() => sandbox[Symbol.asyncDispose]());

test.each(["hana-client", "hdb"])("a script that forgets close() gets its answers and ends, on %s", async (driver) => {
  const script = `
    import { createHana } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
    const hana = createHana(${JSON.stringify({ connection: sandbox.connection, driver })});
    for (const number of [1, 2]) {
      console.log(String((await hana.run("querySimple", { query: \`SELECT \${number} FROM DUMMY\` })).rows));
      await new Promise((resolve) => setTimeout(resolve, 20));
    }`;
  const flags = ["--conditions=@hana-mcp/source", "--input-type=module", "--eval", script];

  const { stdout } = await promisify(execFile)(process.execPath, flags, { timeout: 40_000 });

  expect(stdout).toBe("1\n2\n");
});
