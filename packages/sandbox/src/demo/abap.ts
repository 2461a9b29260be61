type Field = [name: string, type: string, length: number, english: string, german: string];

const CLIENT: Field = ["MANDT", "CLNT", 3, "Client", "Mandant"];
const CUSTOMER: Field = ["KUNNR", "CHAR", 10, "Customer number", "Debitorennummer"];
const DOCUMENT: Field = ["VBELN", "CHAR", 10, "Sales document", "Verkaufsbeleg"];
const NET_VALUE: Field = ["NETWR", "CURR", 15, "Net value in document currency", "Nettowert in Belegwährung"];

/** A few columns of three ERP tables. The first `keys` of them are the primary key. */
const TABLES: { name: string; texts: [string, string]; keys: number; fields: Field[]; rows: string }[] = [
  {
    name: "KNA1",
    texts: ["Customer master: general data", "Kundenstamm: allgemeine Daten"],
    keys: 2,
    fields: [
      CLIENT,
      CUSTOMER,
      ["NAME1", "CHAR", 35, "Name", "Name"],
      ["LAND1", "CHAR", 3, "Country key", "Länderschlüssel"],
    ],
    rows: "LPAD(ID, 10, '0'), NAME, COUNTRY FROM SALES.CUSTOMERS",
  },
  {
    name: "VBAK",
    texts: ["Sales document: header", "Verkaufsbeleg: Kopf"],
    keys: 2,
    fields: [CLIENT, DOCUMENT, ["ERDAT", "DATS", 8, "Date of creation", "Anlagedatum"], CUSTOMER, NET_VALUE],
    rows: "LPAD(ID, 10, '0'), TO_DATS(ORDER_DATE), LPAD(1 + MOD(ID, 5), 10, '0'), TOTAL FROM SALES.ORDERS",
  },
  {
    name: "VBAP",
    texts: ["Sales document: item", "Verkaufsbeleg: Position"],
    keys: 3,
    fields: [
      CLIENT,
      DOCUMENT,
      ["POSNR", "NUMC", 6, "Item number", "Positionsnummer"],
      ["MATNR", "CHAR", 40, "Material number", "Materialnummer"],
      NET_VALUE,
    ],
    rows: "LPAD(ID, 10, '0'), '000010', 'PUMP', TOTAL FROM SALES.ORDERS",
  },
];

/** ABAP has no NULL: each column defaults to its type's initial value. */
function column([name, type, length]: Field): string {
  if (type === "CURR") return `${name} DECIMAL(${length},2) DEFAULT 0 NOT NULL`;
  return `${name} NVARCHAR(${length}) DEFAULT '${type === "CHAR" ? "" : "0".repeat(length)}' NOT NULL`;
}

function dictionary(name: string, columns: string, rows: string[][]): string[] {
  const selects = rows.map((row) => `SELECT 'A', ${row.map((text) => `'${text}'`).join(", ")} FROM DUMMY`);
  return [
    `CREATE COLUMN TABLE ${name} (AS4LOCAL NVARCHAR(1), ${columns})`,
    `INSERT INTO ${name} ${selects.join(" UNION ALL ")}`,
  ];
}

/** An ABAP schema: cryptic names, two clients, no foreign keys, and the dictionary that explains it all. */
export const ABAP: string[] = [
  "CREATE SCHEMA SAPABAP1",
  "SET SCHEMA SAPABAP1",
  ...TABLES.flatMap(({ name, keys, fields, rows }) => [
    `CREATE COLUMN TABLE ${name} (${fields.map(column).join(", ")}, PRIMARY KEY (${fields
      .slice(0, keys)
      .map(([field]) => field)
      .join(", ")}))`,
    `INSERT INTO ${name} SELECT '100', ${rows} WHERE ID <= 10 UNION ALL SELECT '200', ${rows} WHERE ID <= 5`,
  ]),
  ...dictionary(
    "DD02T",
    "TABNAME NVARCHAR(30), DDLANGUAGE NVARCHAR(1), DDTEXT NVARCHAR(60)",
    TABLES.flatMap(({ name, texts }) => [
      [name, "E", texts[0]],
      [name, "D", texts[1]],
    ]),
  ),
  ...dictionary(
    "DD03L",
    "TABNAME NVARCHAR(30), FIELDNAME NVARCHAR(30), ROLLNAME NVARCHAR(30), DATATYPE NVARCHAR(10)",
    TABLES.flatMap(({ name, fields }) => fields.map(([field, type]) => [name, field, field, type])),
  ),
  ...dictionary(
    "DD04T",
    "ROLLNAME NVARCHAR(30), DDLANGUAGE NVARCHAR(1), DDTEXT NVARCHAR(60)",
    [...new Set(TABLES.flatMap(({ fields }) => fields))].flatMap(([name, , , english, german]) => [
      [name, "E", english],
      [name, "D", german],
    ]),
  ),
];
