import { withNulls } from "../grid.ts";
import { type Cell, LIMITS, type ReadOptions, type Rows, type TableFile, TabularError } from "../model.ts";
import { textOf } from "../text.ts";
import { ObjectSplitter, type Piece } from "./split.ts";

type Json = Record<string, unknown>;

/** The typings lack it. */
const exact = JSON as JSON & { rawJSON(text: string): unknown };
const LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;

function keepDigits(_: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value !== "number") return value;
  if (!context) throw new Error("numbers of 16 digits and more need Node 22 to be read exactly");
  return context.source!.length < 16 ? value : exact.rawJSON(context.source!);
}

function parseObject({ text, line }: Piece): Json {
  try {
    return JSON.parse(text, LONG_NUMBER.test(text) ? keepDigits : undefined) as Json;
  } catch (error) {
    throw new TabularError(`The object at line ${line} is not valid JSON: ${(error as Error).message}.`);
  }
}

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The rows of an answer such as OData's `{"value": [...]}` or `{"d": {"results": [...]}}`. */
function wrappedRows(wrapper: Json): Json[] | undefined {
  const [only, ...others] = Object.entries(wrapper).flatMap(([key, value]) => (/^(?:@|__)/.test(key) ? [] : [value]));
  if (others.length > 0) return undefined;
  if (Array.isArray(only)) return only.every(isObject) ? only : undefined;
  return isObject(only) ? wrappedRows(only) : undefined;
}

function cellOf(value: unknown): Cell {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : (value as Cell);
}

async function* objectsOf(
  path: string,
  options: ReadOptions,
): AsyncGenerator<Omit<Rows, "rows"> & { objects: Json[] }> {
  const splitter = new ObjectSplitter();
  let any = false;
  for await (const { text, share } of textOf(path, options)) {
    const [objects, lines]: [Json[], number[]] = [[], []];
    for (const piece of splitter.push(text)) {
      const object = parseObject(piece);
      for (const row of (options.format === "json" && !splitter.sawArray && wrappedRows(object)) || [object]) {
        objects.push(row);
        lines.push(piece.line);
      }
      any = true;
    }
    yield { objects, lines, share };
  }
  splitter.end();
  if (!any && !splitter.sawArray && options.format === "json") throw new TabularError("It is empty.");
}

export async function openJson(path: string, options: ReadOptions): Promise<TableFile> {
  // Any object may bring a key that the others lack, so all are looked at.
  const places = new Map<string, number>();
  for await (const { objects } of objectsOf(path, options)) {
    for (const object of objects) for (const key in object) if (!places.has(key)) places.set(key, places.size);
    if (places.size > LIMITS.columns) break;
  }
  const names = [...places.keys()];
  const rowOf = (object: Json): Cell[] =>
    names.map((name) => (Object.hasOwn(object, name) ? cellOf(object[name]) : null));
  return {
    layout: { format: options.format! },
    columns: names.map((name) => ({ name })),
    async *read() {
      for await (const { objects, lines, share } of objectsOf(path, options))
        yield { rows: objects.map((object) => withNulls(rowOf(object), options)), lines, share };
    },
  };
}
