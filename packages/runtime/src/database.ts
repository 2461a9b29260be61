import {
  type Context,
  type Database,
  type Loss,
  notAllowed,
  type ProjectContext,
  sql,
  type Target,
} from "@hana-mcp/command";
import { type ConnectionConfig, type PooledDatabase, targetOf } from "@hana-mcp/connection";
import type { Caller } from "./caller.ts";
import { assertWritable } from "./policy.ts";
import type { Secrets } from "./secrets.ts";
import type { Services } from "./services.ts";

const UNDO_SECONDS = 120;

export interface DatabaseAccess {
  services: Services;
  caller: Caller;
  secrets: Secrets;
  signal: AbortSignal;
  timeoutSeconds: number;
  page: Context["page"];
  /** False for a read and for a dry run. */
  mayWrite: boolean;
  confirm(loss: Loss, database: string): Promise<void>;
}

/** A call's database under the server's policy. It is resolved on first use, so a command that needs none has none. */
export class GuardedDatabase implements Database {
  readonly #access: DatabaseAccess;
  readonly #project: ProjectContext | undefined;
  #config: Promise<ConnectionConfig> | undefined;
  #opened: Promise<PooledDatabase> | undefined;
  /** Known once it has been resolved. */
  reached: Target | undefined;
  /** Its name, once a write was allowed. */
  changed: string | undefined;

  constructor(access: DatabaseAccess, project: ProjectContext | undefined) {
    this.#access = access;
    this.#project = project;
  }

  #resolve(): Promise<ConnectionConfig> {
    const { services, caller, secrets } = this.#access;
    return (this.#config ??= services.resolver
      .resolve({ project: this.#project, requested: caller.connection, destinations: caller.grants?.destinations })
      .then((config) => {
        secrets.add(config);
        this.reached = targetOf(config);
        services.log("debug", "Resolved a connection", { ...this.reached });
        return config;
      }));
  }

  #open(): Promise<PooledDatabase> {
    const { services, caller, signal, timeoutSeconds } = this.#access;
    const options = { signal, timeoutSeconds, applicationUser: caller.name };
    return (this.#opened ??= this.#resolve().then((config) => services.connections.open(config, options)));
  }

  target: Database["target"] = async () => targetOf(await this.#resolve());
  facts: Database["facts"] = async () => (await this.#open()).facts();
  systemPrivileges: Database["systemPrivileges"] = async () => (await this.#open()).systemPrivileges();
  table: Database["table"] = async (statement, limits) => (await this.#open()).table(statement, limits);
  query: Database["query"] = async (statement) => (await this.#open()).query(statement);
  inspect: Database["inspect"] = async (work) => (await this.#open()).inspect(work);

  page: Database["page"] = async (statement) => {
    const { offset, ...limits } = this.#access.page;
    // The extra row shows whether more follow.
    const { columns, rows, truncated } = await this.table(sql`${statement} LIMIT ${limits.rows + 1} OFFSET ${offset}`, {
      ...limits,
      rows: limits.rows + 1,
    });
    return { columns, rows: rows.slice(0, limits.rows), truncated: truncated || rows.length > limits.rows, offset };
  };

  async *stream(statement: Parameters<Database["stream"]>[0]): ReturnType<Database["stream"]> {
    yield* (await this.#open()).stream(statement);
  }

  /** How results and confirmations name it. */
  async label(): Promise<string> {
    const [{ host, port, destination }, { databaseName }] = await Promise.all([this.target(), this.facts()]);
    return `${databaseName} at ${host}:${port}${destination ? ` (destination ${destination})` : ""}`;
  }

  async #authorize(): Promise<string> {
    if (!this.#access.mayWrite) throw notAllowed("This call may only read, so it changes no database.");
    await assertWritable(await this.target(), this.facts, this.#access.services.options);
    return this.label();
  }

  write: Database["write"] = async (work) => {
    this.changed = await this.#authorize();
    return (await this.#open()).write(work);
  };

  undo: Database["undo"] = (work) => {
    const access = { ...this.#access, signal: new AbortController().signal, timeoutSeconds: UNDO_SECONDS };
    const twin = new GuardedDatabase(access, this.#project);
    // Not resolved again: an edited connection file must not send these DROPs to another database.
    twin.#config = this.#resolve();
    return twin.write(work);
  };

  confirm: Database["confirm"] = async (loss) => this.#access.confirm(loss, await this.#authorize());
}
