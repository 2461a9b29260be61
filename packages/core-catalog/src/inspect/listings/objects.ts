import { byName, defineListing, inSchema } from "../../shared/listing.ts";
import { openFirst } from "./steps.ts";

export const objects = defineListing({
  name: "objects",
  aliases: ["listObjects", "listobjects"],
  category: "schema-tools",
  summary: "Find catalog objects of any type by name.",
  tags: ["catalog", "explore", "search"],
  intents: [
    "list all objects in a schema",
    "what kind of object is this name",
    "is it a table, a view or a synonym",
    "search the catalog for a name",
    "find an object in any schema",
    "inventory of everything in the schema",
    "what did the deployment create",
    "I have a name from an error message and do not know what it is",
    "cannot use duplicate name, what already has it",
    "show tables, views and procedures together",
    "query SYS.OBJECTS",
    "alle Datenbankobjekte auflisten",
    "Objekt im Katalog suchen",
    "what kind of object is ZFOO",
    "is the name ITEMS taken already",
    "find anything named *PRICE*",
    "search every object type for a name",
    "does an object with this name exist anywhere",
  ],
  useCases: ["Find out what a name stands for.", "Take stock of a schema across all object types."],
  related: ["ddl", "dependencies", "tables"],
  columns: "SCHEMA_NAME, OBJECT_NAME, OBJECT_TYPE",
  from: "SYS.OBJECTS",
  orderBy: "SCHEMA_NAME, OBJECT_TYPE, OBJECT_NAME, OBJECT_OID",
  filters: { schema: inSchema(), object: byName("OBJECT_NAME", "Object"), type: byName("OBJECT_TYPE", "Type") },
  examples: [
    {
      title: "Everything about revenue",
      args: { schema: "*", object: "*REVENUE*" },
      expect: "Tables, views and a procedure, each with its type.",
      tips: ["type narrows the list, for example to PROCEDURE."],
    },
  ],
  nextSteps: openFirst("dependencies", "object"),
});

export const synonyms = defineListing({
  name: "synonyms",
  aliases: ["syn", "listSynonyms", "listsynonyms"],
  category: "schema-tools",
  summary: "List synonyms with the objects that they point to.",
  tags: ["catalog", "synonym", "hdi"],
  intents: [
    "list synonyms",
    "where does this synonym point",
    "which synonyms refer to a table",
    "find broken synonyms",
    "show public synonyms",
    "what is the real table behind this name",
    "which aliases exist for a table",
    "which external objects does my HDI container reach",
    "check the deployed hdbsynonym targets",
    "cross-container access, what is linked",
    "the synonym's target was dropped",
    "Synonyme anzeigen",
    "worauf zeigt das Synonym",
  ],
  useCases: ["Find the object behind a synonym.", "See which synonyms break when a table is dropped."],
  related: ["dependencies", "inspectTable", "objects"],
  columns: "SCHEMA_NAME, SYNONYM_NAME, OBJECT_SCHEMA, OBJECT_NAME, OBJECT_TYPE, IS_VALID",
  from: "SYS.SYNONYMS",
  orderBy: "SCHEMA_NAME, SYNONYM_NAME",
  filters: {
    schema: inSchema(),
    synonym: byName("SYNONYM_NAME", "Synonym"),
    target: byName("OBJECT_NAME", "Target object"),
  },
  parameterAliases: { syn: "synonym" },
  examples: [
    {
      title: "What points to a table",
      args: { schema: "*", target: "CUSTOMERS" },
      expect: "SALES.CLIENTS, which is valid.",
      tips: ["Public synonyms are in the schema PUBLIC."],
    },
  ],
  nextSteps: ({ rows }) =>
    openFirst(
      "inspectTable",
      "table",
    )({ rows: rows.filter((row) => row[4] === "TABLE" || row[4] === "VIEW").map((row) => row.slice(2)) }),
});

export const sequences = defineListing({
  name: "sequences",
  aliases: ["seq", "listSeqs", "ListSeqs", "listseqs", "Listseq", "listSequences"],
  category: "schema-tools",
  summary: "List sequences with their ranges and current values.",
  notes: [
    "CURRENT_VALUE comes from the sequence cache, so it is empty until the sequence has been used since the last start.",
  ],
  tags: ["catalog", "sequence", "identity"],
  intents: [
    "list sequences",
    "what is the current value of a sequence",
    "is a sequence about to run out",
    "which number will the next ID get",
    "show the ID generators",
    "start value and increment of a sequence",
    "why are there gaps in the generated numbers",
    "does the sequence cycle",
    "auto increment counters",
    "NEXTVAL fails, what is the maximum",
    "check a sequence without drawing a number",
    "Sequenzen anzeigen",
    "aktueller Stand der Sequenz",
    "what is the last number drawn from ITEM_SEQ",
  ],
  useCases: [
    "Check how far a sequence has counted, without drawing a value.",
    "Compare a sequence with the keys of a table after a load.",
  ],
  related: ["ddl", "objects"],
  columns:
    "S.SCHEMA_NAME, S.SEQUENCE_NAME, M.CURRENT_VALUE, S.START_NUMBER, S.INCREMENT_BY, S.MIN_VALUE, S.MAX_VALUE, S.IS_CYCLED, S.CACHE_SIZE",
  from: `SYS.SEQUENCES S LEFT JOIN (SELECT SCHEMA_NAME, SEQUENCE_NAME, MAX(CURRENT_VALUE) AS CURRENT_VALUE FROM SYS.M_SEQUENCES GROUP BY SCHEMA_NAME, SEQUENCE_NAME) M
    ON M.SCHEMA_NAME = S.SCHEMA_NAME AND M.SEQUENCE_NAME = S.SEQUENCE_NAME`,
  orderBy: "S.SCHEMA_NAME, S.SEQUENCE_NAME",
  filters: { schema: inSchema("S.SCHEMA_NAME"), sequence: byName("S.SEQUENCE_NAME", "Sequence") },
  parameterAliases: { seq: "sequence" },
  examples: [
    { title: "The sequences of a schema", args: { schema: "SALES" }, expect: "ORDER_IDS, which starts at 100001." },
  ],
  nextSteps: openFirst("ddl", "object"),
});

export const graphWorkspaces = defineListing({
  name: "graphWorkspaces",
  aliases: ["gws", "graphs", "graphWorkspace", "graphws"],
  category: "analysis-tools",
  summary: "List graph workspaces with their vertex and edge tables.",
  tags: ["catalog", "graph"],
  intents: [
    "list graph workspaces",
    "which graphs are defined",
    "which tables hold the vertices and edges",
    "is the graph workspace valid",
    "do we use the HANA graph engine",
    "find the workspace for an openCypher query",
    "GraphScript needs a workspace name",
    "show property graphs",
    "where is the network of nodes and links stored",
    "deployed hdbgraphworkspace artifacts",
    "which graph can I run shortest path on",
    "Graph-Arbeitsbereiche anzeigen",
    "Knoten- und Kantentabellen eines Graphen",
  ],
  useCases: ["Find the workspace to name in a graph query.", "See which tables a graph is made of."],
  related: ["dependencies", "inspectTable"],
  columns: "W.SCHEMA_NAME, W.WORKSPACE_NAME, W.IS_VALID, C.ENTITY_TYPE, C.ENTITY_SCHEMA_NAME, C.ENTITY_TABLE_NAME",
  from: `SYS.GRAPH_WORKSPACES W LEFT JOIN (SELECT DISTINCT SCHEMA_NAME, WORKSPACE_NAME, ENTITY_TYPE, ENTITY_SCHEMA_NAME, ENTITY_TABLE_NAME FROM SYS.GRAPH_WORKSPACE_COLUMNS) C
    ON C.SCHEMA_NAME = W.SCHEMA_NAME AND C.WORKSPACE_NAME = W.WORKSPACE_NAME`,
  orderBy: "1, 2, 4, 5, 6",
  filters: { schema: inSchema("W.SCHEMA_NAME"), workspace: byName("W.WORKSPACE_NAME", "Workspace") },
  examples: [
    {
      title: "The graphs of a schema",
      args: { schema: "REPORTING" },
      expect: "SHIPPING, with a row for its edge table and one for its vertex table.",
    },
  ],
  nextSteps: ({ rows }) =>
    openFirst("inspectTable", "table")({ rows: rows.filter((row) => row[5]).map((row) => row.slice(4)) }),
});
