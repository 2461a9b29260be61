import type { Login } from "@hana-mcp/sandbox";
import { startSandbox } from "../../src/index.ts";
import { median, memoryMb, ms, printTable, timed } from "../measure.ts";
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
const LARGE = "SELECT * FROM SALES.ORDERS WHERE ID <= 5000";

async function startUp(contender: Contender, login: Login): Promise<Record<string, string>> {
  const [times, memory]: [number[], number[]] = [[], []];
  let bytes = 0;
  for (let run = 0; run < (contender.slow ? 5 : 21); run++) {
    const start = performance.now();
    await using server = await contender.start(login);
    ({ bytes } = await server.request("tools/list"));
    times.push(performance.now() - start);
    memory.push(memoryMb(server.pid));
  }
  return {
    "start to `tools/list`": ms(median(times)),
    "idle memory": `${median(memory).toFixed(0)} MB`,
    "`tools/list`": `${(bytes / 1000).toFixed(1)} kB`,
  };
}

async function distant(contender: Contender, login: Login): Promise<Record<string, string>> {
  await using server = await contender.start(login);
  const runs = contender.slow ? 3 : 15;
  const fresh = await timed(runs, (run) => server.call(...contender.query(small(run))));
  const repeated = await timed(runs, () => server.call(...contender.query(small(0))));
  const page = await timed(runs, () => server.call(...contender.query("SELECT * FROM SALES.ORDERS WHERE ID <= 90")));
  const tables = await timed(runs, () => server.call(...contender.tables));
  const described = await timed(runs, () => server.call(...contender.describe));
  const twenty = (run: number): Promise<unknown> =>
    Promise.all(Array.from({ length: 20 }, (_, at) => server.call(...contender.query(small(100 + run * 20 + at)))));
  return {
    "50 ms away: a new small query": ms(fresh),
    "50 ms away: a repeated query": ms(repeated),
    "50 ms away: 90 rows, repeated": ms(page),
    "50 ms away: list tables": ms(tables),
    "50 ms away: describe a table": ms(described),
    "50 ms away: 20 at once, warm": contender.slow ? "" : ms(await timed(5, twenty)),
  };
}

async function loopback(contender: Contender, login: Login): Promise<Record<string, string>> {
  await using server = await contender.start(login);
  const fresh = await timed(
    contender.slow ? 5 : 1000,
    (run) => server.call(...contender.query(small(run))),
    contender.slow ? 1 : 300,
  );
  if (contender.slow) return { "loopback: a new small query": ms(fresh), "loopback: 5,000 rows": "cut short" };
  const [name, args] = contender.query(LARGE, 5000);
  const large = await timed(31, () => server.call(name, args), 10);
  const { bytes } = await server.request("tools/call", { name, arguments: args });
  return {
    "loopback: a new small query": ms(fresh),
    "loopback: 5,000 rows": `${ms(large)}, ${(bytes / 1e6).toFixed(2)} MB`,
  };
}

export async function run(peers: Peers): Promise<void> {
  await using near = await startSandbox();
  await using far = await startSandbox([], { latency: 50 });
  const all = contenders(peers);
  const columns: Record<string, string>[] = [];
  for (const each of all)
    columns.push({
      ...(await startUp(each, near.connection)),
      ...(await distant(each, far.connection)),
      ...(await loopback(each, near.connection)),
    });
  const rows = Object.keys(columns[0]!).map((label) => [label, ...columns.map((column) => column[label] ?? "")]);
  printTable("Start-up and queries over stdio", ["", ...all.map(({ name }) => name)], rows);
}
