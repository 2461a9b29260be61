import { type Cell, cutText, isCut, isTable, type Table } from "@hana-mcp/command";
import type { Caps } from "./paging.ts";

interface Bounds {
  rows: number;
  items: number;
  cell: number;
  text: number;
}

const SHORTEST_TEXT = 16;

/** A copy of a result within bounds. It notes each cut that the copy does not show by itself. */
class Trimmer {
  readonly cuts: string[] = [];
  cutCells = 0;
  readonly #bounds: Bounds;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
  }

  trim(value: unknown, path: string): unknown {
    if (typeof value === "string") {
      if (value.length > this.#bounds.text) this.cuts.push(`${path}: shortened`);
      return cutText(value, this.#bounds.text);
    }
    if (typeof value === "bigint") return String(value);
    if (typeof value !== "object" || value === null || value instanceof Date) return value;
    if (Array.isArray(value)) {
      if (value.length > this.#bounds.items) this.cuts.push(`${path}: ${this.#bounds.items} of ${value.length} items`);
      return value.slice(0, this.#bounds.items).map((item) => this.trim(item, path));
    }
    return isTable(value) ? this.#table(value, path) : this.#fields(value, path);
  }

  #fields(value: object, path: string): Record<string, unknown> {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, this.trim(item, path ? `${path}.${key}` : key)]),
    );
  }

  #table(table: Table & { types?: unknown; rowCount?: number }, path: string): object {
    const {
      columns,
      rows: all,
      truncated,
      types: _types,
      offset: _offset,
      unordered: _unordered,
      rowCount: _rowCount,
      ...rest
    } = table;
    const most = this.#bounds.cell;
    const isLong = (cell: Cell): boolean =>
      typeof cell === "string" && cell.length > SHORTEST_TEXT && (cell.length > most || isCut(cell));
    const shorten = (cell: Cell): Cell => (isLong(cell) ? (this.cutCells++, cutText(cell as string, most)) : cell);
    const rows = all
      .slice(0, Math.min(this.#bounds.rows, this.#bounds.items))
      .map((row) => (row.some(isLong) ? row.map(shorten) : row));
    if (path && rows.length < all.length) this.cuts.push(`${path}: ${rows.length} of ${all.length} rows`);
    return {
      columns,
      rows,
      rowCount: rows.length,
      truncated: Boolean(truncated) || rows.length < all.length,
      ...this.#fields(rest, path),
    };
  }
}

export interface Fitted {
  value: Record<string, unknown>;
  text: string;
}

function render(result: object, bounds: Bounds): Fitted {
  const trimmer = new Trimmer(bounds);
  const value = trimmer.trim(result, "") as Record<string, unknown>;
  const cuts = [...new Set(trimmer.cuts)].slice(0, 10);
  if (trimmer.cutCells) cuts.push(`${trimmer.cutCells} cells are shortened`);
  if (cuts.length)
    Object.assign(value, {
      truncated: value.truncated ?? true,
      cut: `${cuts.join("; ")}. A limit argument lifts the caps.`,
    });
  return { value, text: JSON.stringify(value) };
}

/** Holds a result to its caps: first long cells give way, then rows and items, and last of all any text. */
export function fitResult(result: object, caps: Caps): Fitted {
  const fits = ({ text }: Fitted): boolean => text.length <= caps.bytes && Buffer.byteLength(text) <= caps.bytes;
  const whole = render(result, { rows: caps.rows, items: Infinity, cell: Infinity, text: Infinity });
  if (fits(whole)) return whole;
  const bounds = { rows: caps.rows, items: 1, cell: caps.cell, text: Math.floor(caps.bytes * 0.8) };
  let best = render(result, bounds);
  while (!fits(best) && bounds.text > SHORTEST_TEXT) {
    bounds.text = Math.floor(bounds.text * 0.75);
    bounds.cell = Math.min(bounds.cell, bounds.text);
    best = render(result, bounds);
  }
  for (let [low, high] = [1, Math.min(caps.bytes / 2, 1 << 15)]; low < high; ) {
    const items = Math.ceil((low + high) / 2);
    const attempt = render(result, { ...bounds, items });
    if (fits(attempt)) [low, best] = [items, attempt];
    else high = items - 1;
  }
  return best;
}
