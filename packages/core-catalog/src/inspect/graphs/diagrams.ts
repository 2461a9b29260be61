import type { Table } from "@hana-mcp/command";
import { labelOf } from "../../shared/label.ts";
import { keyOf } from "../objects/find-object.ts";
import { farEnd, type GraphNode, nearEnd, type Reach } from "./edges.ts";

// Nodes get identifiers of our own, and names appear only in labels, so that no name can change a diagram.

const entities = (text: string, prefix: string): string =>
  text.replace(/[^\p{L}\p{N} _.,:/()-]/gu, (character) => `${prefix}${character.codePointAt(0)};`);
const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export const mermaidText = (text: string): string => entities(oneLine(text), "#");
export const xmlText = (text: string): string => entities(oneLine(text), "&#");
export const dotString = (text: string): string => `"${oneLine(text).replace(/["\\]/g, "\\$&")}"`;

/** Mermaid refuses more edges than 500, and far fewer can be read. */
export const MOST_DRAWN = 200;

function layout(
  root: GraphNode,
  reached: readonly Reach[],
): { nodes: string[]; links: { from: number; to: number; label: string }[] } {
  const nodes = new Map<string, GraphNode>(
    [root, ...reached.flatMap(({ edge }) => [edge.from, edge.to])].toReversed().map((node) => [keyOf(node), node]),
  );
  const keys = [keyOf(root), ...[...nodes.keys()].filter((key) => key !== keyOf(root)).toReversed()];
  const ids = new Map(keys.map((key, at) => [key, at]));
  const edges = new Map(reached.map(({ edge }) => [`${keyOf(edge.from)} ${keyOf(edge.to)}`, edge]));
  return {
    nodes: keys.map((key) => captionOf(nodes.get(key)!)),
    links: [...edges.values()].map(({ from, to, kind }) => ({
      from: ids.get(keyOf(from))!,
      to: ids.get(keyOf(to))!,
      label: kind === "uses" ? "" : kind,
    })),
  };
}

const captionOf = (node: GraphNode): string => `${labelOf(node)} (${node.type.toLowerCase()})`;
const lines = (...all: string[]): string => `${all.join("\n")}\n`;

export function mermaid(root: GraphNode, reached: readonly Reach[]): string {
  const { nodes, links } = layout(root, reached);
  return lines(
    "flowchart LR",
    ...nodes.map((label, at) => `  n${at}["${mermaidText(label)}"]`),
    ...links.map(({ from, to, label }) => `  n${from} -->${label && `|${label}|`} n${to}`),
    "  style n0 stroke-width:3px",
  );
}

export function graphviz(root: GraphNode, reached: readonly Reach[]): string {
  const { nodes, links } = layout(root, reached);
  return lines(
    "digraph {\n  rankdir=LR;\n  node [shape=box];",
    ...nodes.map((label, at) => `  n${at} [label=${dotString(label)}];`),
    ...links.map(({ from, to, label }) => `  n${from} -> n${to}${label && ` [label="${label}"]`};`),
    "}",
  );
}

export function graphml(root: GraphNode, reached: readonly Reach[]): string {
  const { nodes, links } = layout(root, reached);
  return lines(
    '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    '  <key id="label" for="all" attr.name="label" attr.type="string"/>\n  <graph edgedefault="directed">',
    ...nodes.map((label, at) => `    <node id="n${at}"><data key="label">${xmlText(label)}</data></node>`),
    ...links.map(
      ({ from, to, label }) => `    <edge source="n${from}" target="n${to}"><data key="label">${label}</data></edge>`,
    ),
    "  </graph>\n</graphml>",
  );
}

/** An indented outline. An object that is reached twice is opened only the first time. */
export function tree(root: GraphNode, reached: readonly Reach[]): string {
  const outline = (side: Reach["side"], heading: string): string[] => {
    const opened = new Set<string>();
    const below = (node: GraphNode, indent: string): string[] => {
      if (opened.has(keyOf(node))) return [];
      opened.add(keyOf(node));
      return reached
        .filter((reach) => reach.side === side && keyOf(nearEnd(reach.edge, side)) === keyOf(node))
        .flatMap(({ edge }) => [
          `${indent}${oneLine(captionOf(farEnd(edge, side)))}${edge.kind === "uses" ? "" : `, ${edge.kind}`}`,
          ...below(farEnd(edge, side), `${indent}  `),
        ]);
    };
    const found = below(root, "    ");
    return found.length ? [`  ${heading}`, ...found] : [];
  };
  return lines(oneLine(captionOf(root)), ...outline("upstream", "builds on"), ...outline("downstream", "is used by"));
}

/** One row per edge. VIA is the object one level nearer to the root. */
export function reachTable(reached: readonly Reach[], sideNames: Record<Reach["side"], string>): Table {
  return {
    columns: ["DIRECTION", "LEVEL", "SCHEMA_NAME", "OBJECT_NAME", "OBJECT_TYPE", "VIA", "KIND"],
    rows: reached.map(({ side, level, edge }) => {
      const { schema, name, type } = farEnd(edge, side);
      return [sideNames[side], level, schema, name, type, labelOf(nearEnd(edge, side)), edge.kind];
    }),
  };
}

/** The nearest edges, as many as a diagram can show. */
export const drawable = (reached: readonly Reach[]): Reach[] =>
  reached.toSorted((a, b) => a.level - b.level).slice(0, MOST_DRAWN);

export const fenced = (language: string, diagram: string): { type: "text"; text: string } => ({
  type: "text",
  text: `\`\`\`${language}\n${diagram}\`\`\``,
});
