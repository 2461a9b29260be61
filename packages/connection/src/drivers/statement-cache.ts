const KEPT = 128;
/** Each drop is a round trip, so they are saved up, and most calls find their session free at once. */
const DROPPED_TOGETHER = 16;

/** A session's prepared statements. Those used least recently are dropped after an answer, never before one. */
export class StatementCache<Statement> {
  readonly #kept = new Map<string, Statement>();
  readonly #stale: Statement[] = [];
  readonly #prepare: (text: string) => Promise<Statement>;
  readonly #drop: (statement: Statement) => Promise<unknown>;

  constructor(prepare: (text: string) => Promise<Statement>, drop: (statement: Statement) => Promise<unknown>) {
    this.#prepare = prepare;
    this.#drop = drop;
  }

  has(text: string): boolean {
    return this.#kept.has(text);
  }

  async use<Result>(text: string, work: (statement: Statement) => Promise<Result>): Promise<Result> {
    const statement = this.#kept.get(text) ?? (await this.#prepare(text));
    this.#kept.delete(text);
    this.#kept.set(text, statement);
    if (this.#kept.size > KEPT) this.#retire(this.#kept.keys().next().value!);
    try {
      return await work(statement);
    } catch (error) {
      this.#retire(text);
      throw error;
    }
  }

  #retire(text: string): void {
    this.#stale.push(this.#kept.get(text)!);
    this.#kept.delete(text);
  }

  /** After DDL, the types of kept parameters may be wrong. */
  clear(): void {
    for (const text of this.#kept.keys()) this.#retire(text);
  }

  tidy(): Promise<void> | undefined {
    return this.#stale.length >= DROPPED_TOGETHER ? this.#dropStale() : undefined;
  }

  async #dropStale(): Promise<void> {
    for (const statement of this.#stale.splice(0)) await this.#drop(statement);
  }
}
