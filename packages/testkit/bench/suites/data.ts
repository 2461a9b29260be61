import { startSandbox } from "../../src/index.ts";
import { elapsed, ms, peakMemoryMb, printTable } from "../measure.ts";
import { startOurs } from "../servers.ts";

const SIZES = [100_000, 1_000_000];

const tableOfSize = (rows: number): string[] => [
  `CREATE TABLE SALES.T${rows} LIKE SALES.ORDERS`,
  `INSERT INTO SALES.T${rows} SELECT ID + 100000 * GENERATED_PERIOD_START, CUSTOMER_ID, ORDER_DATE, STATUS, TOTAL, CURRENCY
    FROM SALES.ORDERS, SERIES_GENERATE_INTEGER(1, 0, ${rows / 100_000})`,
];

/** How the work on a table's rows grows with them, inside one database and streamed between two. */
export async function run(): Promise<void> {
  await using source = await startSandbox(SIZES.flatMap(tableOfSize));
  await using other = await startSandbox(["CREATE SCHEMA SALES"], { empty: true });
  const target = { ...other.connection, schema: "SALES" };
  const calls: [label: string, command: string, args: (table: string) => object][] = [
    ["profile", "dataProfile", (table) => ({ table })],
    ["find duplicates", "duplicateDetection", (table) => ({ table })],
    ["copy in one database", "tableCopy", (table) => ({ sourceTable: table, targetTable: `${table}_2` })],
    ["compare in one database", "compareData", (table) => ({ sourceTable: table, targetTable: `${table}_2` })],
    ["copy between two", "tableCopy", (table) => ({ sourceTable: table, target })],
    ["compare between two", "compareData", (table) => ({ sourceTable: table, target })],
  ];
  const rows: string[][] = [];
  for (const [label, command, args] of calls) {
    await using server = await startOurs(source.connection, ["--allow-write"]);
    const times: string[] = [];
    for (const size of SIZES)
      times.push(ms(await elapsed(() => server.call("hana_apply", { command, args: args(`T${size}`) }))));
    rows.push([label, ...times, `${peakMemoryMb(server.pid).toFixed(0)} MB`]);
  }
  printTable("Data work, six columns", ["", "100,000 rows", "1,000,000 rows", "peak memory"], rows);
}
