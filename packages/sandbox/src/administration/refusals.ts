import type { SystemProcedure } from "../routines/system-procedures.ts";

const NAME = "GET_INSUFFICIENT_PRIVILEGE_ERROR_DETAILS";

export const ERROR_DETAILS: SystemProcedure = {
  schema: "SYS",
  name: NAME,
  parameters: `IN GUID NVARCHAR(32), OUT DETAILS TABLE (GUID NVARCHAR(32), CREATE_TIME TIMESTAMP, CONNECTION_ID INTEGER,
    SESSION_USER_NAME NVARCHAR(256), CHECKED_USER_NAME NVARCHAR(256), PRIVILEGE NVARCHAR(256),
    IS_MISSING_ANALYTIC_PRIVILEGE NVARCHAR(5), IS_MISSING_GRANT_OPTION NVARCHAR(5), DATABASE_NAME NVARCHAR(256),
    SCHEMA_NAME NVARCHAR(256), OBJECT_NAME NVARCHAR(256), OBJECT_TYPE NVARCHAR(32))`,
  run({ session, scalars: { GUID } }) {
    const { catalog } = session.database;
    catalog.security.require(session.user, "EXECUTE", { schema: "SYS", name: NAME });
    const refusal = catalog.security.refusals.get(GUID ?? "");
    if (!refusal) return {};
    const { user, privilege, at, schema, name } = refusal;
    const type = name ? (schema ? catalog.find({ schema, name })?.kind : "USERGROUP") : schema && "SCHEMA";
    const row = {
      GUID,
      CREATE_TIME: at,
      SESSION_USER_NAME: user,
      CHECKED_USER_NAME: user,
      PRIVILEGE: privilege,
      IS_MISSING_ANALYTIC_PRIVILEGE: false,
      IS_MISSING_GRANT_OPTION: false,
      DATABASE_NAME: "",
      SCHEMA_NAME: schema ?? "",
      OBJECT_NAME: name ?? "",
      OBJECT_TYPE: type ?? "",
    };
    return { DETAILS: [row] };
  },
};
