import { readFileSync } from "node:fs";
import { type Command, defineCommand } from "@hana-mcp/command";
import { createHana, type Hana } from "@hana-mcp/runtime";
import * as z from "zod";
import { MAIN, sharedPath, temporaryFolder } from "../../src/index.ts";
import { elapsed, median, memoryMb, ms, printTable, timed } from "../measure.ts";
import { type Peers, startStdio } from "../servers.ts";

// GUIDANCE_INTENTS and GUIDANCE_DOC_QUERIES name other cases: JSON lines of a text and `accept`, its right answers.
// GUIDANCE_DOCS names the folder that the queries search. GUIDANCE_MISSES=1 prints what was not answered first.
const { GUIDANCE_INTENTS, GUIDANCE_DOC_QUERIES, GUIDANCE_DOCS, GUIDANCE_MISSES } = process.env;

interface Case {
  text: string;
  accept: string[];
}

interface Answered extends Case {
  answers: string[];
  isHigh?: boolean;
}

const FOLDS = 16;
const LARGE_CATALOG = 500;

function casesIn(file: string): Case[] {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).map(({ intent, query, accept }) => ({ text: intent ?? query, accept }));
}

const isAmong = (first: number) => (each: Answered) =>
  each.answers.slice(0, first).some((id) => each.accept.includes(id));

function share(all: readonly Answered[], holds: (each: Answered) => unknown): string {
  return all.length ? `${Math.round((100 * all.filter(holds).length) / all.length)}% of ${all.length}` : "";
}

function printMisses(all: readonly Answered[]): void {
  const missed = all.filter((each) => (each.accept.length ? !isAmong(1)(each) : each.answers.length));
  for (const { text, accept, answers } of GUIDANCE_MISSES ? missed : [])
    console.log(`${text}\n  wanted ${accept.join(", ") || "nothing"}; got ${answers.join(", ") || "nothing"}`);
}

async function recommended(hana: Hana, cases: readonly Case[]): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (const each of cases) {
    const { recommendations } = await hana.run("recommend", { intent: each.text, limit: 3 });
    const isHigh = recommendations[0]?.confidence === "high";
    answered.push({ ...each, answers: recommendations.map(({ command }) => command), isHigh });
  }
  return answered;
}

/** Each intent of the catalog, put to a catalog that lacks it. */
async function leftOut({ catalog }: Hana): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const hana = createHana({ env: {} });
    const cases = catalog.commands.flatMap(({ name, intents = [] }) =>
      intents.filter((_, at) => at % FOLDS === fold).map((text) => ({ text, accept: [name] })),
    );
    const thinned = (command: Command): Command => ({
      ...command,
      intents: command.intents?.filter((_, at) => at % FOLDS !== fold),
    });
    Object.assign(hana.catalog, { commands: catalog.commands.map(thinned) });
    answered.push(...(await recommended(hana, cases)));
  }
  return answered;
}

async function recommendedByHanaCli(entry: string, cases: readonly Case[]): Promise<Answered[]> {
  await using server = await startStdio([entry]);
  const answered: Answered[] = [];
  for (const each of cases) {
    const text = await server.call("hana_recommend", { intent: each.text, limit: 3 });
    const answers = [...text.matchAll(/"command": ?"(?:hana_)?(\w+)"/g)].map(([, name]) => name!);
    answered.push({ ...each, answers, isHigh: /"confidence": ?"(\w+)"/.exec(text)?.[1] === "high" });
  }
  return answered;
}

function rankingRow(label: string, all: readonly Answered[]): string[] {
  const [inScope, outOfScope] = [all.filter(({ accept }) => accept.length), all.filter(({ accept }) => !accept.length)];
  return [
    label,
    share(inScope, isAmong(1)),
    share(inScope, isAmong(3)),
    share(
      all.filter(({ isHigh }) => isHigh),
      isAmong(1),
    ),
    share(outOfScope, ({ isHigh }) => !isHigh),
    share(outOfScope, ({ answers }) => !answers.length),
  ];
}

/** Copies of the built-in commands, so that every word of a request has more to match. */
function padding({ catalog: { commands } }: Hana): Command[] {
  return Array.from({ length: LARGE_CATALOG - commands.length }, (_, at) => {
    const { name, summary, category, tags, intents, useCases } = commands[at % commands.length]!;
    const rest = { effect: "read", input: z.object({}), examples: [], run: () => ({}) } as const;
    return defineCommand({ name: `${name}Copy${at}`, summary, category, tags, intents, useCases, ...rest }) as Command;
  });
}

async function memory(): Promise<string> {
  await using server = await startStdio([MAIN]);
  await server.call("hana_search", { query: "load a csv file" });
  const afterSearch = memoryMb(server.pid);
  await server.call("hana_recommend", { intent: "who holds the lock" });
  return `${afterSearch.toFixed(0)} MB; ${memoryMb(server.pid).toFixed(0)} MB`;
}

async function searching(docs: string, cases: readonly Case[], commands: Command[]): Promise<string[][]> {
  using home = temporaryFolder();
  const firstSearch = async (flags: string[]): Promise<number> => {
    await using server = await startStdio([MAIN, ...flags], { XDG_CACHE_HOME: home.path });
    return await elapsed(() => server.call("hana_search", { query: "table" }));
  };
  const [indexed, plain, cached] = [await firstSearch(["--docs", docs]), [] as number[], [] as number[]];
  for (let run = 0; run < 5; run++) {
    plain.push(await firstSearch([]));
    cached.push(await firstSearch(["--docs", docs]));
  }
  const options = { docs: [docs], env: { XDG_CACHE_HOME: home.path } };
  const [hana, large] = [createHana(options), createHana({ ...options, commands })];
  const rows: string[][] = [];
  for (const scope of ["docs", "all"] as const) {
    const answered: Answered[] = [];
    for (const each of cases) {
      const { results } = await hana.run("search", { query: each.text, scope, limit: 5 });
      answered.push({ ...each, answers: results.map(({ id }) => id) });
    }
    printMisses(answered);
    rows.push([
      `search in ${scope}: first; in the first five`,
      `${share(answered, isAmong(1))}; ${share(answered, isAmong(5))}`,
    ]);
  }
  const search = (run: number): unknown => large.callTool("hana_search", { query: cases[run % cases.length]!.text });
  return [
    ...rows,
    [`a search, with the folder and ${LARGE_CATALOG} commands`, ms(await timed(cases.length * 3, search))],
    ["a new server's first search", ms(median(plain))],
    ["the same with the folder, cached; not yet indexed", `${ms(median(cached))}; ${ms(indexed)}`],
  ];
}

export async function run(peers: Peers): Promise<void> {
  const hana = createHana({ env: {} });
  const commands = padding(hana);
  const intentsFile = GUIDANCE_INTENTS ?? sharedPath("cases/intents.jsonl");
  const queriesFile = GUIDANCE_DOC_QUERIES ?? sharedPath("cases/doc-queries.jsonl");
  const docs = GUIDANCE_DOCS ?? sharedPath("sap-reference/docs");

  const [cases, own] = [intentsFile ? casesIn(intentsFile) : [], await leftOut(hana)];
  const ours = await recommended(hana, cases);
  printMisses(ours);
  const cli = peers["hana-cli"];
  printTable(
    "Recommendations",
    ["", "first", "in the first three", "`high` is right", "out of scope: no `high`", "out of scope: nothing fits"],
    [
      ...(cli ? [rankingRow("hana-cli", await recommendedByHanaCli(cli, cases))] : []),
      rankingRow("hana-mcp", ours),
      rankingRow("hana-mcp, each of its own intents left out", own),
    ],
  );

  const [large, asked] = [createHana({ env: {}, commands }), cases.length ? cases : own];
  const recommend = (at: number): unknown =>
    large.callTool("hana_recommend", { intent: asked[at % asked.length]!.text });
  printTable(
    "Search, time and memory",
    ["", "hana-mcp"],
    [
      [`a recommendation among ${LARGE_CATALOG} commands`, ms(await timed(400, recommend, 20))],
      ...(docs && queriesFile ? await searching(docs, casesIn(queriesFile), commands) : []),
      ["memory after a search; after a recommendation too", await memory()],
    ],
  );
}
