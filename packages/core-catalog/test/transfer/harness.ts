import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll } from "vitest";

/** A client that may write, in a folder of its own, on a database that lives as long as the test file. */
export async function workplace(hana, options = {}) {
  const folder = temporaryFolder();
  const client = await connectClient({ connection: hana.connection, allowWrite: true, cwd: folder.path, ...options });
  afterAll(async () => {
    await client[Symbol.asyncDispose]();
    await hana.stop();
    folder[Symbol.dispose]();
  });
  const rowsOf = (table, order = "1") => hana.sql(`SELECT * FROM ${table} ORDER BY ${order}`);
  const textOf = (name) => readFileSync(join(folder.path, name), "utf8");
  return { hana, folder, client, rowsOf, textOf };
}
