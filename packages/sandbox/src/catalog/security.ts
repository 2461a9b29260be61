import { randomBytes } from "node:crypto";
import { SqlError } from "../errors.ts";
import { ADMIN } from "../options.ts";
import type { Catalog } from "./catalog.ts";

export interface Principal {
  name: string;
  id: number;
  creator: string;
  created: Date;
}

export interface User extends Principal {
  password: string | undefined;
  restricted: boolean;
  deactivated: boolean;
  failedLogins: number;
  lastLogin?: Date;
}

/** With neither schema nor name, a system privilege's scope. */
export interface Securable {
  schema?: string;
  name?: string;
}

export interface Grant extends Securable {
  grantee: string;
  grantor: string;
  privilege: string;
  grantable: boolean;
}

export interface RoleGrant {
  grantee: string;
  grantor: string;
  role: string;
  grantable: boolean;
}

export const SYSTEM_PRIVILEGES: readonly string[] = (
  "AUDIT ADMIN,AUDIT OPERATOR,AUDIT READ,BACKUP ADMIN,CATALOG READ,CERTIFICATE ADMIN,CREATE JWT PROVIDER,CREATE SCHEMA," +
  "ENCRYPTION ROOT KEY ADMIN,EXPORT,IMPORT,INIFILE ADMIN,LOG ADMIN,MONITOR ADMIN,OPTIMIZER ADMIN,RESOURCE ADMIN," +
  "ROLE ADMIN,SERVICE ADMIN,SESSION ADMIN,TABLE ADMIN,TRACE ADMIN,TRUST ADMIN,USER ADMIN,WORKLOAD ADMIN"
).split(",");

/** Users, roles and what they may do. The admin user passes every check. */
export class Security {
  readonly users = new Map<string, User>();
  readonly roles = new Map<string, Principal>([
    ["PUBLIC", { name: "PUBLIC", id: 1, creator: "SYS", created: new Date() }],
  ]);
  grants: Grant[] = SYSTEM_PRIVILEGES.map((privilege) => ({
    grantee: ADMIN,
    grantor: "SYS",
    privilege,
    grantable: true,
  }));
  roleGrants: RoleGrant[] = [];
  /** What each insufficient-privilege error was about, by its GUID. */
  readonly refusals = new Map<string, Securable & { user: string; privilege: string }>();
  readonly #catalog: Catalog;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  addUser(name: string, password: string | undefined, creator: string, restricted = false): User {
    if (this.users.has(name) || this.roles.has(name)) throw new SqlError(331, name);
    this.#catalog.addSchema(name, name);
    const user = {
      name,
      id: this.#catalog.newId(),
      creator,
      created: new Date(),
      password,
      restricted,
      deactivated: false,
      failedLogins: 0,
    };
    this.users.set(name, user);
    if (!restricted) this.roleGrants.push({ grantee: name, grantor: "SYS", role: "PUBLIC", grantable: false });
    return user;
  }

  /** The user or role, and every role that it holds directly or through others. */
  principalsOf(name: string): Set<string> {
    const principals = new Set([name]);
    for (const holder of principals)
      for (const { grantee, role } of this.roleGrants) if (grantee === holder) principals.add(role);
    return principals;
  }

  grantsOf(name: string): Grant[] {
    const principals = this.principalsOf(name);
    return this.grants.filter(({ grantee }) => principals.has(grantee));
  }

  /** Without a `privilege`: whether the user holds any on it. */
  may(user: User, privilege: string | undefined, { schema, name }: Securable = {}): boolean {
    if (user.name === ADMIN || (schema !== undefined && this.#catalog.schemas.get(schema)?.owner === user.name))
      return true;
    return this.grantsOf(user.name).some(
      (grant) =>
        (privilege === undefined || grant.privilege === privilege) &&
        grant.schema === schema &&
        (grant.name === undefined || grant.name === name || (privilege === undefined && name === undefined)),
    );
  }

  require(user: User, privilege: string, on: Securable = {}): void {
    if (this.may(user, privilege, on)) return;
    const guid = randomBytes(16).toString("hex").toUpperCase();
    this.refusals.set(guid, { user: user.name, privilege, schema: on.schema, name: on.name });
    throw new SqlError(258, `Detailed info for this error can be found with guid '${guid}'`);
  }

  /** Whether system views show the user everything, and not only what is theirs. */
  readsCatalog(user: User): boolean {
    return this.may(user, "CATALOG READ");
  }
}
