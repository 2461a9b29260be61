import type { Statements } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";

export const MONITORING_STATEMENTS: Statements = {};
export const MONITORING_VIEWS: SystemView[] = [];
