import { execFile } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Login } from "@hana-mcp/sandbox";
import { type Folder, type Json, MAIN, startSandbox, type TestSandbox, temporaryFolder } from "../../src/index.ts";
import { elapsed, median, ms, peakMemoryMb, printTable } from "../measure.ts";
import { hanaCliVariables, hanaVariables, type Peers, type StdioServer, startOurs } from "../servers.ts";

const [SMALL, LARGE] = [100_000, 1_000_000];
const EXTENSIONS = ["csv", "xlsx", "json", "jsonl", "parquet"];
const RUNS = 5;
/** A program that takes longer is stopped. */
const PATIENCE_MS = 60_000;
const COLUMNS =
  "(ID INTEGER, CUSTOMER_ID INTEGER, ORDER_DATE DATE, STATUS NVARCHAR(10), TOTAL DECIMAL(12,2), NOTE NVARCHAR(40))";

const tableOf = (rows: number): string[] => [
  `CREATE TABLE SALES.ROWS_${rows} ${COLUMNS}`,
  `INSERT INTO SALES.ROWS_${rows}
   SELECT N, MOD(N * 7, 5000), ADD_DAYS(TO_DATE('2020-01-01'), MOD(N, 2000)), MAP(MOD(N, 3), 0, 'OPEN', 1, 'PAID', 'SHIPPED'), MOD(N, 99991) * 1.25, 'Note ' || N
   FROM (SELECT TO_INTEGER(ELEMENT_NUMBER) AS N FROM SERIES_GENERATE_INTEGER(1, 0, ${rows}))`,
];

/** The median time of a load into an emptied table, which must then hold every row. */
async function timedLoad(hana: TestSandbox, rows: number, runs: number, load: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await hana.sql("TRUNCATE TABLE SALES.TARGET");
    times.push(await elapsed(load));
    const [[count]] = (await hana.sql("SELECT COUNT(*) FROM SALES.TARGET")) as [[number]];
    if (count !== rows) throw new Error(`${count} of ${rows} rows were loaded.`);
  }
  return median(times);
}

async function timedRuns(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await elapsed(work));
  return median(times);
}

async function apply(server: StdioServer, command: string, args: object): Promise<void> {
  let { job, state } = JSON.parse(await server.call("hana_apply", { command, args }));
  while (state === "running")
    ({ state } = JSON.parse(await server.call("hana_execute", { command: "jobStatus", args: { job } })));
  if (job && state !== "done") throw new Error(`${command} ended as ${state}.`);
}

/** `hdb` reading rows and dropping them, and `@sap/hana-client` sending rows that are in memory. */
async function bareDrivers(hana: TestSandbox): Promise<[number, number]> {
  const require = createRequire(new URL("../../../connection/package.json", import.meta.url));
  const call = (object: Json, method: string, ...args: unknown[]): Promise<Json> =>
    promisify(object[method]).apply(object, args);
  const { host, port, user, password } = hana.connection;
  const reader = require("hdb").createClient({ host, port, user, password, dataFormatSupport: 9, packetSize: 2 ** 20 });
  await call(reader, "connect");
  let rows: unknown[] = [];
  const read = await timedRuns(
    RUNS,
    async () =>
      (rows = await call(reader, "exec", `SELECT * FROM SALES.ROWS_${SMALL}`, { rowsAsArray: true, fetchSize: 8192 })),
  );
  reader.close();

  const writer = require("@sap/hana-client").createConnection();
  await call(writer, "connect", { host, port, user, password, encrypt: false });
  writer.setAutoCommit(false);
  const statement = await call(writer, "prepare", "INSERT INTO SALES.TARGET VALUES (?, ?, ?, ?, ?, ?)");
  const written = await timedLoad(hana, SMALL, RUNS, async () => {
    for (let at = 0; at < rows.length; at += 10_000) await call(statement, "execBatch", rows.slice(at, at + 10_000));
    await call(writer, "commit");
  });
  await call(writer, "disconnect");
  return [read, written];
}

async function againstPeers(hana: TestSandbox, folder: Folder, peers: Peers): Promise<void> {
  const login: Login = hana.connection;
  const table = `ROWS_${SMALL}`;
  using home = temporaryFolder();
  const program = async (entry: string[], variables: object, importing: string[]): Promise<[number, number]> => {
    const env = { PATH: process.env.PATH, HOME: home.path, ...variables };
    const run =
      (...args: string[]) =>
      () =>
        promisify(execFile)(process.execPath, [...entry, ...args, "--schema", "SALES"], {
          cwd: folder.path,
          env,
          timeout: PATIENCE_MS,
        });
    return [
      await timedRuns(RUNS, () => {
        rmSync(join(folder.path, "rows.csv"), { force: true });
        return run("export", "--table", table, "--output", "rows.csv")();
      }),
      await timedLoad(
        hana,
        SMALL,
        RUNS,
        run("import", "--table", "TARGET", "--filename", "rows.csv", ...importing),
      ).catch((error) => (error.killed ? Infinity : Promise.reject(error))),
    ];
  };
  const times: [string, [number, number]][] = [];
  const cli = peers["hana-cli"];
  if (cli)
    times.push([
      "hana-cli, whole command",
      await program([join(cli, "../../../bin/cli.js")], hanaCliVariables(login), []),
    ]);
  times.push(["hana-mcp run, whole command", await program([MAIN, "run"], hanaVariables(login), ["--allow-write"])]);
  await using server = await startOurs(login, ["--allow-write"], folder.path);
  times.push([
    "hana-mcp, one call",
    [
      await timedRuns(RUNS, () => apply(server, "export", { table, output: "rows.csv", overwrite: true })),
      await timedLoad(hana, SMALL, RUNS, () => apply(server, "import", { table: "TARGET", filename: "rows.csv" })),
    ],
  ]);
  times.push(["the bare driver, no file", await bareDrivers(hana)]);
  printTable(
    `CSV of ${SMALL} rows and six columns`,
    ["", "export", "import"],
    times.map(([name, pair]) => [
      name,
      ...pair.map((time) => (time === Infinity ? `over ${ms(PATIENCE_MS)}` : ms(time))),
    ]),
  );
}

/** One export and one import on a fresh server each, with small queries beside the import. */
async function formatRow(
  hana: TestSandbox,
  folder: Folder,
  extension: string,
  rows: number,
): Promise<(string | number)[]> {
  const file = `${rows}.${extension}`;
  const memory = ({ pid }: StdioServer): string => `${peakMemoryMb(pid).toFixed(0)} MB`;
  await using exporter = await startOurs(hana.connection, [], folder.path);
  const exported = await elapsed(() => apply(exporter, "export", { table: `ROWS_${rows}`, output: file }));

  await using importer = await startOurs(hana.connection, ["--allow-write"], folder.path);
  const small = (): Promise<number> =>
    elapsed(() => importer.call("hana_query_simple", { query: "SELECT 1 FROM DUMMY" }));
  await small();
  const waits: Promise<number>[] = [];
  const imported = await timedLoad(hana, rows, 1, async () => {
    const timer = setInterval(() => waits.push(small()), 50);
    await apply(importer, "import", { table: "TARGET", filename: file }).finally(() => clearInterval(timer));
  });
  const times = await Promise.all(waits);
  const size = `${(statSync(join(folder.path, file)).size / 2 ** 20).toFixed(1)} MB`;
  return [
    extension,
    rows,
    size,
    ms(exported),
    memory(exporter),
    ms(imported),
    memory(importer),
    ms(median(times)),
    ms(Math.max(...times)),
  ];
}

export async function run(peers: Peers): Promise<void> {
  await using hana = await startSandbox([...tableOf(SMALL), ...tableOf(LARGE), `CREATE TABLE SALES.TARGET ${COLUMNS}`]);
  using folder = temporaryFolder({ "package.json": {} });
  await againstPeers(hana, folder, peers);
  const rows = [];
  for (const extension of EXTENSIONS)
    for (const size of [SMALL, LARGE]) rows.push(await formatRow(hana, folder, extension, size));
  const header = [
    "format",
    "rows",
    "file",
    "export",
    "peak memory",
    "import",
    "peak memory",
    "small call meanwhile",
    "slowest",
  ];
  printTable("Each format, first call of a server", header, rows);
}
