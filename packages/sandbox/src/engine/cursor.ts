import type { DuckDBResult, DuckDBValue, DuckDBVector } from "@duckdb/node-api";

/** Reads a result of the engine a row at a time. */
export class Cursor {
  readonly #result: DuckDBResult;
  #release: (() => void) | undefined;
  #vectors: DuckDBVector[] = [];
  #at = 0;
  #count = 0;
  #closed = false;

  constructor(result: DuckDBResult, release?: () => void) {
    this.#result = result;
    this.#release = release;
  }

  /** Whether `take` has a row without a `fill`. */
  get buffered(): boolean {
    return this.#at < this.#count;
  }

  /** Loads more rows, and says whether there were any. */
  async fill(): Promise<boolean> {
    const chunk = this.#closed ? null : await this.#result.fetchChunk();
    this.#at = 0;
    this.#count = chunk?.rowCount ?? 0;
    this.#vectors = chunk ? Array.from({ length: chunk.columnCount }, (_, at) => chunk.getColumnVector(at)) : [];
    if (this.#count === 0) this.close();
    return this.#count > 0;
  }

  take(visit: (value: DuckDBValue, column: number) => void): void {
    for (let column = 0; column < this.#vectors.length; column++)
      visit(this.#vectors[column]!.getItem(this.#at), column);
    this.#at++;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#result.closeSync();
    this.#release?.();
  }
}
