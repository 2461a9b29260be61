import type { Cell, Table } from "@hana-mcp/command";
import { typeText } from "../../shared/describe-tables.ts";
import { type Glossary, meaningText } from "../meaning/glossary.ts";
import type { ViewInfo } from "../objects/describe-view.ts";
import { typeOfRow } from "../objects/routines.ts";
import type { Block } from "./document.ts";

const grid = (columns: string[], rows: Cell[][], caption?: string): Block => ({ table: { columns, rows }, caption });
export const section = (heading: string, blocks: Block[]): Block[] =>
  blocks.length ? [{ heading, level: 2 }, ...blocks] : [];

export function tableBlocks(
  table: ViewInfo,
  glossary: Glossary,
  withIndexes: boolean,
  sample: Block | undefined,
): Block[] {
  const entry = glossary.entryOf(table);
  const about = [table.comment, entry?.description, table.rowCount !== undefined && `${table.rowCount} rows.`];
  const columns = table.columns.map(({ name, type, nullable, default: byDefault, generated, comment }): Cell[] => [
    name,
    typeText(type),
    table.primaryKey.includes(name) ? "primary key" : nullable ? "" : "required",
    generated ?? byDefault ?? "",
    [comment, meaningText(entry?.columns.get(name.toUpperCase()))].filter(Boolean).join(". "),
  ]);
  const rules = [
    ...table.foreignKeys.map(({ columns: own, parent }) => [
      "foreign key",
      own.join(", "),
      `${parent.schema}.${parent.name} (${parent.columns.join(", ")})`,
    ]),
    ...table.uniqueKeys.map((key) => ["unique", key.columns.join(", "), ""]),
    ...table.checks.map(({ condition }) => ["check", "", condition]),
    ...(withIndexes
      ? table.indexes.map((index) => [index.unique ? "unique index" : "index", index.columns.join(", "), index.name])
      : []),
  ];
  return [
    { heading: table.name, level: 3 },
    ...about.filter((text) => typeof text === "string").map((text) => ({ text })),
    grid(["Column", "Type", "Rule", "Default", "Description"], columns),
    grid(["Kind", "Columns", "Detail"], rules),
    grid(
      ["Parameter", "Type"],
      (table.parameters ?? []).map(({ name, type }) => [name, type ? typeText(type) : ""]),
    ),
    ...(table.definition ? [{ code: table.definition }] : []),
    ...(sample ? [sample] : []),
  ];
}

export function routineBlocks({ rows }: Table): Block[] {
  const blocks: Block[] = [];
  for (const [at, [routine, name, mode, DATA_TYPE_NAME, LENGTH, SCALE]] of (
    rows as [string, string | null, string, string, number, number][]
  ).entries()) {
    if (routine !== rows[at - 1]?.[0])
      blocks.push({ heading: routine, level: 3 }, grid(["Parameter", "Mode", "Type"], []));
    if (name !== null)
      (blocks.at(-1) as { table: Table }).table.rows.push([
        name,
        mode,
        typeText(typeOfRow({ DATA_TYPE_NAME, LENGTH, SCALE })),
      ]);
  }
  return blocks;
}
