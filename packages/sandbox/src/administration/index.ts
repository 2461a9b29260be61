import type { SystemProcedure } from "../routines/system-procedures.ts";
import type { Statements } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";

export const ADMINISTRATION_STATEMENTS: Statements = {};
export const ADMINISTRATION_VIEWS: SystemView[] = [];
export const ADMINISTRATION_PROCEDURES: SystemProcedure[] = [];
