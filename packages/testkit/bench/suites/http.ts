import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { clientOver, columnOf, startSandbox, until } from "../../src/index.ts";
import { type HttpServer, NGINX, startHanaMcpServerOnHttp, startNginx, startOursOnHttp } from "../http-servers.ts";
import { elapsed, memoryMb, printTable } from "../measure.ts";
import type { Peers } from "../servers.ts";

const CALLERS = 50;
const OUR_TOOL = "hana_query_simple";

const queryOf = (n: number): string => `SELECT ID, NAME, PRICE FROM SALES.PRODUCTS WHERE ID = ${1 + (n % 200)}`;

/** Calls a second, with all callers at work until `most` calls are made or the time is up. */
async function load(server: HttpServer, tool: string, most: number, seconds: number): Promise<number> {
  let made = 0;
  const deadline = Date.now() + seconds * 1000;
  const caller = async (): Promise<void> => {
    while (made < most && Date.now() < deadline) await server.call(tool, { query: queryOf(made++) });
  };
  const time = await elapsed(() => Promise.all(Array.from({ length: CALLERS }, caller)));
  return (made * 1000) / time;
}

async function rate(starting: Promise<HttpServer>, tool: string): Promise<number> {
  await using server = await starting;
  await load(server, tool, 6000, 5);
  return await load(server, tool, 30_000, 5);
}

async function throughput(peer: string | undefined): Promise<void> {
  const rows: string[][] = [];
  for (const latency of [0, 20]) {
    await using hana = await startSandbox([], { latency });
    const theirs = peer ? await rate(startHanaMcpServerOnHttp(peer, hana.connection), "hana_execute_query") : undefined;
    const ours = await rate(startOursOnHttp(hana.connection), OUR_TOOL);
    const ratio = theirs ? `${(ours / theirs).toFixed(1)}×` : "";
    rows.push([latency ? `${latency} ms away` : "on loopback", theirs?.toFixed(0) ?? "", ours.toFixed(0), ratio]);
  }
  printTable(
    `Queries a second over HTTP, ${CALLERS} callers`,
    ["database", "hana-mcp-server", "hana-mcp", "ratio"],
    rows,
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
  await load(server, OUR_TOOL, 20_000, 120);
  await openAndCloseStreams(server, 100);
  note("warm");
  const made = (): Promise<number> => metric(server, 'hana_mcp_calls_total{outcome="ok"}');
  const warm = await made();
  for (let part = 0; part < 4; part++) {
    await load(server, OUR_TOOL, 25_000, 120);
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
