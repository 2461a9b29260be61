import type { Statements } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";
import { call } from "./call.ts";

export const ROUTINES_STATEMENTS: Statements = { CALL: call };
export const ROUTINES_VIEWS: SystemView[] = [];
