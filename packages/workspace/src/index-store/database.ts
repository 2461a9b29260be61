import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Settings } from "@hana-mcp/command";
import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import { optional } from "../shared/optional.ts";
import { dataError, hashOf } from "../shared/text.ts";

const FORMAT_VERSION = 1;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS model (name TEXT NOT NULL, dimensions INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS documents (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, origin TEXT NOT NULL, file TEXT NOT NULL, stamp TEXT NOT NULL,
    hash TEXT NOT NULL, facts TEXT NOT NULL, metadata TEXT NOT NULL, indexedAt TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS chunks (
    id INTEGER PRIMARY KEY AUTOINCREMENT, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    place TEXT NOT NULL, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS chunks_of_document ON chunks (document);
  CREATE TABLE IF NOT EXISTS vectors (id INTEGER PRIMARY KEY REFERENCES chunks ON DELETE CASCADE, vector BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS signs (id INTEGER PRIMARY KEY REFERENCES chunks ON DELETE CASCADE, bits BLOB NOT NULL);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    text, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TRIGGER IF NOT EXISTS forget_words AFTER DELETE ON chunks BEGIN DELETE FROM words WHERE rowid = old.id; END;
  PRAGMA user_version = ${FORMAT_VERSION};`;

export type Value = string | number | Uint8Array | null;

function dataFolder({ env, home }: Settings): string {
  if (env.XDG_DATA_HOME) return env.XDG_DATA_HOME;
  if (process.platform === "win32") return env.LOCALAPPDATA ?? join(home, "AppData", "Local");
  return process.platform === "darwin" ? join(home, "Library", "Application Support") : join(home, ".local", "share");
}

/** One project's index: SQLite with FTS5 and sqlite-vec. */
export class Database {
  readonly #db: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();

  constructor(db: DatabaseSyncInstance) {
    this.#db = db;
  }

  #prepared(sql: string): StatementSyncInstance {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
    return this.#statements.get(sql)!;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  count(from: string, ...values: Value[]): number {
    return this.all<{ n: number }>(`SELECT count(*) AS n FROM ${from}`, ...values)[0]!.n;
  }

  /** Returns the id of the row that it has inserted. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  transaction<Result>(work: () => Result): Result {
    this.#db.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.#db.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
      throw error;
    }
  }
}

const MOST_OPEN = 4;
/** The indexes opened last, by path and inode. One that drops out is closed when it is collected, after any call on it. */
const opened = new Map<string, Database>();
const keyOf = (file: string): string => `${file}:${statSync(file, { throwIfNoEntry: false })?.ino}`;

async function open(file: string): Promise<Database> {
  const [{ DatabaseSync }, extension] = await optional(
    "The index",
    "@photostructure/sqlite@1 sqlite-vec",
    async () => [await import("@photostructure/sqlite"), (await import("sqlite-vec")).getLoadablePath()] as const,
  );
  const connection = new DatabaseSync(file, { allowExtension: true, timeout: 10_000 });
  connection.enableLoadExtension(true);
  connection.loadExtension(extension);
  // An index can be rebuilt, so it does not wait for the disk. With no write-ahead log, it is one file that can be deleted.
  connection.exec(
    `PRAGMA page_size = 16384; PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000`,
  );
  const db = new Database(connection);
  if (versionOf(db) === 0) db.transaction(() => connection.exec(SCHEMA));
  if (existsSync(file)) opened.set(keyOf(file), db);
  if (opened.size > MOST_OPEN) opened.delete(opened.keys().next().value!);
  return db;
}

const versionOf = (db: Database): number => db.all<{ user_version: number }>("PRAGMA user_version")[0]!.user_version;

/** Works on a project's index. Unless `create` is set, a missing one is empty and leaves no file. */
export async function withDatabase<Result>(
  settings: Settings,
  project: string,
  create: boolean,
  work: (db: Database) => Promise<Result> | Result,
): Promise<Result> {
  const file = join(dataFolder(settings), "hana-mcp", "indexes", `${hashOf(project).slice(0, 24)}.sqlite`);
  if (create) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const unusable = (reason: string): Error =>
    dataError(`The index ${file} ${reason}. Delete that file, and index again.`);
  try {
    const db = opened.get(keyOf(file)) ?? (await open(create || existsSync(file) ? file : ":memory:"));
    const version = versionOf(db);
    if (version !== FORMAT_VERSION)
      throw unusable(`has format ${version}, and this server reads format ${FORMAT_VERSION}`);
    return await work(db);
  } catch (error) {
    throw /not a database|disk image is malformed/.test(String(error)) ? unusable("is damaged") : error;
  }
}
