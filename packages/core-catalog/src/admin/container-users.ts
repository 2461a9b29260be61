import { type Database, nodeCrypto, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import type { Task } from "./changes.ts";
import { fileParameters, generatePassword, serviceEntry } from "./credentials.ts";
import { type Container, constantRows, hdiCall, privilegesOf } from "./hdi.ts";
import { createUser, usergroupFor, usergroupParameter } from "./new-user.ts";

const RUNTIME_PRIVILEGES = ["SELECT", "INSERT", "UPDATE", "DELETE", "EXECUTE", "CREATE TEMPORARY TABLE"];
/** With the random part and the suffix, a user name stays within HANA's 127 characters. */
const LONGEST_PREFIX = 90;

const prefixOf = (container: string): string =>
  container
    .toUpperCase()
    .replace(/[^A-Z\d_]/g, "_")
    .slice(0, LONGEST_PREFIX);

/** The global role through which the HDI deployer hands a project's default_access_role to the runtime users. */
export const accessRoleOf = (container: string): string => `${container}::access_role`;

export async function hasAccessRole(db: Database, container: string): Promise<boolean> {
  const { rows } = await db.table(
    sql`SELECT 1 FROM SYS.ROLES WHERE ROLE_SCHEMA_NAME IS NULL AND ROLE_NAME = ${accessRoleOf(container)}`,
  );
  return rows.length > 0;
}

export const technicalUserParameters = () => ({
  encrypt: z
    .boolean()
    .optional()
    .describe("Whether the saved credentials ask for TLS; default: as this connection does"),
  usergroup: usergroupParameter(),
  ...fileParameters("default-env.json"),
  dryRun: param.dryRun(),
});

/** A design-time user who deploys and a runtime user for the application, with the file that holds both logins. */
export async function technicalUsers(
  db: Database,
  { name, group }: Container,
  args: { encrypt?: boolean; usergroup?: string; output?: string; overwrite: boolean },
  withAccessRole: boolean,
): Promise<Task & { users: { runtime: string; designTime: string } }> {
  const stem = `${prefixOf(name)}_${nodeCrypto().randomBytes(16).toString("hex").toUpperCase()}`;
  const designTime = { user: `${stem}_DT`, password: generatePassword() };
  const runtime = { user: `${stem}_RT`, password: generatePassword() };
  const usergroup = await usergroupFor(db, args.usergroup);
  const schemaRows = constantRows(RUNTIME_PRIVILEGES.map((privilege) => [privilege, "", runtime.user]));
  const changes = [
    ...[designTime, runtime].flatMap((login) => [
      createUser(login, { usergroup }),
      {
        does: `keep the password of ${login.user} from expiring`,
        statements: [sql`ALTER USER ${sql.id(login.user)} DISABLE PASSWORD LIFETIME`],
      },
    ]),
    hdiCall(
      `let ${designTime.user} deploy to ${name}`,
      group,
      "GRANT_CONTAINER_API_PRIVILEGES",
      name,
      privilegesOf("CONTAINER_ADMIN", designTime.user),
    ),
    hdiCall(`let ${runtime.user} use the data of ${name}`, group, "GRANT_CONTAINER_SCHEMA_PRIVILEGES", name, {
      type: "TT_SCHEMA_PRIVILEGES",
      rows: sql`(PRIVILEGE_NAME, PRINCIPAL_SCHEMA_NAME, PRINCIPAL_NAME) ${schemaRows}`,
    }),
  ];
  const role = accessRoleOf(name);
  if (withAccessRole)
    changes.push({
      does: `grant ${role} to ${runtime.user}`,
      statements: [sql`GRANT ${sql.id(role)} TO ${sql.id(runtime.user)}`],
    });
  const entry = await serviceEntry(db, name, {
    ...(args.encrypt === undefined ? {} : { encrypt: args.encrypt }),
    schema: name,
    ...runtime,
    hdi_user: designTime.user,
    hdi_password: designTime.password,
  });
  const content = { TARGET_CONTAINER: name, VCAP_SERVICES: { hana: [{ ...entry, plan: "hdi-shared" }] } };
  return {
    changes,
    credentials: { path: args.output ?? "default-env.json", overwrite: args.overwrite, content },
    users: { runtime: runtime.user, designTime: designTime.user },
  };
}

/** Those who have both a generated name and a grant in the container, so that no person's account is taken for one. */
export async function technicalUsersOf(db: Database, container: string): Promise<string[]> {
  const { rows } = await db.table(sql`
    SELECT DISTINCT GRANTEE FROM SYS.GRANTED_PRIVILEGES
    WHERE GRANTEE_TYPE = 'USER' AND SCHEMA_NAME IN (${container}, ${`${container}#DI`}) ORDER BY 1`);
  const generated = new RegExp(`^${prefixOf(container)}_[0-9A-F]{32}_[DR]T$`);
  return rows
    .flat()
    .map(String)
    .filter((user) => generated.test(user));
}
