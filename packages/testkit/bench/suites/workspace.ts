import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MAIN, temporaryFolder } from "../../src/index.ts";
import { elapsed, ms, printTable, timed } from "../measure.ts";
import { type Peers, type StdioServer, startStdio } from "../servers.ts";

/** A real tree that no .gitignore thins out, such as a node_modules folder: BENCH_TREE, or else this repository's. */
const TREE = realpathSync(
  process.env.BENCH_TREE ?? fileURLToPath(new URL("../../../../node_modules/.pnpm", import.meta.url)),
);
const [CHUNKS, CHUNKS_A_FILE, DIMENSIONS] = [100_000, 100, 768];

const start = (flags: string[], cwd: string, env = {}): Promise<StdioServer> =>
  startStdio([MAIN, "--toolsets", "workspace", ...flags], env, cwd);

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? filesIn(join(folder, each.name)) : each.isFile() ? join(folder, each.name) : [],
  );
}

async function searches(ours: StdioServer): Promise<void> {
  const { rgPath } = await import(pathToFileURL(createRequire(MAIN).resolve("@vscode/ripgrep")).href);
  const rows = [];
  for (const pattern of ["createSecureContext", "class \\w+Pool\\b", "no such text anywhere"]) {
    const flags = ["--hidden", "--no-ignore-parent", "--line-number", "--max-columns=400", pattern, TREE];
    const bare = await timed(7, () => new Promise((done) => execFile(rgPath, flags, { maxBuffer: 2 ** 28 }, done)));
    const search = (): Promise<string> => ours.call("search_content", { pattern, limit: 10_000 });
    const time = await timed(7, search);
    rows.push([
      `\`${pattern}\``,
      JSON.parse(await search()).matches.length,
      ms(bare),
      ms(time),
      (time / bare).toFixed(2),
    ]);
  }
  printTable("search_content", ["pattern", "matches", "ripgrep", "hana-mcp", "ratio"], rows);
}

/** Returns how many entries it has listed. */
async function wholeTree(ours: StdioServer): Promise<number> {
  for (let offset = 0; ; ) {
    const { entries, truncated } = JSON.parse(await ours.call("directory_tree", { offset, limit: 1_000_000 }));
    offset += entries.length;
    if (!truncated) return offset;
  }
}

async function reads(ours: StdioServer, peer: StdioServer | undefined, files: string[]): Promise<void> {
  const paths = files
    .filter((path) => path.endsWith(".js"))
    .filter((path, at) => at % 10 === 0 && readFileSync(path).length < 16_000)
    .slice(0, 20);
  const row = async (
    name: string,
    runs: number,
    mine: () => unknown,
    tool: string,
    args: object,
  ): Promise<string[]> => [
    name,
    ms(peer && (await timed(runs, () => peer.call(tool, args), Math.ceil(runs / 2)))),
    ms(await timed(runs, mine, Math.ceil(runs / 2))),
  ];
  printTable(
    "Reads and trees",
    ["call", "server-filesystem", "hana-mcp"],
    [
      await row("one file", 400, () => ours.call("read_files", { paths: [paths[0]] }), "read_text_file", {
        path: paths[0],
      }),
      await row(
        `${paths.length} files`,
        100,
        () => ours.call("read_files", { paths, limit: 10_000 }),
        "read_multiple_files",
        { paths },
      ),
      await row(`the whole tree (${await wholeTree(ours)} entries)`, 3, () => wholeTree(ours), "directory_tree", {
        path: TREE,
      }),
    ],
  );
}

/** Words are drawn by Zipf's law. Vectors are random: this measures time, not relevance. */
async function index(): Promise<void> {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const chunk = (): string =>
    `${Array.from({ length: 180 }, () => `w${Math.floor(50_000 ** random())}`).join(" ")}\n\n`;
  using folder = temporaryFolder();
  using data = temporaryFolder();
  for (let file = 0; file < CHUNKS / CHUNKS_A_FILE; file++)
    folder.write(`d${file % 10}/${file}.md`, Array.from({ length: CHUNKS_A_FILE }, chunk).join(""));
  const endpoint = createServer((request, response) => {
    void json(request).then((body) => {
      const embedding = (): number[] => Array.from({ length: DIMENSIONS }, () => Math.round(random() * 200 - 100));
      response.end(
        JSON.stringify({
          data: (body as { input: string[] }).input.map((_, index) => ({ index, embedding: embedding() })),
        }),
      );
    });
  }).listen(0, "127.0.0.1");
  await once(endpoint, "listening");
  const env = { XDG_DATA_HOME: data.path };
  await using hybrid = await start(
    ["--embedding-url", `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}`, "--embedding-model", "random"],
    folder.path,
    env,
  );
  await using words = await start([], folder.path, env);
  let chunks = 0;
  const first = await elapsed(async () => ({ chunks } = JSON.parse(await hybrid.call("vector_index"))));
  const rows = [
    ["indexing", "", ms(first)],
    ["indexing again", "", ms(await elapsed(() => hybrid.call("vector_index")))],
  ];
  const queries = {
    "rare and common words": { query: "w1 w3 w700 w4000 w20000" },
    "only common words": { query: "w20 w30" },
    "a word that is in every chunk": { query: "w1" },
    "in a tenth of the files": { query: "w1 w700 w4000", path: "d3" },
    "containing a common text": { query: "w1 w700 w4000", contains: "w90 " },
    "containing a rare text": { query: "w1 w700 w4000", contains: "w9000 " },
  };
  for (const [name, args] of Object.entries(queries))
    rows.push([
      name,
      ms(await timed(9, () => words.call("vector_search", args))),
      ms(await timed(9, () => hybrid.call("vector_search", args))),
    ]);
  endpoint.close().closeAllConnections();
  printTable(`An index of ${chunks} chunks`, ["call", "full text", `hybrid, ${DIMENSIONS} dimensions`], rows);
}

export async function run({ "server-filesystem": entry }: Peers): Promise<void> {
  const files = filesIn(TREE);
  console.log(`\nThe tree has ${files.length} files.`);
  await using ours = await start([], TREE);
  await using peer = entry ? await startStdio([entry, TREE]) : undefined;
  await searches(ours);
  await reads(ours, peer, files);
  await index();
}
