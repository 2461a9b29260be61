import { type Context, defineCommand, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { assertSchemaExists } from "../../shared/schemas.ts";
import { keyOf } from "../objects/find-object.ts";
import { loadGlossary } from "./glossary.ts";
import { catalogHits, dictionaryHits, glossaryHits, type Hit } from "./hits.ts";
import { closeness, searchWords } from "./search-words.ts";

const SHOWN_COLUMNS = 6;

/** A table's own name or text says more than a column's, and what people wrote for the glossary most. */
function weight(hit: Hit, word: string): number {
  const found = Math.max(closeness(hit.column ?? hit.table, word), 0.9 * closeness(hit.text ?? "", word));
  return found * (hit.column === null ? 1.3 : 1) * (hit.source === "glossary" ? 1.2 : 1);
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function matchOf(hits: Hit[], words: readonly string[]) {
  const strength = (hit: Hit): number => sum(words.map((word) => weight(hit, word)));
  const best = hits
    .filter((hit) => strength(hit) > 0)
    .sort((a, b) => strength(b) - strength(a) || Number(b.text !== null) - Number(a.text !== null));
  const perWord = words.map((word) => Math.max(...hits.map((hit) => weight(hit, word))));
  const columns = best.filter(
    (hit, at) =>
      hit.column !== null &&
      best.findIndex((other) => other.column?.toUpperCase() === hit.column?.toUpperCase()) === at,
  );
  const { schema, table, rowCount } = hits[0]!;
  // Words that stand together in one text count extra, and an empty table is seldom the one that is meant.
  const score = (sum(perWord) + (best[0] ? strength(best[0]) / 2 : 0)) * (rowCount === 0 ? 0.7 : 1);
  const match = {
    schema,
    table,
    rowCount: rowCount ?? undefined,
    description: best.find(({ column, text }) => column === null && text)?.text ?? undefined,
    matched: words.filter((_, at) => perWord[at]! > 0),
    columns: columns
      .slice(0, SHOWN_COLUMNS)
      .map(({ column, text, source }) => ({ name: column, meaning: text ?? undefined, source })),
  };
  return { score, match };
}

/** The best first. */
async function tablesFor(words: readonly string[], schema: string | undefined, context: Context) {
  const { db } = context;
  const found = await Promise.all([
    catalogHits(db, schema, words),
    dictionaryHits(db, schema, words),
    loadGlossary(context).then((glossary) => glossaryHits(db, schema, words, glossary)),
  ]);
  const byTable = new Map<string, Hit[]>();
  for (const hit of found.flat()) {
    const key = keyOf({ schema: hit.schema, name: hit.table });
    byTable.set(key, [...(byTable.get(key) ?? []), hit]);
  }
  return [...byTable.values()]
    .map((hits) => matchOf(hits, words))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || (b.match.rowCount ?? 0) - (a.match.rowCount ?? 0));
}

export const findData = defineCommand({
  name: "findData",
  aliases: ["searchData", "whereIs", "semanticSearch"],
  category: "schema-tools",
  summary:
    "Find the tables and columns for business words, through names, comments, ABAP dictionary texts and the glossary.",
  notes: [
    "It searches descriptions, never the rows of a table.",
    "Dictionary texts are searched in English and German, in a schema that has DD02T, DD03L and DD04T.",
  ],
  tags: ["search", "explore", "glossary", "abap", "semantics"],
  intents: [
    "where is the revenue stored",
    "which table holds customer addresses",
    "find the data for a business term",
    "I do not know which table to use",
    "the table names are cryptic, which one has the invoices",
    "which SAP table has sales document items",
    "what is the technical field name for net value",
    "search table descriptions and column comments",
    "look up a term in the data dictionary, as in SE11 or SE84",
    "search the business glossary",
    "which column means delivery date",
    "in welcher Tabelle stehen die Kundendaten",
    "wo finde ich den Umsatz",
    "which table holds the delivery addresses",
    "where can I find information about contracts",
    "I do not know the table name, it is something with exchange rates",
    "where is the customer's tax number kept",
    "which SAP table contains purchase order items",
    "do we have any data on returns",
    "what is the technical field name for cost centre",
    "I am looking for the data about shipments, where does it live",
    "in welcher Tabelle stehen die Lieferadressen",
  ],
  useCases: [
    "Go from a question in business words to the tables that answer it.",
    "Find an ERP table or field by its description.",
  ],
  related: ["inspectTable", "joinPath", "columns", "tables"],
  effect: "read",
  input: () =>
    z.object({
      query: z.string().min(1).max(1000).describe("What you are looking for, in a few words"),
      schema: z.string().min(1).optional().describe("Schema, or * for all; default: the connection's, then all"),
      limit: z.int().min(1).max(100).optional().describe("Most tables; default 10"),
    }),
  examples: [
    {
      title: "By comments and names",
      args: { schema: "SALES", query: "order revenue" },
      expect: "ORDERS first, with its column TOTAL.",
    },
    {
      title: "In an ABAP schema",
      args: { schema: "SAPABAP1", query: "net value of sales document items" },
      expect: "VBAP first, with NETWR and its dictionary text.",
      tips: ["German words are found too."],
    },
  ],
  async run({ query, schema, limit = 10 }, context) {
    const words = searchWords(query);
    if (words.length === 0) throw parameterError("The query needs a word of two or more letters.");
    const near = await tablesFor(words, schema, context);
    // A personal user's own schema is mostly empty.
    const ranked = near.length === 0 && schema === undefined ? await tablesFor(words, "*", context) : near;
    if (ranked.length === 0) await assertSchemaExists(context.db, schema);
    return { words, matches: ranked.slice(0, limit).map(({ match }) => match), truncated: ranked.length > limit };
  },
  nextSteps({ matches: [first, second] }, args) {
    if (!first)
      return [
        (args.schema ?? "*") !== "*" && { why: "Search every schema.", args: { schema: "*" } },
        { why: "Browse the tables.", command: "tables", args: { schema: args.schema } },
      ];
    const { schema, table } = first;
    return [
      { why: `See all of ${table}.`, command: "inspectTable", args: { schema, table } },
      { why: "Check that its rows are what you mean.", command: "sampleRows", args: { schema, table } },
      second?.schema === schema && {
        why: `Join it to ${second.table}.`,
        command: "joinPath",
        args: { schema, from: table, to: second.table },
      },
    ];
  },
});
