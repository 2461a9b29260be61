import type { DuckDBValue } from "@duckdb/node-api";
import type { Cursor } from "../engine/cursor.ts";
import { SqlError } from "../errors.ts";
import { isLob } from "../sql/types.ts";
import type { Column, ResultSet } from "../statements/plan.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { columnsPart } from "./metadata.ts";
import { integersPart, type Part, PartKind } from "./packets.ts";
import { type Lob, lobPiece, type ValueWriter, valueWriter } from "./write-values.ts";

const FIRST_PAGE = 32;
const [LAST_PAGE, NO_ROWS, CLOSED] = [1, 8, 16];

interface Open {
  cursor: Cursor;
  writers: ValueWriter[];
  /** Set if it has LOB columns. They stay readable until the client closes it. */
  locators?: number[];
}

/** One connection's open result sets and the LOBs that they handed out. */
export class Results {
  readonly #level: number;
  readonly #open = new Map<number, Open>();
  readonly #lobs = new Map<number, Lob>();
  #nextId = 1;

  constructor(level: number) {
    this.#level = level;
  }

  #writers(columns: readonly Column[], locators: number[] = []): ValueWriter[] {
    const keep = (lob: Lob): number => {
      this.#lobs.set(this.#nextId, lob);
      locators.push(this.#nextId);
      return this.#nextId++;
    };
    return columns.map(({ type }) => valueWriter(type, this.#level, keep));
  }

  async open({ columns, cursor }: ResultSet, capacity: number): Promise<Part[]> {
    const id = this.#nextId++;
    const locators = columns.some(({ type }) => isLob(type)) ? [] : undefined;
    this.#open.set(id, { cursor, writers: this.#writers(columns, locators), locators });
    return [
      columnsPart(columns, this.#level),
      integersPart(PartKind.cursorId, [id], 8),
      await this.page(id, FIRST_PAGE, capacity),
    ];
  }

  outputs(columns: readonly Column[], values: readonly DuckDBValue[]): Part {
    const out = new ByteWriter();
    for (const [at, write] of this.#writers(columns).entries()) write(out, values[at] ?? null);
    return { kind: PartKind.outputs, count: 1, data: out.finish() };
  }

  async page(id: number, size: number, capacity: number): Promise<Part> {
    const open = this.#open.get(id);
    if (!open) throw new SqlError(1033, "unknown result set");
    const { cursor, writers, locators } = open;
    const out = new ByteWriter();
    let count = 0;
    try {
      while ((cursor.buffered || (await cursor.fill())) && count < size && out.length < capacity - 4096) {
        cursor.take((value, column) => writers[column]!(out, value));
        count++;
      }
    } catch (error) {
      this.close(id);
      throw error;
    }
    const attributes = cursor.buffered ? 0 : LAST_PAGE | (count ? 0 : NO_ROWS) | (locators ? 0 : CLOSED);
    if (attributes & CLOSED) this.close(id);
    return { kind: PartKind.rows, count, data: out.finish(), attributes };
  }

  readLob(request: Part): Part {
    const reader = new ByteReader(request.data);
    const [locator, offset, length] = [Number(reader.wide()), Number(reader.wide()), reader.int(4)];
    const lob = this.#lobs.get(locator);
    if (lob === undefined) throw new SqlError(1033, "unknown LOB locator");
    const { flags, bytes } = lobPiece(lob, offset - 1, length);
    const data = new ByteWriter().wide(locator).byte(flags).int(bytes.length, 4).fill(3).bytes(bytes).finish();
    return { kind: PartKind.readLobReply, count: 1, data };
  }

  close(id: number): void {
    const open = this.#open.get(id);
    open?.cursor.close();
    for (const locator of open?.locators ?? []) this.#lobs.delete(locator);
    this.#open.delete(id);
  }

  closeAll(): void {
    for (const id of this.#open.keys()) this.close(id);
  }
}
