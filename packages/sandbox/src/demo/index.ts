import { loadAdministration } from "../administration/scenario.ts";
import type { View } from "../catalog/objects.ts";
import type { Database } from "../engine/database.ts";
import { Session } from "../engine/session.ts";
import { ADMIN } from "../options.ts";
import { execute } from "../statements/index.ts";
import { ABAP } from "./abap.ts";
import { DRIFTED } from "./drifted.ts";
import { ODD_NAMES } from "./odd-names.ts";
import { CALCULATION_VIEW, REPORTING, SEARCH_INDEX } from "./reporting.ts";
import { SALES } from "./sales.ts";

/** A user without CATALOG READ, who may read SALES and nothing else. The password is the admin's. */
const READER = "READER";

/** Builds the demo data through the sandbox's own SQL, as a client could. */
export async function loadDemo(database: Database): Promise<void> {
  const { security } = database.catalog;
  security.addUser(READER, database.options.password, ADMIN);
  loadAdministration(database);
  if (database.options.empty) return;
  const session = new Session(database, security.users.get(ADMIN)!);
  const statements = [
    ...SALES,
    ...DRIFTED,
    ...ODD_NAMES,
    ...REPORTING,
    SEARCH_INDEX[database.options.platform],
    ...ABAP,
    `GRANT SELECT ON SCHEMA SALES TO ${READER}`,
  ];
  for (const statement of statements) await execute(session, statement);
  (database.catalog.find(CALCULATION_VIEW) as View).calculation = true;
}
