import type { DuckDBConnection, DuckDBPreparedStatement, DuckDBResult, DuckDBValue } from "@duckdb/node-api";
import type { Value } from "../statements/plan.ts";

const KEPT_STATEMENTS = 200;

/** A connection to the engine. Parameters are text, named `$p0`, `$p1` and so on. */
export class Link {
  readonly #connection: DuckDBConnection;
  readonly #prepared = new Map<string, DuckDBPreparedStatement>();

  constructor(connection: DuckDBConnection) {
    this.#connection = connection;
  }

  async #bound(sql: string, values: readonly Value[]): Promise<DuckDBPreparedStatement> {
    let statement = this.#prepared.get(sql);
    if (!statement) {
      if (this.#prepared.size >= KEPT_STATEMENTS) this.#forget();
      this.#prepared.set(sql, (statement = await this.#connection.prepare(sql)));
    }
    for (let at = 1; at <= statement.parameterCount; at++) {
      const value = values[Number(statement.parameterName(at).slice(1))] ?? null;
      if (value === null) statement.bindNull(at);
      else statement.bindVarchar(at, value);
    }
    return statement;
  }

  #forget(): void {
    for (const statement of this.#prepared.values()) statement.destroySync();
    this.#prepared.clear();
  }

  async run(sql: string, values: readonly Value[] = []): Promise<DuckDBResult> {
    return values.length ? (await this.#bound(sql, values)).run() : this.#connection.run(sql);
  }

  async stream(sql: string, values: readonly Value[]): Promise<DuckDBResult> {
    return values.length ? (await this.#bound(sql, values)).stream() : this.#connection.stream(sql);
  }

  async rows(sql: string, values: readonly Value[] = []): Promise<DuckDBValue[][]> {
    return (await this.run(sql, values)).getRows();
  }

  /** Puts rows into the temporary table `stage`, with the text columns p0, p1 and so on. */
  async stage(rows: readonly (readonly Value[])[], width: number): Promise<void> {
    const columns = Array.from({ length: width }, (_, at) => `p${at} VARCHAR`);
    await this.#connection.run(`CREATE OR REPLACE TEMP TABLE stage (${columns.join(", ")})`);
    const appender = await this.#connection.createAppender("stage", "main", "temp");
    for (const row of rows) {
      for (const value of row) void (value === null ? appender.appendNull() : appender.appendVarchar(value));
      appender.endRow();
    }
    appender.closeSync();
  }

  interrupt(): void {
    this.#connection.interrupt();
  }

  close(): void {
    this.#forget();
    this.#connection.closeSync();
  }
}
