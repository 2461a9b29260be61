import type { Session } from "../engine/session.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { administrationOf } from "./state.ts";

/** HDI's schema, its owner and its default container group. */
export const DI = "_SYS_DI";
export const apiSchemaOf = (group: string): string => (group === DI ? DI : `${DI}#${group}`);

const PRINCIPAL = "PRINCIPAL_SCHEMA_NAME NVARCHAR(256), PRINCIPAL_NAME NVARCHAR(256)";
export const TABLE_TYPES = {
  TT_PARAMETERS: "KEY NVARCHAR(256), VALUE NVARCHAR(256)",
  TT_API_PRIVILEGES: `PRIVILEGE_NAME NVARCHAR(256), OBJECT_NAME NVARCHAR(256), ${PRINCIPAL}`,
  TT_SCHEMA_PRIVILEGES: `PRIVILEGE_NAME NVARCHAR(256), ${PRINCIPAL}`,
  TT_LIBRARY_CONFIGURATION: "ACTION NVARCHAR(16), LIBRARY_NAME NVARCHAR(256)",
};

const CREATION = "CREATE_USER_NAME NVARCHAR(256), CREATE_APPUSER_NAME NVARCHAR(256), CREATE_TIMESTAMP_UTC TIMESTAMP";
const CONTAINERS = `CONTAINER_NAME NVARCHAR(256), ${CREATION}, CONTAINER_GROUP_NAME NVARCHAR(256),
  LAST_API_ACCESS_TIMESTAMP_UTC TIMESTAMP, LAST_SUCCESSFUL_MAKE_TIMESTAMP_UTC TIMESTAMP`;
const GROUPS = `CONTAINER_GROUP_NAME NVARCHAR(256), CONTAINER_GROUP_SCHEMA_NAME NVARCHAR(264),
  CONTAINER_GROUP_USERGROUP_NAME NVARCHAR(264), ${CREATION}`;

const GROUP_API = [
  "CREATE_CONTAINER",
  "DROP_CONTAINER",
  "GRANT_CONTAINER_API_PRIVILEGES",
  "GRANT_CONTAINER_SCHEMA_PRIVILEGES",
  "CONFIGURE_LIBRARIES",
];
const ADMIN_API = ["CREATE_CONTAINER_GROUP", "DROP_CONTAINER_GROUP", "GRANT_CONTAINER_GROUP_API_PRIVILEGES"];

const privileges = (procedures: string[], views: string[]) => (): Row[] => [
  ...procedures.map((OBJECT_NAME) => ({ PRIVILEGE_NAME: "EXECUTE", OBJECT_NAME })),
  ...views.map((OBJECT_NAME) => ({ PRIVILEGE_NAME: "SELECT", OBJECT_NAME })),
];

/** Whether the user may read the whole `view`, or holds any privilege in one of the `schemas`. */
function sees({ database, user }: Session, view: string, ...schemas: string[]): boolean {
  const { security } = database.catalog;
  return (
    security.may(user, "SELECT", { schema: DI, name: view }) ||
    schemas.some((schema) => security.may(user, undefined, { schema }))
  );
}

const containers = (session: Session): Row[] =>
  [...administrationOf(session).containers]
    .filter(([name, { group }]) => sees(session, "M_ALL_CONTAINERS", `${name}#DI`, apiSchemaOf(group)))
    .map(([name, { group, creator, created }]) => ({
      CONTAINER_NAME: name,
      CONTAINER_GROUP_NAME: group,
      CREATE_USER_NAME: creator,
      CREATE_TIMESTAMP_UTC: created,
    }));

const groups = (session: Session): Row[] =>
  [...administrationOf(session).containerGroups]
    .filter(([name]) => sees(session, "M_ALL_CONTAINER_GROUPS", apiSchemaOf(name)))
    .map(([name, { creator, created }]) => ({
      CONTAINER_GROUP_NAME: name,
      CONTAINER_GROUP_SCHEMA_NAME: apiSchemaOf(name),
      CREATE_USER_NAME: creator,
      CREATE_TIMESTAMP_UTC: created,
    }));

const forAdministrators =
  (name: string, rows: (session: Session) => Row[]) =>
  (session: Session): Row[] => {
    session.database.catalog.security.require(session.user, "SELECT", { schema: DI, name });
    return rows(session);
  };

const none = (): Row[] => [];

/** HDI's table types and constant tables stand here as views, which cost nothing until they are read. */
export const HDI_VIEWS: SystemView[] = defineViews(
  {
    ...TABLE_TYPES,
    T_NO_PARAMETERS: TABLE_TYPES.TT_PARAMETERS,
    T_DEFAULT_LIBRARIES: TABLE_TYPES.TT_LIBRARY_CONFIGURATION,
    T_DEFAULT_DI_ADMIN_PRIVILEGES: TABLE_TYPES.TT_API_PRIVILEGES,
    T_DEFAULT_CONTAINER_GROUP_ADMIN_PRIVILEGES: TABLE_TYPES.TT_API_PRIVILEGES,
    T_DEFAULT_CONTAINER_ADMIN_PRIVILEGES: TABLE_TYPES.TT_API_PRIVILEGES,
    M_ALL_CONTAINERS: CONTAINERS,
    M_VISIBLE_CONTAINERS: CONTAINERS,
    M_ALL_CONTAINER_GROUPS: GROUPS,
    M_VISIBLE_CONTAINER_GROUPS: GROUPS,
  },
  {
    TT_PARAMETERS: none,
    TT_API_PRIVILEGES: none,
    TT_SCHEMA_PRIVILEGES: none,
    TT_LIBRARY_CONFIGURATION: none,
    T_NO_PARAMETERS: none,
    T_DEFAULT_LIBRARIES: () =>
      ["table", "view", "procedure"].map((kind) => ({ ACTION: "ADD", LIBRARY_NAME: `com.sap.hana.di.${kind}` })),
    T_DEFAULT_DI_ADMIN_PRIVILEGES: privileges(
      [...ADMIN_API, ...GROUP_API],
      ["M_ALL_CONTAINERS", "M_ALL_CONTAINER_GROUPS"],
    ),
    T_DEFAULT_CONTAINER_GROUP_ADMIN_PRIVILEGES: privileges(GROUP_API, ["M_CONTAINERS"]),
    T_DEFAULT_CONTAINER_ADMIN_PRIVILEGES: privileges(
      ["WRITE", "MAKE", "GRANT_CONTAINER_SCHEMA_PRIVILEGES"],
      ["M_JOBS"],
    ),
    M_ALL_CONTAINERS: forAdministrators("M_ALL_CONTAINERS", containers),
    M_ALL_CONTAINER_GROUPS: forAdministrators("M_ALL_CONTAINER_GROUPS", groups),
    M_VISIBLE_CONTAINERS: { platform: "cloud", rows: containers },
    M_VISIBLE_CONTAINER_GROUPS: { platform: "cloud", rows: groups },
  },
  DI,
);
