import { type Grant, roleKey } from "../catalog/security.ts";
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

function groupsOf(session: Session) {
  const { user } = session;
  const security = securityOf(session);
  return [...security.groups.values()].filter(
    ({ name }) => security.readsCatalog(user) || user.group === name || security.may(user, "OPERATOR", { name }),
  );
}

function granteeColumns(
  session: Session,
  { grantee, grantor, grantable }: Pick<Grant, "grantee" | "grantor" | "grantable">,
): Row {
  const role = securityOf(session).roles.get(grantee);
  return {
    GRANTEE_SCHEMA_NAME: role?.schema,
    GRANTEE: role?.name ?? grantee,
    GRANTEE_TYPE: securityOf(session).users.has(grantee) ? "USER" : "ROLE",
    GRANTOR: grantor,
    GRANTOR_TYPE: "USER",
    IS_GRANTABLE: grantable,
  };
}

function grantColumns(session: Session, grant: Grant): Row {
  const { schema, name, privilege } = grant;
  const [whole, part] =
    schema === undefined
      ? ["SYSTEMPRIVILEGE", "USERGROUP"]
      : ["SCHEMA", name && session.database.catalog.find({ schema, name })?.kind];
  return {
    ...granteeColumns(session, grant),
    OBJECT_TYPE: name === undefined ? whole : part,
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
        USERGROUP_NAME: user.group,
        LAST_PASSWORD_CHANGE_TIME: user.password === undefined ? undefined : (user.passwordChanged ?? user.created),
        PASSWORD_CHANGE_NEEDED: false,
        IS_PASSWORD_LIFETIME_CHECK_ENABLED: !user.passwordNeverExpires,
        IS_CLIENT_CONNECT_ENABLED: !user.restricted,
        IS_KERBEROS_ENABLED: false,
        IS_SAML_ENABLED: false,
        IS_X509_ENABLED: false,
        IS_JWT_ENABLED: false,
        IS_LDAP_ENABLED: false,
        AUTHORIZATION_MODE: "LOCAL",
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
    concerning(session, securityOf(session).roles.values(), roleKey).map((role) => ({
      ROLE_SCHEMA_NAME: role.schema,
      ROLE_NAME: role.name,
      ROLE_ID: role.id,
      ROLE_MODE: "LOCAL",
      CREATOR: role.creator,
      CREATE_TIME: role.created,
    })),
  GRANTED_ROLES: (session) =>
    concerning(session, securityOf(session).roleGrants, ({ grantee }) => grantee).map((grant) => ({
      ...granteeColumns(session, grant),
      ROLE_SCHEMA_NAME: securityOf(session).roles.get(grant.role)?.schema,
      ROLE_NAME: securityOf(session).roles.get(grant.role)?.name,
    })),
  GRANTED_PRIVILEGES: (session) =>
    concerning(session, securityOf(session).grants, ({ grantee }) => grantee).map((grant) =>
      grantColumns(session, grant),
    ),
  USER_PARAMETERS: (session) =>
    usersOf(session).flatMap(({ name, parameters = {} }) =>
      Object.entries(parameters).map(([PARAMETER, VALUE]) => ({ USER_NAME: name, PARAMETER, VALUE })),
    ),
  USERGROUPS: (session) =>
    groupsOf(session).map((group) => ({
      USERGROUP_NAME: group.name,
      USERGROUP_ID: group.id,
      CREATOR: group.creator,
      IS_CLIENT_CONNECT_ENABLED: true,
    })),
  USERGROUP_PARAMETERS: (session) =>
    groupsOf(session).flatMap(({ name, passwordPolicy = {} }) =>
      Object.entries(passwordPolicy).map(([PARAMETER_NAME, PARAMETER_VALUE]) => ({
        USERGROUP_NAME: name,
        PARAMETER_SET_NAME: "password policy",
        IS_PARAMETER_SET_ENABLED: true,
        PARAMETER_NAME,
        PARAMETER_VALUE,
      })),
    ),
  M_PASSWORD_POLICY: (session) =>
    Object.entries(securityOf(session).passwordPolicy).map(([PROPERTY, VALUE]) => ({ PROPERTY, VALUE })),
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
