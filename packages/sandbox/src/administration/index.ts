import type { Statements } from "../statements/plan.ts";
import { defineViews, type SystemView } from "../system-views/define.ts";
import { AUDIT_ROWS, AUDIT_STATEMENTS } from "./audit.ts";
import { ADMINISTRATION_COLUMNS } from "./columns.ts";
import { ENCRYPTION_ROWS } from "./encryption.ts";
import { TRUST_ROWS, TRUST_STATEMENTS } from "./trust.ts";

export const ADMINISTRATION_STATEMENTS: Statements = { ...TRUST_STATEMENTS, ...AUDIT_STATEMENTS };
export const ADMINISTRATION_VIEWS: SystemView[] = [
  ...defineViews(ADMINISTRATION_COLUMNS, { ...TRUST_ROWS, ...AUDIT_ROWS, ...ENCRYPTION_ROWS }),
];
