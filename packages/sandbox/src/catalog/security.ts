import { randomBytes } from "node:crypto";
import { SqlError } from "../errors.ts";
import { ADMIN, type SandboxOptions } from "../options.ts";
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
  group?: string;
  passwordChanged?: Date;
  passwordNeverExpires?: boolean;
  parameters?: Record<string, string>;
}

export interface Role extends Principal {
  schema?: string;
}

export type PasswordPolicy = Record<string, string>;

export interface UserGroup extends Principal {
  /** Replaces the database's policy for the group's users. */
  passwordPolicy?: PasswordPolicy;
}

/** With neither schema nor name, a system privilege's scope. With a name alone, a user group. */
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

const EVERYWHERE = (
  "AUDIT ADMIN,AUDIT OPERATOR,AUDIT READ,CATALOG READ,CERTIFICATE ADMIN,CREATE JWT PROVIDER,CREATE SCHEMA," +
  "CREDENTIAL ADMIN,EXPORT,IMPORT,INIFILE ADMIN,LOG ADMIN,MONITOR ADMIN,OPTIMIZER ADMIN,RESOURCE ADMIN," +
  "ROLE ADMIN,SERVICE ADMIN,SESSION ADMIN,TABLE ADMIN,TRACE ADMIN,TRUST ADMIN,WORKLOAD ADMIN"
).split(",");
const ON_PREMISE = ["BACKUP ADMIN", "DATA ADMIN", "DATABASE ADMIN", "ENCRYPTION ROOT KEY ADMIN", "USER ADMIN"];

export function systemPrivilegesOn(platform: SandboxOptions["platform"]): readonly string[] {
  return platform === "cloud" ? EVERYWHERE : [...EVERYWHERE, ...ON_PREMISE];
}

/** What grants call a role. Roles of different schemas can share a name. */
export function roleKey({ schema, name }: Pick<Role, "schema" | "name">): string {
  return schema === undefined ? name : `${schema}\0${name}`;
}

const CHARACTER_KINDS = [/[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/];

/** Users, roles and what they may do. The admin user passes every check. */
export class Security {
  readonly users = new Map<string, User>();
  readonly roles = new Map<string, Role>([["PUBLIC", { name: "PUBLIC", id: 1, creator: "SYS", created: new Date() }]]);
  readonly groups = new Map<string, UserGroup>();
  readonly passwordPolicy: PasswordPolicy = {
    force_first_password_change: "true",
    last_used_passwords: "5",
    maximum_invalid_connect_attempts: "6",
    maximum_password_lifetime: "182",
    maximum_unused_initial_password_lifetime: "7",
    maximum_unused_productive_password_lifetime: "365",
    minimal_password_length: "8",
    minimum_password_lifetime: "1",
    password_expire_warning_time: "14",
    password_layout: "A1a",
    password_lock_time: "1440",
  };
  grants: Grant[] = [];
  roleGrants: RoleGrant[] = [];
  /** What each insufficient-privilege error was about, by its GUID. */
  readonly refusals = new Map<string, Securable & { user: string; privilege: string; at: Date }>();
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

  forget(key: string): void {
    this.users.delete(key);
    this.roles.delete(key);
    this.grants = this.grants.filter(({ grantee }) => grantee !== key);
    this.roleGrants = this.roleGrants.filter(({ grantee, role }) => grantee !== key && role !== key);
  }

  policyOf(group: string | undefined): PasswordPolicy {
    return this.groups.get(group ?? "")?.passwordPolicy ?? this.passwordPolicy;
  }

  checkPassword(password: string, group: string | undefined): void {
    const { minimal_password_length: length, password_layout: layout = "" } = this.policyOf(group);
    if (password.length < Number(length))
      throw new SqlError(412, `invalid password layout: minimal password length is [${length}]`);
    if (CHARACTER_KINDS.some((kind) => kind.test(layout) && !kind.test(password)))
      throw new SqlError(412, `invalid password layout: password has to meet the rule [${layout}]`);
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
    this.refusals.set(guid, { user: user.name, privilege, schema: on.schema, name: on.name, at: new Date() });
    throw new SqlError(258, `Detailed info for this error can be found with guid '${guid}'`);
  }

  /** Whether system views show the user everything, and not only what is theirs. */
  readsCatalog(user: User): boolean {
    return this.may(user, "CATALOG READ") || this.may(user, "DATA ADMIN");
  }
}
