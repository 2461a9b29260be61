import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { temporaryFolder } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";
import { openTable, writeZip } from "../src/index.ts";

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());

const SHEET = "xl/sheet.xml";

/** A workbook of the 1904 system with a hidden first sheet. Style 1 is a date, and style 2 pads to five digits. */
async function workbook(cells) {
  const parts = {
    "xl/workbook.xml": `<workbook><workbookPr date1904="1"/><sheet name="Notes" state="hidden" r:id="a"/><sheet name="Data" r:id="a"/></workbook>`,
    "xl/_rels/workbook.xml.rels": `<R><R Id="a" Type="x/worksheet" Target="/${SHEET}"/><R Type="x/styles" Target="styles.xml"/></R>`,
    "xl/styles.xml": `<s><numFmt numFmtId="164" formatCode="00000"/><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>`,
    [SHEET]: `<x:sheetData><x:row r="1">${cells}</x:row></x:sheetData>`,
  };
  const path = join(folder.path, "book.xlsx");
  await writeZip(
    path,
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, () => Readable.from(xml)])),
    1,
  );
  return path;
}

test("cells are read as the sheet shows them", async () => {
  const rich = "<is><r><t>a</t></r><r><t>b_x000D_</t></r><rPh><t>hint</t></rPh></is>";
  const path = await workbook(`<c s="1"><v>1</v></c><c r="C1" s="2"><v>1067</v></c><c t="inlineStr">${rich}</c>`);
  const file = await openTable(path, { header: false });
  expect(file.layout).toMatchObject({ worksheet: "Data", otherWorksheets: ["Notes"] });
  const rows = [];
  for await (const block of file.read()) rows.push(...block.rows);
  expect(rows).toEqual([["1904-01-02", null, "01067", "ab\r"]]);
});

test("a formula that was never calculated is refused, and not read as NULL", async () => {
  await expect(openTable(await workbook('<c r="B1"><f>1+1</f><v/></c>'))).rejects.toThrow("B1 has no saved result");
});

test("a part that would unzip past its limit is refused before it is inflated", async () => {
  const bytes = readFileSync(await workbook("<c><v>1</v></c>"));
  // The unzipped size stands 22 bytes before the name in the central directory.
  bytes.writeUInt32LE(2 ** 31, bytes.lastIndexOf("xl/styles.xml") - 22);
  await expect(openTable(folder.write("bomb.xlsx", bytes))).rejects.toThrow(
    "unzips to 2048 MB, over the limit of 1024 MB",
  );
});
