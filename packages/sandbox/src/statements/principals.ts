import { roleKey, type Securable, systemPrivilegesOn, type User } from "../catalog/security.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { dropSchema } from "./objects.ts";
import { ddl, type Plan, type Statements } from "./plan.ts";

const OBJECT_PRIVILEGES = (
  "SELECT CDS METADATA,SELECT METADATA,SELECT,INSERT,UPDATE,DELETE,EXECUTE,ALTER,DROP,INDEX,TRIGGER,REFERENCES," +
  "CREATE ANY,CREATE TEMPORARY TABLE,DEBUG,UNMASKED"
).split(",");
const USER_PARAMETERS = [
  "CLIENT",
  "LOCALE",
  "TIME ZONE",
  "EMAIL ADDRESS",
  "STATEMENT MEMORY LIMIT",
  "STATEMENT THREAD LIMIT",
];

const isCloud = ({ session }: Compiler): boolean => session.database.options.platform === "cloud";

function password({ tokens }: Compiler): string {
  const token = tokens.next();
  if (token.kind !== "word" && token.kind !== "quoted") throw tokens.unexpected(token);
  tokens.accept("NO FORCE_FIRST_PASSWORD_CHANGE");
  return token.kind === "quoted" ? token.value : tokens.text.slice(token.start, token.end);
}

/** Parameters of the user's own choosing, such as XS Advanced's role collections, exist on premise only. */
function userParameters(compiler: Compiler): Record<string, string> {
  const { tokens } = compiler;
  return Object.fromEntries(
    tokens.commas(() => {
      const key = isCloud(compiler)
        ? tokens.expect(...USER_PARAMETERS)
        : (tokens.accept(...USER_PARAMETERS) ?? tokens.name());
      tokens.expect("=");
      return [key, tokens.take("string")];
    }),
  );
}

function existingGroup({ tokens, catalog }: Compiler): string {
  const name = tokens.name();
  if (!catalog.security.groups.has(name)) throw new SqlError(702, `invalid usergroup name: ${name}`);
  return name;
}

/** HANA Cloud has no USER ADMIN: there, users are managed by the operator of their group. */
function requireUserAdmin(compiler: Compiler, group = "DEFAULT"): void {
  if (isCloud(compiler)) compiler.require("OPERATOR", { name: group });
  else compiler.require("USER ADMIN");
}

function existingUser(compiler: Compiler): User {
  const name = compiler.tokens.name();
  const user = compiler.catalog.security.users.get(name);
  requireUserAdmin(compiler, user?.group);
  if (!user) throw new SqlError(332, name);
  return user;
}

function createUser(compiler: Compiler, restricted: boolean): Plan {
  const { tokens } = compiler;
  const { security } = compiler.catalog;
  const name = tokens.name();
  const secret = tokens.accept("PASSWORD") && password(compiler);
  const parameters = tokens.accept("SET PARAMETER") && userParameters(compiler);
  const group = tokens.accept("SET USERGROUP") ? existingGroup(compiler) : isCloud(compiler) ? "DEFAULT" : undefined;
  requireUserAdmin(compiler, group);
  if (secret !== undefined) security.checkPassword(secret, group);
  return ddl(compiler, () =>
    Object.assign(security.addUser(name, secret, compiler.user.name, restricted), { parameters, group }),
  );
}

const USER_CHANGES: Record<string, (compiler: Compiler, user: User) => Partial<User>> = {
  PASSWORD(compiler, { group }) {
    const secret = password(compiler);
    compiler.catalog.security.checkPassword(secret, group);
    return { password: secret, passwordChanged: new Date() };
  },
  "DEACTIVATE USER NOW": () => ({ deactivated: true }),
  DEACTIVATE: () => ({ deactivated: true }),
  "ACTIVATE USER NOW": () => ({ deactivated: false }),
  ACTIVATE: () => ({ deactivated: false }),
  "DISABLE PASSWORD LIFETIME": () => ({ passwordNeverExpires: true }),
  "ENABLE PASSWORD LIFETIME": () => ({ passwordNeverExpires: false }),
  "RESET CONNECT ATTEMPTS": () => ({ failedLogins: 0 }),
  "SET PARAMETER": (compiler, user) => ({ parameters: { ...user.parameters, ...userParameters(compiler) } }),
  "SET USERGROUP": (compiler) => ({ group: existingGroup(compiler) }),
};

function roleName({ tokens, catalog }: Compiler): { schema?: string; name: string } {
  const first = tokens.name();
  return tokens.accept(".") ? { schema: catalog.schema(first).name, name: tokens.name() } : { name: first };
}

function securable(compiler: Compiler): Securable {
  if (compiler.tokens.accept("SCHEMA")) return { schema: compiler.catalog.schema(compiler.tokens.name()).name };
  if (compiler.tokens.accept("USERGROUP")) return { name: existingGroup(compiler) };
  const reference = compiler.reference();
  const object = compiler.lookUp(reference);
  if (!object) throw new SqlError(397, reference.name, reference.position);
  return { schema: object.schema, name: object.name };
}

function grantOrRevoke(compiler: Compiler, granting: boolean): Plan {
  const { tokens, user } = compiler;
  const { security } = compiler.catalog;
  const system = systemPrivilegesOn(compiler.session.database.options.platform);
  const items = tokens.commas(() => tokens.accept(...system, ...OBJECT_PRIVILEGES) ?? roleKey(roleName(compiler)));
  const on = tokens.accept("ON") ? securable(compiler) : undefined;
  tokens.expect(granting ? "TO" : "FROM");
  const grantees = tokens.commas(() => roleKey(roleName(compiler)));
  const grantable = granting && tokens.accept(on ? "WITH GRANT OPTION" : "WITH ADMIN OPTION") !== undefined;
  const privileges = on ? (on.schema ? OBJECT_PRIVILEGES : ["OPERATOR"]) : system;
  for (const item of items) {
    if (!privileges.includes(item) && (on || !security.roles.has(item)))
      throw on ? new SqlError(334, `invalid user privilege: ${item}`) : new SqlError(389, item);
    compiler.require(privileges.includes(item) ? item : "ROLE ADMIN", on);
  }
  for (const grantee of grantees)
    if (!security.users.has(grantee) && !security.roles.has(grantee)) throw new SqlError(332, grantee);
  return ddl(compiler, () => {
    security.grants = security.grants.filter(
      ({ grantee, privilege, schema, name }) =>
        !(grantees.includes(grantee) && items.includes(privilege) && schema === on?.schema && name === on?.name),
    );
    security.roleGrants = security.roleGrants.filter(
      (grant) => !(grantees.includes(grant.grantee) && items.includes(grant.role)),
    );
    for (const grantee of granting ? grantees : []) {
      const given = { grantee, grantor: user.name, grantable };
      for (const item of items) {
        if (privileges.includes(item)) security.grants.push({ ...given, privilege: item, ...on });
        else security.roleGrants.push({ ...given, role: item });
      }
    }
  });
}

const madeNow = ({ catalog, user }: Compiler) => ({ id: catalog.newId(), creator: user.name, created: new Date() });

export const PRINCIPALS: Statements = {
  "CREATE USER": (compiler) => createUser(compiler, false),
  "CREATE RESTRICTED USER": (compiler) => createUser(compiler, true),
  "ALTER USER"(compiler) {
    const user = existingUser(compiler);
    const change = USER_CHANGES[compiler.tokens.expect(...Object.keys(USER_CHANGES))]!(compiler, user);
    return ddl(compiler, () => Object.assign(user, change));
  },
  "DROP USER"(compiler) {
    const { name } = existingUser(compiler);
    const cascade = compiler.tokens.accept("CASCADE", "RESTRICT") === "CASCADE";
    return ddl(compiler, async () => {
      for (const schema of compiler.catalog.schemas.values())
        if (schema.owner === name) await dropSchema(compiler, schema.name, cascade);
      compiler.catalog.security.forget(name);
    });
  },
  "CREATE USERGROUP"(compiler) {
    const { tokens } = compiler;
    const { groups, passwordPolicy: inherited } = compiler.catalog.security;
    requireUserAdmin(compiler);
    const name = tokens.name();
    if (groups.has(name)) throw new SqlError(701, `usergroup already exists: ${name}`);
    const setting = (): [string, string] => {
      const key = tokens.take("string");
      if (!(key in inherited)) throw new SqlError(1123, `unknown parameter name: ${key}`);
      tokens.expect("=");
      return [key, tokens.take("string")];
    };
    const settings = tokens.accept("SET PARAMETER") && tokens.commas(setting);
    if (tokens.accept("ENABLE PARAMETER SET") && tokens.take("string") !== "password policy")
      throw new SqlError(1124, "unknown parameter set name");
    const passwordPolicy = settings && { ...inherited, ...Object.fromEntries(settings) };
    return ddl(compiler, () => groups.set(name, { name, passwordPolicy, ...madeNow(compiler) }));
  },
  "CREATE ROLE"(compiler) {
    const { roles, users } = compiler.catalog.security;
    compiler.require("ROLE ADMIN");
    const role = roleName(compiler);
    const key = roleKey(role);
    if (roles.has(key) || users.has(key)) throw new SqlError(388, role.name);
    return ddl(compiler, () => roles.set(key, { ...role, ...madeNow(compiler) }));
  },
  "DROP ROLE"(compiler) {
    const { security } = compiler.catalog;
    compiler.require("ROLE ADMIN");
    const role = roleName(compiler);
    if (!security.roles.has(roleKey(role))) throw new SqlError(389, role.name);
    return ddl(compiler, () => security.forget(roleKey(role)));
  },
  GRANT: (compiler) => grantOrRevoke(compiler, true),
  REVOKE: (compiler) => grantOrRevoke(compiler, false),
};
