import type { Statements } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";

export const ROUTINES_STATEMENTS: Statements = {};
export const ROUTINES_VIEWS: SystemView[] = [];
