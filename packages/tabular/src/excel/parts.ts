/** Names our own workbooks, in which a row with no cells is a row of NULLs. */
export const APPLICATION = "hana-mcp";

export const SHEET = "xl/worksheets/sheet1.xml";
export const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const SCHEMAS = "http://schemas.openxmlformats.org";
const OFFICE = `${SCHEMAS}/officeDocument/2006`;
const TYPES = "application/vnd.openxmlformats-officedocument";
export const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

/** Indexes into `cellXfs` below. */
export const STYLE = { date: 1, time: 2, timestamp: 3, milliseconds: 4, header: 5, text: 6 };

const DATE_FORMATS = ["yyyy\\-mm\\-dd", "hh:mm:ss", "yyyy\\-mm\\-dd\\ hh:mm:ss", "yyyy\\-mm\\-dd\\ hh:mm:ss.000"];
const FONT = '<sz val="11"/><name val="Calibri"/>';

const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${OFFICE}/relationships/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/** Everything in a workbook of one sheet, but the sheet. */
export const FIXED_PARTS: Record<string, string> = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/docProps/app.xml" ContentType="${TYPES}.extended-properties+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPES}.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPES}.spreadsheetml.styles+xml"/>
<Override PartName="/${SHEET}" ContentType="${TYPES}.spreadsheetml.worksheet+xml"/></Types>`,
  "_rels/.rels": relationships({ officeDocument: "xl/workbook.xml", "extended-properties": "docProps/app.xml" }),
  "docProps/app.xml": `<Properties xmlns="${OFFICE}/extended-properties"><Application>${APPLICATION}</Application></Properties>`,
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}/relationships">
<sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": relationships({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/styles.xml": `<styleSheet ${MAIN}>
<numFmts count="4">${DATE_FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join("")}</numFmts>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="7"><xf/>${DATE_FORMATS.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`).join("")}
<xf fontId="1" applyFont="1"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs></styleSheet>`,
};
