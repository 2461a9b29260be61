import type { SystemProcedure } from "../routines/system-procedures.ts";
import type { Statements } from "../statements/plan.ts";
import { defineViews, type SystemView } from "../system-views/define.ts";
import { AUDIT_ROWS, AUDIT_STATEMENTS } from "./audit.ts";
import { ADMINISTRATION_COLUMNS } from "./columns.ts";
import { ENCRYPTION_ROWS } from "./encryption.ts";
import { HDI_PROCEDURES } from "./hdi-api.ts";
import { HDI_VIEWS } from "./hdi-views.ts";
import { ERROR_DETAILS } from "./refusals.ts";
import { TENANT_STATEMENTS, TENANT_VIEWS } from "./tenants.ts";
import { TRUST_ROWS, TRUST_STATEMENTS } from "./trust.ts";

export const ADMINISTRATION_STATEMENTS: Statements = { ...TRUST_STATEMENTS, ...AUDIT_STATEMENTS, ...TENANT_STATEMENTS };
export const ADMINISTRATION_VIEWS: SystemView[] = [
  ...defineViews(ADMINISTRATION_COLUMNS, { ...TRUST_ROWS, ...AUDIT_ROWS, ...ENCRYPTION_ROWS }),
  ...HDI_VIEWS,
  ...TENANT_VIEWS,
];
export const ADMINISTRATION_PROCEDURES: SystemProcedure[] = [ERROR_DETAILS, ...HDI_PROCEDURES];
