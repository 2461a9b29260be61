import { adminCommands } from "./admin/index.ts";
import { cloudCommands } from "./cloud/index.ts";
import { dataCommands } from "./data/index.ts";
import { inspectCommands } from "./inspect/index.ts";
import { monitorCommands } from "./monitor/index.ts";
import { projectCommands } from "./project/index.ts";
import { queryCommands } from "./query/index.ts";
import { securityCommands } from "./security/index.ts";
import { systemCommands } from "./system/index.ts";
import { transferCommands } from "./transfer/index.ts";

export const coreCommands = [
  ...systemCommands,
  ...queryCommands,
  ...inspectCommands,
  ...monitorCommands,
  ...securityCommands,
  ...adminCommands,
  ...transferCommands,
  ...dataCommands,
  ...projectCommands,
  ...cloudCommands,
] as const;

export { LEFT_OUT } from "./left-out.ts";
export { planStep } from "./monitor/reading.ts";
export { DEFAULT_SERVER_NAME, planInstallation } from "./project/client-file.ts";
export { CLIENT_NAMES, type ClientName } from "./project/clients.ts";
export type { Diagnosis } from "./project/doctor.ts";
export { describeTable, describeTables, type TableInfo } from "./shared/describe-tables.ts";
export { cite, FLOORS, rate, THRESHOLDS, type Threshold, type ThresholdName } from "./thresholds.ts";
