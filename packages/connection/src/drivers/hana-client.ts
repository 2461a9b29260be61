import { createRequire } from "node:module";
import {
  type ColumnType,
  DatabaseError,
  messageOf,
  type Outcome,
  type Parameter,
  parameterError,
  type ReadLimits,
  type Sql,
  type TypedTable,
} from "@hana-mcp/command";
import type * as Native from "@sap/hana-client";
import { type ConnectionConfig, connectionError } from "../config.ts";
import { CONNECT_TIMEOUT_MS, CONNECTION_LOST, type DriverSession, sessionVariableOptions } from "./driver.ts";
import { RowCollector } from "./row-collector.ts";
import { StatementCache } from "./statement-cache.ts";
import { defaultTrustStore } from "./trust.ts";
import { bindable, columnType, isLob, lobCell, rowConverter } from "./values.ts";

type Callback<Result> = (error: Error | null | undefined, result?: Result) => void;
/** The typings lack `cancel`. */
type Connection = Native.Connection & { cancel(done: Callback<void>): void };

interface Prepared {
  statement: Native.Statement;
  code: number;
  inputs: ColumnType[];
  /** For each input, its name if it is an output too. */
  inouts: (string | undefined)[];
  outputs: { at: number; name: string; type: ColumnType }[];
}

const [DDL, SELECT, SELECT_FOR_UPDATE, CALL, CALL_WITH_RESULTS] = [1, 5, 6, 8, 9];
const [INPUT, OUTPUT] = [1, 2];

function asDatabaseError(error: unknown): DatabaseError {
  return new DatabaseError(Number((error as { code?: number }).code ?? 2), messageOf(error), error);
}

function call<Result = void>(start: (done: Callback<Result>) => void): Promise<Result> {
  return new Promise<Result>((resolve, reject) =>
    start((error, result) => (error ? reject(error) : resolve(result as Result))),
  ).catch((error: unknown) => {
    throw asDatabaseError(error);
  });
}

function loadModule(): typeof Native {
  const exitListeners = process.listeners("exit");
  try {
    return createRequire(import.meta.url)("@sap/hana-client") as typeof Native;
  } catch (error) {
    // A load that fails half-way leaves a listener behind, which would crash the process as it exits.
    for (const listener of process.listeners("exit"))
      if (!exitListeners.includes(listener)) process.off("exit", listener);
    throw connectionError(
      `@sap/hana-client cannot be loaded on ${process.platform} ${process.arch}: ${messageOf(error).split("\n")[0]}`,
      ["Start the server with --driver hdb, which needs no native binary."],
    );
  }
}

const typeOf = (info: { nativeType: number; precision: number; scale: number }): ColumnType =>
  columnType(info.nativeType, info.precision, info.scale);

async function valuesWithLobsCut(
  set: Native.ResultSet,
  types: readonly ColumnType[],
  most: number,
): Promise<unknown[]> {
  const values: unknown[] = [];
  for (const [at, type] of types.entries()) {
    const length = isLob(type) && !set.isNull(at) ? set.getValueLength(at) : 0;
    if (length <= most) {
      values.push(await call<unknown>((done) => set.getValue(at, done)));
      continue;
    }
    const buffer = Buffer.allocUnsafe(most * 3 + 8);
    const start = buffer.subarray(0, await call<number>((done) => set.getData(at, 0, buffer, 0, buffer.length, done)));
    values.push(lobCell(type.name === "BLOB" ? start : start.toString(), length, most));
  }
  return values;
}

async function readRows(set: Native.ResultSet, limits: ReadLimits): Promise<TypedTable> {
  const info = set.getColumnInfo();
  const types = info.map(typeOf);
  const collector = new RowCollector(
    info.map(({ columnName }) => columnName),
    types,
    limits,
  );
  const hasLobs = types.some(isLob);
  set.setAsArrayDefault(true);
  // The synchronous calls are several times faster, and safe when they cannot wait for the network. The driver says
  // that they might every 30 rows or so, but it knows the row count only once the last packet has arrived.
  const mayWait = (): boolean => set.nextCanBlock() && set.getRowCount() < 0;
  while (mayWait() ? await call<boolean>((done) => set.next(done)) : set.next()) {
    const action = collector.next();
    if (action === "stop") break;
    if (action === "skip") continue;
    if (!hasLobs) collector.add(set.getValues());
    else if (limits.cell !== undefined) collector.add(await valuesWithLobsCut(set, types, limits.cell));
    else collector.add(await call<unknown[]>((done) => set.getValues(done)));
  }
  return collector.table;
}

/** The driver returns an INOUT in the form in which it was bound: a number as a double, and NULL as a 32-bit integer. */
function inoutValue(value: Parameter, name: string, type: ColumnType): Parameter {
  if (value === null && !["TINYINT", "SMALLINT", "INTEGER", "BOOLEAN"].includes(type.name))
    throw parameterError(`@sap/hana-client cannot return the INOUT parameter ${name} exactly if it goes in as NULL.`, {
      causes: ["Give it a value, or start the server with --driver hdb."],
    });
  return type.name === "BIGINT" ? String(value) : value;
}

class NativeSession implements DriverSession {
  readonly #connection: Connection;
  readonly #statements: StatementCache<Prepared>;
  #cancelled = false;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#statements = new StatementCache(
      (text) => this.#prepare(text),
      ({ statement }) => call((done) => statement.drop(done)),
    );
  }

  async #prepare(text: string): Promise<Prepared> {
    const statement = await call<Native.Statement>((done) => this.#connection.prepare(text, done));
    const parameters = (text.includes("?") ? statement.getParameterInfo() : []).map((info, at) => ({
      at,
      name: info.name,
      direction: info.direction,
      type: typeOf(info),
    }));
    return {
      statement,
      code: statement.functionCode(),
      inputs: parameters.filter(({ direction }) => direction !== OUTPUT).map(({ type }) => type),
      inouts: parameters
        .filter(({ direction }) => direction !== OUTPUT)
        .map(({ direction, name }) => (direction === INPUT ? undefined : name)),
      outputs: parameters.filter(({ direction }) => direction !== INPUT),
    };
  }

  #use<Result>(text: string, work: (prepared: Prepared) => Promise<Result>): Promise<Result> {
    return this.#statements.use(text, (prepared) => {
      if (this.#cancelled) throw new DatabaseError(CONNECTION_LOST, "The session was cancelled.");
      return work(prepared);
    });
  }

  hasPrepared(text: string): boolean {
    return this.#statements.has(text);
  }

  async command(text: string): Promise<void> {
    await call<unknown>((done) => this.#connection.exec(text, done));
  }

  run({ text, values }: Sql, limits: ReadLimits): Promise<Outcome> {
    return this.#use(text, async ({ statement, code, inputs, inouts, outputs }) => {
      const bound = bindable(values, inputs).map((value, at) =>
        inouts[at] === undefined ? value : inoutValue(value, inouts[at], inputs[at]!),
      ) as Native.HanaParameterList;
      if (![SELECT, SELECT_FOR_UPDATE, CALL, CALL_WITH_RESULTS].includes(code)) {
        const count = await call<unknown>((done) => statement.exec(bound, done));
        if (code === DDL) this.#statements.clear();
        return { rowsAffected: code !== DDL && typeof count === "number" ? count : undefined, resultSets: [] };
      }
      const set = await call<Native.ResultSet>((done) => statement.execQuery(bound, done));
      try {
        const outcome: Outcome = { resultSets: [] };
        do if (set.getColumnCount() > 0) outcome.resultSets.push(await readRows(set, limits));
        while (code >= CALL && (await call<boolean>((done) => set.nextResult(done))));
        for (const { at, name, type } of outputs) {
          const value = await call<unknown>((done) => statement.getParameterValue(at, done));
          (outcome.outputs ??= {})[name] = rowConverter([type])([value ?? null])[0]!;
        }
        return outcome;
      } finally {
        // This does not wait for the database.
        if (!this.#cancelled) set.close();
      }
    });
  }

  batch(text: string, rows: readonly (readonly Parameter[])[]): Promise<number> {
    return this.#use(text, async ({ statement, inputs }) => {
      const bound = rows.map((row) => bindable(row, inputs)) as Native.HanaParameterType[][];
      try {
        return await call<number>((done) => statement.execBatch(bound, done));
      } catch (error) {
        if (error instanceof DatabaseError && error.code > 0)
          error.failedRows = statement.getRowStatus()?.flatMap((status, at) => (status < 0 ? at : []));
        throw error;
      }
    });
  }

  tidy(): Promise<void> | undefined {
    return this.#statements.tidy();
  }

  setAutoCommit(on: boolean): void {
    this.#connection.setAutoCommit(on);
  }

  setVariable(name: string, value: string): void {
    this.#connection.setClientInfo(name, value);
  }

  commit(): Promise<void> {
    return call((done) => this.#connection.commit(done));
  }

  rollback(): Promise<void> {
    return call((done) => this.#connection.rollback(done));
  }

  cancel(): Promise<void> {
    this.#cancelled = true;
    return call((done) => this.#connection.cancel(done));
  }

  async destroy(): Promise<void> {
    this.#cancelled = true;
    await call((done) => this.#connection.abort(done)).catch(() => undefined);
    await call((done) => this.#connection.disconnect(done)).catch(() => undefined);
  }
}

export async function connect(config: ConnectionConfig): Promise<DriverSession> {
  const connection = loadModule().createConnection() as Connection;
  const login = config.userKey
    ? { serverNode: `@${config.userKey}` }
    : { host: config.host, port: config.port, user: config.user, password: config.token ?? config.password };
  const tls = config.encrypt && {
    sslValidateCertificate: config.validateCertificate,
    sslTrustStore: config.trustStore ?? (await defaultTrustStore()),
    sslHostNameInCertificate: config.hostNameInCertificate,
  };
  const options = {
    ...login,
    ...tls,
    ...sessionVariableOptions(config),
    databaseName: config.database,
    encrypt: config.encrypt,
    connectTimeout: CONNECT_TIMEOUT_MS,
    // A silent reconnect would lose SET TRANSACTION READ ONLY.
    reconnect: false,
  };
  await call((done) =>
    connection.connect(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)), done),
  );
  return new NativeSession(connection);
}
