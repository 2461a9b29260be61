import { setImmediate as pause } from "node:timers/promises";
import { fileWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { DAY_MS, epochMs, fractionOf, secondsOfDay } from "../calendar.ts";
import type { Block, Cell, Column } from "../model.ts";

const [GROUP_ROWS, GROUP_CHARACTERS] = [32_768, 16_000_000];

interface Storage {
  element: Omit<SchemaElement, "name">;
  /** Gives nothing for a value that this type cannot hold exactly. */
  encode(cell: NonNullable<Cell>): unknown;
}

const TEXT: Storage = { element: { type: "BYTE_ARRAY", converted_type: "UTF8" }, encode: String };
const INT32: Storage = {
  element: { type: "INT32" },
  encode: (cell) => (cell === (Number(cell) | 0) ? cell : undefined),
};
const INT64: Storage = { element: { type: "INT64" }, encode: BigInt };

const DATE: Storage = {
  element: { type: "INT32", converted_type: "DATE" },
  encode(cell) {
    const ms = epochMs(String(cell));
    return Number.isNaN(ms) ? undefined : ms / DAY_MS;
  },
};

const TIME: Storage = {
  element: { type: "INT32", logical_type: { type: "TIME", isAdjustedToUTC: false, unit: "MILLIS" } },
  encode: (cell) => Math.round(secondsOfDay(String(cell)) * 1000),
};

const timestamp = (unit: "MICROS" | "NANOS", digits: number): Storage => ({
  element: { type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC: false, unit } },
  encode(cell) {
    const [ms, fraction] = [epochMs(String(cell)), fractionOf(String(cell))];
    if (Number.isNaN(ms) || fraction.length > digits) return undefined;
    const ticks = BigInt(ms) * BigInt(10 ** (digits - 3)) + BigInt(fraction.padEnd(digits, "0"));
    return BigInt.asIntN(64, ticks) === ticks ? ticks : undefined;
  },
});

const decimal = (precision: number, scale: number): Storage => ({
  element: {
    ...(precision <= 18 ? { type: "INT64" } : { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16 }),
    converted_type: "DECIMAL",
    precision,
    scale,
  },
  encode(cell) {
    const [whole, fraction = ""] = String(cell).split(".");
    return fraction.length > scale ? undefined : BigInt(whole + fraction.padEnd(scale, "0"));
  },
});

/** The types that can hold a column, best first. Text comes after them, and holds anything. */
function typedStorages({ kind, precision, scale }: Column): Storage[] {
  switch (kind) {
    case "integer":
      return precision !== undefined && precision <= 10 ? [INT32, INT64] : [INT64];
    case "decimal":
      return precision === undefined || scale === undefined ? [] : [decimal(precision, scale)];
    case "float":
      return [{ element: { type: "DOUBLE" }, encode: Number }];
    case "boolean":
      return [{ element: { type: "BOOLEAN" }, encode: Boolean }];
    case "binary":
      return [{ element: { type: "BYTE_ARRAY" }, encode: (cell) => Buffer.from(String(cell), "hex") }];
    case "date":
      return [DATE];
    case "time":
      return [TIME];
    case "timestamp":
      return [timestamp("MICROS", 6), timestamp("NANOS", 9)];
    default:
      return [];
  }
}

async function* groupsOf(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  let group: { columns: Block["columns"]; rows: (readonly Cell[])[] } | undefined;
  let characters = 0;
  for await (const { columns, rows } of blocks) {
    group ??= { columns, rows: [] };
    for (const row of rows) {
      group.rows.push(row);
      for (const cell of row) characters += typeof cell === "string" ? cell.length + 16 : 16;
      if (group.rows.length < GROUP_ROWS && characters < GROUP_CHARACTERS) continue;
      yield group;
      [group, characters] = [{ columns, rows: [] }, 0];
    }
  }
  if (group) yield group;
}

/** Encodes one column of a group, and strikes from `storages` those that cannot hold it. */
function encodeColumn({ rows }: Block, at: number, storages: Storage[]): unknown[] {
  for (; ; storages.shift()) {
    const data = rows.map((row) => (row[at] === null ? null : storages[0]!.encode(row[at]!)));
    if (!data.includes(undefined)) return data;
  }
}

/** Says whether the file is complete. It is not if a column had to change its type after the first group. */
async function attempt(path: string, blocks: AsyncIterable<Block>, choices: Storage[][]): Promise<boolean> {
  let writer: ParquetWriter | undefined;
  for await (const group of groupsOf(blocks)) {
    const { columns } = group;
    const before = columns.map((column, at) => (choices[at] ??= [...typedStorages(column), TEXT])[0]);
    const columnData = [];
    for (const [at, { name }] of columns.entries()) {
      columnData.push({ name, data: encodeColumn(group, at, choices[at]!) });
      await pause();
    }
    if (writer && before.some((storage, at) => storage !== choices[at]![0])) return false;
    const elements = columns.map(({ name }, at) => ({
      name,
      repetition_type: "OPTIONAL" as const,
      ...choices[at]![0]!.element,
    }));
    writer ??= new ParquetWriter({
      writer: fileWriter(path),
      schema: [{ name: "root", num_children: columns.length }, ...elements],
    });
    await writer.write({ columnData, rowGroupSize: GROUP_ROWS });
  }
  await writer?.finish();
  return true;
}

export async function writeParquet(path: string, blocks: () => AsyncIterable<Block>): Promise<void> {
  const choices: Storage[][] = [];
  while (!(await attempt(path, blocks(), choices)));
}
