import { randomBytes } from "node:crypto";
import { homedir } from "node:os";
import { type Cell, type Parameter, Sql } from "@hana-mcp/command";
import { type ConnectionConfig, Connections, configFromCredentials, Resolver } from "@hana-mcp/connection";
import { type Login, launchSandbox, type SandboxOptions } from "@hana-mcp/sandbox";

export interface TestSandbox extends AsyncDisposable {
  /** The admin's login. `READER`, who may only read SALES, has the same password. */
  connection: Login & Record<string, unknown>;
  /** Runs a statement as the admin, past the server under test, and returns its rows. */
  sql(text: string, values?: Parameter[]): Promise<Cell[][]>;
  /** How many `SLOW_QUERY`s are running. */
  slowQueries(): Promise<number>;
  /** Kills it. */
  stop(): Promise<void>;
}

/** Runs for hours, unless it is stopped. */
export const SLOW_QUERY =
  "SELECT MAX(A.ELEMENT_NUMBER * B.ELEMENT_NUMBER) AS SLOWLY FROM SERIES_GENERATE_INTEGER(1, 0, 3000000) A, SERIES_GENERATE_INTEGER(1, 0, 3000000) B";

async function attach(
  connection: TestSandbox["connection"],
  config: ConnectionConfig,
  setup: readonly string[],
  end: (sql: TestSandbox["sql"]) => Promise<unknown>,
): Promise<TestSandbox> {
  const connections = new Connections({ driver: "hdb" });
  const db = connections.open(config, { signal: new AbortController().signal, timeoutSeconds: 120 });
  const sql: TestSandbox["sql"] = async (text, values) =>
    (await db.write((session) => session.table(new Sql(text, values)))).rows;
  const stop = (): Promise<void> => end(sql).then(() => connections.close());
  for (const statement of setup) {
    await sql(statement).catch(async (error: Error) => {
      await stop();
      throw new Error(`${error.message}\nin: ${statement}`);
    });
  }
  const slowQueries = async (): Promise<number> =>
    (await sql("SELECT 1 FROM SYS.M_ACTIVE_STATEMENTS WHERE STATEMENT_STRING LIKE ?", ["%AS SLOWLY%"])).length;
  return { connection, sql, slowQueries, stop, [Symbol.asyncDispose]: stop };
}

/** Starts a sandbox with the demo data, unless `empty` is set, and runs the `setup` statements. */
export async function startSandbox(
  setup: readonly string[] = [],
  options: Partial<SandboxOptions> = {},
): Promise<TestSandbox> {
  const sandbox = await launchSandbox(options);
  const tls = { encrypt: Boolean(options.tlsCert), validateCertificate: false };
  return attach(
    { ...sandbox.login },
    configFromCredentials({ ...sandbox.login, ...tls }, "the test"),
    setup,
    sandbox.stop,
  );
}

/**
 * An empty schema of its own, as the connection's current schema: in a sandbox, or in the real HANA whose connection
 * file `HANA_MCP_TEST_CONNECTION` names. Tests that use it change nothing outside that schema.
 */
export async function startDatabase(setup: readonly string[] = []): Promise<TestSandbox & { schema: string }> {
  const schema = `HANA_MCP_TEST_${randomBytes(6).toString("hex").toUpperCase()}`;
  const connectionFile = process.env.HANA_MCP_TEST_CONNECTION;
  const resolver = new Resolver({ cwd: process.cwd(), home: homedir(), env: process.env });
  const real = connectionFile ? await resolver.resolve({ project: { connectionFile } }) : undefined;
  const owner = real
    ? await attach({ user: "", password: "", ...real }, real, [`CREATE SCHEMA ${schema}`], (sql) =>
        sql(`DROP SCHEMA ${schema} CASCADE`),
      )
    : await startSandbox([`CREATE SCHEMA ${schema}`], { empty: true });
  const connection = { ...owner.connection, schema };
  return { ...(await attach(connection, configFromCredentials(connection, "the test"), setup, owner.stop)), schema };
}
