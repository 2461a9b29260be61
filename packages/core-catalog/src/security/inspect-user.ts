import { type Cell, defineCommand, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { withHiddenRowsNoted } from "../shared/incomplete.ts";
import { isNamed, principalNotFound } from "./principals.ts";

const METHODS = ["PASSWORD", "KERBEROS", "SAML", "X509", "JWT", "LDAP"];

export const inspectUser = defineCommand({
  name: "inspectUser",
  aliases: ["iu", "user", "insUser", "inspectuser"],
  category: "security",
  summary:
    "Show a user's account state, logon methods, parameters, and the roles and privileges granted to it directly.",
  tags: ["users", "accounts", "authorization"],
  useCases: ["Find out why someone cannot log on", "Review one account"],
  intents: [
    "a user is locked out of the account",
    "show the details of a user",
    "inspect a database user",
    "why can't this user log in",
    "is this account locked",
    "which roles does this user have",
    "what was granted directly to a user",
    "show the user parameters",
    "has the account's validity run out",
    "how many failed logons does the user have",
    "look at a database user like SU01",
    "which user group is this user in",
    "Benutzerdetails anzeigen",
    "warum kann sich der Benutzer nicht anmelden",
    "what roles and privileges does ANNA have",
    "show the details of user BATCH_USER",
    "what is ANNA allowed to do",
    "why can this user not log on",
    "which roles does ANNA have",
    "welche Rollen und Berechtigungen hat ANNA",
    "is the account MEYER locked",
    "which roles does MEYER have",
    "when did she last sign in, and is her password expired",
    "the service account has been deactivated again",
    "tell me about the user APP_USER",
    "how many failed logons does this account have",
    "Details zum Benutzer anzeigen",
  ],
  related: ["users", "grantChains", "privilegeAnalysis", "auditLog"],
  effect: "read",
  input: () =>
    z.object({ user: param.name("User; default: the connection's").optional(), limit: param.paging().limit }),
  examples: [
    {
      title: "One account",
      args: { user: "ANALYST" },
      expect: "Its state, the LOCALE parameter, and the roles PUBLIC and REPORTING.",
      tips: ["What the roles allow is in grantChains."],
    },
  ],
  async run({ user }, { db }) {
    const typed = user ?? sql.id((await db.facts()).user).text;
    // Resolved in the database, so that all four statements go at once. Lower case sorts last, so the name as typed wins.
    const meant = sql`(SELECT MAX(USER_NAME) FROM SYS.USERS WHERE ${isNamed(sql`USER_NAME`, typed)})`;
    const enabled = sql.raw(METHODS.map((method) => `IS_${method}_ENABLED`).join(", "));
    const [accounts, parameters, roles, privileges] = await Promise.all([
      db.query(sql`
        SELECT USER_NAME, USERGROUP_NAME, CREATOR, CREATE_TIME, VALID_FROM, VALID_UNTIL, USER_DEACTIVATED, DEACTIVATION_TIME,
          IS_RESTRICTED, IS_CLIENT_CONNECT_ENABLED, LAST_SUCCESSFUL_CONNECT, LAST_INVALID_CONNECT_ATTEMPT, INVALID_CONNECT_ATTEMPTS,
          LAST_PASSWORD_CHANGE_TIME, PASSWORD_CHANGE_NEEDED, IS_PASSWORD_LIFETIME_CHECK_ENABLED, ${enabled},
          CASE WHEN VALID_FROM > CURRENT_UTCTIMESTAMP OR VALID_UNTIL < CURRENT_UTCTIMESTAMP THEN 'FALSE' ELSE 'TRUE' END AS IS_VALID_NOW
        FROM SYS.USERS WHERE USER_NAME = ${meant}`),
      db.table(sql`SELECT "PARAMETER", "VALUE" FROM SYS.USER_PARAMETERS WHERE USER_NAME = ${meant} ORDER BY 1`),
      db.page(sql`
        SELECT ROLE_SCHEMA_NAME, ROLE_NAME, GRANTOR, IS_GRANTABLE FROM SYS.GRANTED_ROLES
        WHERE GRANTEE = ${meant} AND GRANTEE_TYPE = 'USER' ORDER BY 1, 2, 3`),
      db.page(sql`
        SELECT PRIVILEGE, OBJECT_TYPE, SCHEMA_NAME, OBJECT_NAME, GRANTOR, IS_GRANTABLE FROM SYS.GRANTED_PRIVILEGES
        WHERE GRANTEE = ${meant} AND GRANTEE_TYPE = 'USER' ORDER BY 3, 4, 1, 5`),
    ]);
    const [row] = accounts;
    if (!row) throw await principalNotFound(db, "user", typed);
    const obstacles = [
      row.USER_DEACTIVATED === "TRUE" && "The user is deactivated or locked.",
      row.IS_VALID_NOW === "FALSE" && "Now is outside the user's validity period.",
      row.IS_CLIENT_CONNECT_ENABLED === "FALSE" && "Client connections are disabled for the user.",
      row.PASSWORD_CHANGE_NEEDED === "TRUE" && "The password has to be changed at the next logon.",
    ];
    const isMethod = (column: string): boolean => METHODS.some((method) => column === `IS_${method}_ENABLED`);
    return withHiddenRowsNoted(db, {
      user: String(row.USER_NAME),
      obstacles: obstacles.filter((text) => text !== false),
      logonMethods: METHODS.filter((method) => row[`IS_${method}_ENABLED`] === "TRUE"),
      account: Object.fromEntries(Object.entries(row).filter(([column, value]) => value !== null && !isMethod(column))),
      parameters: Object.fromEntries(parameters.rows) as Record<string, Cell>,
      roles,
      privileges,
    });
  },
  nextSteps: ({ user, account }) => [
    Number(account.INVALID_CONNECT_ATTEMPTS) > 0 && {
      why: "See where the failed logons came from.",
      command: "auditLog",
      args: { user, action: "CONNECT" },
    },
    { why: "See what its roles allow.", command: "grantChains", args: { user } },
    { why: "Check whether it may do too much.", command: "privilegeAnalysis", args: { user } },
  ],
});
