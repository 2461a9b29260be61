import { randomUUID } from "node:crypto";
import { type Context, parameterError } from "@hana-mcp/command";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { withEndingsAt } from "../files/match.ts";
import { type Change, type Changed, changeFile } from "../files/write.ts";
import { type Cell, joined, parseNotebook } from "./format.ts";

interface CellEdit extends Change {
  cell?: number;
  mode: "replace" | "insert" | "delete";
  source?: string;
  cellType?: string;
}

type Fields = Record<string, unknown>;

/** Changes JSON as text. Parsing and writing it anew would round large numbers and turn 1.0 into 1. */
class Layout {
  readonly #text: string;
  readonly #indent: string;

  constructor(text: string) {
    this.#text = text;
    this.#indent = /^\s*\{\r?\n([ \t]+)/.exec(text)?.[1] ?? "";
  }

  raw = ({ offset, length }: Node): string => this.#text.slice(offset, offset + length);

  #break(depth: number): string {
    return this.#indent && withEndingsAt(this.#text, 0, `\n${this.#indent.repeat(depth)}`);
  }

  value(value: unknown, depth: number): string {
    return JSON.stringify(value, null, this.#indent).replaceAll("\n", this.#break(depth));
  }

  member(key: string, value: unknown, depth: number): string {
    return `${JSON.stringify(key)}:${this.#indent && " "}${this.value(value, depth)}`;
  }

  list([open, close]: string, items: readonly string[], depth: number): string {
    return `${open}${items.map((item) => this.#break(depth + 1) + item).join(",")}${items.length ? this.#break(depth) : ""}${close}`;
  }
}

const [CELLS_DEPTH, CELL_DEPTH] = [1, 2];
const linesOf = (source: string): string[] => source.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The fields that change; `undefined` removes one. Outputs go with the source that made them. */
function changesTo(old: Cell, source: string, type: string): Fields {
  if (type === old.cell_type && source === joined(old.source)) return {};
  const byType =
    type === "code"
      ? { execution_count: null, outputs: [], attachments: undefined }
      : { execution_count: undefined, outputs: undefined };
  return { cell_type: type, source: typeof old.source === "string" ? source : linesOf(source), ...byType };
}

function withFields(layout: Layout, cell: Node, fields: Fields): string {
  const members = new Map<string, string>(
    cell.children!.map((member) => [member.children![0]!.value, layout.raw(member)]),
  );
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) members.delete(key);
    else members.set(key, layout.member(key, value, CELL_DEPTH + 1));
  }
  return layout.list("{}", [...members.values()], CELL_DEPTH);
}

function newCell(source: string, type: string, hasIds: boolean): Fields {
  const isCode = type === "code";
  return {
    cell_type: type,
    execution_count: isCode ? null : undefined,
    id: hasIds ? randomUUID().slice(0, 8) : undefined,
    metadata: {},
    outputs: isCode ? [] : undefined,
    source: linesOf(source),
  };
}

function rewrite(text: string, { path, cell, mode, source, cellType }: CellEdit): string {
  const { cells, nbformat_minor } = parseNotebook(path, text);
  const at = cell ?? (mode === "insert" ? cells.length : undefined);
  if (at === undefined) throw parameterError(`cell is required to ${mode} a cell.`);
  if (at > cells.length - (mode === "insert" ? 0 : 1))
    throw parameterError(`There is no cell ${at}: ${path} has ${cells.length} cells, counted from 0.`);
  if (mode !== "delete" && source === undefined && !(mode === "replace" && cellType))
    throw parameterError(`source is required to ${mode} a cell.`);

  const [layout, list] = [new Layout(text), findNodeAtLocation(parseTree(text)!, ["cells"])!];
  const items = list.children!.map(layout.raw);
  if (mode === "delete") items.splice(at, 1);
  else if (mode === "insert")
    items.splice(at, 0, layout.value(newCell(source!, cellType ?? "code", nbformat_minor >= 5), CELL_DEPTH));
  else {
    const old = cells[at]!;
    items[at] = withFields(
      layout,
      list.children![at]!,
      changesTo(old, source ?? joined(old.source), cellType ?? old.cell_type),
    );
  }
  return text.slice(0, list.offset) + layout.list("[]", items, CELLS_DEPTH) + text.slice(list.offset + list.length);
}

export function editNotebook(edit: CellEdit, context: Context): Promise<Changed> {
  return changeFile(edit, context, [edit.source ?? ""], (text) => rewrite(text, edit));
}
