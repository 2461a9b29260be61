/** One of `choices`, by a number. */
function pick(index: string, choices: string): string {
  const items = choices.split(",");
  return `MAP(MOD(${index}, ${items.length}), ${items.map((item, at) => `${at}, '${item}'`).join(", ")})`;
}

/** A number below `bound` that looks random and is the same at every start. */
const scatter = (seed: number, bound: number): string =>
  `MOD(MOD(MOD(N * N, 1000003) * ${seed} + N * 7919, 999983), ${bound})`;
const numbers = (count: number): string => `(SELECT ELEMENT_NUMBER AS N FROM SERIES_GENERATE_INTEGER(1, 0, ${count}))`;

const BRAND = pick("N", "Alder,Birch,Cedar,Elm,Fjord,Granite,Harbor,Iris,Juniper,Kestrel,Lärche,Meadow,Nordlicht");
const TRADE = pick("N", "Tools,Foods,Logistics,Textiles,Optics,Energy,Robotics,Papier,Marine,Labs,Möbel");

/**
 * The flaws are planted: customers 1991 to 2000 repeat 1 to 10 (the last five misspelt), every 97th e-mail address
 * has no @ and every 53rd is NULL, and every 4000th order names a customer that does not exist.
 */
export const SALES: string[] = [
  "CREATE SCHEMA SALES",
  "SET SCHEMA SALES",
  `CREATE COLUMN TABLE CUSTOMERS (
    ID INTEGER PRIMARY KEY,
    NAME NVARCHAR(100) NOT NULL COMMENT 'Company name',
    EMAIL NVARCHAR(120) COMMENT 'Address for invoices',
    COUNTRY NVARCHAR(2) COMMENT 'ISO 3166 country code',
    CITY NVARCHAR(60),
    CREDIT_LIMIT DECIMAL(12,2) COMMENT 'In euros',
    CREATED_AT TIMESTAMP
  ) COMMENT 'Companies that buy from us'`,
  `CREATE COLUMN TABLE PRODUCTS (
    ID INTEGER PRIMARY KEY,
    SKU NVARCHAR(12) NOT NULL UNIQUE COMMENT 'Article number, with leading zeros',
    NAME NVARCHAR(100) NOT NULL,
    CATEGORY NVARCHAR(30),
    PRICE DECIMAL(10,2) COMMENT 'List price in euros',
    ACTIVE BOOLEAN DEFAULT TRUE
  ) COMMENT 'Articles for sale'`,
  `CREATE COLUMN TABLE ORDERS (
    ID INTEGER PRIMARY KEY,
    CUSTOMER_ID INTEGER NOT NULL COMMENT 'Who ordered',
    ORDER_DATE DATE NOT NULL,
    STATUS NVARCHAR(10) DEFAULT 'OPEN' COMMENT 'OPEN, SHIPPED, PAID or CANCELLED',
    TOTAL DECIMAL(12,2) COMMENT 'Revenue of the order',
    CURRENCY NVARCHAR(3) DEFAULT 'EUR',
    CONSTRAINT FK_ORDERS_CUSTOMER FOREIGN KEY (CUSTOMER_ID) REFERENCES CUSTOMERS (ID) NOT ENFORCED NOT VALIDATED
  ) COMMENT 'Sales orders'`,
  `CREATE COLUMN TABLE ORDER_ITEMS (
    ORDER_ID INTEGER,
    LINE_NO SMALLINT,
    PRODUCT_ID INTEGER NOT NULL,
    QUANTITY INTEGER NOT NULL,
    UNIT_PRICE DECIMAL(10,2),
    PRIMARY KEY (ORDER_ID, LINE_NO),
    CONSTRAINT FK_ITEMS_ORDER FOREIGN KEY (ORDER_ID) REFERENCES ORDERS (ID) ON DELETE CASCADE,
    CONSTRAINT FK_ITEMS_PRODUCT FOREIGN KEY (PRODUCT_ID) REFERENCES PRODUCTS (ID) NOT ENFORCED
  ) COMMENT 'The lines of each order'`,
  `INSERT INTO CUSTOMERS SELECT N, ${BRAND} || ' ' || ${TRADE} || ' ' || N,
    CASE WHEN MOD(N, 53) > 0 THEN 'billing' || CASE WHEN MOD(N, 97) = 0 THEN '.' ELSE '@' END || 'customer' || N || '.example' END,
    ${pick("N", "DE,US,DE,FR,GB,JP,US")}, ${pick("N", "München,Chicago,Hamburg,Lyon,Leeds,Osaka,Denver")},
    1000 + 500 * ${scatter(31, 200)}, ADD_SECONDS(TIMESTAMP '2022-01-01 08:00:00', N * 31013)
    FROM ${numbers(1990)}`,
  `INSERT INTO CUSTOMERS SELECT ID + 1990, CASE WHEN ID > 5 THEN REPLACE(NAME, ' ', '  ') || '.' ELSE NAME END,
    EMAIL, COUNTRY, CITY, CREDIT_LIMIT, CREATED_AT FROM CUSTOMERS WHERE ID <= 10`,
  `INSERT INTO PRODUCTS SELECT N, LPAD(N * 37, 8, '0'),
    ${pick("N", "Compact,Heavy,Smart,Classic,Eco,Pro,Mini")} || ' ' || ${pick("N", "Drill,Valve,Sensor,Cable,Pump")} || ' ' || N,
    ${pick("N", "Tools,Fittings,Electronics,Wiring,Machines")}, 4.90 + MOD(N * 37, 200), CASE WHEN MOD(N, 20) = 0 THEN FALSE ELSE TRUE END
    FROM ${numbers(200)}`,
  `INSERT INTO ORDERS SELECT N, CASE WHEN MOD(N, 4000) = 0 THEN 900000 + N ELSE 1 + ${scatter(17, 1990)} END,
    ADD_DAYS(DATE '2024-01-01', N * 0.0109), ${pick(scatter(13, 10), "PAID,PAID,PAID,PAID,PAID,PAID,SHIPPED,SHIPPED,OPEN,CANCELLED")},
    (1 + ${scatter(5, 9)}) * (4.90 + MOD((1 + ${scatter(3, 200)}) * 37, 200)) + CASE WHEN MOD(N, 5) = 0 THEN 41.90 ELSE 0 END, 'EUR'
    FROM ${numbers(100_000)}`,
  `INSERT INTO ORDER_ITEMS
    SELECT N, 1, 1 + ${scatter(3, 200)}, 1 + ${scatter(5, 9)}, 4.90 + MOD((1 + ${scatter(3, 200)}) * 37, 200) FROM ${numbers(100_000)}
    UNION ALL SELECT N * 5, 2, 1, 1, 41.90 FROM ${numbers(20_000)}`,
  "CREATE INDEX IDX_ORDERS_CUSTOMER ON ORDERS (CUSTOMER_ID)",
  "CREATE SEQUENCE ORDER_IDS START WITH 100001",
  "CREATE VIEW OPEN_ORDERS COMMENT 'Orders that have not been shipped' AS SELECT ID, CUSTOMER_ID, ORDER_DATE, TOTAL FROM SALES.ORDERS WHERE STATUS = 'OPEN'",
  `CREATE VIEW CUSTOMER_REVENUE COMMENT 'Revenue per customer' AS
    SELECT C.ID, C.NAME, C.COUNTRY, COUNT(*) AS ORDER_COUNT, SUM(O.TOTAL) AS REVENUE
    FROM SALES.CUSTOMERS C JOIN SALES.ORDERS O ON O.CUSTOMER_ID = C.ID WHERE O.STATUS <> 'CANCELLED' GROUP BY C.ID, C.NAME, C.COUNTRY`,
  "CREATE VIEW COUNTRY_REVENUE COMMENT 'Revenue per country' AS SELECT COUNTRY, SUM(REVENUE) AS REVENUE FROM SALES.CUSTOMER_REVENUE GROUP BY COUNTRY",
  "CREATE SYNONYM CLIENTS FOR SALES.CUSTOMERS",
];
