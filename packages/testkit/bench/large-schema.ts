import type { TestSandbox } from "../src/index.ts";

export const TABLES = 10_000;

/** Grows a schema to the size of an S/4HANA one. */
export async function addTables(hana: TestSandbox, schema: string): Promise<void> {
  const columns =
    "MANDT NVARCHAR(3), BELNR NVARCHAR(10), BUDAT NVARCHAR(8), WRBTR DECIMAL(15,2), KUNNR NVARCHAR(10), PRIMARY KEY (MANDT, BELNR)";
  for (let from = 0; from < TABLES; from += 500) {
    const statements = Array.from(
      { length: 500 },
      (_, at) => `CREATE COLUMN TABLE ${schema}."/BIC/AZ${from + at}" (${columns});`,
    );
    await hana.sql(`DO BEGIN ${statements.join(" ")} END`);
  }
}
