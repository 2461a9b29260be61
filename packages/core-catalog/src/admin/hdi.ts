import { type Database, parameterError, pickByName, type Sql, spellings, sql } from "@hana-mcp/command";
import { isNamed } from "../security/principals.ts";
import type { Change } from "./changes.ts";

/** HDI's own schema, which is also its default container group. */
export const DEFAULT_GROUP = "_SYS_DI";

export interface Container {
  name: string;
  group: string;
}

/** A table argument: a temporary table of one of HDI's types, and what follows INSERT INTO to fill it. */
interface TableArgument {
  type: "TT_API_PRIVILEGES" | "TT_SCHEMA_PRIVILEGES" | "TT_PARAMETERS";
  rows: Sql;
}

const NO_PARAMETERS = sql`_SYS_DI.T_NO_PARAMETERS`;

/** A call of a procedure of `group`'s API on the container or group `name`. */
export function hdiCall(
  does: string,
  group: string,
  procedure: string,
  name: string,
  table?: TableArgument | Sql,
): Change {
  const api = sql.id(group === DEFAULT_GROUP ? group : `${DEFAULT_GROUP}#${group}`);
  const call = (...tables: Sql[]): Sql =>
    sql`CALL ${api}.${sql.raw(procedure)}(${sql.join([sql.literal(name), ...tables])}, ?, ?, ?)`;
  if (!table || !("type" in table)) return { does, statements: [call(...(table ? [table] : []), NO_PARAMETERS)] };
  const temporary = sql`#HDI_ARGUMENT`;
  return {
    does,
    statements: [
      sql`CREATE LOCAL TEMPORARY COLUMN TABLE ${temporary} LIKE _SYS_DI.${sql.raw(table.type)}`,
      sql`INSERT INTO ${temporary} ${table.rows}`,
      table.type === "TT_PARAMETERS" ? call(temporary) : call(temporary, NO_PARAMETERS),
      sql`DROP TABLE ${temporary}`,
    ],
  };
}

/** One of HDI's predefined sets of privileges, for `user`. */
export function privilegesOf(
  set: "DI_ADMIN" | "CONTAINER_GROUP_ADMIN" | "CONTAINER_ADMIN",
  user: string,
): TableArgument {
  const source = sql.raw(`_SYS_DI.T_DEFAULT_${set}_PRIVILEGES`);
  const rows = sql`(PRINCIPAL_NAME, PRIVILEGE_NAME, OBJECT_NAME) SELECT ${sql.literal(user)}, PRIVILEGE_NAME, OBJECT_NAME FROM ${source}`;
  return { type: "TT_API_PRIVILEGES", rows };
}

/** One SELECT for several constant rows, which VALUES cannot hold on premise. */
export function constantRows(rows: readonly (readonly string[])[]): Sql {
  return sql.join(
    rows.map((row) => sql`SELECT ${sql.join(row.map(sql.literal))} FROM DUMMY`),
    " UNION ALL ",
  );
}

/** HANA Cloud has public views that show each user their own; on premise it takes an HDI administrator. */
export async function hdiView(db: Database, what: "CONTAINERS" | "CONTAINER_GROUPS"): Promise<Sql> {
  return sql.raw(`_SYS_DI.M_${(await db.facts()).cloud ? "VISIBLE" : "ALL"}_${what}`);
}

export const HDI_HIDES = "HDI shows a user only the containers and groups on whose API they hold a privilege.";

function notVisible(what: string, typed: string): Error {
  return parameterError(`No ${what} ${typed} is visible to this user.`, {
    causes: [HDI_HIDES],
    next: [{ why: "List the containers and their groups.", command: "containers" }],
  });
}

/** The group that a typed name means. An empty name is the default group. */
export async function findGroup(db: Database, typed: string | undefined): Promise<string> {
  if (!typed) return DEFAULT_GROUP;
  const { rows } = await db.table(sql`
    SELECT CONTAINER_GROUP_NAME FROM ${await hdiView(db, "CONTAINER_GROUPS")} WHERE ${isNamed(sql`CONTAINER_GROUP_NAME`, typed)}`);
  const group = pickByName(typed, rows.flat().map(String), (name) => name);
  if (group === undefined) throw notVisible("container group", typed);
  return group;
}

export async function containersWhere(db: Database, condition: Sql): Promise<Container[]> {
  return db.query<Container>(sql`
    SELECT CONTAINER_NAME AS "name", CONTAINER_GROUP_NAME AS "group" FROM ${await hdiView(db, "CONTAINERS")}
    WHERE ${condition} ORDER BY 1 LIMIT 10`);
}

export async function findContainer(db: Database, typed: string, group?: string): Promise<Container> {
  const container = pickByName(
    typed,
    await containersWhere(db, isNamed(sql`CONTAINER_NAME`, typed)),
    ({ name }) => name,
  );
  if (!container) throw notVisible("container", typed);
  if (group && !spellings(group).includes(container.group))
    throw parameterError(`The container ${container.name} is in the group ${container.group}, not in ${group}.`);
  return container;
}
