import type { Statements } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";
import { SESSION_STATEMENTS } from "./activity.ts";
import { PLAN_STATEMENTS, PLAN_VIEWS } from "./explain.ts";
import { HISTORY_VIEWS } from "./history.ts";
import { LOCK_VIEWS } from "./locks.ts";
import { OPERATION_STATEMENTS, OPERATION_VIEWS } from "./operations.ts";
import { RESOURCE_VIEWS } from "./resources.ts";
import { SETTING_STATEMENTS, SETTING_VIEWS } from "./settings.ts";
import { TABLE_STATEMENTS, TABLE_VIEWS } from "./tables.ts";
import { WORKLOAD_STATEMENTS, WORKLOAD_VIEWS } from "./workload.ts";

export const MONITORING_STATEMENTS: Statements = {
  ...SESSION_STATEMENTS,
  ...PLAN_STATEMENTS,
  ...OPERATION_STATEMENTS,
  ...SETTING_STATEMENTS,
  ...TABLE_STATEMENTS,
  ...WORKLOAD_STATEMENTS,
};

export const MONITORING_VIEWS: SystemView[] = [
  ...RESOURCE_VIEWS,
  ...LOCK_VIEWS,
  ...TABLE_VIEWS,
  ...HISTORY_VIEWS,
  ...OPERATION_VIEWS,
  ...SETTING_VIEWS,
  ...WORKLOAD_VIEWS,
  ...PLAN_VIEWS,
];
