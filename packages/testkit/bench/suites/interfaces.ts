import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Arguments } from "@hana-mcp/command";
import { createHana } from "@hana-mcp/runtime";
import { type Folder, MAIN, startSandbox, type TestSandbox, temporaryFolder } from "../../src/index.ts";
import { startOursOnHttp } from "../http-servers.ts";
import { addTables } from "../large-schema.ts";
import { elapsed, median, ms, printTable } from "../measure.ts";
import { hanaCliVariables, hanaVariables, type Peers, startOurs, startStdio } from "../servers.ts";

interface Feature {
  label: string;
  command: string;
  args: Arguments;
  /** hana-cli's arguments for the command of the same name, where its MCP server can do the job. */
  cli?: Arguments;
  /** hana-mcp-server's call. */
  server?: [tool: string, args: object];
  /** Runs before each call, outside its time. */
  reset?: string;
}

type Caller = (feature: Feature) => Promise<unknown> | undefined;

const RUNS = 5;
const PRODUCTS = { schema: "SALES", table: "PRODUCTS" };
const ORDERS = { schema: "SALES", table: "ORDERS" };
const same = (label: string, command: string, args: Arguments): Feature => ({ label, command, args, cli: args });

function features(folder: Folder): Feature[] {
  const query = (text: string, limit?: number): Omit<Feature, "label"> => ({
    command: "querySimple",
    args: { query: text, limit },
    server: ["hana_execute_query", { query: text }],
  });
  // Over MCP, hana-cli's export runs into its 30-second limit. The transfer suite times its command line.
  const exported = (source: Arguments, name: string): Omit<Feature, "label"> => ({
    command: "export",
    args: { ...source, output: join(folder.path, name), overwrite: true },
  });
  const imported = (table: string): Omit<Feature, "label"> => ({
    command: "import",
    args: { schema: "BENCH", table, filename: join(folder.path, `${table}.csv`) },
    reset: `TRUNCATE TABLE BENCH.${table}`,
  });
  const compared = (table: string, targetSchema: string): Arguments => ({
    sourceSchema: "SALES",
    sourceTable: table,
    targetSchema,
    targetTable: table,
    keyColumns: "ID",
  });
  const one = "SELECT * FROM SALES.PRODUCTS WHERE ID = 7";
  return [
    { label: "query, 1 row", ...query(one), cli: { query: one } },
    { label: "query, 10,000 rows", ...query("SELECT * FROM SALES.ORDERS WHERE ID <= 10000", 10_000) },
    { ...same("list 4 tables", "tables", { schema: "SALES" }), server: ["hana_list_tables", { schema_name: "SALES" }] },
    {
      ...same("list 200 of 10,000 tables", "tables", { schema: "LARGE", limit: 200 }),
      server: ["hana_list_tables", { schema_name: "LARGE" }],
    },
    {
      ...same("describe a table", "inspectTable", ORDERS),
      server: ["hana_describe_table", { schema_name: "SALES", table_name: "ORDERS" }],
    },
    {
      label: "find data among 10,000 tables",
      command: "findData",
      args: { query: "customer number", schema: "LARGE" },
    },
    { label: "health check", command: "healthCheck", args: {} },
    { label: "diagnose", command: "diagnose", args: {} },
    { label: "security scan", command: "securityScan", args: {} },
    same("profile 200 rows", "dataProfile", PRODUCTS),
    same("profile 100,000 rows", "dataProfile", ORDERS),
    same("compare 200 rows", "compareData", compared("PRODUCTS", "SALES_QA")),
    { label: "compare 100,000 rows", command: "compareData", args: compared("ORDERS", "SALES_QA") },
    same("compare two schemas", "compareSchema", { sourceSchema: "SALES", targetSchema: "SALES_QA" }),
    { label: "export 200 rows", ...exported(PRODUCTS, "PRODUCTS.csv") },
    { label: "export 100,000 rows", ...exported(ORDERS, "ORDERS.csv") },
    { label: "import 200 rows", ...imported("PRODUCTS") },
    { label: "import 100,000 rows", ...imported("ORDERS") },
    { label: "recommend a command", command: "recommend", args: { intent: "why is the database slow" } },
    { label: "search the manual", command: "search", args: { query: "export to excel" } },
    { label: "read a file", command: "read_files", args: { paths: [join(folder.path, "PRODUCTS.csv")] } },
    { label: "search 5 MB of files", command: "search_content", args: { pattern: "^99999,", path: folder.path } },
  ];
}

async function cellOf(hana: TestSandbox, feature: Feature, call: Caller): Promise<string> {
  const times: number[] = [];
  try {
    for (let run = 0; run <= RUNS; run++) {
      if (feature.reset) await hana.sql(feature.reset);
      let running: ReturnType<Caller>;
      times.push(await elapsed(() => (running = call(feature))));
      if (!running) return "";
    }
  } catch {
    return "fails";
  }
  return ms(median(times.slice(1)));
}

export async function run(peers: Peers): Promise<void> {
  const copies = ["PRODUCTS", "ORDERS"].map((table) => `CREATE COLUMN TABLE BENCH.${table} LIKE SALES.${table}`);
  await using hana = await startSandbox(["CREATE SCHEMA BENCH", ...copies], { scenario: "troubled" });
  await using large = await startSandbox(["CREATE SCHEMA SALES", "CREATE SCHEMA LARGE"], { empty: true });
  await addTables(large, "LARGE");
  using folder = temporaryFolder();
  const flags = ["--allow-write", "--allow-path", folder.path, "--toolsets", "hana,workspace"];
  const rows: string[][] = [];
  for (const [database, onLarge] of [
    [hana, false],
    [large, true],
  ] as const) {
    const login = database.connection;
    await using stdio = await startOurs(login, flags);
    await using http = await startOursOnHttp(login, flags);
    await using cli = peers["hana-cli"] ? await startStdio([peers["hana-cli"]], hanaCliVariables(login)) : undefined;
    await using server = peers["hana-mcp-server"]
      ? await startStdio([peers["hana-mcp-server"]], hanaVariables(login))
      : undefined;
    const library = createHana({
      connection: login,
      allowWrite: true,
      allowPaths: [folder.path],
      toolsets: ["hana", "workspace"],
    });
    const words = (args: Arguments): string[] =>
      Object.entries(args).flatMap(([key, value]) =>
        value === undefined ? [] : `--${key}=${typeof value === "string" ? value : JSON.stringify(value)}`,
      );
    const discovery = ["recommend", "search"];
    const callers: Caller[] = [
      ({ command, args }) => stdio.call("hana_apply", { command, args }),
      ({ command, args }) => http.call("hana_apply", { command, args }),
      ({ command, args }) => library.run(command as "status", args),
      ({ command, args }) =>
        promisify(execFile)(process.execPath, [MAIN, "run", command, ...words(args), "--json", ...flags], {
          env: hanaVariables(login),
          maxBuffer: 1 << 24,
        }),
      (feature) =>
        discovery.includes(feature.command)
          ? cli?.call(`hana_${feature.command}`, feature.args)
          : feature.cli && cli?.call("hana_execute", { command: feature.command, args: feature.cli }),
      (feature) => feature.server && server?.call(...feature.server),
    ];
    for (const feature of features(folder).filter(({ args }) => (args.schema === "LARGE") === onLarge)) {
      const row = [feature.label];
      for (const call of callers) row.push(await cellOf(database, feature, call));
      rows.push(row);
    }
    await library.close();
  }
  printTable(
    "Each feature through each interface, on loopback",
    ["", "stdio", "HTTP", "library", "command line", "hana-cli", "hana-mcp-server"],
    rows,
  );
}
