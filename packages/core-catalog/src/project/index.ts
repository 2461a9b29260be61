import { config } from "./config.ts";
import { connect } from "./connect.ts";
import { copy2DefaultEnv, copy2Env, copy2Secrets } from "./convert.ts";
import { createModule } from "./create-module.ts";
import { doctor } from "./doctor.ts";
import { massRename } from "./mass-rename.ts";
import { mcpServerInstall, mcpServerStatus } from "./mcp-server.ts";
import { tablesPG, tablesSQLite } from "./other-databases.ts";

export const projectCommands = [
  config,
  connect,
  doctor,
  copy2DefaultEnv,
  copy2Env,
  copy2Secrets,
  createModule,
  massRename,
  tablesPG,
  tablesSQLite,
  mcpServerInstall,
  mcpServerStatus,
] as const;
