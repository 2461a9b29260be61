import { SqlError } from "../errors.ts";
import { HOST, type SandboxOptions, SYSTEM_ID } from "../options.ts";
import { ddl, type Statements } from "../statements/plan.ts";
import { defineViews, type SystemView } from "../system-views/define.ts";
import { administrationOf } from "./state.ts";

/** An on-premise sandbox named SYSTEMDB stands for a system database with one tenant, named as the system is. */
export const isSystemDatabase = ({ platform, database }: SandboxOptions): boolean =>
  platform === "on-premise" && database === "SYSTEMDB";

export const TENANT_STATEMENTS: Statements = {
  "ALTER DATABASE"(compiler) {
    const { tokens, session } = compiler;
    if (!isSystemDatabase(session.database.options)) throw new SqlError(7, "ALTER DATABASE outside a system database");
    compiler.require("DATABASE ADMIN");
    const tenant = tokens.name();
    if (tenant !== SYSTEM_ID) throw new SqlError(2, `database "${tenant}" does not exist`);
    tokens.expect("ADD");
    if (tokens.take("string") !== "diserver") throw new SqlError(7, "a service other than diserver");
    return ddl(compiler, () => (administrationOf(session).diserver = true));
  },
};

export const TENANT_VIEWS: SystemView[] = defineViews(
  {
    M_SERVICES: "DATABASE_NAME NVARCHAR(256), HOST NVARCHAR(64), SERVICE_NAME NVARCHAR(32), ACTIVE_STATUS NVARCHAR(16)",
  },
  {
    M_SERVICES: {
      platform: "on-premise",
      rows: (session) =>
        ["indexserver", ...(administrationOf(session).diserver ? ["diserver"] : [])].map((SERVICE_NAME) => ({
          DATABASE_NAME: SYSTEM_ID,
          HOST,
          SERVICE_NAME,
          ACTIVE_STATUS: "YES",
        })),
    },
  },
  "SYS_DATABASES",
);
