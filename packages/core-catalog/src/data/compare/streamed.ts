import { type Cell, CommandError, type Context, sql, type TypedTable } from "@hana-mcp/command";
import { tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { columnList, kindOf, namesOf } from "../common/columns.ts";
import type { Side } from "../common/sides.ts";
import { compareCells } from "./cell-order.ts";
import { type Comparison, keyRepeats, type Pairing, type RowPair } from "./pairing.ts";

type KeyOrder = (a: Cell[], b: Cell[]) => number;

/** One side's rows in the order of their keys, a block in memory at a time. */
class SortedRows {
  readonly #blocks: AsyncIterator<TypedTable>;
  readonly #checkOrder: (earlier: Cell[], later: Cell[]) => void;
  #rows: Cell[][] = [];
  #at = 0;
  #ended = false;

  constructor(pairing: Pairing, side: Side, order: KeyOrder) {
    const { keys, values, filter, keyed } = pairing;
    const query = sql`SELECT ${columnList(namesOf([...keys, ...values]))} FROM ${tableId(side.table)} ${sql.where(filter)}
      ORDER BY ${columnList(namesOf(keys))}`;
    this.#blocks = side.db.stream(query)[Symbol.asyncIterator]();
    this.#checkOrder = (earlier, later) => {
      const step = order(earlier, later);
      if (step === 0 && keyed) throw keyRepeats(pairing, side);
      if (step <= 0) return;
      const message = `The keys of ${labelOf(side.table)} do not sort by their characters, so its rows cannot be matched as a stream.`;
      throw new CommandError({ category: "DATA_ERROR", message, causes: ["Name other keyColumns."] });
    };
  }

  get row(): Cell[] | undefined {
    return this.#rows[this.#at];
  }

  /** It has no row at hand, but more may come. */
  get starved(): boolean {
    return !this.#ended && this.#at >= this.#rows.length;
  }

  take(): Cell[] {
    return this.#rows[this.#at++]!;
  }

  async refill(): Promise<void> {
    while (this.starved) {
      const block = await this.#blocks.next();
      this.#ended = block.done === true;
      if (block.done || block.value.rows.length === 0) continue;
      let earlier = this.#rows.at(-1);
      for (const row of block.value.rows) {
        if (earlier) this.#checkOrder(earlier, row);
        earlier = row;
      }
      [this.#rows, this.#at] = [block.value.rows, 0];
    }
  }

  async close(): Promise<void> {
    await this.#blocks.return?.();
  }
}

/** Merges the two sorted sides, and yields every key's rows, a block at a time. */
export async function* streamPairs(pairing: Pairing): AsyncGenerator<RowPair[]> {
  const width = pairing.keys.length;
  const kinds = [...pairing.keys, ...pairing.values].map(({ source, target }) =>
    kindOf(source) === kindOf(target) ? kindOf(source) : "text",
  );
  const order: KeyOrder = (a, b) => {
    let step = 0;
    for (let at = 0; at < width && step === 0; at++) step = compareCells(a[at]!, b[at]!, kinds[at]!);
    return step;
  };
  const indexes = [...pairing.values.keys()];
  const [ours, theirs] = [
    new SortedRows(pairing, pairing.source, order),
    new SortedRows(pairing, pairing.target, order),
  ];

  function nextPair(): RowPair {
    const step = ours.row && theirs.row ? order(ours.row, theirs.row) : ours.row ? -1 : 1;
    const [a, b] = [step <= 0 ? ours.take() : undefined, step >= 0 ? theirs.take() : undefined];
    const changed =
      a && b ? indexes.filter((at) => compareCells(a[width + at]!, b[width + at]!, kinds[width + at]!) !== 0) : [];
    return { key: (a ?? b)!.slice(0, width), source: a?.slice(width), target: b?.slice(width), changed };
  }

  try {
    for (;;) {
      await Promise.all([ours.refill(), theirs.refill()]);
      if (!ours.row && !theirs.row) return;
      const pairs: RowPair[] = [];
      while (!ours.starved && !theirs.starved) pairs.push(nextPair());
      yield pairs;
    }
  } finally {
    await Promise.allSettled([ours.close(), theirs.close()]);
  }
}

const LISTED_CHARACTERS = 20_000_000;

export async function compareStreamed(
  pairing: Pairing,
  most: number,
  withMatches: boolean,
  progress: Context["progress"],
): Promise<Comparison> {
  const changedByColumn = pairing.values.map(() => 0);
  const total: Comparison = {
    sourceRows: 0,
    targetRows: 0,
    pairedRows: 0,
    changedRows: 0,
    changedByColumn,
    listed: [],
  };
  let characters = 0;
  for await (const pairs of streamPairs(pairing)) {
    for (const pair of pairs) {
      const { source, target, changed } = pair;
      if (source) total.sourceRows++;
      if (target) total.targetRows++;
      if (source && target) total.pairedRows++;
      if (changed.length) total.changedRows++;
      for (const at of changed) changedByColumn[at]!++;
      const shown = withMatches || !source || !target || changed.length > 0;
      if (!shown || most === 0 || total.listed.length > most || characters > LISTED_CHARACTERS) continue;
      total.listed.push(pair);
      characters += JSON.stringify(pair).length;
    }
    progress(total.sourceRows, pairing.source.table.rowCount, "rows compared");
  }
  return total;
}
