import type { Login } from "@hana-mcp/sandbox";
import { startSandbox } from "../../src/index.ts";
import { elapsed, median, memoryMb, ms, printTable } from "../measure.ts";
import { hanaCliVariables, hanaVariables, type Peers, type StdioServer, startOurs, startStdio } from "../servers.ts";

interface Contender {
  name: string;
  start(login: Login): Promise<StdioServer>;
  query(text: string, rows?: number): [tool: string, args: object];
  tables: [tool: string, args: object];
  describe: [tool: string, args: object];
  /** It starts a process per call and cuts long results, so it gets few runs and no large ones. */
  slow?: boolean;
}

const ours = (name: string, flags: string[]): Contender => ({
  name,
  start: (login) => startOurs(login, flags),
  query: (query, limit) => ["hana_query_simple", { query, limit }],
  tables: ["hana_tables", { schema: "SALES" }],
  describe: ["hana_inspect_table", { schema: "SALES", table: "ORDERS" }],
});

function contenders({ "hana-cli": cli, "hana-mcp-server": server }: Peers): Contender[] {
  const all: (Contender | "" | undefined)[] = [
    cli && {
      ...ours("hana-cli", []),
      start: (login) => startStdio([cli], hanaCliVariables(login)),
      query: (query) => ["hana_query_simple", { query }],
      slow: true,
    },
    server && {
      name: "hana-mcp-server",
      start: (login) => startStdio([server], hanaVariables(login)),
      query: (query) => ["hana_execute_query", { query }],
      tables: ["hana_list_tables", { schema_name: "SALES" }],
      describe: ["hana_describe_table", { schema_name: "SALES", table_name: "ORDERS" }],
    },
    ours("hana-mcp", []),
    ours("hana-mcp on hdb", ["--driver", "hdb"]),
  ];
  return all.filter((contender) => typeof contender === "object");
}

const small = (run: number): string =>
  `SELECT ID, NAME, PRICE FROM SALES.PRODUCTS WHERE ID = ${1 + (run % 200)} AND ${run} >= 0`;
const SLOW_RUNS = 6;
const LARGE = "SELECT * FROM SALES.ORDERS WHERE ID <= 5000";

type Row = [label: string, ...cells: string[]];

/** The median of each, taking turns, so that other work on the machine falls on all alike. */
async function inTurns(all: Contender[], runs: number, work: (at: number, run: number) => unknown): Promise<number[]> {
  const times = all.map((): number[] => []);
  const warmUps = Math.max(2, Math.floor(runs / 4));
  for (let run = 0; run < warmUps + runs; run++)
    for (const [at, { slow }] of all.entries())
      if (!slow || run < SLOW_RUNS) {
        const time = await elapsed(() => work(at, run));
        if (run >= (slow ? 1 : warmUps)) times[at]!.push(time);
      }
  return times.map(median);
}

async function startUp(all: Contender[], login: Login): Promise<Row[]> {
  const [started, memory, bytes] = [all.map((): number[] => []), all.map((): number[] => []), all.map(() => 0)];
  await inTurns(all, 25, async (at) => {
    const start = performance.now();
    await using server = await all[at]!.start(login);
    bytes[at] = (await server.request("tools/list")).bytes;
    started[at]!.push(performance.now() - start);
    memory[at]!.push(memoryMb(server.pid));
  });
  return [
    ["start to `tools/list`", ...started.map((times) => ms(median(times)))],
    ["idle memory", ...memory.map((sizes) => `${median(sizes).toFixed(0)} MB`)],
    ["`tools/list`", ...bytes.map((size) => `${(size / 1000).toFixed(1)} kB`)],
  ];
}

async function withServers(
  all: Contender[],
  login: Login,
  work: (servers: StdioServer[]) => Promise<Row[]>,
): Promise<Row[]> {
  const servers = await Promise.all(all.map((each) => each.start(login)));
  return work(servers).finally(() => Promise.all(servers.map((server) => server[Symbol.asyncDispose]())));
}

function distant(all: Contender[], login: Login): Promise<Row[]> {
  return withServers(all, login, async (servers) => {
    const row = async (label: string, call: (each: Contender, run: number) => [string, object]): Promise<Row> => [
      `50 ms away: ${label}`,
      ...(await inTurns(all, 11, (at, run) => servers[at]!.call(...call(all[at]!, run)))).map(ms),
    ];
    const twenty = (at: number, run: number): unknown =>
      all[at]!.slow ||
      Promise.all(
        Array.from({ length: 20 }, (_, n) => servers[at]!.call(...all[at]!.query(small(100 + run * 20 + n)))),
      );
    return [
      await row("a new small query", (each, run) => each.query(small(run))),
      await row("a repeated query", (each) => each.query(small(0))),
      await row("90 rows, repeated", (each) => each.query("SELECT * FROM SALES.ORDERS WHERE ID <= 90")),
      await row("list tables", (each) => each.tables),
      await row("describe a table", (each) => each.describe),
      [
        "50 ms away: 20 at once, warm",
        ...(await inTurns(all, 5, twenty)).map((time, at) => (all[at]!.slow ? "" : ms(time))),
      ],
    ];
  });
}

function loopback(all: Contender[], login: Login): Promise<Row[]> {
  return withServers(all, login, async (servers) => {
    const fresh = await inTurns(all, 1200, (at, run) => servers[at]!.call(...all[at]!.query(small(run))));
    const bytes = all.map(() => 0);
    const large = await inTurns(all, 41, async (at) => {
      const [name, args] = all[at]!.query(LARGE, 5000);
      if (!all[at]!.slow) bytes[at] = (await servers[at]!.request("tools/call", { name, arguments: args })).bytes;
    });
    return [
      ["loopback: a new small query", ...fresh.map(ms)],
      [
        "loopback: 5,000 rows",
        ...large.map((time, at) => (all[at]!.slow ? "cut short" : `${ms(time)}, ${(bytes[at]! / 1e6).toFixed(2)} MB`)),
      ],
    ];
  });
}

export async function run(peers: Peers): Promise<void> {
  await using near = await startSandbox();
  await using far = await startSandbox([], { latency: 50 });
  const all = contenders(peers);
  const rows = [
    ...(await startUp(all, near.connection)),
    ...(await distant(all, far.connection)),
    ...(await loopback(all, near.connection)),
  ];
  printTable("Start-up and queries over stdio", ["", ...all.map(({ name }) => name)], rows);
}
