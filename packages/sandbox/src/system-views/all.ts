import { CATALOG_VIEWS } from "./catalog.ts";
import type { SystemView } from "./define.ts";
import { PRINCIPAL_VIEWS } from "./principals.ts";
import { SESSION_VIEWS } from "./sessions.ts";

export const ALL_VIEWS: SystemView[] = [
  // Objects
  ...CATALOG_VIEWS,

  // Security
  ...PRINCIPAL_VIEWS,

  // Monitoring
  ...SESSION_VIEWS,
];
