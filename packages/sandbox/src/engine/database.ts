import { createRequire } from "node:module";
import { DuckDBInstance } from "@duckdb/node-api";
import { Catalog } from "../catalog/catalog.ts";
import type { SandboxOptions } from "../options.ts";
import { MACROS } from "../sql/convert.ts";
import { SystemViews } from "../system-views/index.ts";
import { Link } from "./link.ts";
import type { Session } from "./session.ts";

// The engine's bindings would drop a leading U+FEFF from every string that they read.
const accessors = createRequire(import.meta.url)("@duckdb/node-api/lib/vectors/dataAccessors.js") as object;
Object.assign(accessors, { textDecoder: new TextDecoder("utf-8", { ignoreBOM: true }) });

const ENGINE_SETTINGS = {
  threads: "2",
  errors_as_json: "true",
  ieee_floating_point_ops: "false",
  default_null_order: "nulls_first_on_asc_last_on_desc",
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
};

/** The engine, the catalog that gives its tables HANA's names and types, and the open sessions. */
export class Database {
  readonly options: SandboxOptions;
  readonly catalog: Catalog;
  readonly systemViews: SystemViews = new SystemViews(this);
  readonly sessions = new Map<number, Session>();
  readonly started = new Date();
  port = 0;
  /** Counts the transactions that wrote. */
  commits = 0;
  readonly #engine: DuckDBInstance;
  readonly #idle: Link[] = [];

  private constructor(engine: DuckDBInstance, options: SandboxOptions) {
    this.#engine = engine;
    this.options = options;
    this.catalog = new Catalog(options.password);
  }

  static async open(options: SandboxOptions): Promise<Database> {
    const database = new Database(await DuckDBInstance.create(":memory:", ENGINE_SETTINGS), options);
    await database.run(
      `${MACROS}; SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true`,
    );
    return database;
  }

  async borrow(): Promise<Link> {
    return this.#idle.pop() ?? new Link(await this.#engine.connect());
  }

  release(link: Link): void {
    this.#idle.push(link);
  }

  async withLink<Result>(work: (link: Link) => Promise<Result>): Promise<Result> {
    const link = await this.borrow();
    try {
      return await work(link);
    } finally {
      this.release(link);
    }
  }

  /** Runs the engine's own SQL, outside any session. */
  async run(sql: string): Promise<void> {
    await this.withLink((link) => link.run(sql));
  }
}
