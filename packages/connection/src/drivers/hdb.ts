import { isIP } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import {
  type ColumnType,
  DatabaseError,
  type Outcome,
  type Parameter,
  type ReadLimits,
  type Sql,
  type TypedTable,
} from "@hana-mcp/command";
import { type ConnectionConfig, connectionError } from "../config.ts";
import {
  CONNECT_FAILED,
  CONNECT_TIMEOUT_MS,
  CONNECTION_LOST,
  type DriverSession,
  sessionVariableOptions,
} from "./driver.ts";
import { type Callback, type Client, hdb, type Lob, type ResultSet, type Statement } from "./hdb-module.ts";
import { pagesOf, readLob, typeOf, type Watch } from "./hdb-rows.ts";
import { RowCollector } from "./row-collector.ts";
import { StatementCache } from "./statement-cache.ts";
import { bindable, isLob, rowConverter } from "./values.ts";

const [INPUT, OUTPUT] = [1, 4];
const STREAM_PAGE = 8192;

function asDatabaseError(error: Error & { code?: number | string }, networkCode: number): DatabaseError {
  if (error instanceof DatabaseError) return error;
  // An error with no code is the driver refusing a value.
  return new DatabaseError(
    typeof error.code === "number" ? error.code : error.code ? networkCode : -10_427,
    error.message,
    error,
  );
}

const isResultSet = (value: unknown): value is ResultSet =>
  typeof (value as ResultSet | undefined)?.setFetchSize === "function";

function optionsOf(config: ConnectionConfig): object {
  const expected = config.hostNameInCertificate ?? config.host;
  // Any of these keys turns TLS on, and `encrypt` is ignored.
  const tls = config.encrypt && {
    useTLS: true,
    rejectUnauthorized: config.validateCertificate,
    servername: isIP(config.host) ? undefined : config.host,
    checkServerIdentity: (_: string, certificate: PeerCertificate) =>
      expected === "*" ? undefined : checkServerIdentity(expected, certificate),
    ...(config.trustStore && { ca: config.trustStore }),
  };
  return {
    host: config.host,
    port: config.port,
    ...(config.token ? { token: config.token } : { user: config.user, password: config.password }),
    ...(config.database && { databaseName: config.database }),
    ...tls,
    ...sessionVariableOptions(config),
    // Older formats lose digits.
    dataFormatSupport: 9,
    initializationTimeout: CONNECT_TIMEOUT_MS,
    packetSize: 1024 * 1024,
  };
}

class HdbSession implements DriverSession {
  readonly #config: ConnectionConfig;
  readonly #client: Client;
  readonly #statements: StatementCache<Statement>;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #unclosed: ResultSet[] = [];
  #networkCode = CONNECT_FAILED;
  #cancelled = false;

  constructor(config: ConnectionConfig) {
    this.#config = config;
    this.#client = hdb.createClient(optionsOf(config));
    this.#client.on("error", () => void this.destroy()).on("close", () => this.#fail("The connection was closed."));
    this.#statements = new StatementCache(
      async (text) => (await this.#call((done) => this.#client.prepare(text, done)))[0] as Statement,
      (statement) => this.#call((done) => statement.drop(done)),
    );
  }

  async open(): Promise<this> {
    const timer = setTimeout(() => this.#fail("The login timed out."), CONNECT_TIMEOUT_MS);
    try {
      await this.#call((done) => this.#client.connect(done));
    } catch (error) {
      await this.destroy();
      throw (error as DatabaseError).code < 0
        ? new DatabaseError(CONNECT_FAILED, (error as Error).message, error)
        : error;
    } finally {
      clearTimeout(timer);
    }
    this.#networkCode = CONNECTION_LOST;
    return this;
  }

  #fail(message: string): void {
    for (const reject of this.#waiting) reject(new DatabaseError(this.#networkCode, message));
  }

  readonly #watch: Watch = (waiting) =>
    new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#holdProcessWhileWaiting();
      void waiting
        .then(resolve, (error: Error) => reject(asDatabaseError(error, this.#networkCode)))
        .finally(() => {
          this.#waiting.delete(reject);
          this.#holdProcessWhileWaiting();
        });
    });

  /** An idle session must not keep a script from ending. */
  #holdProcessWhileWaiting(): void {
    const socket = this.#client._connection._physicalConnections.getAnchorConnection()?._socket;
    if (this.#waiting.size > 0) socket?.ref();
    else socket?.unref();
  }

  #call(start: (done: Callback) => void): Promise<unknown[]> {
    if (this.#cancelled) return Promise.reject(new DatabaseError(CONNECTION_LOST, "The session was cancelled."));
    return this.#watch(
      new Promise((resolve, reject) => start((error, ...results) => (error ? reject(error) : resolve(results)))),
    );
  }

  /** A statement without parameters needs no PREPARE, which saves a round trip. */
  async #execute({ text, values }: Sql): Promise<{ results: unknown[]; statement?: Statement }> {
    if (values.length === 0 && !text.includes("?"))
      return { results: await this.#call((done) => this.#client.execute(text, done)) };
    return this.#statements.use(text, async (statement) => {
      const bound = bindable(values, this.#inputs(statement));
      return { statement, results: await this.#call((done) => statement.execute(bound, done)) };
    });
  }

  #inputs({ parameterMetadata }: Statement): ColumnType[] {
    return parameterMetadata.filter(({ ioType }) => ioType !== OUTPUT).map(typeOf);
  }

  async #readLobs(row: unknown[], types: readonly ColumnType[], most?: number): Promise<void> {
    for (const [at, type] of types.entries())
      if (isLob(type) && row[at]) row[at] = await readLob(row[at] as Lob, type, this.#watch, most);
  }

  async #read(set: ResultSet, limits: ReadLimits): Promise<TypedTable> {
    this.#unclosed.push(set);
    const types = set.metadata.map(typeOf);
    const collector = new RowCollector(
      set.metadata.map(({ columnDisplayName }) => columnDisplayName),
      types,
      limits,
    );
    const hasLobs = types.some(isLob);
    set.setFetchSize((limits.rows ?? Infinity) + (limits.skip ?? 0) + 1);
    for await (const page of pagesOf(set, this.#watch)) {
      for (const row of page) {
        const action = collector.next();
        if (action === "stop") return collector.table;
        if (action === "skip") continue;
        if (hasLobs) await this.#readLobs(row, types, limits.cell);
        collector.add(row);
      }
    }
    return collector.table;
  }

  hasPrepared(text: string): boolean {
    return this.#statements.has(text);
  }

  async command(text: string): Promise<void> {
    await this.#call((done) => this.#client.execute(text, done));
  }

  async run(statement: Sql, limits: ReadLimits): Promise<Outcome> {
    const { results, statement: prepared } = await this.#execute(statement);
    if (results.length === 0) this.#statements.clear();
    const outcome: Outcome = { rowsAffected: typeof results[0] === "number" ? results[0] : undefined, resultSets: [] };
    for (const set of results.filter(isResultSet)) outcome.resultSets.push(await this.#read(set, limits));
    const outputs = prepared?.parameterMetadata.filter(({ ioType }) => ioType !== INPUT) ?? [];
    if (outputs.length === 0) return outcome;
    const [row, types] = [
      outputs.map(({ name }) => (results[0] as Record<string, unknown>)[name] ?? null),
      outputs.map(typeOf),
    ];
    await this.#readLobs(row, types);
    return {
      ...outcome,
      outputs: Object.fromEntries(rowConverter(types)(row).map((cell, at) => [outputs[at]!.name, cell])),
    };
  }

  async *stream(statement: Sql): AsyncGenerator<TypedTable> {
    const set = (await this.#execute(statement)).results[0] as ResultSet;
    this.#unclosed.push(set);
    set.setFetchSize(STREAM_PAGE);
    const [columns, types] = [set.metadata.map(({ columnDisplayName }) => columnDisplayName), set.metadata.map(typeOf)];
    const convert = rowConverter(types);
    let any = false;
    for await (const page of pagesOf(set, this.#watch)) {
      for (const row of types.some(isLob) ? page : []) await this.#readLobs(row, types);
      any = true;
      yield { columns, types, rows: page.map(convert) };
    }
    if (!any) yield { columns, types, rows: [] };
  }

  batch(text: string, rows: readonly (readonly Parameter[])[]): Promise<number> {
    return this.#statements.use(text, async (statement) => {
      const inputs = this.#inputs(statement);
      const bound = rows.map((row) => bindable(row, inputs));
      const [counts] = await this.#call((done) => statement.execute(bound, done));
      return [counts as number | number[]].flat().reduce((sum, count) => sum + Math.max(count, 0), 0);
    });
  }

  tidy(): Promise<void> | undefined {
    // The database closes a finished result by itself, unless it has LOBs.
    const open = this.#unclosed.splice(0).filter((set) => !set.finished || set.metadata.map(typeOf).some(isLob));
    if (open.length === 0) return this.#statements.tidy();
    return Promise.all(open.map((set) => this.#call((done) => set.close(done)))).then(() => this.#statements.tidy());
  }

  setAutoCommit(on: boolean): void {
    this.#client.setAutoCommit(on);
  }

  setVariable(name: string, value: string): void {
    this.#client.setClientInfo(name, value);
  }

  async commit(): Promise<void> {
    await this.#call((done) => this.#client.commit(done));
  }

  async rollback(): Promise<void> {
    await this.#call((done) => this.#client.rollback(done));
  }

  async cancel(): Promise<void> {
    this.#cancelled = true;
    const second = await connect(this.#config);
    await second
      .command(`ALTER SYSTEM CANCEL SESSION '${this.#client.connectOptions.connectionId}'`)
      .finally(() => second.destroy());
  }

  async destroy(): Promise<void> {
    this.#cancelled = true;
    this.#fail("The connection was closed.");
    this.#client.destroy();
  }
}

export function connect(config: ConnectionConfig): Promise<DriverSession> {
  if (!config.userKey) return new HdbSession(config).open();
  throw connectionError(`The hdb driver cannot log in with the user store key ${config.userKey}.`, [
    "Exports, backups and --driver hdb need a connection with a user and a password, or a token.",
  ]);
}
