import {
  type Database,
  param,
  parameterError,
  pickByName,
  quoteName,
  type Sql,
  schemaMeant,
  spellings,
  sql,
} from "@hana-mcp/command";
import type * as z from "zod";
import { hiddenRows } from "../shared/checks.ts";

export interface Principal {
  type: "USER" | "ROLE";
  /** Of a role that belongs to a schema. */
  schema: string | null;
  name: string;
}

/** As SQL names it, and unique among users and roles. */
export const sqlNameOf = ({ schema, name }: Principal): string =>
  (schema ? `${quoteName(schema)}.` : "") + quoteName(name);

export const principalParameters = (): Record<"user" | "role" | "schema", z.ZodOptional<z.ZodString>> => ({
  user: param.name("User; default: the connection's").optional(),
  role: param.name("Role, in place of a user").optional(),
  schema: param.name("Schema of the role, if several have one of this name").optional(),
});

export function isNamed(column: Sql, typed: string): Sql {
  return sql`${column} IN (${sql.join(spellings(typed))})`;
}

export async function principalNotFound(db: Database, kind: string, typed: string): Promise<Error> {
  const hidden = await hiddenRows(db);
  return parameterError(`No ${kind} ${typed} is visible to this user.`, {
    causes: hidden ? [`It may exist: HANA shows other users and their roles only after ${hidden.needs}.`] : [],
    next: [
      kind !== "role" && { why: "List the users.", command: "users" },
      kind !== "user" && { why: "List the roles.", command: "roles" },
    ].filter((step) => step !== false),
  });
}

/** The user or role that a typed name means. A global role comes before those of schemas. */
export async function findPrincipal(
  db: Database,
  kind: "user" | "role" | "user or role",
  typed: string,
  schema?: string,
): Promise<Principal> {
  const inSchema = schema !== undefined && sql`ROLE_SCHEMA_NAME = ${schemaMeant(schema)}`;
  const found = await db.query<Principal>(sql`
    SELECT 'USER' AS "type", NULL AS "schema", USER_NAME AS "name" FROM SYS.USERS WHERE ${isNamed(sql`USER_NAME`, typed)}
    UNION ALL
    SELECT 'ROLE', ROLE_SCHEMA_NAME, ROLE_NAME FROM SYS.ROLES ${sql.where(isNamed(sql`ROLE_NAME`, typed), inSchema)}`);
  const fitting = found.filter(({ type }) => kind.includes(type.toLowerCase()) && (!inSchema || type === "ROLE"));
  const meant = pickByName(typed, fitting, ({ name }) => name);
  if (!meant) throw await principalNotFound(db, kind, typed);
  const namesakes = fitting.filter(({ name }) => name === meant.name);
  const chosen = namesakes.length === 1 ? meant : namesakes.find((each) => !each.schema);
  if (chosen) return chosen;
  const schemas = namesakes.slice(0, 10).map((each) => each.schema);
  throw parameterError(`Several schemas have a role ${meant.name}, such as ${schemas.join(", ")}. Name its schema.`);
}

export async function askedPrincipal(
  db: Database,
  { user, role, schema }: { user?: string; role?: string; schema?: string },
): Promise<Principal> {
  if (user !== undefined && role !== undefined) throw parameterError("Give user or role, not both.");
  if (role !== undefined) return findPrincipal(db, "role", role, schema);
  if (schema !== undefined) throw parameterError("schema names the schema of a role, so it needs role.");
  return user === undefined
    ? { type: "USER", schema: null, name: (await db.facts()).user }
    : findPrincipal(db, "user", user);
}
