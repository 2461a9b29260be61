import type { Database } from "../engine/database.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import type { Compiler, Reference } from "../sql/compiler.ts";
import { fromText } from "../sql/convert.ts";
import type { Query } from "../sql/scope.ts";
import { storageOf } from "../sql/types.ts";
import { ALL_VIEWS } from "./all.ts";
import { type Row, type SystemView, textOf } from "./define.ts";

const DUMMY: Query = { sql: "SELECT 'X' AS o0", columns: [{ name: "DUMMY", type: { name: "NVARCHAR", length: 1 } }] };

/** System views are tables in the engine, filled when a statement reads them: one per user, or per session if live. */
export class SystemViews {
  readonly #database: Database;
  readonly #filled = new Map<string, { stamp?: string; done: Promise<void> }>();

  constructor(database: Database) {
    this.#database = database;
  }

  get all(): SystemView[] {
    return ALL_VIEWS.filter(
      ({ platform }) => (platform ?? this.#database.options.platform) === this.#database.options.platform,
    );
  }

  #storage(view: SystemView, session: Session): string {
    return `v${ALL_VIEWS.indexOf(view)}_${view.live ? `s${session.id}` : `u${session.user.id}`}`;
  }

  /** The query that reads the view of this name. Those of SYS have public synonyms. */
  read(compiler: Compiler, reference: Reference): Query | undefined {
    const schema = reference.qualified && reference.schema !== "PUBLIC" ? reference.schema : "SYS";
    if (schema === "SYS" && reference.name === "DUMMY") return DUMMY;
    const view = this.all.find((candidate) => candidate.name === reference.name && candidate.schema === schema);
    if (!view) return undefined;
    const { list } = compiler.tokens;
    const unbound = view.needsEquality?.find(
      (name) => !list.some((token, at) => token.value === name && list[at + 1]?.value === "="),
    );
    if (unbound)
      throw new SqlError(
        500,
        `predicates are required in a where clause: ${view.name} needs predicates on ${unbound} (connected by AND if more than one)`,
      );
    compiler.systemViews.add(view);
    return { sql: `SELECT * FROM ${this.#storage(view, compiler.session)}`, columns: view.columns };
  }

  async fill(views: Iterable<SystemView>, session: Session): Promise<void> {
    for (const view of views) {
      const storage = this.#storage(view, session);
      const state = this.#filled.get(storage) ?? { done: Promise.resolve() };
      this.#filled.set(storage, state);
      const refill = async (): Promise<void> => {
        const liveRows = view.live ? await view.rows(session) : undefined;
        const stamp = liveRows
          ? JSON.stringify(liveRows.map((row) => Object.values(row).map(textOf)))
          : `${this.#database.catalog.version} ${view.followsCommits && this.#database.commits}`;
        if (stamp !== state.stamp) await this.#store(view, storage, liveRows ?? (await view.rows(session)));
        state.stamp = stamp;
      };
      await (state.done = state.done.then(refill, refill));
    }
  }

  async #store(view: SystemView, storage: string, rows: Row[]): Promise<void> {
    const given = new Set<string>();
    for (const row of rows) for (const name in row) given.add(name);
    const names = [...given];
    const stray = names.find((name) => !view.columns.some((column) => column.name === name));
    if (stray) throw new Error(`${view.name} has no column ${stray}`);
    const list = view.columns.map(
      ({ name, type }, at) =>
        `CAST(${given.has(name) ? fromText(`p${names.indexOf(name)}`, type) : "NULL"} AS ${storageOf(type)}) AS o${at}`,
    );
    await this.#database.withLink(async (link) => {
      await link.stage(
        rows.map((row) => names.map((name) => textOf(row[name]))),
        Math.max(names.length, 1),
      );
      await link.run(`CREATE OR REPLACE TABLE ${storage} AS SELECT ${list.join(", ")} FROM stage`);
    });
  }

  async forget(session: Session): Promise<void> {
    for (const storage of this.#filled.keys()) {
      if (storage.endsWith(`_s${session.id}`) && this.#filled.delete(storage))
        await this.#database.run(`DROP TABLE IF EXISTS ${storage}`);
    }
  }
}
