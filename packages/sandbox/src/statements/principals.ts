import { type Securable, SYSTEM_PRIVILEGES, type User } from "../catalog/security.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { dropSchema } from "./objects.ts";
import { ddl, type Plan, type Statements } from "./plan.ts";

const OBJECT_PRIVILEGES = [
  "SELECT METADATA",
  "SELECT",
  "INSERT",
  "UPDATE",
  "DELETE",
  "EXECUTE",
  "ALTER",
  "DROP",
  "INDEX",
  "TRIGGER",
  "REFERENCES",
  "CREATE ANY",
  "DEBUG",
];

function password({ tokens }: Compiler): string {
  const token = tokens.next();
  if (token.kind !== "word" && token.kind !== "quoted") throw tokens.unexpected(token);
  const text = token.kind === "quoted" ? token.value : tokens.text.slice(token.start, token.end);
  tokens.accept("NO FORCE_FIRST_PASSWORD_CHANGE");
  if (text.length < 8 || ![/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text)))
    throw new SqlError(412, "invalid password layout");
  return text;
}

function existingUser(compiler: Compiler): User {
  compiler.require("USER ADMIN");
  const name = compiler.tokens.name();
  const user = compiler.catalog.security.users.get(name);
  if (!user) throw new SqlError(332, name);
  return user;
}

function createUser(compiler: Compiler, restricted: boolean): Plan {
  const { tokens, catalog } = compiler;
  compiler.require("USER ADMIN");
  const name = tokens.name();
  const secret = tokens.accept("PASSWORD") && password(compiler);
  return ddl(compiler, () => catalog.security.addUser(name, secret, compiler.user.name, restricted));
}

function forgetPrincipal({ catalog: { security } }: Compiler, name: string): void {
  security.users.delete(name);
  security.roles.delete(name);
  security.grants = security.grants.filter(({ grantee }) => grantee !== name);
  security.roleGrants = security.roleGrants.filter(({ grantee, role }) => grantee !== name && role !== name);
}

function securable(compiler: Compiler): Securable {
  if (compiler.tokens.accept("SCHEMA")) return { schema: compiler.catalog.schema(compiler.tokens.name()).name };
  const reference = compiler.reference();
  const object = compiler.lookUp(reference);
  if (!object) throw new SqlError(397, reference.name, reference.position);
  return { schema: object.schema, name: object.name };
}

function grantOrRevoke(compiler: Compiler, granting: boolean): Plan {
  const { tokens, user } = compiler;
  const { security } = compiler.catalog;
  const items = tokens.commas(() => tokens.accept(...SYSTEM_PRIVILEGES, ...OBJECT_PRIVILEGES) ?? tokens.name());
  const on = tokens.accept("ON") ? securable(compiler) : {};
  tokens.expect(granting ? "TO" : "FROM");
  const grantees = tokens.commas(() => tokens.name());
  const grantable = granting && tokens.accept(on.schema ? "WITH GRANT OPTION" : "WITH ADMIN OPTION") !== undefined;
  const isPrivilege = (item: string): boolean => (on.schema ? OBJECT_PRIVILEGES : SYSTEM_PRIVILEGES).includes(item);
  for (const item of items) {
    if (!isPrivilege(item) && (on.schema || !security.roles.has(item)))
      throw on.schema ? new SqlError(334, `invalid user privilege: ${item}`) : new SqlError(389, item);
    compiler.require(isPrivilege(item) ? item : "ROLE ADMIN", on);
  }
  for (const grantee of grantees)
    if (!security.users.has(grantee) && !security.roles.has(grantee)) throw new SqlError(332, grantee);
  return ddl(compiler, () => {
    security.grants = security.grants.filter(
      (grant) =>
        !(
          grantees.includes(grant.grantee) &&
          items.includes(grant.privilege) &&
          grant.schema === on.schema &&
          grant.name === on.name
        ),
    );
    security.roleGrants = security.roleGrants.filter(
      (grant) => !(grantees.includes(grant.grantee) && items.includes(grant.role)),
    );
    for (const grantee of granting ? grantees : []) {
      for (const item of items) {
        if (isPrivilege(item)) security.grants.push({ grantee, grantor: user.name, privilege: item, grantable, ...on });
        else security.roleGrants.push({ grantee, grantor: user.name, role: item, grantable });
      }
    }
  });
}

export const PRINCIPALS: Statements = {
  "CREATE USER": (compiler) => createUser(compiler, false),
  "CREATE RESTRICTED USER": (compiler) => createUser(compiler, true),
  "ALTER USER"(compiler) {
    const user = existingUser(compiler);
    const action = compiler.tokens.expect(
      "PASSWORD",
      "DEACTIVATE USER NOW",
      "DEACTIVATE",
      "ACTIVATE USER NOW",
      "ACTIVATE",
    );
    const change = action === "PASSWORD" ? { password: password(compiler) } : { deactivated: action.startsWith("DE") };
    return ddl(compiler, () => Object.assign(user, change));
  },
  "DROP USER"(compiler) {
    const { name } = existingUser(compiler);
    const cascade = compiler.tokens.accept("CASCADE", "RESTRICT") === "CASCADE";
    return ddl(compiler, async () => {
      for (const schema of compiler.catalog.schemas.values())
        if (schema.owner === name) await dropSchema(compiler, schema.name, cascade);
      forgetPrincipal(compiler, name);
    });
  },
  "CREATE ROLE"(compiler) {
    const { catalog } = compiler;
    compiler.require("ROLE ADMIN");
    const name = compiler.tokens.name();
    if (catalog.security.roles.has(name) || catalog.security.users.has(name)) throw new SqlError(388, name);
    return ddl(compiler, () =>
      catalog.security.roles.set(name, { name, id: catalog.newId(), creator: compiler.user.name, created: new Date() }),
    );
  },
  "DROP ROLE"(compiler) {
    compiler.require("ROLE ADMIN");
    const name = compiler.tokens.name();
    if (!compiler.catalog.security.roles.has(name)) throw new SqlError(389, name);
    return ddl(compiler, () => forgetPrincipal(compiler, name));
  },
  GRANT: (compiler) => grantOrRevoke(compiler, true),
  REVOKE: (compiler) => grantOrRevoke(compiler, false),
};
