import { type Database, DatabaseError, fitToType, type Parameter, type Sql, sql } from "@hana-mcp/command";
import { type TableInfo, tableId } from "../../shared/describe-tables.ts";
import type { Field } from "./mapping.ts";
import type { Batch, GoodRow, Rejection } from "./row-source.ts";

export type Mode = "append" | "upsert" | "replace";

/** A key of the table whose columns the file all fills. */
interface Key {
  /** Indexes into a row's values. */
  places: number[];
  /** Where to look for the key, if it has to be looked for. */
  lookIn?: { table: Sql; columns: string[] };
  /** Of a foreign key, the table that it refers to. */
  parent?: string;
  /** Of a unique key, the line on which each value came first. */
  seen?: Map<Parameter, number>;
}

const LOOKUP_VALUES = 2000;
const INSUFFICIENT_PRIVILEGE = 258;

const plain = (value: Parameter): Parameter =>
  value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value;
const identityOf = (values: Parameter[]): Parameter =>
  values.length === 1 ? plain(values[0]!) : JSON.stringify(values.map(plain));

/** Finds the rows that a primary, unique or foreign key would refuse, without writing any. */
export class KeyCheck {
  readonly #db: Database;
  readonly #fields: readonly Field[];
  readonly #keys: Key[];

  /** `populated` says that the table has rows that the new ones will stand beside. */
  constructor(db: Database, table: TableInfo, fields: readonly Field[], mode: Mode, populated: boolean) {
    this.#db = db;
    this.#fields = fields;
    const placesOf = (columns: string[]): number[] =>
      columns.map((name) => fields.findIndex(({ column }) => column.name === name));
    const unique = [
      table.primaryKey,
      ...[...table.uniqueKeys, ...table.indexes.filter((index) => index.unique)].map(({ columns }) => columns),
    ];
    const foreign = table.foreignKeys.filter(
      ({ enforced, parent }) => enforced && tableId(parent).text !== tableId(table).text,
    );
    this.#keys = [
      ...(mode === "upsert" ? [] : unique).map((columns) => ({
        places: placesOf(columns),
        lookIn: populated ? { table: tableId(table), columns } : undefined,
        seen: new Map<Parameter, number>(),
      })),
      ...foreign.map(({ columns, parent }) => ({
        places: placesOf(columns),
        lookIn: { table: tableId(parent), columns: parent.columns },
        parent: `${parent.schema}.${parent.name}`,
      })),
    ].filter(({ places }) => places.length > 0 && !places.includes(-1));
  }

  /** Which of the tuples the database has, or nothing if this user may not look. */
  async #present({ lookIn, places }: Key, tuples: Parameter[][]): Promise<Set<Parameter> | undefined> {
    if (!lookIn) return undefined;
    const names = sql.join(lookIn.columns.map((name) => sql.id(name)));
    const distinct = [...new Map(tuples.map((tuple) => [identityOf(tuple), tuple])).values()];
    const step = Math.ceil(LOOKUP_VALUES / places.length);
    const lookups = Array.from({ length: Math.ceil(distinct.length / step) }, (_, at) => {
      const items = distinct
        .slice(at * step, (at + 1) * step)
        .map((tuple) => (tuple.length > 1 ? sql`(${sql.join(tuple)})` : tuple[0]!));
      return this.#db.table(sql`SELECT ${names} FROM ${lookIn.table} WHERE (${names}) IN (${sql.join(items)})`);
    });
    try {
      const found = (await Promise.all(lookups)).flatMap(({ rows }) => rows);
      return new Set(
        found.map((row) => identityOf(row.map((cell, at) => fitToType(cell, this.#fields[places[at]!]!.column.type)))),
      );
    } catch (error) {
      if (error instanceof DatabaseError && error.code === INSUFFICIENT_PRIVILEGE) return undefined;
      throw error;
    }
  }

  #rejection({ line, cells }: GoodRow, { places }: Key, reason: string): Rejection {
    const fields = places.map((place) => this.#fields[place]!);
    const [column, value] = [fields.map((field) => field.column.name), fields.map(({ at }) => cells[at])];
    return { line, cells, column: column.join(", "), value: value.join(", "), reason };
  }

  /** The batch, with the rows that break a key among its rejected ones. */
  async sift(batch: Batch): Promise<Batch> {
    const tupleOf = ({ values }: GoodRow, { places }: Key): Parameter[] => places.map((place) => values[place]!);
    const present = await Promise.all(
      this.#keys.map((key) =>
        this.#present(
          key,
          key.lookIn ? batch.rows.map((row) => tupleOf(row, key)).filter((tuple) => !tuple.includes(null)) : [],
        ),
      ),
    );
    const sifted: Batch = { ...batch, rows: [], rejected: [...batch.rejected] };
    for (const row of batch.rows) {
      const identities = this.#keys
        .map((key) => tupleOf(row, key))
        .map((tuple) => (tuple.includes(null) ? null : identityOf(tuple)));
      const reasons = this.#keys.map(({ parent, seen }, at) => {
        const identity = identities[at]!;
        if (identity === null) return undefined;
        if (parent) return present[at]?.has(identity) === false ? `refers to no row of ${parent}` : undefined;
        if (seen!.has(identity)) return `is a duplicate of the unique key on line ${seen!.get(identity)}`;
        return present[at]?.has(identity) ? "is a duplicate of a unique key that the table has already" : undefined;
      });
      const broken = reasons.findIndex(Boolean);
      if (broken >= 0) sifted.rejected.push(this.#rejection(row, this.#keys[broken]!, reasons[broken]!));
      else {
        sifted.rows.push(row);
        for (const [at, { seen }] of this.#keys.entries()) seen?.set(identities[at]!, row.line);
      }
    }
    sifted.rejected.sort((a, b) => a.line - b.line);
    return sifted;
  }
}
