import { connectClient, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { afterAll } from "vitest";

/** One sandbox and one client for a test file, with a folder that the client may write to. */
export async function setUp(statements = [], { sandbox = {}, ...options } = {}) {
  const hana = await startSandbox(statements, sandbox);
  const folder = temporaryFolder();
  const client = await connectClient({ connection: hana.connection, cwd: folder.path, allowWrite: true, ...options });
  afterAll(async () => {
    await client[Symbol.asyncDispose]();
    await hana.stop();
    folder[Symbol.dispose]();
  });
  /** The text of the block that follows a command's result. */
  const attached = async (command, args) =>
    (await client.mcp.callTool({ name: "hana_execute", arguments: { command, args } })).content[1]?.text;
  return { hana, folder, client, attached };
}

/** A table whose names and comments would break whatever does not quote them. */
export const HOSTILE = [
  `CREATE SCHEMA "odd ""one"""`,
  `CREATE TABLE "odd ""one"""."a""b]; <i>x</i>" ("key" INTEGER PRIMARY KEY, "a b" NVARCHAR(5) DEFAULT 'it''s' COMMENT 'ends */ here | <script>',
    "a_b" DECIMAL(10,2) DEFAULT -1.5, "/BIC/X" BOOLEAN DEFAULT TRUE, "class" TIMESTAMP DEFAULT CURRENT_TIMESTAMP, "x.y" VARBINARY(4) DEFAULT X'00FF') COMMENT 'a "table"'`,
];
export const ODD = { schema: 'odd "one"', table: 'a"b]; <i>x</i>' };
