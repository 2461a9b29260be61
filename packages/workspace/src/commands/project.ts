import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { expectedHash, folder, mostOf, pathTo, phrases, skipping, WORKSPACE } from "./tool.ts";

export const projectAnalyze = defineCommand({
  ...WORKSPACE,
  name: "projectAnalyze",
  toolName: "project_analyze_tool",
  summary:
    "Describe a project: languages, frameworks, dependencies, CAP entities, MTA modules, HDI artifacts, and which connection file it uses.",
  tags: ["project", "cap", "mta", "hdi"],
  useCases: ["Get to know a project", "See which database a project's calls would reach"],
  related: ["directoryTree", "searchContent"],
  intents:
    phrases(`analyse this code base | what kind of project is this | which frameworks does the repository use | count lines of code
    list the project's dependencies | which entities do the cds files define | modules in mta.yaml | design-time artifacts in the db folder
    which connection file does the project use | is this a CAP project | Projektordner analysieren | welche Sprachen nutzt das Projekt`),
  effect: "read",
  long: true,
  input: () => z.object({ path: folder("Project folder") }),
  examples: [
    {
      title: "Survey the project",
      args: {},
      expect: "Statistics, frameworks, entities, artifacts and the connection's source.",
    },
  ],
  run: async (args, context) => (await import("../project/analyze.ts")).analyzeProject(args, context),
});

export const readNotebook = defineCommand({
  ...WORKSPACE,
  name: "readNotebook",
  toolName: "read_notebook",
  summary: "Read the cells and outputs of a Jupyter notebook.",
  tags: ["notebook", "jupyter"],
  useCases: ["Review an analysis", "See why a cell failed"],
  related: ["editNotebook"],
  intents:
    phrases(`read a notebook | open an ipynb file | show the jupyter cells | what did this notebook cell print | notebook outputs
    see the traceback in the notebook | review a hana-ml notebook | list the code cells | how many cells has the notebook
    show the markdown of a notebook | Notebook lesen | Jupyter-Zellen anzeigen`),
  effect: "read",
  input: () => z.object({ path: pathTo("An .ipynb file"), offset: skipping("Cells"), limit: mostOf("cells") }),
  examples: [
    {
      title: "Read an analysis",
      args: { path: "analysis.ipynb" },
      expect: "Numbered cells with their outputs as text.",
    },
  ],
  run: async (args, context) => (await import("../notebooks/read.ts")).readNotebook(args, context),
  nextSteps: ({ nextOffset }) => [
    nextOffset !== undefined && { why: "Read the next cells.", args: { offset: nextOffset } },
  ],
});

export const editNotebook = defineCommand({
  ...WORKSPACE,
  name: "editNotebook",
  toolName: "edit_notebook",
  summary: "Replace, insert or delete one cell of a Jupyter notebook; a changed cell loses its outputs.",
  tags: ["notebook", "jupyter", "edit"],
  useCases: ["Fix a cell", "Add an explanation"],
  related: ["readNotebook"],
  intents:
    phrases(`edit a notebook cell | insert a cell into the notebook | delete a jupyter cell | change the code in an ipynb file
    add a markdown cell | append a cell | turn a code cell into markdown | fix the failing notebook cell | replace a cell's source
    add a heading to the notebook | Notebook-Zelle ändern | Zelle ins Notebook einfügen`),
  effect: "write-file",
  input: () =>
    z.object({
      path: pathTo("An .ipynb file"),
      cell: z.int().min(0).optional().describe("Its number, from 0; insert puts the new cell there, or else last"),
      mode: z.enum(["replace", "insert", "delete"]).default("replace").describe("What to do"),
      source: z.string().optional().describe("The cell's new text"),
      cellType: z.enum(["code", "markdown", "raw"]).optional().describe("Default: as it is, or code for a new cell"),
      expectedHash: expectedHash(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Add a title",
      args: { path: "analysis.ipynb", cell: 0, mode: "insert", cellType: "markdown", source: "# Sales" },
      expect: "The diff and the new hash.",
    },
  ],
  run: async (args, context) => (await import("../notebooks/edit.ts")).editNotebook(args, context),
});

export const think = defineCommand({
  ...WORKSPACE,
  name: "think",
  toolName: "think",
  summary: "Write down a thought or a plan; it changes nothing and is not kept.",
  tags: ["thought"],
  useCases: ["Order the steps of a change", "Weigh two approaches"],
  related: ["projectAnalyze"],
  intents:
    phrases(`think it through | note a thought | scratchpad | reason step by step | reflect before acting | weigh the options
    think aloud | brainstorm | jot down my reasoning | pause and consider | nachdenken | Gedanken notieren`),
  effect: "read",
  input: () => z.object({ thought: z.string().min(1).describe("The thought") }),
  examples: [
    {
      title: "Order the steps",
      args: { thought: "Rename the entity first, then its projections." },
      expect: "An acknowledgement.",
    },
  ],
  run: () => ({ noted: true }),
});
