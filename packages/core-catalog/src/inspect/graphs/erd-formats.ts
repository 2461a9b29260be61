import { type ColumnInfo, type TableInfo, typeText } from "../../shared/describe-tables.ts";
import { plainIdentifier } from "../formats/names.ts";
import { dotString, mermaidText } from "./diagrams.ts";

export interface Relation {
  /** Positions among the diagram's tables. */
  child: number;
  parent: number;
  columns: string[];
  /** A child may have no parent. */
  optional: boolean;
  /** A parent has at most one child. */
  single: boolean;
}

export interface Diagram {
  /** With only the columns that are to be shown. */
  tables: TableInfo[];
  relations: Relation[];
  showCardinality: boolean;
}

function keysOf({ primaryKey, foreignKeys, uniqueKeys }: TableInfo, { name }: ColumnInfo): string {
  const marks = {
    PK: [primaryKey],
    FK: foreignKeys.map(({ columns }) => columns),
    UK: uniqueKeys.map(({ columns }) => columns),
  };
  return Object.entries(marks)
    .flatMap(([mark, keys]) => (keys.flat().includes(name) ? mark : []))
    .join(", ");
}

const crowsFoot = ({ optional, single }: Relation): string => `${optional ? "|o" : "||"}--${single ? "o|" : "o{"}`;
const columnLine = (table: TableInfo, column: ColumnInfo): string =>
  `${column.name} : ${typeText(column.type)} ${keysOf(table, column)}`.trimEnd();

/** A table keeps its name as its identifier where Mermaid can read that. */
const MERMAID_WORDS =
  /^(PK|FK|UK|ONE|MANY|TO|U|STYLE|CLASS|CLASSDEF|DIRECTION|END|SUBGRAPH|TITLE|ZERO|ONLY|OPTIONALLY|ERDIAGRAM|ACCTITLE|ACCDESCR)$/i;
const isMermaidWord = (name: string): boolean => /^[A-Za-z]\w*$/.test(name) && !MERMAID_WORDS.test(name);

function mermaid({ tables, relations, showCardinality }: Diagram): string[] {
  const ids = tables.map(({ name }, at) => (isMermaidWord(name) ? name : `_t${at}`));
  const attribute = (table: TableInfo, column: ColumnInfo): string => {
    const name = isMermaidWord(column.name) ? column.name : `_${plainIdentifier(column.name)}`;
    const parts = [
      typeText(column.type).replace(",", "_"),
      name,
      keysOf(table, column),
      name !== column.name && `"${mermaidText(column.name)}"`,
    ];
    return `    ${parts.filter(Boolean).join(" ")}`;
  };
  return [
    "erDiagram",
    ...tables.flatMap((table, at) => [
      `  ${ids[at]}${ids[at] === table.name ? "" : `["${mermaidText(table.name)}"]`} {`,
      ...table.columns.map((column) => attribute(table, column)),
      "  }",
    ]),
    // Mermaid has no line without ends, so the loosest one stands for "not stated".
    ...relations.map(
      (each) =>
        `  ${ids[each.parent]} ${showCardinality ? crowsFoot(each) : "}o..o{"} ${ids[each.child]} : "${mermaidText(each.columns.join(", "))}"`,
    ),
  ];
}

const plantText = (text: string): string =>
  text.replace(
    /[^\p{L}\p{N} .,:()_]|(?<=_)_|(?<=\.)\./gu,
    (character) => `<U+${character.codePointAt(0)!.toString(16).padStart(4, "0")}>`,
  );

function plantuml({ tables, relations, showCardinality }: Diagram): string[] {
  return [
    "@startuml",
    ...tables.flatMap((table, at) => [
      `entity "${plantText(table.name)}" as t${at} {`,
      ...table.columns.map((column) => `  {field} ${plantText(columnLine(table, column))}`),
      "}",
    ]),
    ...relations.map(
      (each) =>
        `t${each.parent} ${showCardinality ? crowsFoot(each) : "--"} t${each.child} : ${plantText(each.columns.join(", "))}`,
    ),
    "@enduml",
  ];
}

function graphviz({ tables, relations, showCardinality }: Diagram): string[] {
  const label = (table: TableInfo): string =>
    `"${[table.name, ...table.columns.map((column) => columnLine(table, column))].map((line) => `${dotString(line).slice(1, -1)}\\l`).join("")}"`;
  const ends = ({ optional, single }: Relation): string =>
    showCardinality ? `, headlabel="${optional ? "0..1" : "1"}", taillabel="${single ? "0..1" : "*"}"` : "";
  return [
    "digraph {\n  rankdir=LR;\n  node [shape=box];",
    ...tables.map((table, at) => `  t${at} [label=${label(table)}];`),
    ...relations.map(
      (each) => `  t${each.child} -> t${each.parent} [label=${dotString(each.columns.join(", "))}${ends(each)}];`,
    ),
    "}",
  ];
}

export const ERD_FORMATS = { mermaid, plantuml, graphviz };
