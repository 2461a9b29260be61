import { defineCommand, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { describeTable, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { keyOf, type ObjectName } from "../objects/find-object.ts";
import { clientColumnOf } from "./abap.ts";
import { type End, foreignKeyLinks, inferredLinks, type Link, neighboursOf } from "./links.ts";

/** A link as the path walks it. */
interface Hop {
  from: End;
  to: End;
  link: Link;
}

const goesToParent = ({ to, link }: Hop): boolean => to === link.parent;
const hopsOf = (link: Link): Hop[] => [
  { from: link.child, to: link.parent, link },
  { from: link.parent, to: link.child, link },
];
/** Up to a parent and down to another child pairs rows that only share that parent. */
const isFork = (before: Hop | undefined, hop: Hop): boolean =>
  before !== undefined && goesToParent(before) && !goesToParent(hop);

/** The cheapest path. A guess costs more than a foreign key, and a fork more than a join that follows its rows. */
function cheapestPath(links: readonly Link[], from: ObjectName, to: ObjectName): Hop[] | undefined {
  const leaving = new Map<string, Hop[]>();
  for (const hop of links.flatMap(hopsOf)) leaving.set(keyOf(hop.from), [...(leaving.get(keyOf(hop.from)) ?? []), hop]);
  // Paths wait in the bucket of their cost.
  const buckets: (Hop[][] | undefined)[] = [[[]]];
  const settled = new Set<string>();
  for (const [cost, paths = []] of buckets.entries()) {
    for (const path of paths) {
      const last = path.at(-1);
      const here = keyOf(last?.to ?? from);
      if (here === keyOf(to)) return path;
      const state = `${here} ${last && goesToParent(last)}`;
      if (settled.has(state)) continue;
      settled.add(state);
      for (const hop of leaving.get(here) ?? [])
        if (keyOf(hop.to) !== here && !path.some((earlier) => keyOf(earlier.from) === keyOf(hop.to)))
          (buckets[cost + (hop.link.foreignKey ? 2 : 3) + (isFork(last, hop) ? 5 : 0)] ??= []).push([...path, hop]);
    }
  }
  return undefined;
}

function columnPairs({ from, to }: Hop, tables: Map<string, TableInfo>): [string, string][] {
  const pairs = from.columns.map((column, at): [string, string] => [column, to.columns[at]!]);
  const [left, right] = [from, to].map((end) => clientColumnOf(tables.get(keyOf(end)) ?? { columns: [] }));
  return left && right && !from.columns.includes(left) ? [[left, right], ...pairs] : pairs;
}

function queryOf(path: Hop[], tables: Map<string, TableInfo>): string {
  const joins = path.map((hop, at) => {
    const on = columnPairs(hop, tables).map(
      ([left, right]) => `T${at + 2}.${sql.id(right).text} = T${at + 1}.${sql.id(left).text}`,
    );
    return `JOIN ${tableId(hop.to).text} T${at + 2} ON ${on.join(" AND ")}`;
  });
  return [`SELECT T1.*, T${path.length + 1}.*`, `FROM ${tableId(path[0]!.from).text} T1`, ...joins, "LIMIT 10"].join(
    "\n",
  );
}

function notesOn(path: Hop[], links: readonly Link[], tables: Map<string, TableInfo>): string[] {
  const client = clientColumnOf(tables.get(keyOf(path[0]!.from))!);
  const notes = path.flatMap((hop, at) => {
    const others = links
      .flatMap(hopsOf)
      .filter(
        (other) =>
          other.link !== hop.link &&
          other.link.foreignKey &&
          keyOf(other.from) === keyOf(hop.from) &&
          keyOf(other.to) === keyOf(hop.to),
      );
    return [
      !hop.link.foreignKey &&
        `The join of ${hop.from.name} and ${hop.to.name} is inferred from names and keys. Check it before you rely on it.`,
      isFork(path[at - 1], hop) &&
        `${path[at - 1]!.from.name} and ${hop.to.name} only share ${hop.from.name}, so their rows multiply. Aggregate each side before you join.`,
      !goesToParent(hop) &&
        `A row of ${hop.from.name} repeats for each of its rows in ${hop.to.name}, so do not sum its columns after the join.`,
      others.length > 0 &&
        `${hop.from.name} and ${hop.to.name} are also linked by ${others.map(({ link }) => `${link.foreignKey} (${link.child.columns.join(", ")})`).join(", ")}.`,
    ];
  });
  return [...notes, client && `Add a filter on T1.${client}, or the rows of all ABAP clients are mixed.`].filter(
    (note) => typeof note === "string",
  );
}

export const joinPath = defineCommand({
  name: "joinPath",
  aliases: ["howToJoin", "joins"],
  category: "analysis-tools",
  summary: "Give the joins between two tables as runnable SQL, from foreign keys or inferred from names and keys.",
  notes: [
    "A join is inferred where one table has columns for the whole primary key of another. ABAP tables are also joined on the client; the dictionary's own foreign keys (DD08L) are not read.",
  ],
  tags: ["join", "foreign key", "explore", "sql"],
  intents: [
    "how do I join these two tables",
    "how are customers related to products",
    "which columns connect two tables",
    "write the join for me",
    "what is the path from one table to another",
    "which table is in between",
    "there are no foreign keys, what do I join on",
    "join condition between VBAK and VBAP",
    "my join returns too many rows",
    "find the link table of a many-to-many relation",
    "table join proposal as in SQVI",
    "wie verknüpfe ich zwei Tabellen",
    "über welche Felder hängen die Tabellen zusammen",
    "how do I join STOCK to SUPPLIERS",
    "which keys link these two tables",
    "what is the route from VBAK to MARA",
    "how are ORDERS and REGIONS related",
    "which tables lie in between these two",
    "write the ON condition for me",
    "get from invoices to the customer's country",
    "wie verknüpfe ich die beiden Tabellen",
  ],
  useCases: [
    "Get the FROM clause for a question that spans several tables.",
    "Find how ERP tables link where the database has no foreign keys.",
  ],
  related: ["erdDiagram", "findData", "constraints", "querySimple"],
  effect: "read",
  input: () =>
    z.object({
      from: param.name("The table to start at"),
      to: param.name("The table to reach"),
      schema: param.schema(),
    }),
  examples: [
    {
      title: "Along foreign keys",
      args: { schema: "SALES", from: "CUSTOMERS", to: "PRODUCTS" },
      expect: "Three joins, through ORDERS and ORDER_ITEMS.",
    },
    {
      title: "Without foreign keys",
      args: { schema: "SAPABAP1", from: "VBAP", to: "KNA1" },
      expect: "Two inferred joins through VBAK, each also on MANDT.",
      tips: ["Compare row counts before and after an inferred join."],
    },
  ],
  async run(args, { db }) {
    const ends = await Promise.all([
      describeTable(db, args.schema, args.from),
      describeTable(db, args.schema, args.to),
    ]);
    const [from, to] = ends;
    if (keyOf(from) === keyOf(to))
      throw parameterError("from and to are the same table.", {
        next: [
          {
            why: "See whether it refers to itself.",
            command: "constraints",
            args: { schema: from.schema, table: from.name },
          },
        ],
      });
    const links = await foreignKeyLinks(db, [from.schema, to.schema]);
    const tables = new Map(ends.map((table) => [keyOf(table), table]));
    let path = cheapestPath(links, from, to);
    if (!path || path.some((hop, at, all) => isFork(all[at - 1], hop))) {
      for (const table of await neighboursOf(db, ends)) tables.set(keyOf(table), table);
      path = cheapestPath([...links, ...inferredLinks([...tables.values()])], from, to);
    }
    const names = { schema: from.schema, from: from.name, to: to.name };
    if (!path)
      return {
        ...names,
        found: false,
        notes: ["No foreign keys link them, and no names and primary keys suggest a join."],
      };
    const joins = path.map((hop) => ({
      from: hop.from.name,
      to: hop.to.name,
      on: columnPairs(hop, tables),
      cardinality: goesToParent(hop) ? "many to one" : "one to many",
      foreignKey: hop.link.foreignKey,
      inferred: !hop.link.foreignKey,
    }));
    return {
      ...names,
      found: true,
      inferred: joins.some(({ inferred }) => inferred),
      joins,
      sql: queryOf(path, tables),
      notes: notesOn(path, links, tables),
    };
  },
  nextSteps: (result) =>
    "sql" in result
      ? [{ why: "Run the join.", command: "querySimple", args: { query: result.sql } }]
      : [result.from, result.to].map((table) => ({
          why: `Look for a shared column in ${table}.`,
          command: "inspectTable",
          args: { schema: result.schema, table },
        })),
});
