import { type Database, is, isName, objectNameAt, sql, type Token, tokenize } from "@hana-mcp/command";
import { among, type Found, keyOf, type ObjectName } from "../objects/find-object.ts";
import { codeUsing, type Edge, edgesAround, farEnd, type GraphNode, MOST_EDGES, type Side, walk } from "./edges.ts";

// The catalog says that code uses a table, but not whether it reads or writes it. The source does.

const MOST_SOURCES = 200;

export interface Source extends ObjectName {
  home: string | null;
  text: string | null;
}

/** The source of views, routines and triggers, in one statement. */
export async function sourcesOf(db: Database, objects: readonly GraphNode[]): Promise<Source[]> {
  const selects = ["VIEW", "PROCEDURE", "FUNCTION", "TRIGGER"].flatMap((kind) => {
    const own = objects.slice(0, MOST_SOURCES).filter(({ type }) => type === kind);
    const home = kind === "PROCEDURE" ? "DEFAULT_SCHEMA_NAME" : "SCHEMA_NAME";
    const list = sql.raw(
      `SCHEMA_NAME AS "schema", ${kind}_NAME AS "name", ${home} AS "home", DEFINITION AS "text" FROM SYS.${kind}S`,
    );
    return own.length ? sql`SELECT ${list} WHERE ${among("SCHEMA_NAME", `${kind}_NAME`, own)}` : [];
  });
  return selects.length ? db.query<Found<Source>>(sql.join(selects, " UNION ALL ")) : [];
}

/** Where the table's name stands in a statement that starts at this token, and whether rows flow into it. */
function changeAt(tokens: readonly Token[], at: number): { at: number; fills: boolean } | undefined {
  const [before, verb, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!is(before, "BEGIN", ";", "THEN", "ELSE", "DO", "LOOP", "EXECUTION", "TRANSACTION")) return undefined;
  if (is(verb, "INSERT", "MERGE") && is(next, "INTO")) return { at: at + 2, fills: true };
  if (is(verb, "UPDATE", "UPSERT", "REPLACE") && !is(next, "SET")) return { at: at + 1, fills: true };
  return is(verb, "DELETE", "TRUNCATE") && is(next, "FROM", "TABLE") ? { at: at + 2, fills: false } : undefined;
}

interface Access {
  writes: ObjectName[];
  reads(name: string): boolean;
}

function accessOf({ schema, home, text }: Source): Access {
  const tokens = tokenize(text ?? "");
  const changes = tokens.flatMap((_, at) => {
    const change = changeAt(tokens, at);
    const target = change && objectNameAt(tokens, change.at);
    return target && !target.name.startsWith("#")
      ? { schema: target.schema ?? home ?? schema, name: target.name, fills: change.fills }
      : [];
  });
  return {
    writes: changes.filter(({ fills }) => fills),
    reads(name) {
      const changed = changes.filter((change) => change.name === name).length;
      return changed === 0 || tokens.filter((token) => isName(token) && token.value === name).length > changed;
    },
  };
}

const isCode = ({ type }: GraphNode): boolean => type === "PROCEDURE" || type === "TRIGGER";
const distinct = (nodes: GraphNode[]): GraphNode[] => [...new Map(nodes.map((node) => [keyOf(node), node])).values()];

/** Turns "code uses table" into the way that rows flow. */
function flowsOf(edges: readonly Edge[], access: Map<string, Access>): Edge[] {
  return edges.flatMap((edge): Edge[] => {
    const known = access.get(keyOf(edge.to));
    if (!known) return [edge];
    const written = known.writes.map(
      ({ schema, name }): Edge => ({ from: edge.to, to: { schema, name, type: "TABLE" }, kind: "writes" }),
    );
    return known.reads(edge.from.name) ? [edge, ...written] : written;
  });
}

/**
 * The flow of rows on one side of an object. Chains of views take one round of statements, and each procedure or
 * trigger on the way one more.
 */
export async function flowsAround(
  db: Database,
  root: GraphNode,
  side: Side,
  depth: number,
): Promise<{ edges: Edge[]; cut: boolean }> {
  const [edges, access, covered, asked] = [
    [] as Edge[],
    new Map<string, Access>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const nodesReached = (): GraphNode[] =>
    distinct([root, ...walk(root, flowsOf(edges, access), side, depth).reached.map(({ edge }) => farEnd(edge, side))]);
  let cut = false;
  for (let roots = [root]; roots.length > 0; roots = nodesReached().filter((node) => !covered.has(keyOf(node)))) {
    const found = (await edgesAround(db, roots.slice(0, MOST_SOURCES), side)).filter(({ kind }) => kind === "uses");
    for (const node of [...roots, ...found.map((edge) => farEnd(edge, side))]) covered.add(keyOf(node));
    edges.push(...found);
    const tables =
      side === "upstream" ? nodesReached().filter((node) => node.type === "TABLE" && !asked.has(keyOf(node))) : [];
    for (const table of tables) asked.add(keyOf(table));
    const users = tables.length ? await codeUsing(db, tables.slice(0, MOST_SOURCES)) : [];
    edges.push(...users);
    const code = distinct(edges.map(({ to }) => to)).filter((node) => isCode(node) && !access.has(keyOf(node)));
    for (const source of await sourcesOf(db, code)) access.set(keyOf(source), accessOf(source));
    cut ||= found.length >= MOST_EDGES || Math.max(roots.length, tables.length, code.length) > MOST_SOURCES;
  }
  return { edges: flowsOf(edges, access), cut };
}
