import { createRequire } from "node:module";
import { join } from "node:path";
import {
  type Cell,
  type Context,
  connectionError,
  defineCommand,
  messageOf,
  notAllowed,
  param,
} from "@hana-mcp/command";
import * as z from "zod";
import { assertLocal } from "../shared/local.ts";
import { capDatabase } from "./cap-database.ts";

/** The parts of the pg package that we use. */
interface Pg {
  Client: new (
    options: object,
  ) => {
    on(event: "error", listener: () => void): void;
    connect(): Promise<void>;
    query(query: { text: string; values: unknown[]; rowMode: "array" }): Promise<{ rows: Cell[][] }>;
    end(): Promise<void>;
  };
}

const PG_TABLES = `SELECT table_schema, table_name, table_type FROM information_schema.tables
  WHERE (table_schema = current_schema() AND $1::text IS NULL OR table_schema ILIKE $1) AND table_name ILIKE $2
    AND table_type <> 'VIEW' ORDER BY 1, 2`;
const SQLITE_TABLES = String.raw`SELECT name FROM sqlite_master
  WHERE type = 'table' AND name LIKE ? ESCAPE '\' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name`;

const likePattern = (typed: string): string => typed.replace(/[_\\]/g, "\\$&").replaceAll("*", "%");

function resolvedFrom(place: string): string | undefined {
  try {
    return createRequire(place).resolve("pg");
  } catch {
    return undefined;
  }
}

async function loadPg(context: Context): Promise<Pg> {
  const own = resolvedFrom(import.meta.url);
  const path = own ?? resolvedFrom(join(context.files.base, "package.json"));
  if (!path) throw notAllowed("The project has no PostgreSQL driver. Install it there: npm install @cap-js/postgres");
  // A caller can write into the project, and so decide what this code does.
  if (!own) await context.confirm({ what: `run the project's own code, ${path}, inside this server` });
  return createRequire(path)(path) as Pg;
}

export const tablesPG = defineCommand({
  name: "tablesPG",
  aliases: ["tablespg", "tablespostgres", "tablesPostgres", "tables-postgres", "tables-postgressql", "tablesPOSTGRES"],
  category: "schema-tools",
  summary: "List the tables of a CAP project's PostgreSQL database.",
  notes: [
    "The credentials are cds.requires.db of .cdsrc.json, package.json, .cdsrc-private.json and .env. A cds bind entry is not resolved.",
    "It asks before it loads the project's own pg package. With pg installed beside the server, it uses that and does not ask.",
  ],
  tags: ["postgres", "cap", "tables"],
  useCases: ["Check what cds deploy created in PostgreSQL", "Set a PostgreSQL deployment beside the one in HANA"],
  intents: [
    "list the tables in Postgres",
    "show the PostgreSQL tables of my CAP project",
    "what did cds deploy create in postgres",
    "tables of the pg profile",
    "is the Books table in the Postgres database",
    "what is in the postgres container of this project",
    "psql \\dt for my CAP app",
    "we run CAP on PostgreSQL, which tables exist",
    "@cap-js/postgres tables",
    "find a table in the public schema of Postgres",
    "Tabellen der PostgreSQL-Datenbank anzeigen",
    "Welche Tabellen gibt es in Postgres",
    "tables on the PostgreSQL side",
  ],
  related: ["tablesSQLite", "tables"],
  effect: "read",
  offline: true,
  input: () =>
    z.object({
      table: param.pattern("Table"),
      schema: param.schema(),
      profile: param.name("CAP profile").default("pg"),
      ...param.paging(),
    }),
  examples: [
    { title: "List the project's PostgreSQL tables", args: {}, expect: "The schema, name and type of each table." },
  ],
  async run({ table, schema, profile }, context) {
    assertLocal(context.settings, "a project's own driver");
    const db = await capDatabase(context.files, profile);
    const [host, port] = [db["credentials.host"] ?? db["credentials.hostname"], db["credentials.port"] ?? "5432"];
    if (!host || !/postgres|^pg$/.test(`${db.kind ?? db.impl ?? "postgres"}`))
      throw connectionError(`The project has no PostgreSQL host in the profile ${profile}.`, [
        "Set cds.requires.db.credentials, or pass another profile.",
      ]);
    const { allowHosts } = context.settings;
    if (allowHosts.length && ![host, `${host}:${port}`].some((address) => allowHosts.includes(address)))
      throw notAllowed(`${host}:${port} is not among the server's --allow-host entries.`);
    const ca = db["credentials.sslrootcert"] ?? db["credentials.ssl.ca"];
    const usesTls =
      ca ||
      Object.entries(db).some(
        ([key, value]) => key.startsWith("credentials.ssl") && key + value !== "credentials.sslfalse",
      );
    const client = new (await loadPg(context)).Client({
      host,
      port: Number(port),
      user: db["credentials.user"] ?? db["credentials.username"],
      // As a function, so that pg never falls back on this machine's PGPASSWORD or .pgpass.
      password: () => db["credentials.password"] ?? "",
      database: db["credentials.database"] ?? db["credentials.dbname"],
      ssl: usesTls ? { ca, rejectUnauthorized: db["credentials.ssl.rejectUnauthorized"] !== "false" } : false,
      connectionTimeoutMillis: 10_000,
      query_timeout: 45_000,
    });
    // The query rejects with the same error; unheard, the event would end the process.
    client.on("error", () => {});
    try {
      await client.connect();
      const named = schema ?? db["credentials.schema"] ?? db.schema;
      const values = [named === undefined ? null : likePattern(named), likePattern(table)];
      const { rows } = await client.query({ text: PG_TABLES, values, rowMode: "array" });
      return { columns: ["SCHEMA_NAME", "TABLE_NAME", "TABLE_TYPE"], rows };
    } catch (error) {
      throw connectionError(
        `PostgreSQL at ${host}:${port}: ${messageOf(error) || (error as NodeJS.ErrnoException).code}`,
        [`PostgreSQL is not running, or cds.requires.db.credentials of the profile ${profile} do not fit it.`],
      );
    } finally {
      await client.end();
    }
  },
});

export const tablesSQLite = defineCommand({
  name: "tablesSQLite",
  toolName: "hana_tables_sq_lite",
  aliases: ["tablessqlite", "tablesqlite", "tablesSqlite", "tables-sqlite", "tables-sql", "tablesSQL"],
  category: "schema-tools",
  summary: "List the tables of a CAP project's SQLite file.",
  notes: ["The file is cds.requires.db.credentials.url, or else db.sqlite. It is opened read-only."],
  tags: ["sqlite", "cap", "tables"],
  useCases: ["Check what cds deploy created locally", "Find a table's name before moving to HANA"],
  intents: [
    "list the tables in SQLite",
    "what is in db.sqlite",
    "show the tables of my local CAP database",
    "what did cds deploy --to sqlite create",
    "tables of the sqlite profile",
    "is the Books table in the local development database file",
    "sqlite3 .tables for this project",
    "which tables does cds watch use on my laptop",
    "@cap-js/sqlite tables",
    "find the draft tables in the SQLite file",
    "Tabellen der SQLite-Datenbank anzeigen",
    "Welche Tabellen enthält die lokale SQLite-Datei",
    "tables of the local development database file",
  ],
  related: ["tablesPG", "tables"],
  effect: "read",
  offline: true,
  input: () =>
    z.object({
      table: param.pattern("Table"),
      profile: param.name("CAP profile").default("sqlite"),
      ...param.paging(),
    }),
  examples: [
    {
      title: "List the project's SQLite tables",
      args: {},
      expect: "The file and its tables.",
      tips: ["cds deploy --to sqlite writes the file."],
    },
  ],
  async run({ table, profile }, { files }) {
    const db = await capDatabase(files, profile);
    const named = /sqlite|^sql$/.test(db.kind ?? "sqlite")
      ? (db["credentials.url"] ?? db["credentials.database"])
      : undefined;
    if (named === ":memory:")
      throw connectionError(`In the profile ${profile}, the database lives only in the app's memory.`, [
        "cds deploy --to sqlite writes a file.",
      ]);
    const file = await files.readable(named ?? "db.sqlite");
    const { DatabaseSync } = await import("node:sqlite").catch(() => {
      throw notAllowed("This version of Node.js has no SQLite. Install Node.js 22.13 or later.");
    });
    let database: InstanceType<typeof DatabaseSync> | undefined;
    try {
      database = new DatabaseSync(file, { readOnly: true });
      const rows = database.prepare(SQLITE_TABLES).all(likePattern(table));
      return { file, columns: ["TABLE_NAME"], rows: rows.map(({ name }) => [String(name)]) };
    } catch (error) {
      throw connectionError(`${file} cannot be read as a SQLite database: ${messageOf(error)}`);
    } finally {
      database?.close();
    }
  },
});
