import { startDatabase } from "@hana-mcp/testkit";
import { beforeEach, expect, test } from "vitest";
import { workplace } from "./harness.ts";

const { hana, folder, client, rowsOf } = await workplace(
  await startDatabase([
    "CREATE TABLE T (ID INTEGER PRIMARY KEY, FULL_NAME NVARCHAR(10), AMOUNT DECIMAL(12,3), DUE DATE)",
  ]),
);
beforeEach(() => hana.sql("DELETE FROM T"));

const call = (content, args = {}, name = "in.csv") => ({ filename: folder.write(name, content), table: "T", ...args });
const EXPECTED = [
  [1, "Müller", "1234.500", "2026-01-31"],
  [2, null, "-7.000", "2026-04-03"],
];
const CLEAN = "ID,FULL_NAME,AMOUNT,DUE\n1,Müller,1234.50,2026-01-31\n2,,-7,2026-04-03\n";
const dated = (first, second) => CLEAN.replace("2026-01-31", first).replace("2026-04-03", second);

test.each([
  ["a byte order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["a sep= line", `sep=|\n${CLEAN.replaceAll(",", "|")}`],
  ["a title and empty rows", `Open items,,,\nAs of,2026\n\n${CLEAN.replace("\n2", "\n,,,\n\n2")}\n`],
  ["a line of spaces", CLEAN.replace("\n2", "\n  \n2")],
  ["German forms", "ID;FULL_NAME;AMOUNT;DUE\n1;Müller;1.234,50;31.01.2026\n2;;7,00-;03.04.2026"],
  ["American forms", 'ID,FULL_NAME,AMOUNT,DUE\n1,Müller,"1,234.50",1/31/2026\n2,,(7.00),4/3/2026'],
  ["headers in another order and case", " due , Full Name ,id,Amount\n2026-01-31,Müller,1,1234.5\n2026-04-03,,2,-7"],
  ["spaces after the commas", CLEAN.replaceAll(",", ", ")],
  ["a delimiter at the end of each line", CLEAN.replaceAll("\n", ",\n")],
  ["SAP's dates", dated("20260131", "20260403")],
  ["Excel's day numbers", dated("46053", "46115")],
  ["names of months", dated("31-Jan-2026", '"April 3, 2026"')],
])("a file with %s loads like a clean one", async (_, content) => {
  await client.run("import", call(content));
  expect(await rowsOf("T")).toEqual(EXPECTED);
});

test.each([
  [
    "in.json",
    '[{"ID":1,"FULL_NAME":"Müller","AMOUNT":1234.5,"DUE":"2026-01-31"},\n{"DUE":"2026-04-03","ID":2,"AMOUNT":-7}]',
  ],
  [
    "odata.json",
    '{"@odata.context":"x","value":[{"ID":1,"FULL_NAME":"Müller","AMOUNT":1234.5,"DUE":"2026-01-31"},{"DUE":"2026-04-03","ID":2,"AMOUNT":-7}]}',
  ],
  [
    "late-key.jsonl",
    '{"DUE":"2026-04-03","ID":2,"AMOUNT":-7}\r\n\r\n{"ID":1,"FULL_NAME":"Müller","AMOUNT":"1234.5","DUE":"2026-01-31"}',
  ],
  [
    "numbers.jsonl",
    '{"ID":1,"FULL_NAME":"Müller","AMOUNT":"1.234,5","DUE":20260131}\n{"ID":2,"AMOUNT":-7,"DUE":20260403}',
  ],
])("%s loads", async (name, content) => {
  await client.run("import", call(content, {}, name));
  expect(await rowsOf("T")).toEqual(EXPECTED);
});

test("one value far down settles the reading of its whole column", async () => {
  const filler = Array.from({ length: 6000 }, (_, at) => `${at + 3};1.234;03/04/2026\n`).join("");
  const { mapping } = await client.run("import", call(`ID;AMOUNT;DUE\n${filler}1;0,5;1/31/2026`, { batchSize: 1000 }));
  expect(await hana.sql("SELECT AMOUNT, DUE FROM T WHERE ID = 3")).toEqual([["1234.000", "2026-03-04"]]);
  expect(mapping.rows.map((row) => row[3])).toEqual(["integer", "number as 1.234,5", "date, month first"]);
});

test.each([
  ["dateFormat", "ID,DUE\n1,03/04/2026\n", "DUE", ["2026-04-03", "2026-03-04"]],
  ["dateFormat", "ID,DUE\n1,31.01.26\n", "DUE", ["2026-01-31"]],
  ["decimalSeparator", "ID;AMOUNT\n1;1.234\n", "AMOUNT", ["1.234", "1234.000"]],
  ["encoding", Buffer.from("ID,FULL_NAME\n1,Müller\n", "latin1"), "FULL_NAME", ["Müller"]],
])("what the file leaves open is refused, with calls that give %s", async (parameter, content, column, readings) => {
  const { message, suggestions } = await client.fail("import", call(content));
  expect(message).toContain(parameter);
  expect(await rowsOf("T")).toEqual([]);
  for (const [at, reading] of readings.entries()) {
    await client.follow(suggestions[at]);
    expect(await hana.sql(`SELECT ${column} FROM T`)).toEqual([[reading]]);
    await hana.sql("DELETE FROM T");
  }
});

test.each([
  ["ID,AMOUNT\n1,1\n2,1.2345", 'Line 3, column AMOUNT: the value "1.2345" has more than 3 digits after the point'],
  ["ID,AMOUNT\n1.5,1", 'Line 2, column ID: the value "1.5" is not a whole number'],
  ['ID,FULL_NAME\r\n1,"a\r\nb"\r\n\r\n2,😀😀😀😀😀😀', "Line 5, column FULL_NAME"],
  ["ID,DUE\n1,2026-02-30", "is no real date"],
  ["ID,DUE\n1,2026-01-31\n2,46053", "Line 3, column DUE"],
  ["ID,DUE\n1,31/01/2026\n2,01/31/2026", "Line 3, column DUE"],
  ["ID,DUE\n1,31/01/2026\n2,01/31/2026\n3,03/04/2026", "Line 4, column DUE"],
  ["ID;AMOUNT\n1;1.5\n2;1,5", "Line 3, column AMOUNT"],
  ["ID,FULL_NAME\n,a", "Line 2, column ID: the value is missing"],
  ["ID,FULL_NAME\n1,a\n2,b,c\n3,d", "Line 3: the row has 3 fields"],
  ['ID,FULL_NAME\n1,"a\n2,b', "Line 2 has a quote that is not closed"],
  ['ID,FULL_NAME\n1,"a\n2,"b"\n', "Line 2 has a quote that is not closed"],
  ["ID,FULL_NAME\n1,a\n1,b", 'Line 3, column ID: the value "1" is a duplicate of the unique key on line 2'],
  ["ID,COLOUR\n1,red", 'no column for "COLOUR"'],
  ["ID,id\n1,2", "Both ID and id"],
  ["FULL_NAME\na", "no column for ID"],
  ["1,a,2,2026-01-31", "no column for"],
  ["", "It is empty"],
])("%j is refused, and loads nothing", async (content, message) => {
  expect((await client.fail("import", call(content))).message).toContain(message);
  expect(await rowsOf("T")).toEqual([]);
});

test.each([
  ["cut.json", '[{"ID":1},', "not closed"],
  ["bad.jsonl", '{"ID":1}\n{"ID":2,}', "line 2"],
  ["long.json", '[{"ID":1,"AMOUNT":1.00000000000000001}]', '"1.00000000000000001" has more than 3 digits'],
  ["text.xlsx", CLEAN, "no zip archive"],
  ["text.parquet", CLEAN, "not Parquet"],
  ["old.xls", CLEAN, "extension"],
])("%s is refused", async (name, content, message) => {
  expect((await client.fail("import", call(content, {}, name))).message).toContain(message);
});

test("a file past a limit is refused", async () => {
  expect((await client.fail("import", call(CLEAN, { maxFileSizeMB: 0.00001 }))).message).toContain("maxFileSizeMB");
  const wide = Array.from({ length: 16_385 }, (_, at) => `C${at}`).join();
  expect((await client.fail("import", call(wide))).message).toContain("more than 16384 columns");
});

test("a file that quotes every field can mean NULL by two quotes", async () => {
  await client.run(
    "import",
    call(
      CLEAN.replace(/.+/g, (line) => `"${line.replaceAll(",", '","')}"`),
      { nullValues: [""] },
    ),
  );
  expect(await rowsOf("T")).toEqual(EXPECTED);
});

test("another program's word for a missing value is offered as NULL", async () => {
  const { suggestions } = await client.fail("import", call("ID,AMOUNT\n1,NA"));
  await client.follow(suggestions[0]);
  expect(await rowsOf("T")).toEqual([[1, null, null, null]]);
});
