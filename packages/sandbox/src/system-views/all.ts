import { ADMINISTRATION_VIEWS } from "../administration/index.ts";
import { MONITORING_VIEWS } from "../monitoring/index.ts";
import { CATALOG_VIEWS } from "./catalog.ts";
import { COLUMN_STORE_VIEWS } from "./column-store.ts";
import type { SystemView } from "./define.ts";
import { PRINCIPAL_VIEWS } from "./principals.ts";
import { ROUTINES_VIEWS } from "./routines.ts";
import { SESSION_VIEWS } from "./sessions.ts";
import { STRUCTURE_VIEWS } from "./structures.ts";

export const ALL_VIEWS: SystemView[] = [
  // Objects
  ...CATALOG_VIEWS,
  ...ROUTINES_VIEWS,
  ...STRUCTURE_VIEWS,
  ...COLUMN_STORE_VIEWS,

  // Security
  ...PRINCIPAL_VIEWS,
  ...ADMINISTRATION_VIEWS,

  // Monitoring
  ...SESSION_VIEWS,
  ...MONITORING_VIEWS,
];
