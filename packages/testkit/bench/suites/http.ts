import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { clientOver, columnOf, startSandbox, until } from "../../src/index.ts";
import { type HttpServer, NGINX, startHanaMcpServerOnHttp, startNginx, startOursOnHttp } from "../http-servers.ts";
import { elapsed, median, memoryMb, printTable } from "../measure.ts";
import type { Peers } from "../servers.ts";

const CALLERS = 50;
const OUR_TOOL = "hana_query_simple";

type Query = (call: number) => string;

/** On loopback the sandbox is the slowest part, so the lightest query shows most of the servers themselves. */
const trivial: Query = () => "SELECT 1 FROM DUMMY";
const byKey: Query = (call) => `SELECT ID, NAME, PRICE FROM SALES.PRODUCTS WHERE ID = ${1 + (call % 200)}`;

/** Calls a second, with all callers at work until `most` calls are made or the time is up. */
async function load(server: HttpServer, tool: string, query: Query, most: number, seconds: number): Promise<number> {
  let made = 0;
  const deadline = Date.now() + seconds * 1000;
  const caller = async (): Promise<void> => {
    while (made < most && Date.now() < deadline) await server.call(tool, { query: query(made++) });
  };
  const time = await elapsed(() => Promise.all(Array.from({ length: CALLERS }, caller)));
  return (made * 1000) / time;
}

async function rates(peer: string | undefined, latency: number, query: Query): Promise<string[]> {
  await using hana = await startSandbox([], { latency });
  await using theirServer = peer ? await startHanaMcpServerOnHttp(peer, hana.connection) : undefined;
  await using ourServer = await startOursOnHttp(hana.connection);
  const [theirRounds, ourRounds]: [number[], number[]] = [[], []];
  // They take turns, so that other work on the machine falls on both. The first two rounds warm them up.
  for (let round = 0; round < 5; round++) {
    if (theirServer) theirRounds.push(await load(theirServer, "hana_execute_query", query, 10_000, 1.5));
    ourRounds.push(await load(ourServer, OUR_TOOL, query, 10_000, 1.5));
  }
  const [theirs, ours] = [median(theirRounds.slice(2)), median(ourRounds.slice(2))];
  return peer ? [theirs.toFixed(0), ours.toFixed(0), `${(ours / theirs).toFixed(1)}×`] : ["", ours.toFixed(0), ""];
}

async function throughput(peer: string | undefined): Promise<void> {
  printTable(
    `Queries a second over HTTP, ${CALLERS} callers`,
    ["query", "hana-mcp-server", "hana-mcp", "ratio"],
    [
      ["from DUMMY, on loopback", ...(await rates(peer, 0, trivial))],
      ["one row by key, on loopback", ...(await rates(peer, 0, byKey))],
      ["one row by key, 20 ms away", ...(await rates(peer, 20, byKey))],
    ],
  );
}

async function metric({ url }: HttpServer, name: string): Promise<number> {
  const lines = (await (await fetch(new URL("/metrics", url))).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}

async function openAndCloseStreams(server: HttpServer, count: number): Promise<void> {
  for (let done = 0; done < count; done++) {
    const reader = (await fetch(new URL("/sse", server.url))).body!.getReader();
    await reader.read();
    await reader.cancel();
  }
  await until(async () => (await metric(server, "hana_mcp_open_streams")) === 0);
}

async function memory(): Promise<void> {
  await using hana = await startSandbox();
  await using server = await startOursOnHttp(hana.connection);
  const rows: string[][] = [];
  const note = (when: string): unknown => rows.push([when, memoryMb(server.pid).toFixed(0)]);
  note("start");
  await load(server, OUR_TOOL, byKey, 20_000, 120);
  await openAndCloseStreams(server, 100);
  note("warm");
  const made = (): Promise<number> => metric(server, 'hana_mcp_calls_total{outcome="ok"}');
  const warm = await made();
  for (let part = 0; part < 4; part++) {
    await load(server, OUR_TOOL, byKey, 25_000, 120);
    note(`${(await made()) - warm} calls`);
  }
  await openAndCloseStreams(server, 1000);
  note("1000 streams opened and closed");
  printTable("Memory of the HTTP server", ["after", "resident MB"], rows);
}

async function replicas(): Promise<void> {
  if (!NGINX) return console.log("\nnginx is not installed, so paging through two replicas is skipped.");
  await using hana = await startSandbox();
  await using first = await startOursOnHttp(hana.connection);
  await using second = await startOursOnHttp(hana.connection);
  await using nginx = await startNginx([first, second]);
  await using client = await clientOver(new StreamableHTTPClientTransport(new URL(nginx.url)));
  const query = "SELECT ID FROM SALES.ORDERS WHERE ID <= 2000 ORDER BY ID";
  const ids: unknown[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.call(OUR_TOOL, { query, cursor });
    ids.push(...columnOf(page, "ID"));
    cursor = page.cursor;
  } while (cursor);
  const pages = await Promise.all([first, second].map((each) => metric(each, 'hana_mcp_calls_total{outcome="ok"}')));
  if (ids.join() !== (await hana.sql(query)).join() || pages.includes(0))
    throw new Error(`Paging through two replicas gave ${ids.length} rows, in ${pages.join(" and ")} pages.`);
  const header = ["rows, each once and in order", "pages from the first", "pages from the second"];
  printTable("One client's paging through two replicas behind nginx", header, [[ids.length, ...pages]]);
}

export async function run(peers: Peers): Promise<void> {
  await throughput(peers["hana-mcp-server"]);
  await replicas();
  await memory();
}
