import {
  type Cell,
  CommandError,
  classify,
  type Facts,
  is,
  notAllowed,
  objectNameAt,
  type Reader,
  type ReadLimits,
  recordsOf,
  type Session,
  Sql,
  type Statement,
  sql,
  type TypedTable,
} from "@hana-mcp/command";
import { addressOf, type ConnectionConfig } from "./config.ts";
import type { Identity, Purpose } from "./pool/identity.ts";
import { isLost, Lease, type LeaseOptions } from "./pool/lease.ts";

export type CallOptions = Omit<LeaseOptions, "background">;

/** The procedures of SYS that only read. A read-only session refuses every CALL. */
const READING_PROCEDURES = ["GET_OBJECT_DEFINITION", "GET_INSUFFICIENT_PRIVILEGE_ERROR_DETAILS"];
const SANDBOX_HOST = "hana-mcp-sandbox";

function asQuery({ text, values }: Sql): Sql {
  const statement = classify(text);
  if (statement.kind !== "query")
    throw notAllowed(`Only a query can run here, and this statement ${statement.reason}.`);
  return new Sql(statement.text, values);
}

function onlyInspects({ kind, tokens }: Statement): boolean {
  const called = is(tokens[0], "CALL") ? objectNameAt(tokens, 1) : undefined;
  return (
    kind === "query" ||
    (kind === "data" && is(tokens[0], "EXPLAIN")) ||
    (kind === "session" && is(tokens[0], "SET") && is(tokens[1], "SCHEMA")) ||
    (called?.schema === "SYS" && READING_PROCEDURES.includes(called.name))
  );
}

/** Whether the session could keep settings or temporary tables from it. */
function leavesState({ kind, tokens }: Statement): boolean {
  return !["query", "data", "schema"].includes(kind) || tokens.some((token) => is(token, "TEMPORARY"));
}

/** One call's access to one database. It knows no policy but that reads only read. */
export class PooledDatabase implements Reader {
  readonly #config: ConnectionConfig;
  readonly #identity: () => Identity;
  readonly #options: LeaseOptions;
  readonly #asking = new Map<string, Promise<unknown>>();

  constructor(config: ConnectionConfig, identity: () => Identity, options: LeaseOptions) {
    this.#config = config;
    this.#identity = identity;
    this.#options = options;
  }

  #lease(purpose: Purpose): Lease {
    return new Lease(this.#identity(), purpose, this.#options);
  }

  #explainLoss(error: unknown, consequence: string): unknown {
    if (!isLost(error)) return error;
    return new CommandError({
      category: "CONNECTION_ERROR",
      code: error.code,
      message: `The connection to ${addressOf(this.#config)} (from ${this.#config.source}) was lost. ${consequence}`,
      causes: [
        "The database may have restarted, the network may have dropped, or an administrator may have ended the session.",
      ],
      cause: error,
    });
  }

  /** Takes a session by a first step that is safe to repeat, since a pooled session may have died while it was idle. */
  async #begin<Result>(purpose: Purpose, first: (lease: Lease) => Promise<Result>): Promise<[Lease, Result]> {
    for (let attempt = 1; ; attempt++) {
      const lease = this.#lease(purpose);
      try {
        return [lease, await first(lease)];
      } catch (error) {
        lease.release();
        if (attempt > 1 || !isLost(error)) throw this.#explainLoss(error, "A second attempt failed too.");
      }
    }
  }

  async table(statement: Sql, limits: ReadLimits = {}): Promise<TypedTable> {
    const query = asQuery(statement);
    const [lease, { resultSets }] = await this.#begin("read", (held) =>
      held.step(query.text, (session) => session.run(query, limits)),
    );
    lease.release();
    return resultSets[0]!;
  }

  async query<Row = Record<string, Cell>>(statement: Sql): Promise<Row[]> {
    return recordsOf<Row>(await this.table(statement));
  }

  async *stream(statement: Sql): AsyncGenerator<TypedTable> {
    const query = asQuery(statement);
    let blocks: AsyncIterator<TypedTable>;
    const [lease, first] = await this.#begin("stream", (held) =>
      held.step(query.text, (session) => (blocks = session.stream!(query)[Symbol.asyncIterator]()).next()),
    );
    try {
      for (let block = first; !block.done; block = await lease.step(query.text, () => blocks.next())) yield block.value;
    } catch (error) {
      throw this.#explainLoss(error, "The rows were not all read.");
    } finally {
      lease.release();
    }
  }

  /** Checks that run at the same time all ask for the same thing, and share one statement. */
  #remember<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    if (!this.#asking.has(key))
      this.#asking.set(
        key,
        this.#identity()
          .remember(key, read)
          .finally(() => this.#asking.delete(key)),
      );
    return this.#asking.get(key) as Promise<Value>;
  }

  facts(): Promise<Facts> {
    return this.#remember("facts", async () => {
      const { rows } = await this.table(
        sql`SELECT DATABASE_NAME, SYSTEM_ID, VERSION, USAGE, HOST, CURRENT_USER, CURRENT_SCHEMA FROM SYS.M_DATABASE`,
      );
      const [databaseName = "", systemId = "", version = "", usage = "", host, user = "", schema = ""] = (
        rows[0] ?? []
      ).map((cell) => String(cell ?? ""));
      return {
        databaseName,
        systemId,
        version,
        usage,
        user,
        schema,
        cloud: Number.parseInt(version, 10) >= 4,
        sandbox: host === SANDBOX_HOST,
      };
    });
  }

  systemPrivileges(): Promise<ReadonlySet<string>> {
    return this.#remember("privileges", async () => {
      const { rows } = await this.table(
        sql`SELECT DISTINCT PRIVILEGE FROM SYS.EFFECTIVE_PRIVILEGES WHERE USER_NAME = CURRENT_USER AND OBJECT_TYPE = 'SYSTEMPRIVILEGE'`,
      );
      return new Set(rows.map(([privilege]) => String(privilege)));
    });
  }

  inspect<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.#transaction("inspect", work);
  }

  write<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.#transaction("write", work);
  }

  #sessionOn(lease: Lease, purpose: Purpose): Session {
    const admit = ({ text, values }: Sql): Sql => {
      const statement = classify(text);
      if (statement.kind === "invalid") throw notAllowed(`The statement ${statement.reason}.`);
      if (purpose === "inspect" && !onlyInspects(statement))
        throw notAllowed(`The statement ${statement.reason}, and this call may only read.`);
      if (purpose === "write" || statement.kind === "session") lease.tainted ||= leavesState(statement);
      if (purpose === "write" && statement.kind === "admin") this.#identity().forget();
      return new Sql(statement.text, values);
    };
    const execute: Session["execute"] = async (given, limits = {}) => {
      const statement = admit(given);
      return lease.step(statement.text, (session) => session.run(statement, limits));
    };
    const table: Session["table"] = async (statement, limits) =>
      (await execute(statement, limits)).resultSets[0] ?? { columns: [], types: [], rows: [] };
    return {
      execute,
      table,
      query: async (statement) => recordsOf(await table(statement)),
      batch: async (given, rows) => {
        const { text } = admit(given);
        return rows.length ? lease.step(text, (session) => session.batch(text, rows)) : 0;
      },
    };
  }

  async #transaction<Result>(purpose: Purpose, work: (session: Session) => Promise<Result>): Promise<Result> {
    // A rollback with nothing to undo shows that the session lives, before anything is sent that cannot be repeated.
    const [lease] = await this.#begin(purpose, (held) => held.step("ROLLBACK", (session) => session.rollback()));
    const rollBack = (): Promise<unknown> =>
      lease.step("ROLLBACK", (session) => session.rollback()).catch(() => (lease.tainted = true));
    let committing = false;
    try {
      const result = await work(this.#sessionOn(lease, purpose));
      committing = purpose === "write";
      await (committing ? lease.step("COMMIT", (session) => session.commit()) : rollBack());
      return result;
    } catch (error) {
      if (lease.holding) await rollBack();
      const consequence = committing
        ? "The commit was under way, so check whether the change is there before you repeat it."
        : "Nothing was repeated. Uncommitted changes are rolled back; DDL commits by itself, so check for it.";
      throw this.#explainLoss(error, consequence);
    } finally {
      lease.release();
    }
  }
}
