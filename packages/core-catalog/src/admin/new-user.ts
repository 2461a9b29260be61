import { type Database, newName, param, type Sql, sql } from "@hana-mcp/command";
import * as z from "zod";
import type { Change } from "./changes.ts";
import { type CredentialFile, fileNameFor, fileParameters, generatePassword, serviceEntry } from "./credentials.ts";

export interface Login {
  user: string;
  password: string;
}

export const usergroupParameter = (): z.ZodOptional<z.ZodString> =>
  param.name("User group of new users; default on HANA Cloud: DEFAULT").optional();

export const loginParameters = () => ({
  password: z.string().min(1).max(256).optional().describe("Password; left out, one is generated and saved to a file"),
  usergroup: usergroupParameter(),
  ...fileParameters("default-env-user-NAME.json"),
});

/** On HANA Cloud every user is in a group, and an operator of several has to name it. */
export async function usergroupFor(db: Database, typed: string | undefined): Promise<string | undefined> {
  if (typed !== undefined) return newName(typed);
  if (!(await db.facts()).cloud) return undefined;
  const { rows } = await db.table(sql`SELECT USERGROUP_NAME FROM SYS.USERGROUPS WHERE USERGROUP_NAME = 'DEFAULT'`);
  return rows.length ? "DEFAULT" : undefined;
}

export interface UserOptions {
  usergroup?: string;
  /** The password has to be changed at the first logon, if the policy says so. */
  initial?: boolean;
  /** XS Advanced keeps them as user parameters. */
  roleCollections?: readonly string[];
}

export function createUser(
  { user, password }: Login,
  { usergroup, initial, roleCollections = [] }: UserOptions,
): Change {
  const parameters = roleCollections.map((name) => sql.raw(`XS_RC_${name} = '${name}'`));
  const clauses: (Sql | false)[] = [
    sql`CREATE USER ${sql.id(user)} PASSWORD ${sql.id(password)}`,
    !initial && sql`NO FORCE_FIRST_PASSWORD_CHANGE`,
    parameters.length > 0 && sql`SET PARAMETER ${sql.join(parameters)}`,
    usergroup !== undefined && sql`SET USERGROUP ${sql.id(usergroup)}`,
  ];
  return {
    does: `create user ${user}`,
    statements: [
      sql.join(
        clauses.filter((clause) => clause !== false),
        " ",
      ),
    ],
    secret: password,
  };
}

/** A login for each of `users`, and the file for their passwords unless the caller chose one password. */
export async function loginsFor(
  db: Database,
  name: string,
  users: readonly string[],
  { password, output, overwrite }: { password?: string; output?: string; overwrite: boolean },
): Promise<{ logins: Login[]; credentials?: CredentialFile }> {
  const logins = users.map((user) => ({ user, password: password ?? generatePassword() }));
  if (password !== undefined && output === undefined) return { logins };
  const hana = await Promise.all(logins.map((login) => serviceEntry(db, login.user, { ...login })));
  return {
    logins,
    credentials: { path: output ?? fileNameFor(name), overwrite, content: { VCAP_SERVICES: { hana } } },
  };
}
