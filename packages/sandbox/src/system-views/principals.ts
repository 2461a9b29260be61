import type { Grant } from "../catalog/security.ts";
import type { Session } from "../engine/session.ts";
import { PRINCIPAL_COLUMNS } from "./columns/principals.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

/** The items that concern the user or one of their roles, or all of them with CATALOG READ. */
function concerning<Item>(
  { database: { catalog }, user }: Session,
  items: Iterable<Item>,
  principalOf: (item: Item) => string,
): Item[] {
  const own = catalog.security.principalsOf(user.name);
  return catalog.security.readsCatalog(user) ? [...items] : [...items].filter((item) => own.has(principalOf(item)));
}

const securityOf = (session: Session) => session.database.catalog.security;
const usersOf = (session: Session) => concerning(session, securityOf(session).users.values(), ({ name }) => name);

function granteeColumns(
  session: Session,
  { grantee, grantor, grantable }: Pick<Grant, "grantee" | "grantor" | "grantable">,
): Row {
  return {
    GRANTEE: grantee,
    GRANTEE_TYPE: securityOf(session).users.has(grantee) ? "USER" : "ROLE",
    GRANTOR: grantor,
    GRANTOR_TYPE: "USER",
    IS_GRANTABLE: grantable,
  };
}

function grantColumns(session: Session, grant: Grant): Row {
  const { schema, name, privilege } = grant;
  const type =
    schema === undefined
      ? "SYSTEMPRIVILEGE"
      : name === undefined
        ? "SCHEMA"
        : session.database.catalog.find({ schema, name })?.kind;
  return {
    ...granteeColumns(session, grant),
    OBJECT_TYPE: type,
    SCHEMA_NAME: schema,
    OBJECT_NAME: name,
    PRIVILEGE: privilege,
    IS_VALID: true,
  };
}

export const PRINCIPAL_VIEWS: SystemView[] = defineViews(PRINCIPAL_COLUMNS, {
  USERS: {
    live: true,
    rows: (session) =>
      usersOf(session).map((user) => ({
        USER_NAME: user.name,
        USER_ID: user.id,
        USER_MODE: "LOCAL",
        CREATOR: user.creator,
        CREATE_TIME: user.created,
        VALID_FROM: user.created,
        LAST_SUCCESSFUL_CONNECT: user.lastLogin,
        INVALID_CONNECT_ATTEMPTS: user.failedLogins,
        USER_DEACTIVATED: user.deactivated,
        IS_PASSWORD_ENABLED: user.password !== undefined,
        IS_RESTRICTED: user.restricted,
      })),
  },
  ROLES: (session) =>
    concerning(session, securityOf(session).roles.values(), ({ name }) => name).map((role) => ({
      ROLE_NAME: role.name,
      ROLE_ID: role.id,
      ROLE_MODE: "LOCAL",
      CREATOR: role.creator,
      CREATE_TIME: role.created,
    })),
  GRANTED_ROLES: (session) =>
    concerning(session, securityOf(session).roleGrants, ({ grantee }) => grantee).map((grant) => ({
      ...granteeColumns(session, grant),
      ROLE_NAME: grant.role,
    })),
  GRANTED_PRIVILEGES: (session) =>
    concerning(session, securityOf(session).grants, ({ grantee }) => grantee).map((grant) =>
      grantColumns(session, grant),
    ),
  EFFECTIVE_PRIVILEGES: {
    needsEquality: ["USER_NAME"],
    rows: (session) =>
      usersOf(session).flatMap(({ name }) =>
        securityOf(session)
          .grantsOf(name)
          .map((grant) => ({
            USER_NAME: name,
            PRINCIPAL_NAME: name,
            PRINCIPAL_TYPE: "USER",
            ...grantColumns(session, grant),
          })),
      ),
  },
});
