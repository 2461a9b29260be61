import { type Database, pickByName, type Sql, sql } from "@hana-mcp/command";
import { ANY_OBJECT, among, keyOf, type ObjectName, objectNotFound, rowsNamed } from "../objects/find-object.ts";

export interface GraphNode extends ObjectName {
  type: string;
}

/** `from` is used by, or feeds, `to`. */
export interface Edge {
  from: GraphNode;
  to: GraphNode;
  kind: "uses" | "foreign key" | "writes";
}

/** Upstream is what an object builds on, downstream what builds on it. */
export type Side = "upstream" | "downstream";

export const MOST_EDGES = 5000;

export const nearEnd = (edge: Edge, side: Side): GraphNode => (side === "upstream" ? edge.to : edge.from);
export const farEnd = (edge: Edge, side: Side): GraphNode => (side === "upstream" ? edge.from : edge.to);

export async function rootOf(db: Database, schema: string | undefined, typed: string): Promise<GraphNode> {
  // An index may share its table's name.
  const rows = await rowsNamed<GraphNode>(
    db,
    { ...ANY_OBJECT, orderBy: "CASE WHEN OBJECT_TYPE = 'INDEX' THEN 1 ELSE 0 END" },
    schema,
    typed,
  );
  const root = pickByName(typed, rows, ({ name }) => name);
  if (!root) throw await objectNotFound(db, ANY_OBJECT, schema, typed);
  return root;
}

async function edgesWhere(db: Database, condition: Sql, first: Sql = sql`1 = 1`): Promise<Edge[]> {
  const { rows } = await db.table(sql`
    SELECT BASE_SCHEMA_NAME, BASE_OBJECT_NAME, BASE_OBJECT_TYPE, DEPENDENT_SCHEMA_NAME, DEPENDENT_OBJECT_NAME, DEPENDENT_OBJECT_TYPE, DEPENDENCY_TYPE
    FROM SYS.OBJECT_DEPENDENCIES D WHERE ${condition} ORDER BY CASE WHEN ${first} THEN 0 ELSE 1 END, 1, 2, 4, 5 LIMIT ${sql.literal(MOST_EDGES)}`);
  const node = ([schema, name, type]: unknown[]): GraphNode => ({
    schema: (schema as string | null) ?? "",
    name: String(name),
    type: String(type),
  });
  return rows.map((row) => ({ from: node(row), to: node(row.slice(3)), kind: row[6] === 5 ? "foreign key" : "uses" }));
}

const ROLES = { upstream: ["DEPENDENT", "BASE"], downstream: ["BASE", "DEPENDENT"] } as const;
const isOneOf = (role: string, objects: readonly ObjectName[]): Sql =>
  among(`${role}_SCHEMA_NAME`, `${role}_OBJECT_NAME`, objects);

/**
 * Every direct dependency on one side of `roots`, at any depth, and the roots' own foreign keys. The catalog also
 * lists indirect dependencies, so one statement finds them all.
 */
export function edgesAround(db: Database, roots: readonly ObjectName[], side: Side): Promise<Edge[]> {
  const [near, far] = ROLES[side];
  const atRoot = isOneOf(`D.${near}`, roots);
  const reached = sql`(${sql.raw(`D.${near}_SCHEMA_NAME, D.${near}_OBJECT_NAME`)}) IN (SELECT ${sql.raw(`R.${far}_SCHEMA_NAME, R.${far}_OBJECT_NAME`)}
    FROM SYS.OBJECT_DEPENDENCIES R WHERE ${isOneOf(`R.${near}`, roots)} AND R.DEPENDENCY_TYPE IN (1, 2))`;
  return edgesWhere(
    db,
    sql`(D.DEPENDENCY_TYPE IN (1, 5) AND ${atRoot}) OR (D.DEPENDENCY_TYPE = 1 AND ${reached})`,
    atRoot,
  );
}

/** The procedures and triggers that name one of these tables. */
export function codeUsing(db: Database, tables: readonly ObjectName[]): Promise<Edge[]> {
  return edgesWhere(
    db,
    sql`D.DEPENDENCY_TYPE = 1 AND D.DEPENDENT_OBJECT_TYPE IN ('PROCEDURE', 'TRIGGER') AND ${isOneOf("D.BASE", tables)}`,
  );
}

/** An edge as a walk from the root meets it. */
export interface Reach {
  side: Side;
  level: number;
  edge: Edge;
}

/** Follows edges from the root, nearest first. `deeper` says that more lie beyond `depth`. */
export function walk(
  root: ObjectName,
  edges: readonly Edge[],
  side: Side,
  depth: number,
): { reached: Reach[]; deeper: boolean } {
  const distinct = [...new Map(edges.map((edge) => [`${keyOf(edge.from)} ${keyOf(edge.to)}`, edge])).values()];
  const seen = new Set([keyOf(root)]);
  const reached: Reach[] = [];
  let frontier = new Set(seen);
  for (let level = 1; ; level++) {
    const next = distinct.filter((edge) => frontier.has(keyOf(nearEnd(edge, side))));
    if (next.length === 0 || level > depth) return { reached, deeper: next.length > 0 };
    reached.push(...next.map((edge) => ({ side, level, edge })));
    frontier = new Set(next.map((edge) => keyOf(farEnd(edge, side))).filter((key) => !seen.has(key)));
    for (const key of frontier) seen.add(key);
  }
}

/** Takes objects of some types out of a walk, and hangs what lies behind each on the object before it. */
export function withoutTypes(reached: readonly Reach[], types: readonly string[]): Reach[] {
  const shownInPlaceOf = new Map<string, GraphNode>();
  return reached.flatMap(({ side, level, edge }) => {
    const far = farEnd(edge, side);
    const near = shownInPlaceOf.get(keyOf(nearEnd(edge, side))) ?? nearEnd(edge, side);
    if (!types.includes(far.type))
      return { side, level, edge: { ...edge, [side === "upstream" ? "to" : "from"]: near } };
    if (!shownInPlaceOf.has(keyOf(far))) shownInPlaceOf.set(keyOf(far), near);
    return [];
  });
}
